"""What the pages need from each family of games. Nothing else asks which one it has."""
