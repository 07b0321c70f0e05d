"""Scores, moves and endings, as sentences and tables."""
