"""A lesson with a game of its own must not mark the user by plays that they were never taught."""

from trainer.blackjack.strategy.chart import ROWS
from trainer.game.game import Game
from trainer.practice.kinds.table.decisions import Book
from trainer.practice.kinds.table.lesson import TableLesson, index_plays
from trainer.practice.lessons.scenes import Block, ChartRules
from trainer.practice.lessons.teaching.pictures import index_rows
from trainer.practice.lessons.teaching.short_rules import short_rules
from trainer.progress import Progress


def unfamiliar(lesson: TableLesson, game: Game, own: Game, progress: Progress) -> tuple[Book | None, list[Block]]:
    """The user's own way to play, where that is let pass, and what the first page says.

    Nobody chose the rules of a lesson in the course, so there their own plays stand. Any other shows its plays.
    """
    chart, indices = game.chart(), game.index_choice().indices
    # A running count means something else with another number of decks.
    counts_alike = own.system == game.system and (own.system.is_balanced or own.rules.decks == game.rules.decks)
    own_indices = own.index_choice(progress).indices if indices and counts_alike else None
    own_chart = own.chart(progress)
    rows = [row for row in ROWS if chart.row(row) != own_chart.row(row)]
    has_new_indices = index_plays(indices) != index_plays(own_indices)
    if not (rows or has_new_indices):
        return None, []
    if lesson.stage and not (lesson.indices or lesson.overrides or lesson.fixed):
        yours = "Your own chart and indices are" if own_indices else "Your own chart, with no indices, is"
        words = f"{yours} accepted here. Where these rules call for another play you are told, and it is no error."
        return Book(own_chart, own_indices), [words]
    blocks: list[Block] = ["This lesson is marked by these plays, which are not all the same as your own."]
    if rows:
        blocks.append(ChartRules(short_rules(chart, rows)))
    if indices and has_new_indices:
        blocks.append(index_rows(game, indices.name, indices.plays, indices.insurance))
    return None, blocks
