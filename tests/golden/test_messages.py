"""Every message has a test, and speaks the language's own words.

This file sorts after those that rewrite the expectations, so it reads the new ones.
"""

import ast
import re

from golden_cases import HERE
from sde_messages import MESSAGES, headings, messages_in
from sde_testing import SOURCE_DIR


def expected_errors():
    return [path.read_text(encoding="utf-8") for path in HERE.glob("*/*/expected/stderr.txt")]


def required_by_other_suites():
    """The names that some test passes to require_message."""
    return {
        node.args[1].value
        for path in HERE.parent.glob("*/test_*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", None) == "require_message"
        and isinstance(node.args[1], ast.Constant)
    }


def test_every_message_is_shown_by_some_test():
    shown = {name for output in expected_errors() for name in messages_in(output)}
    missing = sorted(MESSAGES.keys() - shown - required_by_other_suites())
    assert not missing, "add a case to failing/, or a test that calls require_message"


def test_no_message_shows_the_parsers_words():
    grammar = (SOURCE_DIR / "grammar" / "Sde.g4").read_text(encoding="utf-8")
    tokens = set(re.findall(r"\b[A-Z][A-Z_]+\b", re.sub(r"//.*", "", grammar)))
    assert {"ID", "TYPEDEF", "OPEN_BRACE"} <= tokens
    jargon = re.compile(
        rf"\b({'|'.join(tokens)}|EOF|T__\d+)\b|mismatched input|extraneous input|viable alternative"
    )
    texts = [text for output in expected_errors() for _, text in headings(output)]
    assert [text for text in texts if jargon.search(text)] == []
