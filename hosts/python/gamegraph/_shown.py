"""Text and bytes that show themselves in a notebook."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any


class Text(str):
    """A table or a report."""

    def _repr_pretty_(self, printer: Any, _is_cycle: bool) -> None:
        printer.text(self)


class Svg(str):
    """A figure. `for_page` draws it again, to be light or dark as the notebook is."""

    for_page: Callable[[], str]

    def _repr_svg_(self) -> str:
        return self.for_page()

    def _repr_pretty_(self, printer: Any, _is_cycle: bool) -> None:
        printer.text("<gamegraph figure>")

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


class Png(bytes):
    """A figure."""

    def _repr_png_(self) -> bytes:
        return bytes(self)

    def _repr_pretty_(self, printer: Any, _is_cycle: bool) -> None:
        printer.text("<gamegraph figure>")
