"""A game whose moves come from a function.

It is explored here in Python. The library turns the list of its moves into rules (`src/spec/listed.rs`).
"""

from __future__ import annotations

import json
from collections.abc import Callable, Hashable, Iterable
from numbers import Integral
from typing import Any, Generic, TypeVar

from ._messages import GamegraphError

Position = TypeVar("Position", bound=Hashable)

# Python is slower than the engine and needs more room, so the default limits are lower.
MAX_POSITIONS = 1_000_000
MAX_MOVES = 20_000_000
INTEGERS = range(-(2**63), 2**63)


class Game(Generic[Position]):
    """The game that starts at `start`, where `moves(position)` gives the next positions.

    A player with no move loses. Any other keyword is a key of a spec, as in `play="misere"`, and its
    expressions call the position `position`.
    """

    def __init__(self, start: Position, moves: Callable[[Position], Iterable[Position]], **keys: Any) -> None:
        self.start = start
        self.moves = moves
        self.keys = keys

    def _listed(self, max_positions: int | None, max_moves: int | None) -> dict[str, Any]:
        most_positions, most_moves = max_positions or MAX_POSITIONS, max_moves or MAX_MOVES
        numbers = {self.start: 0}
        positions = [self.start]
        moves: list[list[int]] = []
        count = 0
        for position in positions:
            moves.append([])
            for following in self.moves(position):
                number = numbers.setdefault(following, len(positions))
                if number == len(positions):
                    positions.append(following)
                moves[-1].append(number)
                count += 1
                if len(positions) > most_positions:
                    raise _too_many(most_positions, "positions", following)
                if count > most_moves:
                    raise _too_many(most_moves, "moves", following)
        write = _as_data if _are_alike(positions) else str
        keys = (f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in self.keys.items())
        return {"positions": [write(each) for each in positions], "moves": moves, "keys": "\n".join(keys)}


def _too_many(most: int, things: str, last: object) -> GamegraphError:
    cause = f"the game has more than {most:,} {things}, and has come to {last!r}"
    hint = f"make sure that `moves` gives none where the game ends, or raise `max_{things}`"
    text = f"error: {cause}\n  = help: {hint}"
    return GamegraphError(
        [{"severity": "limit", "cause": cause, "notes": [], "hints": [hint], "place": None, "text": text}]
    )


def _are_alike(values: list[Any]) -> bool:
    """Whether one variable of a spec can hold them all."""
    if all(isinstance(value, str) for value in values):
        return True
    if any(all(isinstance(value, kind) for value in values) for kind in (tuple, frozenset)):
        return _are_alike([item for value in values for item in value])
    return all(isinstance(value, Integral) and int(value) in INTEGERS for value in values)


def _as_data(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_as_data(item) for item in value]
    if isinstance(value, frozenset):
        return sorted(_as_data(item) for item in value)
    return value if isinstance(value, str) else int(value)
