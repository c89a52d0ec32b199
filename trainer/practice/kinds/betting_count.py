"""`BettingCountQuestion`, until its last users take it from `true_count`."""

from trainer.practice.kinds.true_count import BettingCountQuestion as BettingCountQuestion
