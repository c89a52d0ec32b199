"""Importing a sheet of visits: what it would do to the ledger, and then doing it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from trainer.errors import quoted
from trainer.history.database import History, open_history, transaction
from trainer.history.headers import remember_roles
from trainer.history.ledger import Change, Kind, list_removed, list_visits
from trainer.importing.account import Account
from trainer.importing.doubts import Answers, Option
from trainer.importing.visits.reader import SheetOfVisits, read_visits
from trainer.importing.visits.rows import Read
from trainer.importing.visits.visit import Visit
from trainer.importing.visits.writing import Writing
from trainer.ledger.matching import Matched, match
from trainer.ledger.results import Expectation, Ledger, describe_visit, luck_of
from trainer.progress import Progress
from trainer.settings.model import Settings
from trainer.settings.saved_games import is_saved, with_game
from trainer.settings.saving import change_settings
from trainer.text.currencies import USUAL_CURRENCY
from trainer.text.spellings import counted, fold, format_money, printing_in

CHANGED, UPDATE, ADD = "changed", "update", "add"
GAME_FOR, IN_USE, SKIP = "game-for", "in-use", "skip"

_KEPT_IF_BLANK = ("casino", "note", "expenses", "tips")
_PLAIN_BLACKJACK = ("", "blackjack", "bj", "21")
_IMPLAUSIBLE_SDS = 25  # No luck goes so far: it is a slip of the finger, or a much bigger game.


@dataclass(frozen=True)
class Import:
    """Nothing is stored until `store`. `currency` is the sheet's, if the ledger is to take it."""

    account: Account
    rows: list[Read]  # Each visit has its expectation.
    named: set[int]  # The lines that say what their game is.
    matched: Matched
    expectations: dict[str, Expectation]  # By the name of the saved game, or "" for the one in use.
    currency: str

    @property
    def of_sheet(self) -> Ledger:
        return Ledger([each.visit for each in self.rows])

    def ask_about_changes(self) -> None:
        """Raises a doubt if rows seem to correct visits, and the user has not said whether they do."""
        sheet = self.account.sheet
        if (changed := self.matched.changed) and not sheet.answers.chosen(CHANGED):
            old, new = changed[0]
            more = f" (and so for {counted(len(changed) - 1, 'more row')})" if len(changed) > 1 else ""
            cause = f"{describe_visit(new.visit)} could correct visit {old.id}, {describe_visit(old)}{more}"
            update = Option("The sheet was corrected: update the ledger", CHANGED, UPDATE)
            sheet.ask(new.row.line, cause, update, Option("They are different visits: add the new", CHANGED, ADD))
        sheet.check()

    def store(self) -> "Import":
        """Returns what was done, which is worked out again in case another Cutcard has changed the ledger."""
        with open_history() as database, transaction(database):
            done = replace(self, matched=_match(database, self.rows, self.account.sheet.answers))
            done.ask_about_changes()
            change = Change(database, Kind.IMPORT, set_currency=bool(self.currency))
            for old, (row, visit) in done.matched.changed:
                if row.line not in self.named:  # A correction does not move a visit to the game that is in use today.
                    share = visit.hours / old.hours
                    sd, kurtosis = luck_of(old).over(share)
                    visit = replace(visit, game=old.game, expected=old.expected * share, sd=sd, kurtosis=kurtosis)
                change.correct(old, visit)
            for _, visit in done.matched.new:
                change.add(visit)
            if self.currency:
                change_settings(currency=self.currency)
        if any(column.heading for column in self.account.columns):
            remember_roles(self.account.key, self.account.choices)
        return done


def plan_import(account: Account, settings: Settings, today: date, progress: Progress | None = None) -> Import:
    """`settings` describe the game of each row that names none. Call `ask_about_changes` before storing."""
    found = read_visits(account, today)
    games = _games_named(account, found, settings)
    currency = _currency_to_take(account, found.writing, settings)
    expectations: dict[str, Expectation] = {}
    rows, named = [], set(found.exported)
    for row, visit in found.read:
        if row.line not in found.exported:
            if (name := games[visit.game]) is None:
                account.pass_over(row, "another game")
                continue
            if name not in expectations:
                at_game = with_game(settings, name) if name else settings
                with printing_in(currency):
                    expectations[name] = Expectation.of(at_game, progress)
            visit = expectations[name].given_to(visit)
            if name:
                named.add(row.line)
        rows.append(Read(row, visit))
    with open_history() as database:
        matched = _match(database, rows, account.sheet.answers)
    for row, visit in matched.new:
        if row.line not in found.exported and abs(visit.result - visit.expected) > _IMPLAUSIBLE_SDS * visit.sd:
            usual = f"such a visit usually swings by {format_money(round(visit.sd))}"
            account.question_line(row, f"{describe_visit(visit)} is beyond any luck at this game, where {usual}")
    account.sheet.check()
    return Import(account, rows, named, matched, expectations, currency if matched.new else "")


def _match(database: History, rows: Sequence[Read], answers: Answers) -> Matched:
    new, changed, known, deleted = match(rows, list_visits(database), list_removed(database, replaced=False))
    new += [each for each in deleted if answers.keeps_by_number(each.row.line)]
    if answers.chosen(CHANGED) == ADD:
        new, changed = new + [row for _, row in changed], []
    changed = [(old, Read(row, _filled_from(old, visit))) for old, (row, visit) in changed]
    deleted = [each for each in deleted if not answers.keeps_by_number(each.row.line)]
    return Matched(sorted(new, key=lambda each: each.row.line), changed, known, deleted)


def _filled_from(old: Visit, new: Visit) -> Visit:
    return replace(new, **{name: getattr(new, name) or getattr(old, name) for name in _KEPT_IF_BLANK})


def _games_named(account: Account, found: SheetOfVisits, settings: Settings) -> dict[str, str | None]:
    """For each name in the sheet: a saved game, "" for the one in use, or None to leave its rows out."""
    saved = {name: name for name in settings.games}
    chosen = {fold(name): game for name, game in account.sheet.answers.pairs(GAME_FOR)}
    games: dict[str, str | None] = {}
    for row, visit in found.read:
        if row.line in found.exported or (written := visit.game) in games:
            continue
        name = chosen.get(fold(written), written)
        if fold(written) in chosen and name in (IN_USE, SKIP):
            games[written] = None if name == SKIP else ""
        elif is_saved(settings, name) or fold(written) in chosen:
            games[written] = name
        else:
            games[written] = ""
            if fold(written) not in _PLAIN_BLACKJACK:
                labels = {IN_USE: "The game in use", **saved, SKIP: "Leave its rows out"}
                options = (Option(label, GAME_FOR, f"{written}={value}") for value, label in labels.items())
                account.sheet.ask(row.line, f"no saved game is called {quoted(written)}", *options)
    account.sheet.check()
    return games


def _currency_to_take(account: Account, writing: Writing, settings: Settings) -> str:
    """An empty ledger takes its first sheet's currency, unless the user has given one."""
    own = settings.currency or USUAL_CURRENCY
    if not writing.currencies or own in writing.currencies:
        return ""
    if len(writing.currencies) == 1 and not settings.currency and not Ledger.read().visits:
        return min(writing.currencies)
    code = min(writing.currencies) if len(writing.currencies) == 1 else "CODE"
    raise account.fault(
        f"the sheet's money is in {writing.sign}, but the ledger's is in {own}, and nothing is converted; "
        f"if all of it is in {writing.sign}, run `cutcard settings currency {code}`"
    )
