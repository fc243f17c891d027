"""Getting an installation ready: its environment, data folder, database and locks."""
