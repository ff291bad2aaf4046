import re

import pytest

from tests.support.doc_examples import PAGES, ROOT


@pytest.mark.parametrize("page", PAGES)
def test_every_link_to_a_file_leads_somewhere(page):
    folder = ROOT if page == "README.md" else ROOT / "docs"
    links = re.findall(r"(?:\]\(|src=\")(?!https?:|#)([^)#\"]+)", PAGES[page])
    assert [link for link in links if not (folder / link).exists()] == []
