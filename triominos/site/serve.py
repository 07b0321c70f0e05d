"""Serves a built site to this computer only."""

import os
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from triominos.site.folders import BuildError


class Handler(SimpleHTTPRequestHandler):
    # Not every system's table has these, and browsers insist on them.
    extensions_map = SimpleHTTPRequestHandler.extensions_map | {
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".webmanifest": "application/manifest+json",
    }

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        page = Path(self.directory) / "404.html"
        if code == HTTPStatus.NOT_FOUND and page.exists():
            self.error_message_format = page.read_text("utf-8").replace("%", "%%")
        super().send_error(code, message, explain)

    def log_message(self, format: str, *args: Any) -> None:
        """A line for every file would bury the address."""


class Server(ThreadingHTTPServer):
    request_queue_size = 64
    # This frees the port of a stopped server, but on Windows would share that of a running one.
    allow_reuse_address = os.name != "nt"

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Browsers hang up whenever a reader moves on to the next page."""


def open_server(folder: Path, port: int, handler: type[Handler] = Handler) -> Server:
    try:
        return Server(("127.0.0.1", port), partial(handler, directory=str(folder)))
    except (OSError, OverflowError) as error:
        raise BuildError(
            f"Port {port} is taken or cannot be used ({error}). Choose another with "
            "`triominos book --port 8057` or `make book PORT=8057`."
        ) from error
