"""Carries a request to the library."""

from __future__ import annotations

import json
import os
import warnings
from collections.abc import Mapping
from typing import Any, Literal, TypedDict, Union

from . import _native
from ._game import Game
from ._messages import GamegraphError, GamegraphWarning

Spec = Union[str, "os.PathLike[str]", Game[Any]]

LIMITS = {
    "max_positions": "maxPositions",
    "max_moves": "maxMoves",
    "max_memory": "maxMemory",
    "timeout": "timeout",
}


class Options(TypedDict, total=False):
    """What every function takes. `max_memory` is in MiB, and `timeout` in seconds."""

    params: Mapping[str, Any]
    lang: Literal["en", "zh"]
    max_positions: int
    max_moves: int
    max_memory: int
    timeout: float


def pairs(values: Mapping[str, Any] | None) -> list[str]:
    """Each as `name=value`. A string is read as YAML, as on the command line."""

    def yaml(value: Any) -> str:
        if isinstance(value, range) and value.step == 1:
            return f"{value.start}..{value.stop - 1}"
        return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=list)

    return [f"{name}={yaml(value)}" for name, value in (values or {}).items()]


def carried(spec: Spec, options: Options) -> dict[str, Any]:
    """A spec as a request holds it."""
    if isinstance(spec, Game):
        return {"listed": spec._listed(options.get("max_positions"), options.get("max_moves"))}
    return {"text": spec} if isinstance(spec, str) else {"file": os.fspath(spec)}


def send(
    command: dict[str, Any], spec: dict[str, Any] | None, options: Options, form: str = "json"
) -> dict[str, Any]:
    """`spec` is as `carried` gives it. The response has `warnings`, and a `result` or else `errors`."""
    request = {
        "command": command,
        "spec": spec,
        "params": pairs(options.get("params")),
        "lang": options.get("lang"),
        "limits": {name: options.get(keyword) for keyword, name in LIMITS.items()},
        "form": form,
    }
    response: dict[str, Any] = json.loads(_native.run(json.dumps(request)))
    return response


def result_of(response: dict[str, Any]) -> Any:
    """Warns of its warnings, at the line that called the package, and raises its errors."""
    for warning in response["warnings"]:
        warnings.warn(warning["text"], GamegraphWarning, stacklevel=3)
    if "errors" in response:
        raise GamegraphError(response["errors"])
    return response["result"]
