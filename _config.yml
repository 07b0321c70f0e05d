# Shared by every language. `triominos build` adds the language and the paths.
title: Triominos
author: ""
only_build_toc_files: true

execute:
  execute_notebooks: "off" # `triominos build` has just run them, in one kernel
  stderr_output: error

parse:
  myst_enable_extensions: [attrs_inline, colon_fence, deflist, substitution]

latex:
  use_jupyterbook_latex: false

sphinx:
  recursive_update: true
  extra_extensions: [triominos.site.extension, triominos.site.folds]
  config:
    html_copy_source: false
    html_show_copyright: false
    # Excerpts would quote the boards' labels, and each costs a download of its whole page.
    html_show_search_summary: false
    html_use_index: false
    myst_heading_anchors: 3
    # Readers see no code. The Python page turns this off in its own metadata.
    nb_remove_code_source: true
    html_theme_options:
      back_to_top_button: false
      navbar_persistent: [] # otherwise the phone menu does not open
      secondary_sidebar_items: []
      article_header_start: [menu-button.html]
      article_header_end: [language-switch.html, theme-switcher.html, search-button.html]
      footer_content_items: [book-footer.html]
      use_download_button: false
      use_fullscreen_button: false
