"""A game as everyone sees it: its standings, sheet and result."""
