"""The project's own checks in `make lint`. With `--write`, it writes the files that are derived."""

import sys

from tests.lint import documents, names, typescript

DERIVED = {
    typescript.FILE: typescript.declarations(),
    documents.SCRIPT: documents.script(),
    documents.MANUAL: documents.manual(),
}

faults = [*names.faults(), *documents.faults()]
for path, text in DERIVED.items():
    if "--write" in sys.argv:
        path.write_text(text, "utf-8")
    elif path.read_text("utf-8") != text:
        faults.append(f"{path} is out of date. Run `make refresh`.")
sys.exit("\n".join(faults) or 0)
