"""Everything about a game that is not a score: seats, dealer, date, ending and undo."""
