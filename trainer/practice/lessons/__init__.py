"""What every drill kind is made of: the lesson, its questions, the cues that show them, and a session."""
