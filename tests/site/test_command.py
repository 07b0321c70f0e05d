import socket

import pytest

from triominos.site.cli import main
from triominos.site.folders import BuildError, write_folder


def test_a_taken_port(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["book", "--port", str(port)]) == 1
    assert f"Port {port} is taken" in capsys.readouterr().err


def test_no_npm(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["build", str(tmp_path / "site")]) == 1
    assert "npm was not found" in capsys.readouterr().err


def test_a_build_clears_away_only_its_own_files(tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    write_folder(tmp_path, {"index.html": b"1", "old/page.js": b"1"})
    write_folder(tmp_path, {"index.html": b"2"})
    assert {p.name for p in tmp_path.iterdir()} == {"CNAME", "index.html", ".triominos-files"}
    with pytest.raises(BuildError, match="CNAME is in the way"):
        write_folder(tmp_path, {"CNAME": b"theirs"})
    assert (tmp_path / "CNAME").read_text() == "mine"
