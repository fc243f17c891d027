"""Every game, and one night's."""
