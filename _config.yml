# Shared by every language. `triominos build` adds the language and the paths.
title: Triominos
author: ""
only_build_toc_files: true

execute:
  execute_notebooks: "off" # `triominos build` has just run them, in one kernel
  stderr_output: error

parse:
  myst_enable_extensions: [attrs_inline, colon_fence, deflist]

latex:
  use_jupyterbook_latex: false

sphinx:
  local_extensions:
    triominos.site.sphinx.wrong_command: . # found even where the package is not installed
  config:
    # Jupyter Book's own list, less its theme and the extensions that no page uses.
    extensions:
      - triominos.site.sphinx.wrong_command
      - jupyter_book
      - myst_nb
      - sphinx_comments
      - sphinx_external_toc
      - triominos.site.sphinx.extension
    html_theme: basic # with the layout in triominos/site/theme
    html_theme_options: {}
    html_copy_source: false
    html_use_index: false
    myst_heading_anchors: 3
    suppress_warnings: [myst.header] # an added notebook may skip a level of headings
    # site/sphinx/code_cells.py folds the code away. A page that turns this off shows it from the start.
    nb_remove_code_source: true
    pygments_style: github-dark
