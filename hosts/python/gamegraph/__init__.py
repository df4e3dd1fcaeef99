"""Solve two-player games, draw their graphs, and audit claims about them.

A spec is YAML, DOT, an edge list, the name of a built-in game, a path, or a `Game`.
"""

from ._commands import audit, render, solve, table
from ._game import Game
from ._messages import GamegraphError, GamegraphWarning, Message
from ._notebook import add_magic_if_in_ipython, load_ipython_extension
from ._request import Options, Spec

__all__ = [
    "Game",
    "GamegraphError",
    "GamegraphWarning",
    "Message",
    "Options",
    "Spec",
    "audit",
    "load_ipython_extension",
    "render",
    "solve",
    "table",
]

add_magic_if_in_ipython()
