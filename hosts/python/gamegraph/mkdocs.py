"""The plugin for MkDocs: each `gamegraph` block becomes its figures."""

from __future__ import annotations

import os
import re
from typing import Any

from mkdocs.config import config_options
from mkdocs.config.base import Config
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, get_plugin_logger
from mkdocs.structure.pages import Page

from ._request import pairs, send

log = get_plugin_logger(__name__)

# What stands for a block while the Markdown is converted.
STAND_IN = "\ufffcgamegraph{}\ufffc"
STAND_INS = re.compile("<p>{0}</p>|{0}".format(STAND_IN.format(r"(\d+)")))


class Settings(Config):
    defaults = config_options.Type(dict, default={})


class Plugin(BasePlugin[Settings]):
    def __init__(self) -> None:
        self.pieces: list[str] = []

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> str:
        path = page.file.abs_src_path
        each = {"defaults": pairs(self.config.defaults)}
        response = send(
            {"markdown": {"text": markdown, "file": path and os.path.relpath(path), "each": each}}, None, {}
        )
        pieces = response.get("result", [])
        blocks = [piece for piece in pieces if not isinstance(piece, str)]
        for answer in [response, *blocks]:
            for warning in answer["warnings"]:
                log.warning(warning["text"])
        errors = [error["text"] for answer in [response, *blocks] for error in answer.get("errors", [])]
        if errors:
            raise PluginError("\n\n".join(errors))
        self.pieces = [piece if isinstance(piece, str) else piece["result"]["html"] for piece in pieces]
        return "".join(
            piece if isinstance(piece, str) else STAND_IN.format(index) for index, piece in enumerate(pieces)
        )

    def on_page_content(self, html: str, /, **_: Any) -> str:
        return STAND_INS.sub(lambda found: self.pieces[int(found[1] or found[2])], html)
