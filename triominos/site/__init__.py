"""From notebooks to a static site: the Sphinx extension, the build and the command line."""
