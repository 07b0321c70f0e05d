"""Exercises as a learner meets them."""
