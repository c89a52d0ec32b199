import pytest

from tests.driving import cutcard, cutcard_json, refusal
from tests.games import game_of
from trainer.errors import InputError
from trainer.game.game import Game
from trainer.game.systems import find_system


@pytest.mark.parametrize(
    "text",
    [
        "Count\tBet\n<=0\t$15\n1\t$30\n2\t$60\n3+\t$150",
        'My ramp, 2026\r\r"Bet ($)";True count;Note\r15;0 or less;\r30;+1;easy\r;;\r60;+2;\r150,00;≥ 3;',
        "TC,Units,Bet,Hands\n<1,1,$15,1\n1,2,$30,1\n2,4,$60,1\n>2,10,$150,1\n",
        "TC\t0\t1\t2\t3+\nBet\t£15\t£30\t£60\t£150",
        "| TC | Bet |\n|---|---|\n| 3 | 150 € |\n| 2 | 60 € |\n| 1 | 30 € |\n| 0 | 15 € |",
        "6 decks\nTC 0 or less: $15\nTC +1: $30\nTC +2 → $60\nTC +3 or more = $150",
        "TC Bet\n<= 0 $15\n1 $30\n2 $60\n3 $150",
        "0:$15 1:$30 2:$60 3+:$150",
        "0,$15\n1,$30\n2,$60\n3,$150",
    ],
)
def test_money_becomes_units_of_the_smallest_bet(text):
    game = game_of(ramp=text)
    assert (str(game.ramp), game.bet) == ("0:1 1:2 2:4 3:10", 15)


@pytest.mark.parametrize(
    ("text", "bet", "ramp", "unit"),
    [
        ("0 1\n2 4\n4 8", None, "0:1 2:4 4:8", 25),
        ("TC,Units\n-1,sit out\n0 to 1,5\n2-3,10\n4+,20", None, "-1:0 0:5 2:10 4:20", 25),
        ("<=0 $10\n<=2 $20\n3+ $40", None, "0:1 1:2 3:4", 10),
        ("0:$10 2:$50", "5", "0:2 2:10", 5),
        ("0:$15 1:$25 2:$50", None, "0:3 1:5 2:10", 5),
        ('TC,Bet\n0,$100\n4,"$1,200"', None, "0:1 4:12", 100),
        ("Bankroll $10,000\n0 1\n2 4", None, "0:1 2:4", 25),
        ("TC,Units,Bet\n0,1,10\n2,4,40", None, "0:1 2:4", 10),
        ("0:100", None, "0:100", 25),
    ],
)
def test_units_ranges_and_a_unit_of_ones_own(text, bet, ramp, unit):
    game = game_of(ramp=text, bet=bet)
    assert (str(game.ramp), game.bet) == (ramp, unit)


def test_the_usual_limits_never_change_a_ramp_in_money():
    assert [game_of(ramp="0:$15 1:$25 4:$400").bet_at(count) for count in (0, 1, 4)] == [15, 25, 400]
    assert "limits are $25 to $100" in game_of(limits="25-100", ramp="0:$25 4:$400").limits_notice()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("TC,Bet\n0,10\n2,50", "line 2: these bets could be money or units"),
        ("0 $10\n2 5", "line 2: some bets have a currency sign"),
        ("TC,Bet\n0,$10\n2,$20\n2,$30", "line 4: the count \\+2 is given two bets"),
        ("<=-1 $0\n1 $10", "no bet is given for the count 0"),
        ("TC,Bet\n0,$10\n1.5,$20", "line 3: '1.5' is not a whole count"),
        ("TC,Bet\n0,$100\n4,$1,200", "line 3: this row has more cells"),
        ("TC,Bet,Spots\n0,$10,1\n3,$50,3", "line 3: .*one box or two"),
        ("0 $10\n3 4x$50", "line 2: .*one box or two"),
        ("Running count,Bet\n0,$10\n3,$50", "running counts, but Hi-Lo goes by the true count"),
        ("TC,Bet,Bet\n0,$10,$25", "could be in the column '#2' or '#3'"),
        ("0 $10\n1 twenty\n2 $40", "line 2"),
        ("0 $1\n5 $5000", "units from 0 to 1000"),
    ],
)
def test_a_ramp_in_doubt_names_its_line(text, cause):
    with pytest.raises(InputError, match=cause):
        game_of(ramp=text)


def test_sim_takes_pasted_columns_or_their_file(tmp_path):
    (tmp_path / "bets.tsv").write_text(text := "TC\tBet\n<=0\t$10\n1\t$20\n2\t$50\n3+\t$120\n")
    for ramp in (text, tmp_path / "bets.tsv"):
        sim = cutcard_json("sim", "--ramp", ramp, "--rounds", 1000)
        assert (sim["ramp"], sim["bet"]) == ("0:1 1:2 2:5 3:12", 10)
    assert "no file" in refusal("sim", "--ramp", "missing.csv")


def test_starting_counts_by_decks_and_ranks_in_words(home):
    (home / "systems").mkdir()
    (home / "systems/mine.yaml").write_text(
        "name: Mine\nstarting_count: {1: -1, 2: -5, 6: -20}\n"
        "tags: {Ace: -1, Two: 1, three to six: 1, Sevens: 1, Eight: 0, Nine: 0, Ten: -1, Jack-King: -1}\n"
    )
    counts = [
        cutcard_json("count", "2 7 K A A", "--system", "mine", "--rules", f"{n}D")["running_count"] for n in (1, 6)
    ]
    assert counts == [-2, -21]
    assert (
        "no starting count for 8 decks, so Cutcard starts at -28"
        in cutcard("count", "--system", "mine", "--rules", "8D").err
    )
    game = game_of(system="mine")
    assert Game.from_stored(game.model_dump_json()).system.start(2) == -5


def test_reko_starts_where_wattenberger_has_it():
    assert [find_system("REKO").start(decks) for decks in (1, 2, 6, 8)] == [-1, -5, -20, -27]


@pytest.mark.parametrize(
    "text",
    [
        "0:1 2:2 3:2x4",
        "0:1, 2:2, 3: 2 × 4",
        "0:1x1 2:1X2 3:2*4",
        "0:$10 2:$20 3:2x$40",
        "0 $10\n2 $20\n3+ 2 x $40",
        "0 $10\n2 $20\n3 $40 x 2",
        "0 $10\n2 $20\n3 2 hands of $40",
        "0 $10\n2 $20\n3 $40 on 2 spots",
        "TC Hands Bet\n0 1 $10\n2 1 $20\n3 2 $40",
        "TC Bet Hands\n0 $10 1\n2 $20 1\n3 $40 2",
        "TC,Bet,Spots\n0,$10,1\n2,$20,\n3,$40,2",
        "TC;Units\n0;1\n2;2\n3;2x4",
        "TC\t0\t2\t3\nBet\t$10\t$20\t$40\nHands\t1\t1\t2",
    ],
)
def test_two_boxes_are_read_however_they_are_written(text):
    ramp = game_of(ramp=text).ramp
    assert [(ramp.boxes(count), ramp.units(count)) for count in (-5, 2, 3, 9)] == [(1, 1), (1, 2), (2, 4), (2, 4)]
    assert str(ramp) == "0:1 2:2 3:2x4"
