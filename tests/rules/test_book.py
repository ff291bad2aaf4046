import pytest

from heartseeker.content.catalogue import standard, with_packs
from heartseeker.content.packs.reading import read_pack
from heartseeker.refusal import Refusal
from heartseeker.rules.book.finding import find
from heartseeker.rules.book.pages import book, topics
from heartseeker.rules.creatures import modifiers
from heartseeker_cogs.cards.guidance.rulebook import page_card
from tools.docs.rulings import PAGE, rulings_page

BOOK = book(standard(), for_referee=True)


def read(topic, pages=None):
    page = find(topic, pages or book(standard(), for_referee=True)).pages[0]
    return "\n".join(page.lines + page.rulings + page.numbers)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("How does morale work?", "Morale"),
        ("morael", "Morale"),
        ("encumberance", "Encumbrance"),
        ("how much can I carry", "Encumbrance"),
        ("saving throws", "Saves"),
        ("crit", "Attacks"),
        ("what happens at 0 HP", "Hit points"),
        ("  GOD’S shield ", "God Shield"),
        ("shield", "Shield"),
        ("ogres", "Ogre"),
        ("pirates haunt", "Pirates' Haunt"),
        ("keel", "Keelhaul"),
        ("Sleep · spell", "Sleep"),
    ],
)
def test_a_loose_topic_finds_its_page(typed, name):
    finding = find(typed, BOOK)
    assert (finding.pages[0].name, finding.sure) == (name, True)


def test_every_page_is_found_by_its_name_and_its_other_words():
    for page in BOOK:
        for name in (page.name, *page.also):
            finding = find(name, BOOK)
            assert page in finding.pages, name
            assert finding.sure, name


def test_an_unclear_topic_gets_candidates_and_an_unknown_one_gets_no_guess():
    finding = find("can a cleric use a sword", BOOK)
    assert ([page.name for page in finding.pages], finding.sure) == (["Cleric", "Sword"], False)
    for unknown in ("grappling", "", "?"):
        with pytest.raises(Refusal, match="found nothing"):
            find(unknown, BOOK)


@pytest.mark.parametrize(
    ("topic", "figures"),
    [
        ("magic", "Wizard: 2, 2, 3, 3, 4, 4, 5, 5, 6, 6. Cleric: 0, 1, 1, 2, 2, 3, 3, 4, 4, 5."),
        ("monsters", "10, 20, 35, 75, 175, 275, 450, 650, 900 xp, and 250 more"),
        ("levels", "level 2 comes at 2,000, and level 3 at 4,000"),
        ("movement", "40/120"),
        ("warrior", "HD + 2"),
        ("arcane shot", "within 80'.\nDeals d6+1 damage."),
        ("longbow", "Range 160'"),
        ("dragon", "3 a day, 80': all in its cone make a Physical save or take 2d8"),
        ("dragon", "Moves 60/180, and flies"),
        ("chimera", "on 2 or less on a d6, 30': one attack at +4 for d10"),
        ("basilisk", "petrified, unless it passes its Mental save"),
        ("skeleton", "Undead.\nCannot be asleep.\nHalf damage from slashing or piercing"),
        ("goblin", "-1 to hit in daylight"),
        ("bugbear", "Surprises on 3 or less"),
        ("troll", "Regains 3 hp"),
        ("halberdier", "halberd +0 (d8) at 10'"),
        ("thief", "An extra d6"),
        ("thief", "steal, move silently, climb"),
        ("pathfinder", "+1 to hit at range"),
        ("cleric", "Aura saves.\nPrayers a day at levels 1 to 10: 0, 1, 1, 2, 2, 3, 3, 4, 4, 5."),
        ("sleep", "d4 creatures, within 100'"),
        ("mending hands", "one creature, adjacent.\nHeals d8 hp"),
        ("fireworks", "\n-2 to hit on the target's next turn"),
        ("god shield", "\n+1 AC through its enemies' next phase"),
        ("illusion", "d6 rounds"),
        ("antidote", "no longer poisoned"),
        ("fire flask", "with a roll to hit.\nDeals 2d6"),
        ("plate", "AC 16"),
        ("shield", "+1 AC."),
        ("ring of warding", "+1 AC while"),
        ("spear", "Reach 10'"),
        ("dagger", "thrown 20'"),
        ("keen blade", "+1 to hit"),
        ("bow", "Needs: Quiver"),
        ("armour", "Banded Mail 15, Plate 16, Shield +1"),
        ("reactions", "1: they attack at once"),
        ("imperial city", "good.\nEvents: 1 Outlawed, 2 Famine,"),
        ("famine", "Imperial City (good), event 2"),
    ],
)
def test_pages_have_the_games_numbers(topic, figures):
    assert figures in read(topic)


def test_numbers_follow_the_rules_and_the_campaigns_content(monkeypatch):
    monkeypatch.setattr(modifiers, "CARRIED_BEYOND_PHYSICAL", 12)
    pack = read_pack(b'[[item]]\nname = "Healing Potion"\ngp = 99')
    pages = book(with_packs([pack], []), for_referee=False)
    assert "carry 12 more items" in read("carrying", pages)
    assert read("healing potion", pages) == "List price 99 gp. Basic: sold wherever there is trade."


def test_every_topic_has_a_page_and_every_page_fits_one_message():
    assert {(t.about, t.name) for t in topics()} <= {(page.kind, page.name) for page in BOOK}
    assert max(sum(map(len, page_card(page).embeds)) for page in BOOK) <= 6000


def test_the_page_of_rulings_is_current_and_whole():
    written = PAGE.read_text("utf-8")
    assert written == rulings_page(), "run: python -m tools.docs.rulings"
    assert written.count("\n- ") == sum(len(topic.rulings) for topic in topics())


@pytest.mark.parametrize(
    ("topic", "words"),
    [
        ("combat die", "a skull on 1 to 3, a white shield on 4 to 5, a black shield on 6"),
        ("the chase", "regains 3 hp, and then runs for 3 rounds"),
        ("actions", "up to 1/4 of your speed"),
        ("conditions", "ends after 3 of that creature's turns"),
        ("illusion", "the monsters' turns"),
        ("healing potion", "for its owner"),
        ("magic", "Spells: Arcane Shot, Fireworks, Unlock"),
        ("magic", "Prayers: Mending Hands, God Shield, Remove Condition"),
        ("attacks", "With no weapon it deals 1 less"),
    ],
)
def test_the_book_says_what_the_rules_do(topic, words):
    assert words in read(topic)


@pytest.mark.parametrize(
    ("topic", "lacks"),
    [
        ("thief", ["second attack", "at range", "saves", "a day"]),
        ("warrior", ["surprising", "Advantage"]),
        ("unlock", ["at will", "Target"]),
        ("arcane shot", ["Thrown"]),
        ("sword", ["Reach", "Range", "to hit", "damage", "AC", "Advantage"]),
        ("ogre", ["Undead", "Cannot", "Half", "daylight", "Surprises", "Regains", " at 5'"]),
    ],
)
def test_a_page_claims_no_gift_that_its_subject_lacks(topic, lacks):
    assert [words for words in lacks if words in read(topic)] == []


def test_a_player_reads_no_monsters_numbers_and_no_event_of_a_pack():
    pack = read_pack(b'[[event]]\nname = "Coup"\nsettlement = "Imperial City"')
    players, referees = (book(with_packs([pack], []), for_referee=r) for r in (False, True))
    for topic, secret in [("ogre", "AC 13"), ("imperial city", "Coup")]:
        assert secret in read(topic, referees) and secret not in read(topic, players)


def test_each_page_is_credited_to_its_own_source():
    sources = [find(topic, BOOK).pages[0].source for topic in ("ogre", "elf", "famine")]
    assert sources == ["heartseeker", "heartseeker", "settlements"]
