"""What is shown to teach: pictures, short rules and worked examples, all computed for the user's own game."""
