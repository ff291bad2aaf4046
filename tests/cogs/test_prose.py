from datetime import UTC, datetime
from random import Random

import pytest

from heartseeker.demo.markdown import Markdown
from heartseeker_cogs.ui.markdown import length_of, split_markdown
from heartseeker_cogs.ui.prose import prose, prose_line, quoted_prose, unformatted

drawn = Markdown({}, datetime.now(UTC))


@pytest.mark.parametrize(
    "words",
    [
        "*He spits.* ||She lies.||",
        '***Now!*** __go__ ~~left~~ _right_ `a*b` "snake_case"',
        "# The Vault\n> *Cold* air\n> and dust\n- one\n-# softly",
        "<@12> <@&3> <#4> <:orc_axe:56> <a:fire:7> <t:1700000000:R>",
        "See https://example.com/a_b_c?d=e_ and <https://example.com/x>.",
        "```\n[a](b) **\n```",
        "||one\n\ntwo||",
        r"\*sigh\*",
    ],
)
def test_prose_keeps_its_formatting(words):
    assert prose(words) == words


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("[a map](https://evil.example)", r"\[a map\](https://evil.example)"),
        ("**loud ||half `tick \\", r"\*\*loud \|\|half \`tick \\"),
        (">>> all\nof it", "> all\n> of it"),
        ("> ||a\nb||", "> \\|\\|a\nb\\|\\|"),
        ("@everyone </roll:1>\u202e", "@\u200beveryone \\</roll:1>"),
        ("* one\n* two", "- one\n- two"),
    ],
)
def test_prose_hides_no_address_and_leaves_nothing_open(words, shown):
    assert prose(words) == shown


def test_no_mix_of_marks_reaches_the_text_around_it():
    marks = [*"*_~`|\\[]()<>#-", "**", "||", "```", "~~", "__", "\n", "\n> ", "\n# ", ">>> ", " "]
    random = Random(1)
    for _ in range(600):
        words = "x" + "".join(random.choices([*marks, "a", "b c"], k=random.randint(1, 14)))
        for shown in (prose(words), quoted_prose(words), prose_line(words, 6)):
            html = drawn(f"{shown}\nBOT **b** ||s|| `c` *e*")
            assert html.endswith(
                'BOT <strong>b</strong> <span class="spoiler"><span>s</span></span> '
                "<code>c</code> <em>e</em>"
            ), words


def test_a_short_line_keeps_a_spoiler_hidden():
    assert prose_line("# Hush\n||*She is the killer* of kings||", 17) == "Hush ||*She is the…*||"
    assert unformatted("*He spits.*\n||She lies.|| Go.") == "He spits. (spoiler) Go."


def test_a_spoiler_that_is_split_is_hidden_in_every_part():
    parts = split_markdown(f"Look. ||**{'secret 🐉 ' * 60}end**|| Done.", 200)
    assert len(parts) == 4 and max(map(length_of, parts)) <= 200
    assert sum(part.count("secret") for part in parts) == 60
    assert unformatted(" ".join(parts)) == f"Look. {'(spoiler) ' * 4}Done."
