"""The project's own checks in `make lint`. With `--write`, it brings boundary.d.ts up to date."""

import sys

from tests.lint import names, typescript

if "--write" in sys.argv:
    typescript.FILE.write_text(typescript.declarations(), "utf-8")
faults = names.faults()
if typescript.FILE.read_text("utf-8") != typescript.declarations():
    faults.append(f"{typescript.FILE} is out of date. Run `make refresh`.")
sys.exit("\n".join(faults) or 0)
