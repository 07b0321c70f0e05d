"""Sentences about a player, who may be the reader."""

from collections.abc import Sequence

from triominos.words import Words


def about(name: str, key: str, words: Words, **facts: object) -> str:
    """A player who is called "You" is spoken to, by the message under `you.`."""
    return words(f"you.{key}" if name == words("play.you") else key, name=name, **facts)


def who_wins(winners: Sequence[str], words: Words) -> str:
    if list(winners) == [words("play.you")]:
        return words("you.news.wins")
    return words("news.wins", count=len(winners), names=words.listing(winners))
