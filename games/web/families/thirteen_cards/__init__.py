"""Thirteen Cards, on the pages."""
