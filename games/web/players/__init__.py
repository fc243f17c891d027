"""The list of players: adding, editing and merging them."""
