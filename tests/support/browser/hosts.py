"""Hosts that are slow, lack a file, rewrite pages, or note what they are asked for."""

from pathlib import Path

from triominos.site.serve import Handler


def stalling(name, until):
    class Host(Handler):
        def do_GET(self):
            if self.path.endswith(name):
                until.wait()
            super().do_GET()

    return Host


def lacking(name, until):
    class Host(Handler):
        def do_GET(self):
            if self.path.endswith(f"/{name}") and not until.is_set():
                return self.send_error(404)
            return super().do_GET()

    return Host


def listing(asked, *, whole=False):
    class Host(Handler):
        def do_GET(self):
            asked.append(self.path if whole else self.path.rpartition("/")[2])
            super().do_GET()

    return Host


def rewriting():
    """Serves `bridge.html` as `bridge`, and takes the `.html` out of every link."""

    class Host(Handler):
        def do_GET(self):
            page = Path(self.translate_path(f"{self.path}.html"))
            if self.path.endswith(".html"):
                self.send_response(301)
                self.send_header("Location", self.path.removesuffix(".html"))
                self.end_headers()
            elif page.is_file():
                self.send_response(200)
                self.send_header("Content-Type", "text/html")
                self.end_headers()
                self.wfile.write(page.read_bytes().replace(b'.html"', b'"'))
            else:
                super().do_GET()

    return Host
