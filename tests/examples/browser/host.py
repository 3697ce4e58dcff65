"""A web host on loopback, which a test can update or take off the network."""

import threading
from functools import partial
from http.server import ThreadingHTTPServer

from builder import hosting, layout


class Handler(hosting.Handler):
    def handle(self):
        if not self.server.is_down:
            super().handle()

    def send_header(self, name, value):
        if name == "Cache-Control":
            self.server.requests.append(self.path)
            value = "max-age=3600"  # As on many hosts, a cached copy can be stale.
        # Two builds can be written in one second, so that date cannot tell them apart.
        if name != "Last-Modified":
            super().send_header(name, value)


class Host(ThreadingHTTPServer):
    is_down = False

    def __init__(self, root, pyodide):
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=root))
        self.root, self.pyodide, self.requests = root, pyodide, []
        self.address = f"http://127.0.0.1:{self.server_port}/"
        threading.Thread(target=self.serve_forever).start()

    def __exit__(self, *error):
        self.shutdown()
        super().__exit__(*error)

    def publish(self, game, folder="cards"):
        """Write the site below the root, as on a shared host, and give its address."""
        layout.write(layout.arrange(game, self.pyodide), self.root / folder)
        return f"{self.address}{folder}/"
