"""The kernel is a second copy of the rules, so it must agree with the engine round by round."""

import itertools
import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from types import SimpleNamespace

import numpy as np
import pytest

from trainer.blackjack.counting.cover import Cover, CoverRule, Ending, LastRound
from trainer.blackjack.counting.ramps import Ramp
from trainer.blackjack.counting.systems import System
from trainer.blackjack.counting.true_count import Resolution, Rounding
from trainer.blackjack.engine import events
from trainer.blackjack.engine.cards import DECK
from trainer.blackjack.engine.dealing import Dealing
from trainer.blackjack.engine.plays import Play, legal_plays
from trainer.blackjack.engine.round import Round
from trainer.blackjack.engine.rules import RULE_GROUPS, Rules
from trainer.blackjack.simulation.flaws import Flaws
from trainer.blackjack.simulation.seating import Table
from trainer.blackjack.strategy.chart import CODES, PAIR_ROWS, ROWS, UPCARDS, Cell, Chart, cell_of
from trainer.blackjack.strategy.indices import Index, IndexSet, Threshold
from trainer.blackjack.strategy.key import right_play
from trainer.errors import OutOfCardsError
from trainer.game.systems import find_system
from trainer.options import GameChoices, game_of
from trainer.practice.kinds.table.dealer import Dealer
from trainer.practice.lessons.felt import OTHER, YOU, Do, Felt, Opening, Step
from trainer.simulator.instance import Instance
from trainer.simulator.job import Job
from trainer.simulator.layout import FACE_BIT

CELLS = [Cell(row, up) for row in ROWS for up in UPCARDS]
HAND_PLAYS = [Play.HIT, Play.STAND, Play.DOUBLE, Play.SURRENDER, Play.SPLIT]
QUARTERS = {"2-4": "0.75", "5": "1.25", "6": "0.5", "7-8": "0", "9": "-0.25", "T": "-0.75", "A": "-0.75"}
FACES = {"2-6": "1", "7-9": "0", "black 10": "0", "red 10": "-2", "J-K": "-1", "A": "-1"}
SYSTEMS = [
    *map(find_system, ["hi-lo", "wong-halves", "omega-2", "ko", "red-7"]),
    System.model_validate({"name": "Quarters", "tags": QUARTERS}),
    System.model_validate({"name": "Faces", "tags": FACES}),
    System.model_validate({"name": "Drift", "tags": QUARTERS | {"5": "1.5"}, "starting_count": "-1.25"}),
]


def random_game(luck):
    """Any rules, played by a chart and indices drawn at random, so that rare plays come up often."""
    tokens = [luck.choice(list(group)) for field, group in RULE_GROUPS.items() if field != "decks"]
    decks = luck.choice(["1D", "1D", "1D", "2D", "2D", "6D", "8D"])
    rules = Rules.parse(" ".join([decks, *tokens, luck.choice(["3:2", "3:2", "6:5", "1:1", "7:3"])]))
    game = game_of().model_copy(
        update={
            "rules": rules,
            "penetration": luck.choice([Fraction(1, 2), Fraction(3, 4), Fraction(19, 20), Fraction(1)]),
            "burn": luck.choice([0, 1, 5]),
            "system": luck.choice(SYSTEMS),
            "rounding": luck.choice(list(Rounding)),
            "resolution": luck.choice(list(Resolution)),
            "ramp": Ramp.parse("-4:0 -3:0.5 0:1 1:2.25 3:7 6:60"),
        }
    )
    totals = [code for code in CODES if "P" not in code.upper()] + ["H", "S"] * 3
    codes = {cell: luck.choice([*CODES, *"PPPPPP"] if cell.row in PAIR_ROWS else totals) for cell in CELLS}

    def threshold():
        return Threshold.parse(luck.choice(["0+", "0-", *map(str, range(-4, 6))]))

    plays = []
    for cell in luck.sample(CELLS, 80):
        above, below = luck.sample(HAND_PLAYS if cell.row in PAIR_ROWS else HAND_PLAYS[:-1], 2)
        plays.append(Index(cell=cell, index=threshold(), at_or_above=above, below=below))
    return game, Chart(rules, codes), IndexSet.model_construct(plays=tuple(plays), insurance=threshold())


def kernel_shoes(run):
    """Each shoe's rounds, and its cards in order followed by any discards that were shuffled in."""
    instance = Instance(run.inputs)
    for number in itertools.count():
        instance.begin(run.seed, 0, number)
        rounds = instance.play(1)
        instance.begin(run.seed, 0, number)
        log = instance.play_logged(1, rounds)[0]
        faces = instance.cards(2 * run.inputs["pack_size"]) >> FACE_BIT & 0xFF
        yield log.tolist(), [DECK[face] for face in faces.tolist()]


def engine_shoe(game, order):
    """The engine's own shoe, whose shuffles put its cards in the given order."""
    upcoming = iter(order)

    def arrange(cards):
        wanted = [next(upcoming) for _ in cards]
        assert Counter(wanted) == Counter(cards)
        cards[:] = wanted[::-1]

    shoe = game.shoe(0)
    shoe._random = SimpleNamespace(shuffle=arrange)
    shoe.shuffle()
    return shoe


def open_table(game, dealt, boxes, face_down):
    """The table's own dealer, who decides what is shown, and the felt. The player has the last `boxes` seats."""
    seats = list(range(1, len(dealt.seats) + 1))
    yours = seats[len(seats) - boxes :]
    felt = Felt(Opening(1, 1, len(seats), tuple(yours), game.cards, 1, 0, 0, Fraction(0)))
    for seat in seats:
        felt.apply(Step(Do.BET, seat, words=YOU if seat in yours else OTHER, amount=Fraction(1)))
    return Dealer(dealt, seats, felt, face_down=face_down), felt


def engine_rounds(game, chart, indices, seats, seated, order, happened, choose=right_play, face_down=False):
    shoe, counter = engine_shoe(game, order), game.counter()
    place, playing = game.burn, not seated
    while not shoe.cut_card_out:
        count = game.betting_count(counter.running_count, counter.unseen, counter.aces_seen).deciding
        if counter.seen and game.leaves_at(count, counter.unseen):
            happened["left"] += 1
            return
        bet = game.bet_at(count) / game.bet * (not seated or count >= seated[1 if playing else 0])
        playing = bet > 0
        boxes = game.ramp.boxes(count) if bet else 0
        try:
            dealt = Round(shoe, game.rules, [1] * (seats + boxes - 1))
            dealer, felt = open_table(game, dealt, boxes, face_down)
            while True:
                for step in dealer.catch_up():
                    felt.apply(step)
                    step.show_to(counter)
                if dealt.finished:
                    break
                situation = chart, dealt.hand, dealt.up, dealt.legal
                if dealt.turn.seat >= seats - 1:
                    key = choose(*situation, indices, game.count(counter.running_count, counter.unseen))
                else:
                    key = right_play(*situation)
                dealt.play(key.play)
                happened[key.play] += 1
        except OutOfCardsError:
            happened["void"] += 1
            yield [count // 1, boxes * bet, 0, None, None]
            return
        place += sum(isinstance(event, events.CardDealt | events.HoleCardDealt) for event in dealt.events)
        happened.update(type(event) for event in dealt.events)
        happened.update([f"{len(dealt.seats[-1].hands)} hands", f"{boxes} boxes"])
        yours = dealt.seats[seats - 1 :]
        staked = sum(seat.staked for seat in yours)
        yield [count // 1, boxes * bet, bet * sum(seat.net for seat in yours), place, bet * staked]


def compare(
    game, chart, indices, seats, *, rounds, seated=None, flaws=None, choose=right_play, only=None, face_down=False
):
    if seats == 1:  # Alone, no round can be sat out.
        steps = tuple((count, units or 1) for count, units in game.ramp.steps)
        game, seated = game.model_copy(update={"ramp": replace(game.ramp, steps=steps)}), None
    dealing = Dealing.FACE_DOWN if face_down else Dealing.FACE_UP
    run = Job.of(game.model_copy(update={"back_count": seated}), chart, indices, Table(seats, dealing), 7, flaws)
    happened = Counter()
    for number, (log, order) in enumerate(kernel_shoes(run)):
        if only and not only(order):
            continue
        expected = list(engine_rounds(game, chart, indices, seats, seated, order, happened, choose, face_down))
        assert len(log) == len(expected), f"{game.rules}, shoe {number}"
        for (count, bet, net, end, staked), wanted in zip(log, expected, strict=True):
            found = [count, Fraction(bet), Fraction(net).limit_denominator(1000), wanted[3] and end]
            found.append(wanted[3] and staked)
            assert found == wanted, f"{game.rules}, {seats} seats, shoe {number}"
        if (rounds := rounds - len(log)) <= 0:
            break
    return happened


def test_the_kernel_and_the_engine_agree_across_the_rules():
    happened, tokens = Counter(), set()
    for seed in range(21):
        luck = random.Random(seed)
        game, chart, indices = random_game(luck)
        seats = [1, 2, 1, 3, 1, 5, 7][seed % 7]
        seated = (1, -1) if seed % 5 == 0 else None
        happened += compare(game, chart, indices, seats, rounds=400 // seats, seated=seated)
        tokens |= set(map(game.rules.token, RULE_GROUPS))
    assert tokens >= {token for field, group in RULE_GROUPS.items() if field != "decks" for token in group}
    assert not [what for what in (*Play, events.DiscardsShuffled, "4 hands", "0 boxes") if not happened[what]]


def test_they_agree_on_two_boxes_a_side_count_wonging_out_and_cards_dealt_face_down():
    happened = Counter()
    for seed in range(18):
        luck = random.Random(f"professional {seed}")
        game, chart, indices = random_game(luck)
        changes = {"ramp": Ramp.parse("-4:0 -3:2x1 0:1 1:2x2.25 3:7 6:2x60")}
        if seed % 3 == 0:
            changes |= {"system": find_system(luck.choice(["hi-opt-1", "hi-opt-2"])), "ace_side_count": True}
        game = game.model_copy(update=changes)
        if seed % 4 == 1:
            game = game.model_copy(update={"wong_out": game.usual_wong_out})
        seats, seated = [1, 2, 4, 3, 6][seed % 5], (1, -1) if seed % 7 == 0 else None
        happened += compare(game, chart, indices, seats, rounds=400 // seats, seated=seated, face_down=True)
    assert not [what for what in (*Play, events.DiscardsShuffled, "2 boxes", "left") if not happened[what]]


@pytest.mark.parametrize("rules", ["1D DAS LS", "1D DAS ES", "1D DAS ES ENHC"])
def test_they_agree_on_which_cards_a_pitch_game_hides(rules):
    """Every cell has an index near zero, so that one card seen or not seen often changes the play."""
    luck = random.Random(rules)
    game, chart, _ = random_game(luck)
    choices = {"rules": Rules.parse(rules), "system": find_system("omega-2"), "penetration": Fraction(3, 4)}
    game, chart = game.model_copy(update=choices), replace(chart, rules=choices["rules"])
    plays = (Index(cell=cell, index=Threshold(0), at_or_above=Play.STAND, below=Play.HIT) for cell in CELLS)
    indices = IndexSet.model_construct(plays=tuple(plays), insurance=Threshold(0))
    compare(game, chart, indices, 4, rounds=600, face_down=True)


@pytest.mark.parametrize("hole_card", ["PEEK", "ENHC", "OBO"])
@pytest.mark.parametrize("surrender", ["LS", "ES"])
def test_they_agree_on_what_a_dealer_natural_takes(hole_card, surrender):
    game, chart, indices = random_game(random.Random(hole_card + surrender))
    rules = Rules.parse(f"1D DAS RSA {hole_card} {surrender}")
    one_round = {"rules": rules, "system": find_system("hi-lo"), "burn": 0, "penetration": Fraction(1, 20)}
    game, chart = game.model_copy(update=one_round), replace(chart, rules=rules)
    indices = indices.model_copy(update={"insurance": Threshold(-3)})

    def natural_is_likely(order):
        return order[1].value in (1, 10) and {1, 10} <= {card.value for card in order[:6]}

    happened = compare(game, chart, indices, 1, rounds=250, only=natural_is_likely)
    assert all(happened[play] for play in (Play.EVEN_MONEY, Play.INSURE, Play.SURRENDER, Play.DOUBLE))


def test_they_agree_at_a_new_users_table():
    game = game_of()
    compare(game, game.chart(), game.index_choice().indices, 1, rounds=1000)
    spread = game.model_copy(update={"ramp": Ramp.parse("-2:1 -1:2x2")})
    assert compare(spread, game.chart(), game.index_choice().indices, 1, rounds=1000)["2 boxes"] > 400


@pytest.mark.parametrize("flaws", [None, Flaws(lost_rate=1e-14)])
def test_the_kernel_keeps_to_the_one_definition_of_cover(flaws):
    """Every set of rules is replayed, through shuffles, second boxes, rounds sat out and fresh tables."""
    ramp, decided = Ramp.parse("-3:0 -2:0.5 0:1 1:2.25 2:2x2 3:7 4:2x3.5 5:2x60"), Counter()
    covers = [Cover(rules) for size in range(1, 7) for rules in itertools.combinations(CoverRule, size)]
    for number, cover in enumerate(covers):
        methods = [{}, {"wong_out": -4}, {"back_count": "1:0"}, {"ramp": "1:1 2:2 3:4 4:8 5:12"}][number % 4]
        game = game_of(GameChoices(**{"ramp": ramp, "cover": cover, "indices": "none"} | methods))
        instance = Instance(Job.of(game, game.chart(), None, Table(2, walk=1), number, flaws).inputs)
        instance.begin(number, 0)
        last, place = None, 0
        for count, units, net, end, _ in instance.play_logged(1, 600)[0].tolist():
            if last and end < place:
                last = None if game.back_count else last._replace(is_before_shuffle=True)
            wager, rule = game.wager_after(int(count), last)
            if end and (units or not game.back_count):
                assert units == wager.total / game.bet, (cover, count, last)
                decided[rule, bool(last and last.is_before_shuffle)] += 1
            last, place = LastRound(wager, Ending.of(net)) if units else None, end
    assert all(decided[rule, False] for rule in CoverRule if rule is not CoverRule.SHUFFLE)
    assert decided[CoverRule.WIN, True]


def test_they_agree_on_a_count_to_leave_at_that_rises():
    game = game_of(GameChoices(system="ko", wong_out=-27, indices="none"))
    assert compare(game, game.chart(), None, 1, rounds=1000)["left"] > 10


def test_a_round_that_needs_more_cards_than_there_are_is_void():
    rules = Rules.parse("1D RSA HSA")
    game = game_of().model_copy(update={"rules": rules, "burn": 0, "penetration": Fraction(1)})
    chart = Chart(rules, {cell: "P" if cell.row in PAIR_ROWS else "H" for cell in CELLS})
    run = Job.of(game, chart, None, Table(7), 1, None)
    # A pack of twos makes every seat split to four hands, which no single deck can supply.
    log, _ = next(kernel_shoes(run._replace(inputs={**run.inputs, "pack": [2] * 52})))
    assert [net for _, _, net, *_ in log] == [0]


@pytest.mark.parametrize("rules", ["1D DAS LS", "1D DAS ES ENHC"])
def test_a_certain_misplay_is_made_wherever_it_is_legal(rules):
    luck = random.Random(rules)
    game, chart, indices = random_game(luck)
    game, chart = game.model_copy(update={"rules": Rules.parse(rules)}), replace(chart, rules=Rules.parse(rules))
    habits = {cell: luck.choice(HAND_PLAYS) for cell in luck.sample(CELLS, 200)}

    def choose(chart, hand, up, legal, indices, count):
        offer = legal == (Play.SURRENDER, Play.DECLINE)
        open_plays = legal_plays(hand, up, chart.rules) if offer else legal
        if (habit := habits.get(cell_of(hand, up, open_plays))) in open_plays:
            return SimpleNamespace(play=habit if habit in legal else Play.DECLINE)
        return right_play(chart, hand, up, legal, indices, count)

    flaws = Flaws(misplays={cell: {play: 1} for cell, play in habits.items()})
    # A flawed player's next round begins where a perfect player's would, so each shoe is cut after one round.
    game = game.model_copy(update={"burn": 0, "penetration": Fraction(1, 20)})
    compare(game, chart, indices, 2, rounds=600, flaws=flaws, choose=choose)


def test_a_shuffle_puts_every_card_in_every_place_equally_often():
    game = game_of().model_copy(update={"rules": Rules.parse("1D"), "penetration": Fraction(1, 10)})
    run = Job.of(game, Chart(game.rules, dict.fromkeys(CELLS, "S")), None, Table(), 3, None)
    instance, shoes = Instance(run.inputs), 5000
    instance.begin(run.seed, 0)
    seen = np.zeros((52, 52))
    for _ in range(shoes):
        instance.play(1)
        seen[np.arange(52), instance.cards(52) >> FACE_BIT & 0xFF] += 1
    chi_squared = ((seen - shoes / 52) ** 2 / (shoes / 52)).sum()
    assert chi_squared == pytest.approx(52 * 51, abs=4 * np.sqrt(2) * 52)


def test_flaws_leave_the_shoes_as_they_are():
    game = game_of()
    flaws = Flaws(misplays={Cell("H16", "T"): {Play.DOUBLE: 0.5}}, lost_rate=0.01, bets={1: {2: 1}})
    runs = [Job.of(game, game.chart(), None, Table(), 3, each) for each in (Flaws(), flaws)]
    for (perfect, cards), (flawed, same_cards) in itertools.islice(zip(*map(kernel_shoes, runs), strict=True), 5):
        assert cards == same_cards and [row[0] for row in perfect] == [row[0] for row in flawed]
        assert perfect != flawed
