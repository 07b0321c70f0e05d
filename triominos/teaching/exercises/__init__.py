"""Exercises: their kinds, their files, what a wrong answer gives away, and fresh ones."""
