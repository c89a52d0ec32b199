"""What the history says: a module for each view of the scores, and for exports."""
