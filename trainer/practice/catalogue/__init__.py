"""Finding, reading, checking and writing lesson files."""
