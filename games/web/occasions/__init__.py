"""Days that belong together, such as a holiday."""
