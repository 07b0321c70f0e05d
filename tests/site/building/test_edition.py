from triominos.site.build.edition import in_use


def test_pages_and_pictures_of_earlier_builds_are_not_published():
    now = {
        "a.html": b'<img src="_images/new.svg">',
        "_images/new.svg": b"",
        "_static/pygments.css": b"",
    }
    earlier = {"gone.html": b'<img src="_images/old.svg">', "_images/old.svg": b""}
    assert in_use(now | earlier, {"a.html"}) == now
