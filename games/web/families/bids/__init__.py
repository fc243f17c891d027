"""Spades and Oh Hell, on the pages."""
