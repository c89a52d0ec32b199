"""The house edge, and how well each counting system follows the player's advantage."""

from typing import Any

from trainer.app.calls import page_call
from trainer.app.output import Output, Part, Table, Tone, Words
from trainer.app.user import Choices, current_settings, settings_for
from trainer.game.edge import chart_edge, dealer_chances, house_edge, rule_effects
from trainer.game.removal import removal_effects
from trainer.game.systems import all_systems
from trainer.progress import Progress, in_parts
from trainer.text.spellings import format_count, format_money


@page_call()
def edge_and_effects(choices: Choices, *, removal: bool, dealer: bool, progress: Progress | None = None) -> Output:
    """`removal` adds the effect of removing each rank, and `dealer` how the dealer's hand ends."""
    game, steps = settings_for(choices).game(), in_parts(progress, 2 if removal else 1)
    effects = rule_effects(game.rules, steps[0])
    by_chart, by_cards = chart_edge(game.chart()), house_edge(game.rules).composition_pct
    document: dict[str, Any] = {"rules": game.rules, "house_edge_pct": by_chart, "composition_edge_pct": by_cards}
    document["rule_effects"] = [effect._asdict() for effect in effects]
    per_100 = format_money(-by_chart * float(game.bet), signed=True)
    rules = [(effect.token, effect.words, effect.compared_with, f"{effect.points:+.3f}%") for effect in effects]
    parts: list[Part] = [
        Words(str(game.rules), Tone.STRONG),
        f"House edge by the chart: {by_chart:.3f}% ({per_100} to you per 100 hands of {format_money(game.bet)})",
        f"Playing the exact cards: {by_cards:.3f}%",
        "Both are for the first round of a fresh shoe.\n",
        Table(["Rule", "", "Instead of", ">To you"], rules),
    ]
    if dealer:
        endings = document["dealer"] = dealer_chances(game.rules)
        rows = [(up, *(f"{chance:.1%}" for chance in ends.values())) for up, ends in endings.items()]
        parts += ["", Table(["Upcard", *(f">{end}" for end in endings["A"])], rows)]
    if removal:
        removals = document["removal_effects_pct"] = removal_effects(game.rules, steps[-1])
        rows = [(rank, f"{points:+.4f}%") for rank, points in removals.items()]
        parts += ["", Table(["Card removed", ">To you"], rows)]
    return Output(parts, document)


@page_call()
def list_systems(*, ace_side_count: bool) -> Output:
    from trainer.game.correlations import betting_correlation, insurance_correlation  # Slow to import.

    (known, errors), decks = all_systems(), current_settings().game().rules.decks
    rows, document, footnotes = [], [], []
    for system in known:
        betting, insurance = betting_correlation(system, ace_side_count=ace_side_count), insurance_correlation(system)
        tags = (f"{float(system.mean_tag(value)):g}" for value in (*range(2, 11), 1))
        rows.append((system.id, *tags, f"{betting:.2f}", f"{insurance:.2f}"))
        figures = {"balanced": system.is_balanced, "betting_correlation": betting, "insurance_correlation": insurance}
        document.append(system.model_dump(mode="json") | figures)
        notes = [f"{name} is {format_count(tag)}" for name, tag in system.tags.items() if " " in name]
        if not system.is_balanced:
            marks = {"start": system.start(decks), "key count": system.key_counts.get(decks), "pivot": system.pivot}
            landmarks = ", ".join(f"{name} {format_count(at)}" for name, at in marks.items() if at is not None)
            notes.append(f"unbalanced; at {decks}D, {landmarks}")
        if system.ace_weight:
            kept = "BC is with its ace side count" if ace_side_count else "BC is without its ace side count"
            notes.append(f"{kept}, which adds {system.ace_weight} for each surplus ace")
        if notes:
            footnotes.append(f"{system.name}: {'; '.join(notes)}. {system.start_notice(decks)}".strip())
    table = Table(["System", *(f">{rank}" for rank in (*range(2, 11), "A")), ">BC", ">IC"], rows)
    key = "\nBC and IC: correlation with the betting advantage, and with insurance's."
    return Output([table, key, *footnotes], document, list(map(str, errors)))
