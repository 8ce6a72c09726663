"""A wrong page must fail, or the other tests here would prove nothing."""

import pytest

from sde_pages import run_page


def block(language, *lines):
    return "\n".join([f"```{language}", *lines, "```", ""])


def run_text(text, folder):
    page = folder / "page.md"
    page.write_text(text, encoding="utf-8")
    return run_page(page, folder)


def test_files_are_written_whole_and_in_order_with_the_commands(tmp_path):
    text = (
        block("c", "// src/a.c", "first")
        + block("console", "$ cat src/a.c", "// src/a.c", "first")
        + block("c", "/* src/a.c */", "second")
        + block("sh", "# comment", "exit 1")
        + block("console", "$ tail -n 1 src/a.c; echo oops >&2; exit 1", "second", "oops")
    )
    assert run_text(text, tmp_path) == 2


@pytest.mark.parametrize(
    "text, message",
    [
        (block("console", "$ echo one", "two"), r"page.md:2: echo one\n(.*\n)*-two\n\+one"),
        (block("console", "$ echo warning >&2"), r"\+warning"),
        (block("console", "$ true", "$ false | cat"), "page.md:3: exit status 1"),
        (block("console", "$ echo done; exit 139", "done"), "exit status 139"),
        (block("console", "output"), "must start with a command"),
        (block("", "$ true"), "outside a console block"),
        (block("cpp", "// a.idl"), "no command follows a.idl"),
        (block("console", "$ true") + block("make", "# Makefile"), "no command follows Makefile"),
    ],
)
def test_a_wrong_page_fails(text, message, tmp_path):
    with pytest.raises(AssertionError, match=message):
        run_text(text, tmp_path)
