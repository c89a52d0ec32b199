"""What several drill kinds share."""
