import gc

import pytest
from hypothesis import settings

from tests.support.known import URL
from triominos.site.notebooks.kernels import keep_kernels_apart

keep_kernels_apart()
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site, under a sub-path. Workers share the build's cache."""
    from triominos.site.build.whole_site import (
        build,  # takes seconds, which `make quick` can do without
    )

    folder = tmp_path_factory.mktemp("host") / "some" / "path"
    build(folder, URL)
    return folder


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "site" in getattr(item, "fixturenames", ()) or item.path.parent.name == "browser":
            item.add_marker(pytest.mark.slow)
    # The browser stays open to the end, and its event loop cannot share a thread with a kernel's.
    items.sort(key=lambda item: "browser" in getattr(item, "fixturenames", ()))


def pytest_collection_finish():
    """Spare the garbage collector from walking every imported library, again and again."""
    gc.freeze()
