"""The questions about the user's table, in plain words, and how to tell each answer at a casino."""

from fractions import Fraction
from typing import NamedTuple

from trainer.blackjack.engine.cards import DECK_SIZE
from trainer.options import Goal
from trainer.text.spellings import format_number, format_share, in_currency

DONT_KNOW = ""


class SetupAnswer(NamedTuple):
    """It is pictured if it has a share of the cards `dealt`, or a number of `seats` taken. "I don't know" is ""."""

    label: str
    answer: str
    dealt: float | None = None
    seats: int | None = None


class SetupQuestion(NamedTuple):
    """`name` is a setting, or a field of `Rules` whose answers are shorthand. With an `example`, one can be typed."""

    name: str
    label: str
    prompt: str
    how_to_tell: str
    answers: dict[str, str]  # By their labels.
    example: str = ""

    def choices(self, decks: int) -> list[SetupAnswer]:
        if self.name == "penetration":
            return _cuts(decks)
        return [
            SetupAnswer(in_currency(label), answer, seats=int(answer) if self.name == "seats" else None)
            for label, answer in self.answers.items()
        ]


def _amounts(*amounts: int) -> dict[str, str]:
    return {f"${amount:,}": str(amount) for amount in amounts}


def _cuts(decks: int) -> list[SetupAnswer]:
    """The depths that are met with so many decks."""
    shares = {"Half": Fraction(1, 2), "Two thirds": Fraction(2, 3), "Three quarters": Fraction(3, 4)}
    if decks > 2:
        shares["Five sixths"] = Fraction(5, 6)
    return [
        SetupAnswer(f"{words}: {_cards_in(decks * (1 - share))} left", format_share(share), dealt=float(share))
        for words, share in shares.items()
    ]


def _cards_in(decks: Fraction) -> str:
    if decks < 1:
        return f"{round(decks * DECK_SIZE)} cards"
    rounded = Fraction(round(decks * 2), 2)
    return f"{'' if rounded == decks else 'about '}{format_number(rounded)} {'deck' if rounded == 1 else 'decks'}"


# Amounts are written in dollars, and take the user's currency when the question is put.
QUESTIONS = (
    SetupQuestion(
        "goal",
        "Goal",
        "What do you want to be able to do?",
        "Basic strategy takes a few hours to learn, and keeps your losses small. Counting takes weeks and a large "
        "bankroll, and can win a little. It begins with basic strategy, and you can change your goal at any time.",
        {goal.words: goal for goal in Goal},
    ),
    SetupQuestion(
        "decks",
        "Decks",
        "How many decks does the dealer use?",
        "A dealer who holds the cards in one hand has one or two. A box on the table, called a shoe, holds six or "
        "eight. The dealer will tell you if you ask.",
        {"One": "1D", "Two": "2D", "Four": "4D", "Six": "6D", "Eight": "8D"},
    ),
    SetupQuestion(
        "shuffling_machine",
        "Shuffling machine",
        "Do the used cards go straight back into a shuffling machine?",
        "Such a machine takes them back after every round or two, and the game cannot be counted. One that only "
        "shuffles a spare set of cards makes no difference: answer no.",
        {"No: they pile up until a shuffle": "no", "Yes: they go back in": "yes"},
    ),
    SetupQuestion(
        "penetration",
        "Penetration",
        "How much is dealt before the shuffle?",
        "Watch where the dealer puts the coloured cut card: the cards behind it are not dealt. The more that is "
        "dealt, the more a counter wins.",
        {},  # They depend on the decks.
        example="70%",
    ),
    SetupQuestion(
        "seats",
        "Seats",
        "How many others usually play at your table?",
        "Think of the hours at which you go. More players mean fewer rounds an hour.",
        {"Nobody": "1", "One": "2", "Two": "3", "Three": "4", "Four": "5", "Five": "6", "Six": "7"},
    ),
    SetupQuestion(
        "natural_pays",
        "Blackjack pays",
        "What does a blackjack pay?",
        "A blackjack is an ace with a ten or a picture card. Its pay is printed on the felt, or on the small sign that "
        "gives the table's limits. This matters more than any other rule.",
        {"3 to 2: $15 for a $10 bet": "3:2", "6 to 5: $12 for a $10 bet": "6:5", "1 to 1: $10 for a $10 bet": "1:1"},
    ),
    SetupQuestion(
        "hit_soft_17",
        "Soft 17",
        "What does the dealer do with a soft 17, such as an ace and a 6?",
        "It is printed on the felt in front of the dealer: “Dealer hits soft 17”, or “Dealer must stand on all 17s”.",
        {"Hits: takes another card": "H17", "Stands: takes no more": "S17"},
    ),
    SetupQuestion(
        "hole_card",
        "Hole card",
        "Does the dealer take a second card, face down, before you play?",
        "In America the dealer does, and checks it for a blackjack. In much of Europe the second card comes only "
        "after you have played.",
        {
            "Yes": "PEEK",
            "No, and a dealer's blackjack takes doubles and splits too": "ENHC",
            "No, but a dealer's blackjack takes only my first bet": "OBO",
        },
    ),
    SetupQuestion(
        "double_on",
        "Double on",
        "On which hands may you double your bet?",
        "To double is to bet as much again and take just one card. Any limit is usually on the sign; or ask.",
        {"Any two cards": "DA2", "Only 9, 10 or 11": "D9", "Only 10 or 11": "D10", "Only 11": "D11"},
    ),
    SetupQuestion(
        "double_after_split",
        "Double a split",
        "May you double after splitting a pair?",
        "Most tables with a shoe allow it, and many with one deck do not. The sign may say; or ask.",
        {"Yes": "DAS", "No": "NDAS"},
    ),
    SetupQuestion(
        "surrender",
        "Surrender",
        "May you surrender: give up a bad hand, and keep half your bet?",
        "It is seldom posted, so ask the dealer. Most tables do not allow it.",
        {"Yes": "LS", "No": "NS"},
    ),
    SetupQuestion(
        "bet",
        "Smallest bet",
        "What is the table's smallest bet?",
        "It is on the sign at the dealer's side. It is often higher in the evening and at weekends.",
        _amounts(5, 10, 15, 25, 50, 100),
        example="20",
    ),
    SetupQuestion(
        "bankroll",
        "Bankroll",
        "How much money could you afford to lose, over all your play?",
        "Count only money that you could lose entirely without harm. Even a perfect counter can lose all of it. "
        "Practice here costs nothing, whatever you answer.",
        _amounts(500, 2_000, 10_000, 25_000, 50_000),
        example="5000",
    ),
)


def poor_rule(name: str, decks: int) -> str:
    """What "I don't know" takes: the worst for the player of the rules that are common."""
    return {
        "decks": "8D",
        "natural_pays": "6:5",
        "hit_soft_17": "H17",
        "hole_card": "PEEK" if decks <= 2 else "ENHC",
        "double_on": "D10" if decks <= 2 else "D9",
        "double_after_split": "NDAS",
        "surrender": "NS",
    }[name]
