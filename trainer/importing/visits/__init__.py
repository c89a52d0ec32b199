"""The visits in a sheet. `reader.py` is the way in."""
