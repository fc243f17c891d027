"""3-13, Wild Rummy and their relatives, on the pages."""
