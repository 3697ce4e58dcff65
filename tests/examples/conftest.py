# These need Playwright, Chromium and npm, so they run only when their folder is named.
collect_ignore = ["browser"]
