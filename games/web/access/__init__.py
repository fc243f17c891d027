"""Joining, inviting and the list of devices."""
