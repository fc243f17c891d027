"""Entering scores, with the pad or with plain forms."""
