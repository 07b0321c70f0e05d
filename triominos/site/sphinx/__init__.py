"""The Sphinx extension that makes a page of the site from a notebook."""
