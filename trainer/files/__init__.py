"""The one YAML reader, the spellings of values, and the user's folders."""
