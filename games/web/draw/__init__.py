"""Drawing several tables at once."""
