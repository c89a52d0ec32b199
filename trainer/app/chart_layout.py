"""Moved."""

from trainer.app.chart import LINES as LINES
from trainer.app.chart import SECTIONS as SECTIONS
from trainer.app.chart import UPCARD_NAMES as UPCARD_NAMES
from trainer.app.chart import ChartLine as ChartLine
from trainer.app.chart import place_of as place_of
