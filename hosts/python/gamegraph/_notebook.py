"""The cell magic `%%gamegraph`, which draws the spec in its cell."""

from __future__ import annotations

import shlex
import sys
from typing import Any

from ._messages import GamegraphError
from ._request import send


class CellError(GamegraphError):
    """Its messages give the line in the cell, so IPython need show no traceback."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


def draw_cell(line: str, cell: str) -> None:
    """Draws every figure of the spec in the cell. Settings may follow, as in `%%gamegraph view=strip`."""
    from IPython.display import display

    embed = {"format": "svg", "set": shlex.split(line), "defaults": ["theme=auto"]}
    # The magic itself is the first line of the cell.
    response = send({"embed": embed}, {"text": "\n" + cell}, {})
    for warning in response["warnings"]:
        print(warning["text"], file=sys.stderr)
    if "errors" in response:
        raise CellError(response["errors"])
    for figure in response["result"]["figures"]:
        for svg, title in zip(figure["files"], figure["titles"]):
            display({"image/svg+xml": svg, "text/plain": title}, raw=True)


def load_ipython_extension(shell: Any) -> None:
    """What `%load_ext gamegraph` calls."""
    shell.register_magic_function(draw_cell, "cell", "gamegraph")


def add_magic_if_in_ipython() -> None:
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell is not None:
        load_ipython_extension(shell)
