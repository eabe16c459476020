"""Small servers that stand for what lies outside a cluster: receivers, a proxy, and catalogd's file server."""

import email
import email.policy
import json
import socket
import ssl
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler
from socketserver import StreamRequestHandler, ThreadingTCPServer


@contextmanager
def _serving(handler, tls=None):
    with ThreadingTCPServer(("127.0.0.1", 0), handler) as server:
        server.daemon_threads = True
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"127.0.0.1:{server.server_address[1]}"
        finally:
            server.shutdown()


@contextmanager
def webhook(received):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            received.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b"ok")

    with _serving(Handler) as address:
        yield f"http://{address}"


def mail_server(received):
    class Handler(StreamRequestHandler):
        def handle(self):
            self.wfile.write(b"220 ready\r\n")
            for line in self.rfile:
                if line.startswith(b"DATA"):
                    self.wfile.write(b"354 go on\r\n")
                    lines = (line.removeprefix(b".") for line in iter(self.rfile.readline, b".\r\n"))
                    received.append(email.message_from_bytes(b"".join(lines), policy=email.policy.default))
                self.wfile.write(b"221 bye\r\n" if line.startswith(b"QUIT") else b"250 ok\r\n")

    return _serving(Handler)


def pump(source, sink, sizes):
    with suppress(OSError):
        while chunk := source.recv(1 << 18):
            sizes.append(len(chunk))
            sink.sendall(chunk)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_RDWR)


def tunnel(port, protocols):
    """A proxy that speaks HTTP's CONNECT and SOCKS5, notes which, and always leads to one port of loopback."""

    class Handler(StreamRequestHandler):
        def handle(self):
            if socks := self.rfile.read(1) == b"\5":
                self.rfile.read(self.rfile.read(1)[0])
                self.wfile.write(b"\5\0")
                is_name = self.rfile.read(4)[3] == 3
                self.rfile.read((self.rfile.read(1)[0] if is_name else 4) + 2)
                self.wfile.write(b"\5\0\0\1" + bytes(6))
            else:
                while self.rfile.readline().strip():
                    pass
                self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
            protocols.add("socks5" if socks else "http")
            with socket.create_connection(("127.0.0.1", port)) as far:
                threading.Thread(target=pump, args=(far, self.connection, []), daemon=True).start()
                pump(self.connection, far, [])

    return _serving(Handler)


def catalogd(cert, key, answer, requests):
    """`answer` gives the body. Each request's path and headers are noted."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append((self.path, dict(self.headers)))
            body, length = answer()
            self.send_response(200)
            self.send_header("Content-Length", str(length or len(body)))
            self.end_headers()
            with suppress(OSError):
                self.wfile.write(body)

    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(cert, key)
    return _serving(Handler, tls)
