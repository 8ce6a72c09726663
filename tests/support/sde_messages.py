"""The messages that sdec can give, read from its catalog, and which of them an output shows."""

import re
from dataclasses import dataclass
from functools import cached_property

from sde_testing import SOURCE_DIR

CATALOG = SOURCE_DIR / "generator" / "diagnostics" / "catalog.hpp"

_LITERAL = r'"(?:[^"\\]|\\.)*"'
_DECLARATION = re.compile(rf"constexpr (Error|Warning|Note)<\d*> (\w+)\{{((?:\s*{_LITERAL})+)\}}")
_HEADING = re.compile(r"^(?:sdec|\S.*?:\d+:\d+): (error|warning|note): (.*)$", re.MULTILINE)
# This one is no line of its own: it ends another message.
_SUGGESTION = "kDidYouMean"


@dataclass(frozen=True)
class Message:
    name: str
    severity: str
    # The text between its blanks.
    pieces: tuple[str, ...]

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(".+".join(map(re.escape, self.pieces)) + "$")


def _read_catalog() -> dict[str, Message]:
    source = CATALOG.read_text(encoding="utf-8")
    messages = {}
    for severity, name, literals in _DECLARATION.findall(source):
        escaped = "".join(literal[1:-1] for literal in re.findall(_LITERAL, literals))
        text = re.sub(r"\\(.)", r"\1", escaped)
        pieces = (piece.replace("{{", "{").replace("}}", "}") for piece in text.split("{}"))
        messages[name] = Message(name, severity.lower(), tuple(pieces))
    assert len(messages) == source.count("inline constexpr"), f"{CATALOG} has an unread message"
    return messages


MESSAGES = _read_catalog()


def headings(output: str) -> list[tuple[str, str]]:
    """The severity and text of each error, warning and note."""
    return _HEADING.findall(output)


def messages_in(output: str) -> list[str]:
    """The catalog's name for each heading. One that fits several counts for the most specific."""
    names = []
    for severity, whole in headings(output):
        text, suggestions = MESSAGES[_SUGGESTION].pattern.subn("", whole)
        fitting = [
            message
            for message in MESSAGES.values()
            if message.severity == severity and message.pattern.match(text)
        ]
        assert fitting, f"the catalog has no such {severity}: {whole}"
        names.append(max(fitting, key=lambda message: len("".join(message.pieces))).name)
        names += [_SUGGESTION] * suggestions
    return names


def require_message(output: str, name: str) -> None:
    """A call with a literal `name`, in any suite, stands in for that message's golden case."""
    assert name in messages_in(output), f"no {name} in:\n{output}"
