"""Drill kinds and their schemas, the session, grading and diagnosis. No screen, clock or global random state."""
