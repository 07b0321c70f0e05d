"""A game that is played with real tiles and only written down."""
