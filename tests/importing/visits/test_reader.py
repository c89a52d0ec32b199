import shlex
from datetime import date

import pytest

from trainer.errors import InputError
from trainer.importing.account import Account
from trainer.importing.doubts import Answers, UnsettledError
from trainer.importing.sheets import Sheet
from trainer.importing.visits.money import parse_result
from trainer.importing.visits.reader import read_visits
from trainer.text.hours import parse_hours

TODAY = date(2026, 12, 1)


def read(text, flags=""):
    words = [word.removeprefix("--") for word in shlex.split(flags)]
    sheet = Sheet(text, answers=Answers(tuple(zip(words[::2], words[1::2], strict=True))))
    return [(str(each.day), each.hours, each.result) for _, each in read_visits(Account(sheet), TODAY).read]


def totals(lines, flags=""):
    """Of a sheet with its lines parted by bars, in which D1 is the first of May."""
    visits = read(
        lines.replace("|", "\n").replace("D1", "2026-05-01").replace("D2", "2026-05-02").replace("D3", "2026-05-03"),
        flags,
    )
    return len(visits), round(sum(hours for _, hours, _ in visits), 2), sum(result for *_, result in visits)


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("240", 240), ("+$240", 240), ("-$360", -360), ("$-360", -360), ("($360)", -360), ("$(1,360.50)", -1360.5),
        ("−360", -360), ("360-", -360), ("1,000", 1000), ("1.234,5 €", 1234.5), ("1 234,50", 1234.5), ("£12.5", 12.5),
        ("USD 40", 40), ("$ -", 0), ("0.500", 0.5), ("12,50", 12.5), ("1,234,567", 1234567),
        ("-120.50000000000006", -120.5), ("5.7e-14", 0), ("CHF 1'250.50", 1250.5), ("-900 Kč", -900), ("300,-", 300),
        ("1,23,456", 123456),
    ],
)  # fmt: skip
def test_money_as_spreadsheets_write_it(text, amount):
    assert parse_result(text) == amount


@pytest.mark.parametrize("text", ["", "win", "--5", "(-5)", "1,23,4", "2k", "300 L", "nan", "1e9", "9" * 30, "=A1"])
def test_what_is_not_money_is_refused(text):
    with pytest.raises(InputError):
        parse_result(text)


def test_hours_and_clock_times():
    assert {parse_hours(text) for text in ("2.5", "2,5", "2:30", "2:30:00", "2h30", "2 hrs 30 min", "150m")} == {2.5}
    spans = "9:30 PM,1:00 AM", "21:30,01:00", "2130,0100", "8:30am,noon", "12:30 a.m.,4"
    assert {read(f"Date,Start,End,Net\n2026-05-02,{span},5")[0][1] for span in spans} == {3.5}


@pytest.mark.parametrize(
    "day",
    [
        "2026-03-14",
        "14/3/26",
        "3/14/2026",
        "14.03.2026",
        "14-Mar-26",
        "Sat, March 14th, 2026",
        "2026-03-14T21:30",
        "46095",
    ],
)
def test_dates_as_people_write_them(day):
    assert read(f"Date;Hours;Net\n{day};2;-50") == [("2026-03-14", 2, -50)]


def test_day_and_month_are_asked_for_unless_another_row_tells():
    sheet = "Date,Hours,Net\n03/04/2026,2,10\n"
    with pytest.raises(UnsettledError, match="03 April 2026 or 04 March 2026"):
        read(sheet)
    assert read(sheet, "--dates day-first")[0][0] == read(sheet + "25/04/2026,1,5")[0][0] == "2026-04-03"
    with pytest.raises(InputError, match="has the month first"):
        read(sheet + "25/04/2026,1,5\n04/25/2026,1,5")


@pytest.mark.parametrize(
    "sheet",
    [
        "My year\n\nWHEN\tVenue\tTime in\tTime out\tBuy in\tCash out\n2026-05-02\tX\t22:00\t0:30\t$1,000\t$640\n",
        "Date,Duration (min),Won,Lost\r\n2026-05-02,150,,360\r\n,,,\r\nTotal,150,0,360\r\n",
        'Start,End,Profit/Loss ($)\n2026-05-02 22:00,2026-05-03 00:30,"(360.00)"\n',
    ],
)
def test_columns_by_many_names(sheet):
    assert read(sheet) == [("2026-05-02", 2.5, -360)]


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("2026-05-02,2,$5,,\n2026-05-03,2,€5,,", ":3: the money is in $ and €"),
        ("2026-05-02,2,360,1000,640", ":2: the result is +360 by 'Result', but -360 by 'Buy-in' and 'Cash-out'"),
        ("2026-05-02,2,$1,000,500,1500", ":2: this row has more cells"),
        ("2026-05-02,,5,,", ":2: the hours are missing"),
        ("2027-05-02,2,5,,", ":2: 2027-05-02 is in the future"),
    ],
)
def test_a_row_that_could_mislead_names_its_line(rows, words):
    with pytest.raises(InputError) as raised:
        read(f"Date,Hours,Result,Buy-in,Cash-out\n{rows}")
    assert words in str(raised.value)


@pytest.mark.parametrize(
    ("sheet", "right"),
    [
        ("Date,Hours,Winnings,Losses|D1,1,$700,$100|D2,4,$0,$900", (2, 5, -300)),
        ("Date,Hours,Profit,Loss|D1,1,700,|D2,4,,900", (2, 5, -200)),
        ("Date,Hours,Result,Amount|D1,1,Won,700|D2,4,Lost,900|D3,1,Even,0", (3, 6, -200)),
        ("Date,Hours,Which,Amount|D1,1,w,700|D2,4,l,900", (2, 5, -200)),
        ("Date,Hours,Buy-in,Rebuy,Add-on,Cash-out|D1,1,400,400,100,150", (1, 1, -750)),
        ("Date,Hours,Buy-in,Rebuy,Total buy-in,Cash-out|D1,1,400,400,800,150", (1, 1, -650)),
        ("Date,Total hours,Duration,Net|D1,1,1,70|D2,5,4,-20", (2, 5, 50)),
        ("Date,Hours,Profit,Total profit|D2,4,-20,50|D1,1,70,70", (2, 5, 50)),
        ("Date,Hours,Net,Bankroll,$/hr,#|D1,1,70,9070,70,1|D2,4,-20,9050,-5,2", (2, 5, 50)),
        ("Date,Casino,Hours,Net|D1,A,1,70|D1,B,2,-20|D1,Day total,3,50|D2,A,1,5|Total,,4,55", (3, 4, 55)),
        ("Date,Casino,Hours,Net|D1,A,1,70|D1,B,2,-20|D1,Daily total,3,|D2,A,1,5|D2,Daily total,1,", (3, 4, 55)),
        ("Date,Casino,Hours,Net|25 Mar 2026,A,1,70|25 Mar 2026,Daily total,,|26 Mar 2026,A,1,5", (2, 2, 75)),
        ("Date,Hours,Net|Total,5,50|D1,1,70|D2,4,-20|Average,2.5,25", (2, 5, 50)),
        ("Date,Hours,Net,Notes|D1,1,70,total disaster|D2,4,-20,bought in for 500", (2, 5, 50)),
        ("Date,Hours,Net (units),Net (€)|D1,1,7,70", (1, 1, 70)),
        ("Date,Start,End,Break (min),Net|D1,19:00,01:00,45,70", (1, 5.25, 70)),
        ("Date,Start,End,Break,Hours,Net|D1,19:00,01:00,0:30,6,70|D2,19:00,01:00,0:30,5.5,70", (2, 11, 140)),
        ("Start,End,Net|D1 21:00,D2 14:00,70", (1, 17, 70)),
        ("Date,Hours,Minutes,Net|D1,1,45,70|D2,1.5,90,5", (2, 3.25, 75)),
        ("Date,Time,Hours,Net|D1,19:30,2,70", (1, 2, 70)),
        ("Day,Date,In,Out,Dealer,Net|Fri,D1,9pm,1am,Sam,-70", (1, 4, -70)),
        ("Date (dd/mm/yyyy),Hours,Net|03/04/2026,2,70", (1, 2, 70)),
        ("Date;Hours;Net|D1;2,5;1.250", (1, 2.5, 1250)),
        ("Date,Casino,Hours,Net,Notes|D1,A,2,70,|D1,B,2,60,same total|May 2026|D2,A,1,even,", (3, 5, 130)),
        ("Date,Hours,Net|D1,1,70|D2,4,\u201120|Total,50|Total hours,5", (2, 5, 50)),
    ],
)
def test_sheets_that_are_clear(sheet, right):
    assert totals(sheet) == right


@pytest.mark.parametrize(
    ("sheet", "flags", "right"),
    [
        ("Date,Hours,Net,Tips|D1,1,70,10", "--column Tips=ignore", (1, 1, 70)),
        ("Date,Hours,Won,Down by|D1,1,70,|D2,1,,90", "--column 'Down by=lost'", (2, 2, -20)),
        ("Date,Hours,Visit,Net|D1,1,70,70|D2,4,-20,50", "--column Visit=result", (2, 5, 50)),
        ("Date,Hours,Total profit|D1,1,70|D2,4,50", "--column 'Total profit=result'", (2, 5, 120)),
        ("Date,Hours,Net,Profit|D1,1,70,60", "--column Profit=result", (1, 1, 60)),
        ("Date,Hours,Buy-in,Rebuys,Cash-out|D1,1,400,2,150", "--column Rebuys=ignore", (1, 1, -250)),
        ("Date,Hours,Buy-in,Winnings|D1,1,400,150", "--column Winnings=cash-out", (1, 1, -250)),
        ("Date,Hours,Net,Buy-in,Cash-out|D1,1,70,400,480", "--keep-line 2", (1, 1, 70)),
        ("Date,Hours,Net,Balance|D1,1,70,570|D2,4,-20,510", "--column Balance=ignore", (2, 5, 50)),
        ("Date,Hours,Break,Net|D1,3,30,70", "--column Break=break", (1, 2.5, 70)),
        ("Date,Hours,Net,Who|D1,1,70,Ana|D2,4,-20,Ben", "--column Who=ignore", (2, 5, 50)),
        ("Date,Hours,Net|D1,1,70|D2,4,-20|Total,5,90", "--skip-line 4", (2, 5, 50)),
        ("Date,Casino,Hours,Net|D1,A,1,70|D1,B,2,-20|D1,Summe,3,50", "--skip-line 4", (2, 3, 50)),
        ("Date,Hours,Net|D1,1,70|,4,-20", "--skip-line 3", (1, 1, 70)),
        ("Date,Hours,Net|D1,1,70|D2,4,-20|and 300 more on Sunday", "--skip-line 4", (2, 5, 50)),
        ("Results in units|Date,Hours,Net|D1,1,7", "--skip-line 1", (1, 1, 7)),
        ("Date,Hours,Amount|D1,1,70|Verluste|D2,4,20", "--skip-line 3", (2, 5, 90)),
        ("Date,Hours,Net,Notes|D1,1,2,500", "--keep-line 2", (1, 1, 2)),
        ("Date,Duration,Net|D1,150,70", "--column Duration=minutes", (1, 2.5, 70)),
        ("Date,Time,Net|D1,7:30,70", "--column Time=hours", (1, 7.5, 70)),
        ("Start,End,Net|D1 21:00,D3 01:00,70", "--keep-line 2", (1, 28, 70)),
        ("Date,Start,End,Net|D1,6:15,10:00 PM,70", "--read-as 12-hour", (1, 3.75, 70)),
        ("Date,Start,End,Net|D1,9:30,1:00,70", "--read-as 24-hour", (1, 15.5, 70)),
        ("Date,Hours,Net|D1,2.30,70|D2,1.45,5", "--read-as hours-and-minutes", (2, 4.25, 75)),
        ("Date,Hours,Net|D1,2,1.250", "--read-as decimal-comma", (1, 2, 1250)),
        ("Datum;Std;Hours;Net|D1;x;2;-70", "--column Datum=date --column Std=ignore", (1, 2, -70)),
        ("Date,Hours,Net,Notes|D1,1,70,|,2,-900,worst dealer|D2,1,-5,", "--skip-line 3", (2, 2, 65)),
        ("Date,Hours,Amount,Notes|D1,1,70,ahead|D2,4,20,behind", "--column Amount=result", (2, 5, 90)),
        ("Date,Hours,Net,Notes|D1,1,70,|D2,4,20,Lost it all", "--keep-line 3", (2, 5, 90)),
        (
            "Date,Hours,Net,Art|D1,1,7,Gewinn|D1,2,9,Verlust|D2,4,1,kleiner|D3,1,3,hoher",
            "--column Art=ignore",
            (4, 8, 20),
        ),
        ("Verluste 2026|Date,Hours,Amount|D1,1,70", "--skip-line 1", (1, 1, 70)),
        ("Date,Hours,Net|D1,1,+70|D2,4,20", "--column Net=result", (2, 5, 90)),
        ("Date,Hours,Net|D1,1,70|D2,4,20|Total,50", "--skip-line 4", (2, 5, 90)),
        ("Date,Hours,Net,Notes|D1,1,70|D2,4,20|Total,5,50,10 per hour", "--skip-line 4", (2, 5, 90)),
        ("Date,Casino,Hours,Net|D1,A,1,70|D1,Daily total,3,|D2,A,4,20", "--skip-line 3", (2, 5, 90)),
        ("Date,Hours,Net|D1,1,70|D2,4,20|Total,9,", "--skip-line 4", (2, 5, 90)),
        ("Date,Hours,Amount,Cash out|D1,1,500,800", "--column Amount=buy-in", (1, 1, 300)),
        ("Date,Hours,Win,Loss,Winnings|D1,1,70,,70|D2,4,,20,50", "--column Winnings=ignore", (2, 5, 50)),
        ("Date,Hours,Buy-in,Cash in,Cash out|D1,1,500,500,800", "--column 'Cash in=ignore'", (1, 1, 300)),
        ("Date,Hours,Loss|D1,1,-70|D2,4,20", "--column Loss=lost", (2, 5, -90)),
        ("Date,Hours,Net,Unit|D1,1,12,$25", "--column Unit=ignore", (1, 1, 12)),
        ("Date,Hours,Buy-in,Cash-out,Notes|D1,1,500,300,rebought for $500", "--keep-line 2", (1, 1, -200)),
        ("Date,Hours,Net,Ccy|D1,1,70,usd|D2,4,-900,usd", "--column Ccy=currency", (2, 5, -830)),
        ("Date,Hours,Net|D1,1,-70|Texas cash table|D2,4,900", "--skip-line 3", (2, 5, 830)),
        ("Date,Hours,Net,Type|D1,1,-70,Visit|D2,4,900,Top-up", "--column Type=ignore", (2, 5, 830)),
        ("Date,Casino,Hours,Net|D1,Vegas,5,50|D1,A,1,70|D2,B,4,-20", "--skip-line 2", (2, 5, 50)),
        ("Date,Hours,Buy-in,Cash-out,Rounds|D1,2,500,1,250|D2,2,500,800,180", "--skip-line 2", (1, 2, 300)),
        ("Date,Hours,Net|D1,2.30,70|D2,1.20,5", "--read-as hours-and-minutes", (2, 3.83, 75)),
        ("Date,Time,Net|D1,14.00,70", "--column Time=hours", (1, 14, 70)),
        ("Date,Hours,In,Out|D1,1,70,0|D2,4,0,20", "--column In=won --column Out=lost", (2, 5, 50)),
        ("Date,Casino,Hours,Net|D1,Brought forward,9,700|D2,A,4,-20", "--skip-line 2", (1, 4, -20)),
        ("D1,2,-70|D2,1,5", "--column #1=date --column #2=hours --column #3=result", (2, 3, -65)),
    ],
)
def test_a_doubt_names_the_flag_that_settles_it(sheet, flags, right):
    with pytest.raises(UnsettledError) as raised:
        totals(sheet)
    flag, value = shlex.split(flags)[:2]
    assert (flag[2:], value) in [(option.flag, option.value) for option in raised.value.doubts[0].options]
    assert totals(sheet, flags) == right


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ("Date,Hours,Net,Currency|D1,1,70,EUR|D2,1,-900,PLN", "in EUR and PLN"),
        ("All in GBP|Date,Hours,Net ($)|D1,1,70", "in GBP and $"),
        ("Date,Hours,Net|D1,1,70|Date,Net,Hours|D2,5,2", ":3: this is a second header"),
        ('Date,Hours,Net,Notes|D1,1,70,"hot|D2,1,-900,|D3,1,5,cold"', ":2: a quotation mark opens here"),
        ("Date,Hours,Outcome,Amount|D1,1,Win,-70", "the outcome is 'Win', but the result is -70"),
        ("Date,Hours,Outcome,Amount|D1,1,Win,70|D2,1,,50", ":3: the outcome is missing"),
        ("Date,Hours,Net|D1,1,$70|D2,1,-HK$900", "in $ and HK$"),
        ("Date,Hours,Buy-in,Cash-out,Notes|D2,1,500,90,|D1,1,500,,practised soft totals", "the result is missing"),
        ("Date,Hours,Won,Date,Hours,Lost|D1,1,70,D1,1,90", "two tables side by side"),
        ("Date,Hours,Net|Mar 14,1,70", "'Mar 14' is not a date"),
        ("Date,Hours,Net (units)|D1,1,7", "no column is known to hold the result"),
    ],
)
def test_sheets_that_must_be_mended(sheet, words):
    with pytest.raises(InputError) as raised:
        totals(sheet)
    assert words in str(raised.value)


def test_a_heading_may_put_a_short_year_first():
    assert read("Date (yy-mm-dd),Hours,Net\n26-03-14,1,5")[0][0] == "2026-03-14"


def test_the_order_that_is_given_is_never_swapped():
    with pytest.raises(InputError, match="is not a date with the day first"):
        read("Date,Hours,Net\n04/25/2026,1,5", "--dates day-first")
    assert read("Date,Hours,Net\n2026/3/4,1,5", "--dates day-first")[0][0] == "2026-03-04"
