"""Reads and runs the book's notebooks."""

import re
from collections.abc import Mapping
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path

import nbformat
from jupyter_client.manager import AsyncKernelManager
from jupyter_core.utils import run_sync
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode, reader, v4

from triominos.site.folders import BuildError
from triominos.site.notebooks.kernels import keep_kernels_apart
from triominos.words import DEFAULT_LANGUAGE

LABEL = re.compile(r'<a id="([\w-]+)"></a>')
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
SECONDS_A_CELL = 120
SECONDS_TO_STOP = 60

# A reset collects garbage, which takes longer than a page unless what is there is frozen first.
_RESET = f"""
__import__("gc").freeze()
__import__("triominos").set_language("{DEFAULT_LANGUAGE}")
%reset -f"""


def read_page(path: Path) -> NotebookNode:
    try:
        page: NotebookNode = nbformat.convert(reader.reads(path.read_text("utf-8-sig")), 4)
        nbformat.validate(page)
    except OSError as error:
        raise BuildError(f"{path} cannot be read: {error.strerror}.") from error
    except Exception as error:  # nbformat raises whatever it trips over first
        raise BuildError(f"{path} is not a notebook.") from error
    return page


def page_bytes(page: NotebookNode) -> bytes:
    return f"{v4.writes(page)}\n".encode()


def code_cells(page: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in page.cells if cell.cell_type == "code"]


def _let_exit(client: NotebookClient) -> None:
    """Told from outside to stop, ipykernel 7 now and then hangs. Killed, it leaves files behind."""
    assert client.kc and isinstance(client.km, AsyncKernelManager)
    client.kc.execute("__import__('IPython').get_ipython().ask_exit()")
    run_sync(client.km.finish_shutdown)(SECONDS_TO_STOP)


class Kernel(ExitStack):
    """Runs pages one after another. Starting takes longer than a page, so it waits for one."""

    @cached_property
    def _client(self) -> NotebookClient:
        keep_kernels_apart()
        client = NotebookClient(
            v4.new_notebook(), timeout=SECONDS_A_CELL, record_timing=False, store_widget_state=False
        )
        self.enter_context(client.setup_kernel())
        self.callback(_let_exit, client)
        return client

    def run(self, path: Path, page: NotebookNode) -> None:
        """Fill in the page's outputs."""
        afresh = f"{_RESET}\n__import__('os').chdir({str(path.resolve().parent)!r})"
        cells = self._client.nb.cells = [v4.new_code_cell(afresh), *code_cells(page)]
        for index, cell in enumerate(cells):
            try:
                self._client.execute_cell(cell, index)
            except CellExecutionError as error:
                cause = f"{error.ename}: {error.evalue}"
                raise BuildError(f"{path}: {cause}\nIn this cell:\n{cell.source}") from error
            except (CellTimeoutError, DeadKernelError) as error:
                raise BuildError(f"{path}: {error}") from error
        if warnings := _warnings(page):
            raise BuildError(f"{path} wrote to stderr:\n{warnings}")
        _drop_what_varies(page)


def run_pages(pages: Mapping[Path, NotebookNode]) -> None:
    with Kernel() as kernel:
        for path, page in pages.items():
            kernel.run(path, page)


def _warnings(page: NotebookNode) -> str:
    outputs = (output for cell in code_cells(page) for output in cell.outputs)
    return "".join(output.text for output in outputs if output.get("name") == "stderr").strip()


def _drop_what_varies(page: NotebookNode) -> None:
    """So that the same page gives the same file, wherever it came in the run."""
    page.metadata.pop("widgets", None)
    page.metadata["language_info"] = {"name": "python", "pygments_lexer": "ipython3"}
    for count, cell in enumerate(code_cells(page), 1):
        cell.execution_count = count
        for output in cell.outputs:
            output.get("data", {}).pop(WIDGET_VIEW, None)
            if "execution_count" in output:
                output.execution_count = count
