"""The first page, and what lets the site be installed."""
