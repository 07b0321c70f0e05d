"""A rule set put into words and pictures, for the page and for paper."""
