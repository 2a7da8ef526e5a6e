title: N-Queens
author: The N-Queens book contributors
copyright: "2026"
only_build_toc_files: true
exclude_patterns: [".*", "**/.*", _build, node_modules]

execute:
  execute_notebooks: force
  timeout: 180

parse:
  myst_enable_extensions: [colon_fence, deflist, dollarmath]

sphinx:
  recursive_update: true
  extra_extensions: [sphinx.ext.autodoc]
  local_extensions:
    book_site: book/_ext
    slides: book/_ext
  config:
    language: en
    default_role: code # Docstrings mark code with single backticks.
    add_module_names: false
    autodoc_typehints: none
    toc_object_entries: false
    html_title: N-Queens
    html_favicon: book/_static/queen.svg
    html_static_path: [book/_static]
    html_css_files: [book.css, print.css]
    html_js_files: [search.js, drawer.js]
    html_context: {default_mode: auto}
    myst_heading_anchors: 3
    nb_execution_raise_on_error: true
    nb_merge_streams: true
    # A page has no kernel: show each widget's HTML, and fetch no widget manager.
    nb_mime_priority_overrides: [[html, application/vnd.jupyter.widget-view+json, null]]
    nb_ipywidgets_js: {}
    html_theme_options:
      home_page_in_toc: true
      navbar_persistent: [] # Otherwise the phone menu is dead and search shows twice.
      use_fullscreen_button: false
      back_to_top_button: false # It would float over a widget's buttons.
      logo:
        text: N-Queens
