"""The user's files: checking them, and backing them up."""
