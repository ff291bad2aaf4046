import re

import pytest

from tests.support.doc_examples import PAGES, ROOT, spans


@pytest.mark.parametrize("page", PAGES)
def test_every_link_to_a_file_leads_somewhere(page):
    folder = ROOT if page == "README.md" else ROOT / "docs"
    links = re.findall(r"(?:\]\(|src=\")(?!https?:|#)([^)#\"]+)", PAGES[page])
    assert [link for link in links if not (folder / link).exists()] == []


def test_every_link_to_a_heading_finds_it():
    def anchors(page):
        headings = re.findall(r"^#+ (.+)", PAGES[page], re.MULTILINE)
        return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}

    links = [
        (other or page, anchor)
        for page, text in PAGES.items()
        for other, anchor in re.findall(r"\]\((?:docs/)?([\w-]+\.md)?#([^)]+)\)", text)
    ]
    assert len(links) > 10
    assert [(page, anchor) for page, anchor in links if anchor not in anchors(page)] == []


def test_every_module_that_the_architecture_names_exists():
    modules = [path.as_posix() for top in ("bot", "cogs") for path in (ROOT / top).rglob("*.py")]
    named = [each for each in spans(PAGES["architecture.md"]) if re.fullmatch(r"[\w/]+\.py", each)]
    assert len(named) > 10
    assert [each for each in named if not any(m.endswith(f"/{each}") for m in modules)] == []
