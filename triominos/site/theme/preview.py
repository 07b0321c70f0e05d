"""What a chat shows for a link to the book."""

from io import BytesIO

from triominos.engine.board import Board
from triominos.site.theme.icons import IVORY, TEAL
from triominos.views.board.examples import written
from triominos.views.markup import Html, join, tag

PICTURE = "preview.png"
WIDTH, HEIGHT = 1200, 630


def preview_png() -> bytes:
    from matplotlib.figure import Figure  # which the pages' processes can do without

    figure = Figure((WIDTH / 100, HEIGHT / 100), 100, facecolor=IVORY)
    board, move = written("hexagon")
    Board.parse(board).plot(figure.add_axes((0.5, 0.04, 0.47, 0.92)), move=move)
    figure.text(0.05, 0.5, "Triominos", color=TEAL, size=72, family="serif", va="center")
    figure.savefig(png := BytesIO(), format="png", metadata={"Software": None})
    return png.getvalue()


def preview_tags(title: str, description: str, top: str) -> Html:
    """`top` leads to the top of the site. Most chats show the picture only if that is a URL."""
    about = {
        "title": title,
        "description": description,
        "type": "website",
        "site_name": "Triominos",
    }
    about |= {"image": top + PICTURE, "image:width": str(WIDTH), "image:height": str(HEIGHT)}
    return join(
        (tag("meta", property=f"og:{key}", content=text) for key, text in about.items()),
        tag("meta", name="twitter:card", content="summary_large_image"),
    )
