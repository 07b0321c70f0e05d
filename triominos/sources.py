"""Where the book's sources are: in the checkout, or inside an installed package."""

from pathlib import Path

PACKAGE = Path(__file__).parent
FRONTEND = PACKAGE / "frontend"
ROOT = PACKAGE / "_sources" if (PACKAGE / "_sources").is_dir() else PACKAGE.parent
BOOK = ROOT / "book"
EXERCISES = ROOT / "exercises"
CONTENTS = BOOK / "_toc.yml"


def notebooks() -> list[Path]:
    return [page for folder in (BOOK, EXERCISES) for page in sorted(folder.glob("*.ipynb"))]
