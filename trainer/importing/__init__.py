"""Sheets that users bring. Every line and column is read, plainly harmless, or asked about."""
