"""The pages: a folder for each screen, with its addresses, views and forms."""
