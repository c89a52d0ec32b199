"""The user's folders, and reading and writing files in them."""
