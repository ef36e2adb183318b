"""A plain file host on loopback, which serves a folder under a sub-path."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SUB_PATH = "/games/szil%C3%A1nk/"


class FileHost:
    """`folder` may be changed while it runs, as when a new version is published."""

    def __init__(self, folder: Path) -> None:
        self.folder, host = folder, self

        class Handler(SimpleHTTPRequestHandler):
            def translate_path(self, path: str) -> str:
                self.directory = str(host.folder)
                inside = path.startswith(SUB_PATH)
                return super().translate_path(path[len(SUB_PATH) - 1 :] if inside else "/missing")

            def log_message(self, *_: object) -> None:
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()
