"""The examples of the README and the manual. sde_pages says how a page marks them."""

import re

import pytest

from sde_pages import run_page
from sde_testing import SOURCE_DIR

PAGES = [SOURCE_DIR / "README.md", *sorted(SOURCE_DIR.glob("docs/*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_do_what_the_page_says(page, tmp_path):
    commands = run_page(page, tmp_path)
    prompts = re.findall(r"^ *\$ ", page.read_text(encoding="utf-8"), re.MULTILINE)
    assert commands == len(prompts)
