"""Bringing games in and taking them out."""
