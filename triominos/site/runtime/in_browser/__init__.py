"""Runs a reader's own code in the site. Like all in the browser, it needs no other package."""
