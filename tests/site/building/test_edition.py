import pytest

from triominos.site.build.edition import in_use
from triominos.site.build.theme_scripts import patched
from triominos.site.folders import BuildError


def test_pages_and_pictures_of_earlier_builds_are_not_published():
    now = {"a.html": b'<img src="_images/new.svg">', "_images/new.svg": b"", "_static/copy.js": b""}
    earlier = {"gone.html": b'<img src="_images/old.svg">', "_images/old.svg": b""}
    assert in_use(now | earlier, {"a.html"}) == now


def test_a_patch_that_no_longer_applies_fails_the_build():
    patches = {"copy.js": {"'Copy'": "'Kopieer'"}}
    assert patched({"copy.js": b"say('Copy')"}, patches) == {"copy.js": b"say('Kopieer')"}
    for changed in ({"copy.js": b'say("Copy")'}, {"moved.js": b"say('Copy')"}):
        with pytest.raises(BuildError, match=r"copy\.js no longer holds 'Copy'"):
            patched(changed, patches)
