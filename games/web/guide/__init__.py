"""Rules to read, and sheets to print."""
