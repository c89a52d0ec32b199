"""What a scripted player really wins, from a simulator that shares no code with Cutcard's.

It deals `6D H17 DAS` with one burn card. The player sits last, bets `1:1 2:2 3:4 4:8 5:12`, keeps their own count
card by card, and acts on their habits as they happen. They play an hour at a sitting, and never leave early. The
others play by the chart, which is the outside one in the tests' reference figures.

`python -m benchmarks.truths` checks it against another simulator. A new habit needs a field in `Habits`, a
line in `tests/scripted_mind.py` and the same line here.
"""

import csv
import math
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import yaml
from numba import njit

from benchmarks import luck
from tests.scripted_habits import BURST_CARDS, BURST_SLIPS, Habits, When

ROOT = Path(__file__).parents[1]
HIT, STAND, DOUBLE, SPLIT, DOUBLE_OR_STAND = range(5)
HARD, SOFT, PAIR = range(3)
CARDS, NO_INDEX = 312, 999
RAMP = (1.0, 1.0, 2.0, 4.0, 8.0, 12.0)
# Rounds an hour for 1 to 7 players: Jim Kilby's table, as the Wizard of Odds reprints it.
PACES = (209, 139, 105, 84, 70, 60, 52)
BATCH_ROUNDS, BATCHES_AT_A_TIME = 2000, 250
SEATS, ROUNDS, MINUTES, DEALT, LOSSES, DOWN, UNITS, SPLITS = map(
    When._fields.index, ("seats", "rounds", "minutes", "dealt", "losses", "down", "units", "splits")
)
NOT_HELD = ("miss_ace", "forget_aces", "forget_box", "stay", "sit_early", "keep_seat")
HABITS = np.dtype([(name, float) for name in Habits._fields if name != "spells"])
MOST_SPELLS = 8
STATE = np.dtype(
    [
        *((name, np.int64) for name in ("cut", "place", "seen", "own", "true", "burst", "lost", "mood")),
        ("spells", np.int64),
        ("luck", float),
        ("pays", float),
        ("shoe", np.int64, CARDS),
        ("left", float, 11),  # By value.
        ("moment", float, len(When._fields)),
        ("conditions", float, (MOST_SPELLS, len(When._fields))),
        ("others", np.int64, (6, 2)),
        ("hands", np.int64, (4, 2)),  # The total and stake of each hand of the last box played.
    ]
)
compiled = njit(_nrt=False, error_model="numpy")
inlined = njit(_nrt=False, error_model="numpy", forceinline=True)


class Table(NamedTuple):
    seats: int = 1
    penetration: float = 0.75
    pays: float = 1.5  # For a blackjack.


class Truth(NamedTuple):
    """In units a round."""

    win: float
    error: float
    sd: float

    def risk(self, units: float) -> float:
        return math.exp(-2 * self.win * units / self.sd**2) if self.win > 0 else 1.0


def value(rank):
    return {"A": 1, "T": 10}.get(rank) or int(rank)


def place_of(row, up):
    return "HSP".index(row[0]), value(row[1:]), value(up)


def read_strategy():
    """The chart, and for each cell with an index its rank in the list, its count and its two plays."""
    chart, indices = np.full((3, 22, 11), STAND), np.full((3, 22, 11, 4), NO_INDEX)
    chart[HARD, :5] = chart[SOFT, :13] = HIT
    with (ROOT / "tests/blackjack/analysis/reference/charts.csv").open() as file:
        lines = [line for line in csv.DictReader(file) if line["rules"] == "6D H17 DAS"]
    for line in lines:
        chart[place_of(line["row"], line["up"])] = ["H", "S", "Dh", "P", "Ds"].index(line["action"])
    plays = ["hit", "stand", "double", "split"]
    listed = yaml.safe_load((ROOT / "drills/indices/illustrious-18-h17.yaml").read_text())["plays"]
    for rank, index in enumerate(listed):
        if index["at_or_above"] in plays:
            sides = plays.index(index["at_or_above"]), plays.index(index["below"])
            indices[place_of(*index["cell"].split(" v "))] = rank, index["index"], *sides
    return chart, indices


@cache
def read_book(pays):
    """The strategy and the worth of each card, as one record."""
    chart, indices = read_strategy()

    def chart_play(total, has_ace, pair, up):
        shown = luck.best_total(total, has_ace)
        return "HSDPD"[chart[(PAIR, pair, up) if pair else (SOFT if shown > total else HARD, shown, up)]]

    tables = {"chart": chart, "indices": indices, **luck.worth_tables(chart_play, pays)}
    return np.array([tuple(tables.values())], [(name, table.dtype, table.shape) for name, table in tables.items()])


best_total = compiled(luck.best_total)


@inlined
def happens(chance):
    return chance > 0 and np.random.random() < chance


@compiled
def find_mood(state):
    """A bit for each spell whose condition holds. It picks the habits of the moment from `moods`."""
    state.mood = 0
    for spell in range(state.spells):
        holds = True
        for figure in range(len(state.moment)):
            holds &= state.moment[figure] >= state.conditions[spell, figure]
        state.mood |= holds << spell


@inlined
def count_card(state, moods, card):
    habits, tag = moods[state.mood], 1 if 2 <= card <= 6 else -1 if card in (1, 10) else 0
    state.burst = BURST_CARDS if not state.burst and happens(habits.burst) else max(state.burst - 1, 0)
    if not ((card == 1 and happens(habits.skip_ace)) or (tag < 0 and happens(habits.skip_high))):
        state.own += tag
    if happens(habits.slip + habits.slip_below_zero * (state.true < 0) + BURST_SLIPS * (state.burst > 0)):
        state.own += 1 if happens(habits.slip_up) else -1
    state.true += tag
    state.seen += 1


@compiled
def shuffle(state):
    state.place = state.seen = state.own = state.true = state.burst = state.lost = 0
    for card in range(1, 11):
        state.left[card] = CARDS // 13 * (4 if card == 10 else 1)


@inlined
def deal(state):
    """The shoe is shuffled as it is dealt."""
    shoe, place = state.shoe, state.place
    other = place + int(np.random.random() * (CARDS - place))
    card = shoe[other]
    shoe[other], shoe[place] = shoe[place], card
    state.place += 1
    state.left[card] -= 1
    if state.place == CARDS:
        shuffle(state)
    return card


@inlined
def mean_worth(state, worth):
    total = 0.0
    for card in range(1, 11):
        total += state.left[card] * worth[card]
    return total / (CARDS - state.place)


@inlined
def draw(state, worth, stake):
    """A card on which so many of the player's bets hang."""
    expected = mean_worth(state, worth) if stake else 0.0
    card = deal(state)
    state.luck += stake * (worth[card] - expected)
    return card


@inlined
def show(state, moods, worth, stake):
    card = draw(state, worth, stake)
    count_card(state, moods, card)
    return card


@compiled
def own_true_count(state, habits):
    cards = CARDS - state.seen * (1 - habits.tray_bias)
    if habits.tray_noise:
        cards += 52 * np.random.normal(0, habits.tray_noise)
    count = 2 * state.own // max(int(np.floor(cards / 26 + 0.5)), 1)
    if count < 0 and happens(habits.drop_minus):
        count = -count
    return count + happens(habits.divide_high) - happens(habits.divide_low)


@compiled
def choose_bet(state, habits):
    count = own_true_count(state, habits)
    if happens(habits.bet_off):
        count += 1 if happens(0.5) else -1
    bet = RAMP[min(max(count, 0), 5)]
    if bet == 1 and (happens(habits.chase) or (state.moment[LOSSES] and happens(habits.chase_loss))):
        return 12.0
    return min(bet / 2 if bet > 1 and happens(habits.halve_raises) else bet, habits.top_bet)


@compiled
def spoil(habits, play, shown, is_soft, up):
    """What the habits make of the right play."""
    is_weak = 2 <= up <= 6
    if play != STAND and is_soft and (is_weak or shown >= 17) and happens(habits.soft_as_hard):
        return STAND
    if play == DOUBLE and (happens(habits.miss_double) or happens(habits.misplay)):
        return STAND if shown >= 18 else HIT
    if is_soft or not 12 <= shown <= 16:
        return play
    if play == HIT and shown >= 14 and not is_weak and happens(habits.stand_stiff):
        return STAND
    return play if not happens(habits.misplay) else HIT if play == STAND else STAND


@compiled
def decide(state, habits, book, total, has_ace, pair, up, may_double, is_yours):
    play = look_up(state, habits, book, total, has_ace, pair, up, is_yours)
    if play == SPLIT:
        if not (is_yours and (happens(habits.miss_split) or happens(habits.misplay))):
            return SPLIT
        play = look_up(state, habits, book, total, has_ace, 0, up, is_yours)
    if play in (DOUBLE, DOUBLE_OR_STAND):
        play = DOUBLE if may_double else STAND if play == DOUBLE_OR_STAND else HIT
    shown = best_total(total, has_ace)
    return spoil(habits, play, shown, shown > total, up) if is_yours else play


@inlined
def look_up(state, habits, book, total, has_ace, pair, up, is_yours):
    shown, indices = best_total(total, has_ace), book.indices
    kind, row = (PAIR, pair) if pair else (SOFT if shown > total else HARD, shown)
    if pair and book.chart[kind, row, up] != SPLIT and indices[kind, row, up, 0] == NO_INDEX:
        kind, row = HARD, shown
    play = book.chart[kind, row, up]
    if is_yours and indices[kind, row, up, 0] < habits.indices_known and not state.lost:
        play = indices[kind, row, up, 2 if own_true_count(state, habits) >= indices[kind, row, up, 1] else 3]
    return play


@compiled
def play_box(state, moods, book, first, second, up, hole, is_yours):
    """Fills `state.hands`, and returns how many there are. The hole card serves only to measure luck."""
    opened, played = 1, 0
    while played < opened:
        if opened > 1:
            second = show(state, moods, book.split[up, hole, first], 1 * is_yours)
        total, has_ace, stake, cards, play = first + second, first == 1 or second == 1, 1, 2, HIT
        while play == HIT and best_total(total, has_ace) < 21 and not (first == 1 and opened > 1):
            pair = first if cards == 2 and first == second and opened < 4 else 0
            play = decide(state, moods[state.mood], book, total, has_ace, pair, up, cards == 2, is_yours)
            if play in (HIT, DOUBLE):
                stake, worths = (2, book.double) if play == DOUBLE else (1, book.hit)
                card = show(state, moods, worths[up, hole, total, int(has_ace)], stake * is_yours)
                total, has_ace, cards = total + card, has_ace or card == 1, cards + 1
        if play != SPLIT:
            state.hands[played, 0], state.hands[played, 1] = min(best_total(total, has_ace), luck.BUST), stake
            played += 1
            continue
        opened += 1
        if is_yours:
            state.moment[SPLITS] += 1
            find_mood(state)
            state.lost |= happens(moods[state.mood].lose_on_split)
    return opened


@inlined
def is_natural(first, second):
    return first * second == 10 and first + second == 11


@compiled
def is_live(state, hands):
    live = False
    for hand in range(hands):
        live |= state.hands[hand, 0] <= 21
    return live


@compiled
def play_dealer(state, moods, book, total, has_ace, hands):
    while best_total(total, has_ace) < 17 or (has_ace and total == 7):
        for hand in range(hands):
            own, stake = state.hands[hand, 0], state.hands[hand, 1]
            state.luck -= stake * mean_worth(state, book.dealer[own, total, int(has_ace)])
        card = deal(state)
        count_card(state, moods, card)
        for hand in range(hands):
            state.luck += state.hands[hand, 1] * book.dealer[state.hands[hand, 0], total, int(has_ace), card]
        total, has_ace = total + card, has_ace or card == 1
    return best_total(total, has_ace)


@compiled
def play_round(state, moods, book):
    """What a unit bet wins. The order of the opening cards makes no difference, so the player's come first."""
    first = show(state, moods, book.first, 1)
    second = show(state, moods, book.second[first], 1)
    up = show(state, moods, book.up[first, second], 1)
    others, habits, won = int(state.moment[SEATS]) - 1, moods[state.mood], 0.0
    for seat in range(others):
        for place in range(2):
            state.others[seat, place] = show(state, moods, book.first, 0)
    is_due = up == 1 and not state.lost and own_true_count(state, habits) >= 3
    insures = up == 1 and ((is_due and not happens(habits.never_insure)) or happens(habits.always_insure))
    tens = state.left[10] / (CARDS - state.place)
    hole = draw(state, book.hole[first, second, up], 1)
    if insures:
        won = 1.0 if hole == 10 else -0.5
        state.luck += won - (1.5 * tens - 0.5)
    if is_natural(up, hole):
        count_card(state, moods, hole)
        return won - (not is_natural(first, second))
    must_draw, hands = False, 0
    for seat in range(others):
        one, two = state.others[seat, 0], state.others[seat, 1]
        if not is_natural(one, two):
            must_draw |= is_live(state, play_box(state, moods, book, one, two, up, hole, False))
    if is_natural(first, second):
        won += state.pays
    else:
        hands = play_box(state, moods, book, first, second, up, hole, True)
    count_card(state, moods, hole)
    dealer = 0
    if must_draw or is_live(state, hands):
        dealer = play_dealer(state, moods, book, up + hole, up == 1 or hole == 1, hands)
    for hand in range(hands):
        own = state.hands[hand, 0]
        won += state.hands[hand, 1] * (-1 if own > 21 else 1 if dealer > 21 else np.sign(own - dealer))
    return won


@njit(cache=True)
def play_batches(states, moods, books, pace, seed, count):
    """For each batch: the mean win, the same less its luck, and the mean square."""
    np.random.seed(seed)
    state, book, means, purse = states[0], books[0], np.zeros((count, 3)), 0.0
    moment = state.moment
    for number in range(count * BATCH_ROUNDS):
        if state.place >= state.cut:
            shuffle(state)
            deal(state)
        if number % pace == 0:
            purse = moment[LOSSES] = 0
        moment[ROUNDS], moment[MINUTES] = number % pace, 60 * (number % pace) / pace
        moment[DEALT], moment[DOWN], moment[UNITS], moment[SPLITS] = state.place / CARDS, max(-purse, 0), 0, 0
        find_mood(state)
        bet = moment[UNITS] = 1.0 if state.lost else choose_bet(state, moods[state.mood])
        find_mood(state)
        state.lost |= happens(moods[state.mood].lose)
        state.luck = 0
        won = bet * play_round(state, moods, book)
        purse, moment[LOSSES] = purse + won, moment[LOSSES] + 1 if won < 0 else 0
        batch = number // BATCH_ROUNDS
        means[batch, 0] += won
        means[batch, 1] += won - bet * state.luck
        means[batch, 2] += won * won
    return means / BATCH_ROUNDS


def list_moods(habits):
    moods = []
    for bits in range(2 ** len(habits.spells)):
        mood = habits
        for spell, (_, changes) in enumerate(habits.spells):
            mood = mood._replace(**changes) if bits >> spell & 1 else mood
        assert not any(getattr(mood, name) for name in NOT_HELD), "this simulator has no professional play"
        moods.append(tuple(getattr(mood, name) for name in HABITS.names))
    return np.array(moods, HABITS)


def batches(habits, table, pace=None, count=BATCHES_AT_A_TIME):
    """An endless run of what `play_batches` gives, `count` batches at a time."""
    states = np.zeros(1, STATE)
    state = states[0]
    state["cut"], state["place"], state["pays"] = round(CARDS * table.penetration), CARDS, table.pays
    state["shoe"], state["spells"] = np.minimum(np.arange(CARDS) % 13 + 1, 10), len(habits.spells)
    state["moment"][SEATS] = table.seats
    for spell, (when, _) in enumerate(habits.spells):
        state["conditions"][spell] = when
    moods, book = list_moods(habits), read_book(table.pays)
    for seed in range(2**31):
        yield play_batches(states, moods, book, pace or PACES[table.seats - 1], seed, count)


def true_win(habits, table=Table(), *, pace=None, within=0.0004):  # noqa: B008  A tuple.
    """Play until the standard error is `within` so many units a round. `pace` is in rounds an hour."""
    means = np.empty((0, 3))
    for more in batches(habits, table, pace):
        means = np.concatenate([means, more])
        if (error := means[:, 1].std(ddof=1) / len(means) ** 0.5) <= within:
            break
    return Truth(float(means[:, 1].mean()), float(error), float(means[:, 2].mean() ** 0.5))
