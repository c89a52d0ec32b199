"""Questions about the game that have an exact answer, and need no history."""
