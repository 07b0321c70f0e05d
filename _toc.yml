# The contents are in book/_toc.yml. This file only lets `jupyter-book build .` say what to type.
format: jb-book
root: README
