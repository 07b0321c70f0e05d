"""A host like a real one: it compresses, lets browsers cache, and can be slow."""

import gzip
import time
from functools import cache
from pathlib import Path
from threading import Lock

from triominos.site.serve import Handler

CHUNK = 8192


@cache
def zipped(path):
    return gzip.compress(path.read_bytes(), 6)


def host(bytes_a_second=None, latency=0.0, sent=None):
    """Throttling here also holds back workers, which the browser's own throttle misses.

    The length of each reply is added to the list `sent`.
    """
    line = Lock()

    class Host(Handler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self):
            path = Path(self.translate_path(self.path))
            if not path.is_file():
                return self.send_error(404)
            body = zipped(path)
            if sent is not None:
                sent.append(len(body))
            time.sleep(latency)
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(path))
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "max-age=600")
            self.end_headers()
            for start in range(0, len(body), CHUNK):
                chunk = body[start : start + CHUNK]
                if bytes_a_second:
                    with line:
                        time.sleep(len(chunk) / bytes_a_second)
                self.wfile.write(chunk)
            return None

    return Host
