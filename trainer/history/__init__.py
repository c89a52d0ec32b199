"""The SQLite store of sessions and answers, its migrations and its queries."""
