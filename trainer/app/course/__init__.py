"""What to practise: home, the plan, what a bankroll can do, and the lessons."""
