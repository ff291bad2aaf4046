import pytest
from hypothesis import given
from hypothesis import strategies as st

from heartseeker_cogs.ui.text import in_pages, plain


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Brannoc the Bold", "Brannoc the Bold"),
        ("well-met", "well-met"),
        ("**loud**", r"\*\*loud\*\*"),
        ("a\\b", r"a\\b"),
        ("- one\n- two", "\\- one\n\\- two"),
        ("@everyone", "@\u200beveryone"),
        ("https://example.org", "https:\u200b//example.org"),
        ("left\u202eright", "leftright"),
    ],
)
def test_text_shows_as_it_was_typed(typed, shown):
    assert plain(typed) == shown


@given(st.lists(st.text("ab ", max_size=30), max_size=6), st.integers(4, 60))
def test_pages_fit_and_lose_no_letter(lines, length):
    pages = in_pages(iter(lines), length)
    assert max(map(len, pages)) <= length
    assert "".join("".join(pages).split()) == "".join("".join(lines).split())
