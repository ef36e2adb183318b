"""A relay on loopback that can fall silent without closing a socket, as a phone's Wi-Fi does."""

import socket
import threading
from contextlib import suppress


class Relay:
    """The browser uses it as its proxy, so that the table still sees its own address."""

    def __init__(self, port):
        self.port, self.silent, self.sockets = port, False, []
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"http://127.0.0.1:{self.listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while True:
                near = self.listener.accept()[0]
                far = socket.create_connection(("127.0.0.1", self.port))
                self.sockets += [near, far]
                for pair in ((near, far), (far, near)):
                    threading.Thread(target=self._pump, args=pair, daemon=True).start()

    def _pump(self, source, sink):
        """A connection that has lost something stays silent for good."""
        lost, whole_address = False, f" http://127.0.0.1:{self.port}/".encode()
        with suppress(OSError):
            while data := source.recv(65536):
                lost = lost or self.silent
                if not lost:
                    line, end, rest = data.partition(b"\r\n")
                    sink.sendall(line.replace(whole_address, b" /") + end + rest)
            if not lost:
                sink.shutdown(socket.SHUT_WR)

    def close(self):
        for each in (self.listener, *self.sockets):
            each.close()
