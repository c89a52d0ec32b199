"""What to practise: home, the plan and the lessons."""
