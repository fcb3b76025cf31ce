"""A reverse proxy on loopback, standing in for a tunnel."""

import re
import select
import socket
from contextlib import contextmanager, suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer
from threading import Thread


class _Relay(StreamRequestHandler):
    rbufsize = 0

    def handle(self):
        head = b"".join(
            iter(lambda: self.rfile.readline().replace(b"\r\n", b"\n").rstrip(b"\n") + b"\r\n", b"\r\n")
        )
        if self.server.rewrite_host:
            head = re.sub(rb"(?im)^host:[^\r]*", b"Host: 127.0.0.1:%d" % self.server.target, head)
        if not re.search(rb"(?im)^upgrade:", head):  # one request a connection, so that each is rewritten
            head = re.sub(rb"(?im)^connection:.*\n", b"", head) + b"Connection: close\r\n"
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.server.target)) as upstream:
            upstream.sendall(head + b"\r\n")
            other = {upstream: self.request, self.request: upstream}
            while data := (source := select.select(list(other), [], [])[0][0]).recv(65536):
                other[source].sendall(data)


@contextmanager
def proxy(*, rewrite_host=False):
    """It listens at `.url`. Set `.target` to the server's port, so that it can start knowing that URL."""
    with ThreadingTCPServer(("127.0.0.1", 0), _Relay) as relay:
        relay.daemon_threads, relay.block_on_close, relay.rewrite_host = True, False, rewrite_host
        relay.url = f"http://127.0.0.1:{relay.server_address[1]}"
        Thread(target=relay.serve_forever, args=[0.02], daemon=True).start()
        yield relay
        relay.shutdown()
