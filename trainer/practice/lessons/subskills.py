"""The skills that have a mark of their own, so that a good overall score cannot hide one that is missing."""

from enum import StrEnum

from trainer.blackjack.counting.true_count import decks_left
from trainer.blackjack.engine.cards import ACE, TEN
from trainer.blackjack.engine.plays import Play
from trainer.game.game import Game


class Subskill(StrEnum):
    """What an answer shows. Most are the rarer side of a choice, which the usual answer never shows."""

    SOFT_HANDS = "reading soft hands"
    DROPPING_THE_ACE = "dropping the ace"
    SOFT_17 = "playing soft 17"
    PAYING_BLACKJACKS = "paying blackjacks"
    PAYING_DOUBLES = "paying doubles"
    PAYING_SPLITS = "paying splits"
    PAYING_INSURANCE = "paying insurance"
    HITTING = "hitting"
    HITTING_STIFFS = "hitting stiff hands"
    STANDING = "standing"
    DOUBLING = "doubling"
    SPLITTING = "splitting"
    SURRENDERING = "surrendering"
    TAGGING_ACES = "tagging aces"
    COUNTING = "counting"
    COUNTING_ACES = "counting aces"
    TRAY = "reading the tray"
    DIVIDING = "dividing"
    BELOW_ZERO = "dividing below zero"
    ALLOWING_FOR_ACES = "allowing for aces"
    RAISING = "raising"
    SPREADING = "spreading"
    JOINING = "joining"
    LEAVING = "leaving"
    DEVIATING = "deviating"
    INSURING = "insuring"
    ACCEPTING = "accepting"
    CHALLENGING = "challenging"

    @property
    def enough(self) -> int:
        """How often a lesson that is for it must ask it. Twice for the rarest, and for the slow sums."""
        return 2 if self is Subskill.INSURING or self in PAYOUT_SKILLS.values() else 3

    def comes_up(self, game: Game) -> bool:
        """Whether this game ever calls for it. The game's indices must be ready."""
        match self:
            case Subskill.SPLITTING | Subskill.PAYING_SPLITS:
                return game.rules.max_hands > 1
            case Subskill.PAYING_INSURANCE:
                return game.rules.offers_insurance(ACE)
            case Subskill.SURRENDERING:
                return game.rules.offers_surrender(TEN)
            case Subskill.TRAY:
                return game.system.is_balanced
            case Subskill.DIVIDING | Subskill.BELOW_ZERO:
                ends = game.cards, round(game.cards * (1 - game.penetration))
                return game.system.is_balanced and any(decks_left(unseen, game.resolution) != 1 for unseen in ends)
            case Subskill.RAISING:
                return game.varies_bets
            case Subskill.SPREADING:
                return bool(game.ramp.two_box_steps)
            case Subskill.DEVIATING:
                return bool((indices := game.index_choice().indices) and indices.plays)
            case Subskill.INSURING:
                indices = game.index_choice().indices
                return bool(indices and indices.insurance) and game.rules.offers_insurance(ACE)
        return True


PLAY_SKILLS = {
    Play.HIT: Subskill.HITTING,
    Play.STAND: Subskill.STANDING,
    Play.DOUBLE: Subskill.DOUBLING,
    Play.SPLIT: Subskill.SPLITTING,
    Play.SURRENDER: Subskill.SURRENDERING,
    Play.INSURE: Subskill.INSURING,
    Play.EVEN_MONEY: Subskill.INSURING,
}
PAYOUT_SKILLS = {
    "natural": Subskill.PAYING_BLACKJACKS,
    "double": Subskill.PAYING_DOUBLES,
    "split": Subskill.PAYING_SPLITS,
    "insurance": Subskill.PAYING_INSURANCE,
}
CHART_SKILLS = (Subskill.HITTING, Subskill.STANDING, Subskill.DOUBLING, Subskill.SPLITTING, Subskill.SURRENDERING)


def shown_by(play: Play) -> list[Subskill]:
    return [PLAY_SKILLS[play]] if play in PLAY_SKILLS else []
