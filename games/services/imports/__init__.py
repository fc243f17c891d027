"""From an uploaded file to stored games, and back out again."""
