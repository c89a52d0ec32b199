"""The quick estimate in the form of a simulation, for where there is no simulator."""

from trainer.bankroll.outlook import estimate_outlook
from trainer.blackjack.simulation.edge_by_count import MEAN_SQUARES
from trainer.blackjack.simulation.results import WIDTH, Simulation, Sums
from trainer.blackjack.simulation.seating import second_box_delay
from trainer.game.edge import house_edge
from trainer.game.game import Game
from trainer.progress import Progress


def estimated_simulation(
    game: Game, seats: int, walk: float, shuffling_machine: bool, progress: Progress | None
) -> Simulation:
    """Two chunks of one average round each, set so far apart that the 95% interval is the estimate's margin."""
    if shuffling_machine:
        fresh = game.betting_count(game.system.start(game.rules.decks), game.cards, 0).deciding
        bet = float(game.wager_at(fresh).total / game.bet)
        win, error = -house_edge(game.rules, progress).chart_pct / 100 * bet, 0.0
        variance, second_boxes = MEAN_SQUARES[game.ramp.boxes(fresh)] * bet**2, game.ramp.boxes(fresh) - 1.0
    else:
        outlook = estimate_outlook(game, progress, walk=walk, seats=seats)
        win, error, variance, bet = outlook.win, outlook.margin / WIDTH, outlook.variance, outlook.average_bet
        second_boxes = outlook.second_boxes
    delay = second_boxes * second_box_delay(seats)
    chunks = [Sums(1, 1, bet, win + side * error, variance + win**2, 0, 0, delay) for side in (-1, 1)]
    return Simulation(0, chunks, {}, 0.0)
