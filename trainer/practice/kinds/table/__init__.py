"""The table drill: whole shoes with bets, plays and the count, and each error traced to its root."""
