import socket

import pytest

from triominos.site.build import whole_site
from triominos.site.cli import main
from triominos.site.folders import BuildError, check_free, write_folder


def test_a_taken_port(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["book", "--port", str(port)]) == 1
    assert f"Port {port} is taken" in capsys.readouterr().err


@pytest.mark.parametrize("typed", ["https://example.org/book", " https://example.org/book/"])
def test_the_sites_address_ends_in_one_slash(monkeypatch, typed):
    given = []
    monkeypatch.setattr(whole_site, "build", lambda folder, url, added: given.append(url))
    main(["build", "site", "--url", typed])
    assert given == ["https://example.org/book/"]


def test_half_an_address_is_refused(capsys):
    with pytest.raises(SystemExit):
        main(["build", "site", "--url", "example.org/book"])
    assert "a whole address" in capsys.readouterr().err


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


@pytest.fixture
def never_building(monkeypatch):
    monkeypatch.setattr(whole_site, "build_app", lambda: pytest.fail("it began to build"))


@pytest.mark.parametrize(
    ("theirs", "named"),
    [
        ("index.html", "index.html"),
        ("nl/score-sheet.html", "nl/score-sheet.html"),
        ("_static/basic.css", "_static/basic.css"),
        ("nl", "nl"),
        ("_app", "_app"),
        ("404.html/notes.txt", "404.html"),
    ],
)
def test_a_file_in_the_way_is_found_before_building(
    never_building, tmp_path, capsys, theirs, named
):
    (tmp_path / theirs).parent.mkdir(exist_ok=True)
    (tmp_path / theirs).write_text("mine")
    assert main(["build", str(tmp_path)]) == 1
    assert f"{tmp_path / named} is in the way" in capsys.readouterr().err


def test_an_earlier_build_and_a_hosts_own_files_are_not_in_the_way(tmp_path):
    write_folder(tmp_path, {"index.html": b"1", "_static/basic.css": b"1"})
    (tmp_path / "CNAME").write_text("mine")
    (tmp_path / ".nojekyll").touch()
    check_free(tmp_path, whole_site.claimed_names())
    (tmp_path / "404.html").write_text("mine")
    with pytest.raises(BuildError, match=r"404\.html is in the way"):
        check_free(tmp_path, whole_site.claimed_names())


@pytest.mark.parametrize("name", ["bridge", "score-sheet", "search", "404"])
def test_two_pages_cannot_share_a_name(never_building, monkeypatch, tmp_path, capsys, name):
    pages = [tmp_path / "book" / "bridge.ipynb", tmp_path / "exercises" / f"{name}.ipynb"]
    monkeypatch.setattr(whole_site, "notebooks", lambda: pages)
    assert main(["build", str(tmp_path / "site")]) == 1
    assert f"{pages[1]}: the site already has a page named {name}" in capsys.readouterr().err
