project = "Lecture notes"
html_static_path = ["_static"]
html_js_files = ["n-queens.js"]
html_theme_options = {"navigation_with_keys": True}
