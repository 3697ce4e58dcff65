"""Build the manual: sphinx-build -W docs docs/_build"""

import sys
from pathlib import Path

import cellsolitaire

sys.path.insert(0, str(Path(__file__).parent / "_ext"))

project = "cellsolitaire"
release = cellsolitaire.__version__
language = "en"

extensions = [
    "sphinx.ext.autodoc",
    "sphinx.ext.intersphinx",
    "sphinx_copybutton",
    "charts",
    "complete",
    "drawn",
]
exclude_patterns = ["_build"]
nitpicky = True
# Names in signatures that have no page: Python documents the first under another name.
nitpick_ignore = [
    ("py:class", "concurrent.futures._base.Executor"),
    ("py:class", "cellsolitaire._rules._Changes"),
]
toc_object_entries_show_parents = "hide"
maximum_signature_line_length = 130
python_use_unqualified_type_names = True

autodoc_member_order = "bysource"
autodoc_default_options = {"members": True}

# The file is the inventory of the Python 3.11 manual, for building offline.
intersphinx_mapping = {
    "python": ("https://docs.python.org/3", (None, "_ext/python.inv")),
}
intersphinx_timeout = 5

copybutton_exclude = ".linenos, .gp, .go, .gt"

html_theme = "furo"
html_title = f"cellsolitaire {release}"
html_show_copyright = False
html_static_path = ["_static"]
html_css_files = ["manual.css"]
