"""Sending a result as a picture, a file or a link."""
