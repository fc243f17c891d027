"""The players, and the household that they make up."""
