"""Cutcard, a blackjack card-counting trainer."""

__version__ = "0.1.0"
