"""Setting up in plain words: the questions, how to tell each answer at a casino, and what the game is then worth."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.game import Progress
from trainer.files.spellings import format_money, parse_money
from trainer.settings import Settings, pace_at

DONT_KNOW = ""


class SetupQuestion(NamedTuple):
    """`options` are answers by their labels. `usual` stands in for "I don't know". Money can also be typed."""

    name: str
    label: str
    prompt: str
    how_to_tell: str
    options: Mapping[str, str]
    usual: str
    is_money: bool = False


def _amounts(*amounts: int) -> dict[str, str]:
    return {format_money(amount): str(amount) for amount in amounts}


# The rules' names are fields of `Rules`, and their answers are shorthand.
RULE_QUESTIONS = (
    SetupQuestion(
        "decks",
        "Decks",
        "How many decks does the dealer use?",
        "A dealer who holds the cards in one hand has one or two. A box on the table, called a shoe, holds six or "
        "eight. The dealer will tell you if you ask.",
        {"One": "1D", "Two": "2D", "Four": "4D", "Six": "6D", "Eight": "8D"},
        "6D",
    ),
    SetupQuestion(
        "hit_soft_17",
        "Soft 17",
        "What does the dealer do with a soft 17, such as an ace and a 6?",
        "It is printed on the felt in front of the dealer: “Dealer hits soft 17”, or “Dealer must stand on all 17s”.",
        {"Hits: takes another card": "H17", "Stands: takes no more": "S17"},
        "H17",
    ),
    SetupQuestion(
        "natural_pays",
        "Blackjack pays",
        "What does a blackjack pay?",
        "A blackjack is an ace with a ten or a picture card. Its pay is printed on the felt, or on the small sign that "
        "gives the table's limits. This matters more than any other rule.",
        {"3 to 2: $15 for a $10 bet": "3:2", "6 to 5: $12 for a $10 bet": "6:5", "1 to 1: $10 for a $10 bet": "1:1"},
        "3:2",
    ),
    SetupQuestion(
        "surrender",
        "Surrender",
        "May you surrender: give up a bad hand, and keep half your bet?",
        "It is seldom posted, so ask the dealer. Most tables do not allow it.",
        {"No": "NS", "Yes": "LS"},
        "NS",
    ),
)
QUESTIONS = (
    *RULE_QUESTIONS,
    SetupQuestion(
        "bet",
        "Smallest bet",
        "What is the table's smallest bet?",
        "It is on the sign at the dealer's side. It is often higher in the evening and at weekends.",
        _amounts(5, 10, 15, 25, 50, 100),
        "25",
        is_money=True,
    ),
    SetupQuestion(
        "bankroll",
        "Bankroll",
        "How much money could you afford to lose, over all your play?",
        "Count only money that you could lose entirely without harm. Even a perfect counter can lose all of it. "
        "Practice here costs nothing, whatever you answer.",
        _amounts(500, 2_000, 10_000, 25_000, 50_000),
        DONT_KNOW,
        is_money=True,
    ),
)


def with_rule(rules: Rules, name: str, token: str) -> Rules:
    return replace(rules, **{name: getattr(Rules.parse(token), name)})


def changes_from(answers: Mapping[str, str], settings: Settings) -> dict[str, Any]:
    """The settings that these answers change. `rules` may hold shorthand in place of the rule questions' answers."""
    rules = Rules.parse(answers["rules"]) if "rules" in answers else settings.game().rules
    changes: dict[str, Any] = {}
    for question in QUESTIONS:
        if question.name in answers and (answer := answers[question.name] or question.usual):
            if question.is_money:
                changes[question.name] = parse_money(answer)
            else:
                rules = with_rule(rules, question.name, answer)
    return {"rules": rules, **changes}


def describe_guesses(answers: Mapping[str, str], settings: Settings) -> str:
    """What was assumed where the user did not know, or ""."""
    game, unknown = settings.game(), [each for each in QUESTIONS if answers.get(each.name) == DONT_KNOW]
    money = {
        "bet": f"a smallest bet of {format_money(game.bet)}",
        "bankroll": "no bankroll",
    }
    guesses = [money.get(question.name) or game.rules.words(question.name) for question in unknown]
    return f"Where you did not know, this assumes: {'; '.join(guesses)}. Check before you play." if guesses else ""


class Worth(NamedTuple):
    headline: str
    is_playable: bool
    details: list[str]


def game_worth(settings: Settings, progress: Progress | None = None) -> Worth:
    """What the game is worth to a perfect counter, in words for someone who has never counted."""
    from trainer.blackjack.outlook import KELLY_RISK, SAFE_RISK, bankroll_for, estimate_outlook, risk_of_ruin, round_up
    from trainer.blackjack.strategy.edge import house_edge

    game, rounds = settings.game(), pace_at(settings.seats, settings)
    outlook, unit = estimate_outlook(game, progress, walk=float(settings.wong_minutes) * rounds / 60), float(game.bet)
    flat = -house_edge(game.rules).chart_pct / 100 * float(game.limits.minimum) * rounds
    bets = [game.wager_at(count) for count, _ in game.ramp.steps]
    win = outlook.win * unit * rounds
    details = [
        f"Played well but with no counting, at {format_money(game.limits.minimum)} a hand, it {_an_hour(flat)}.",
        f"A perfect counter, betting from {bets[0]} to {bets[-1]}, {_an_hour(win)}.",
    ]
    if outlook.win <= outlook.margin:
        better = "pays 3 to 2" if game.rules.natural_pays < Rules().natural_pays else "has better rules"
        headline = "This game cannot be beaten with these bets."
        return Worth(headline, False, [*details, f"You can still learn on it, but look for a table that {better}."])
    swing = round_up(math.sqrt(outlook.variance * rounds) * unit)
    details.append(f"Luck is far larger: one hour in three ends over {format_money(swing)} up or down.")
    if settings.bankroll is None:
        needed = round_up(bankroll_for(outlook.win, outlook.variance, SAFE_RISK) * unit)
        return Worth(f"These stakes need about {format_money(needed)}.", False, details)
    risk = risk_of_ruin(outlook.win, outlook.variance, float(settings.bankroll) / unit)
    chance = "under 1%" if risk < 0.01 else f"about {min(risk, 0.99):.0%}"
    details.append(f"The chance of ever losing all of your {format_money(settings.bankroll)} is {chance}.")
    if risk <= KELLY_RISK:
        return Worth("This game can be beaten, by a little.", True, details)
    needed = round_up(bankroll_for(outlook.win, outlook.variance, SAFE_RISK) * unit)
    details.append(
        f"These stakes need about {format_money(needed)}. Until then, find a cheaper table or only practise."
    )
    return Worth("This bankroll is too small for these stakes.", False, details)


def _an_hour(money: float) -> str:
    if not round(money):
        return "about breaks even"
    return f"{'wins' if money > 0 else 'loses'} about {format_money(abs(round(money)))} an hour"
