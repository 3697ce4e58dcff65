"""A web server for trying the site on your own computer."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from . import BuildError


class Handler(SimpleHTTPRequestHandler):
    # Windows takes types from its registry, where .js is often plain text.
    extensions_map = {".js": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # So that a rebuild shows.
        super().end_headers()

    def handle(self) -> None:
        with suppress(ConnectionError):  # A tab was closed, or a search called off.
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Keep the address in view."""


def server(folder: Path, port: int) -> ThreadingHTTPServer:
    return ThreadingHTTPServer(("127.0.0.1", port), partial(Handler, directory=folder))


def serve(folder: Path, port: int) -> None:
    try:
        host = server(folder, port)
    except (OSError, OverflowError) as error:
        raise BuildError(f"cannot serve on port {port}: {error}; see --port") from None
    with host, suppress(KeyboardInterrupt):
        address = f"http://127.0.0.1:{host.server_port}/"
        print(f"Play at {address} (Ctrl-C stops).", flush=True)
        host.serve_forever()
