import re

import pytest

from tests.support.browser import CHROMIUM, demo

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")


def test_a_player_makes_a_character_and_lands_a_blow():
    with demo(seed=1) as phone:
        phone.run("campaign start", name="The Long Road")
        assert "@Referee is the referee" in phone.text

        phone.view_as("Ann")
        for label in ["Make a character", "Warrior", "Human"]:
            phone.tap(label)
        phone.submit("Brannoc")
        phone.tap("Buy the starting kit")

        phone.view_as("Referee")
        for field in ["maximum hp", "hp"]:
            phone.run("referee set", field=field, value="200", character="Brannoc")
        phone.run("fight start", monsters="ogre")
        assert "Ogre unhurt" in phone.text

        phone.view_as("Ann")
        for _ in range(20):
            phone.tap("Attack")
            if re.search("Ogre (hurt|bloodied)", phone.text):
                break
        else:
            pytest.fail(f"No blow landed:\n{phone.text}")

        assert "The deadline passed" not in phone.text
        phone.skip("24h")
        assert "The deadline passed" in phone.text
