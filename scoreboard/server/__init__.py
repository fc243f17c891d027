"""What runs under `serve`: the listener, held polls, workers and background chores."""
