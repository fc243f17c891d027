"""Choosing a game's players and rules."""
