"""Hosts that are slow, lack a file, or note what they are asked for."""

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


def listing(asked):
    class Host(Handler):
        def do_GET(self):
            asked.append(self.path.rpartition("/")[2])
            super().do_GET()

    return Host
