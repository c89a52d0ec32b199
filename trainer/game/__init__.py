"""A game put together for use: its system, chart and indices, found on the user's shelf or solved and kept."""
