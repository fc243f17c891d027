"""Logging a game that was not scored here."""
