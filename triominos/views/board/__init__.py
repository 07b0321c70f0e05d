"""Tiles and tables, as SVG."""
