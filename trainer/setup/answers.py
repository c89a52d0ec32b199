"""Setting up: which question comes next, and what the answers change. Nothing is saved until `save_answers`.

Answers are text by each question's name. `rules` may hold shorthand in place of the answers about rules. To settle is
to ask only about what is assumed.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from trainer.blackjack.engine.rules import RULE_GROUPS, Rules, rule_terms
from trainer.game.linked_choices import spell_out
from trainer.options import Goal
from trainer.settings.assumptions import assumed, assumed_phrases, unknown_rules
from trainer.settings.model import RULE_NAMES, Settings
from trainer.settings.saved_games import change_game, game_in_use
from trainer.settings.saving import load_settings, settings_locked
from trainer.setup.questions import DONT_KNOW, QUESTIONS, SetupAnswer, SetupQuestion, poor_rule
from trainer.text.spellings import counted, format_money, format_number, format_share, parse_flag

Answers = Mapping[str, str]
_ASKED_RULES = tuple(question.name for question in QUESTIONS if question.name in RULE_NAMES)
_MACHINE = "shuffling_machine"


class SetupStep(NamedTuple):
    """`offered` is the answer that one key gives. With an `example`, another can be typed."""

    name: str
    prompt: str
    words: str
    answers: list[SetupAnswer]
    offered: str = ""
    example: str = ""
    place: str = ""  # Such as "3 of 12".


def with_rule(rules: Rules, name: str, token: str) -> Rules:
    return replace(rules, **{name: getattr(Rules.parse(token), name)})


def next_step(answers: Answers, settings: Settings, *, settling: bool = False) -> SetupStep | None:
    """None once all is answered. Raises InputError if an answer cannot be used."""
    so_far = answered(answers, settings)
    questions = _questions_to_ask(answers, settings, settling)
    if not (question := next((each for each in questions if each.name not in answers), None)):
        return None
    words, choices, offered = question.how_to_tell, question.choices(so_far.game().rules.decks), DONT_KNOW
    if settling and (as_assumed := _as_assumed(question.name, so_far)):
        offered = as_assumed.answer
        if all(choice.answer != offered for choice in choices):
            choices.append(as_assumed)
        if question.name == "bankroll":
            words = f"Cutcard had {as_assumed.label} for you, which it may have made up. {words}"
    if question.name == "goal":
        offered = settings.goal
    else:
        choices.append(SetupAnswer("I don't know", DONT_KNOW))
    place = f"{questions.index(question) + 1} of {len(questions)}"
    return SetupStep(question.name, question.prompt, words, choices, offered, question.example, place)


def _questions_to_ask(answers: Answers, settings: Settings, settling: bool) -> list[SetupQuestion]:
    names = {question.name for question in QUESTIONS}
    if settling:
        names &= {*assumed(settings), *unknown_rules(settings)}
        if "penetration" in names:
            names.add(_MACHINE)
    if answers.get("goal") == Goal.BASIC:
        names -= {"penetration", "bankroll"}
    if "rules" in answers:
        names -= set(_ASKED_RULES) - set(_left_out_of(answers["rules"]))
        if "penetration" in spell_out({"rules": answers["rules"]}, None):
            names -= {_MACHINE, "penetration"}
    # A machine has no cut card, and whoever has seen the cut card knows that there is no machine.
    if _MACHINE in answers and (answers[_MACHINE] == DONT_KNOW or parse_flag(answers[_MACHINE])):
        names -= {"penetration"}
    return [question for question in QUESTIONS if question.name in names]


def _rules_in(typed: str) -> str:
    """Without any penetration that was typed among them."""
    return str(spell_out({"rules": typed}, None)["rules"])


def rules_named(typed: str) -> set[str]:
    """The fields of `Rules` that a line names."""
    tokens = {term.token for term in rule_terms(_rules_in(typed))}
    named = {name for name, group in RULE_GROUPS.items() if tokens & group.keys()}
    return named | ({"natural_pays"} if any(":" in token for token in tokens) else set())


def _left_out_of(typed: str) -> list[str]:
    """The rules still to ask. Shorthand names the decks and soft 17, and leaves a rule out to mean the usual one."""
    named = rules_named(typed)
    return [] if named >= {"decks", "hit_soft_17"} else [name for name in _ASKED_RULES if name not in named]


def _as_assumed(name: str, settings: Settings) -> SetupAnswer | None:
    game = settings.game()
    if name in _ASKED_RULES:
        return SetupAnswer(game.rules.words(name).capitalize(), game.rules.token(name))
    if name == "penetration":
        return SetupAnswer(
            format_share(game.penetration), format_share(game.penetration), dealt=float(game.penetration)
        )
    if name in ("bet", "bankroll"):
        money = game.bet if name == "bet" else settings.unconfirmed_bankroll
        return SetupAnswer(format_money(money), format_number(money)) if money else None
    return SetupAnswer("No", "no") if name == _MACHINE else SetupAnswer(str(settings.seats), str(settings.seats))


def changes_from(answers: Answers, settings: Settings) -> dict[str, Any]:
    """The settings that these answers change. What the user does not know takes the poor end, and stays assumed."""
    names = "penetration", "seats", _MACHINE
    changes: dict[str, Any] = {name: answers[name] or None for name in names if name in answers}
    if answers.get(_MACHINE) == DONT_KNOW:
        changes["penetration"] = None
    if answers.get("goal") == Goal.BASIC or any(value is None for value in changes.values()):
        changes["cautious"] = True
    changes |= {name: answers[name] for name in ("goal", "bet", "bankroll") if answers.get(name)}

    guessed = settings.stated().get("guessed", {})
    if "bet" in answers:
        # The usual bet is assumed as it is. Any other is kept, since the ramp and the limits were chosen for it.
        guessed["bet"] = None if answers["bet"] else settings.bet
    if "rules" in answers:
        typed, unknown = _typed_rules_from(answers)
        changes |= spell_out({"rules": typed}, None)
        guessed |= {"rules": changes["rules"] if unknown else None, "unknown": unknown or None}
        if changes.get("penetration") and _MACHINE not in answers:
            changes[_MACHINE] = None
    elif answers.keys() & set(_ASKED_RULES):
        changes["rules"], unknown = _rules_from(answers, settings)
        guessed |= {"rules": changes["rules"] if unknown else None, "unknown": unknown or None}
    return changes | {"guessed": guessed if any(guessed.values()) else None}


def _typed_rules_from(answers: Answers) -> tuple[str, list[str]]:
    """The typed line with the answers about what it left out, and those of them that are guesses."""
    typed = answers["rules"]
    asked = [name for name in _left_out_of(typed) if name in answers]
    for name in asked:
        typed = f"{answers[name] or poor_rule(name, Rules.parse(_rules_in(typed)).decks)}, {typed}"
    return typed, [name for name in asked if answers[name] == DONT_KNOW]


def _rules_from(answers: Answers, settings: Settings) -> tuple[Rules, list[str]]:
    """The rules, and those of them that are still guesses."""
    rules, unknown = settings.game().rules, []
    for name in _ASKED_RULES:
        if name in answers:
            rules = with_rule(rules, name, answers[name] or poor_rule(name, rules.decks))
        if answers.get(name) == DONT_KNOW or (name not in answers and name in unknown_rules(settings)):
            unknown.append(name)
    return rules, unknown


def answered(answers: Answers, settings: Settings) -> Settings:
    """The settings as they would be. Raises InputError."""
    return settings.changed(**changes_from(answers, settings))


def describe_table(settings: Settings) -> list[str]:
    """What the user gave, and then what is assumed."""
    game, unknown = settings.game(), unknown_rules(settings)
    dealt = "a shuffling machine" if settings.shuffling_machine else f"{float(game.penetration):.0%} dealt"
    facts = game.rules, dealt * (settings.goal is Goal.COUNT), counted(settings.seats, "seat")
    lines = [f"Your game: {', '.join(map(str, filter(None, facts)))}."]
    if guesses := [*map(game.rules.words, unknown), *assumed_phrases(settings, ("penetration", "seats", "bet"))]:
        lines.append(f"Assumed: {'; '.join(guesses)}.")
    return lines


def has_a_game(settings: Settings) -> bool:
    """If not, there is nothing to lose, so Esc after the last answer keeps the answers."""
    return settings.welcomed or settings.rules is not None


def changes_to_save(answers: Answers, settings: Settings, *, settling: bool = False) -> dict[str, Any]:
    """Answers that stop half way are no table, and none of them is saved. To skip set-up is to know nothing."""
    changes: dict[str, Any] = {} if settings.welcomed else {"welcomed": True}
    if not has_a_game(settings):
        changes["cautious"] = True
    if answers and next_step(answers, settings, settling=settling) is None:
        changes |= changes_from(answers, settings)
    return changes


@settings_locked()
def save_answers(answers: Answers, *, settling: bool = False) -> Settings:
    """What is settled is about the game in use, so it goes to that saved game too."""
    settings = load_settings()
    changes = changes_to_save(answers, settings, settling=settling)
    return change_game(game_in_use(settings) if settling else "", **changes) if changes else settings
