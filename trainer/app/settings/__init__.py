"""Settings, saved games and set-up."""
