"""What goes wrong."""

from __future__ import annotations

from typing import Literal, TypedDict


class Place(TypedDict):
    """Lines and columns count from 1. `bytes` is its length in UTF-8."""

    file: str
    line: int
    column: int
    bytes: int


class Message(TypedDict):
    """An error or a warning. `text` is all of it, as the command prints it."""

    severity: Literal["note", "warning", "error", "limit"]
    cause: str
    notes: list[str]
    hints: list[str]
    place: Place | None
    text: str


class GamegraphError(Exception):
    """A spec has mistakes, or a limit was reached."""

    def __init__(self, messages: list[Message]) -> None:
        super().__init__(messages)
        self.messages = messages

    def __str__(self) -> str:
        return "\n\n".join(message["text"] for message in self.messages)


class GamegraphWarning(UserWarning):
    """Something is odd, and there is an answer all the same."""
