"""The standings on a TV, and letting one in."""
