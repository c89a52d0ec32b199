"""What to practise next, weak spots and readiness."""
