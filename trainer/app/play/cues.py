"""What a session hands a front end to draw: cues, scenes, blocks, the felt and cards. They are plain data already."""

# ruff: noqa: F403
from trainer.blackjack.engine.cards import Card as Card
from trainer.blackjack.engine.plays import Play as Play
from trainer.practice.lessons.cues import *
from trainer.practice.lessons.felt import *
from trainer.practice.lessons.scenes import *
