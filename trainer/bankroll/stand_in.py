"""The quick estimate in the form of a simulation, for where there is no simulator."""

from fractions import Fraction
from statistics import fmean

from trainer.bankroll.outlook import estimate_outlook
from trainer.blackjack.counting.ramps import Ramp
from trainer.blackjack.simulation.edge_by_count import MEAN_SQUARES
from trainer.blackjack.simulation.results import WIDTH, Simulation, Sums
from trainer.blackjack.simulation.seating import Table, second_box_delay
from trainer.game.edge import house_edge
from trainer.game.game import Game
from trainer.progress import Progress


def estimated_simulation(game: Game, table: Table, progress: Progress | None) -> Simulation:
    """Two chunks of one average round each, set so far apart that the 95% interval is the estimate's margin."""
    seats = table.seats_taken(game)
    if table.shuffling_machine:
        fresh = game.betting_count(game.system.start(game.rules.decks), game.cards, 0).deciding
        bet = float(game.wager_at(fresh).total / game.bet)
        win, error = -house_edge(game.rules, progress).chart_pct / 100 * bet, 0.0
        variance, second_boxes = MEAN_SQUARES[game.ramp.boxes(fresh)] * bet**2, game.ramp.boxes(fresh) - 1.0
    else:
        # A back-counter lies between a player who sits out below the first count, and one who does below the second.
        games = [_sitting_out_below(count, game) for count in game.back_count] if game.back_count else [game]
        outlooks = [estimate_outlook(each, progress, walk=table.walk, seats=seats) for each in games]
        figures = [(each.win, each.variance, each.average_bet, each.second_boxes, each.margin) for each in outlooks]
        win, variance, bet, second_boxes, margin = map(fmean, zip(*figures, strict=True))
        error = (margin + abs(outlooks[0].win - win)) / WIDTH
    delay = second_boxes * second_box_delay(seats)
    chunks = [Sums(1, 1, bet, win + side * error, variance + win**2, 0, 0, delay) for side in (-1, 1)]
    return Simulation(0, chunks, {}, 0.0)


def _sitting_out_below(least: int, game: Game) -> Game:
    ramp = game.ramp
    counts = [least, *(count for count, _ in ramp.steps if count > least)]
    steps = ((least - 1, Fraction(0)), *((count, ramp.units(count)) for count in counts))
    return game.model_copy(update={"ramp": Ramp(steps, frozenset(count for count in counts if ramp.boxes(count) > 1))})
