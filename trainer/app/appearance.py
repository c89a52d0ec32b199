"""Moved."""

from trainer.app.user import appearance as appearance
