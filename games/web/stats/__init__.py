"""The leaderboard, the records and each player's page."""
