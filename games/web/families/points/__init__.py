"""Any other game, on the pages."""
