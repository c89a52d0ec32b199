"""Sheets that users bring. A front end sends one with the answers so far, and gets a preview or a question."""
