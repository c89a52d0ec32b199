"""Index lists as people keep them."""

import json

import pytest

from tests.driving import cutcard, cutcard_json, refusal
from tests.games import game_of
from trainer.errors import FileError
from trainer.game.solutions import load_solution
from trainer.game.systems import all_systems
from trainer.importing.account import Account
from trainer.importing.sheets import Sheet
from trainer.importing.strategy.index_lists import read_index_sheet

MEANT = [
    "insurance +3",
    "H16 v T 0 stand/hit",
    "PT v 6 +4 split/stand",
    "H10 v T +4 double/hit",
    "H13 v 3 -2 stand/hit",
    "S19 v 5 +1 double/stand",
]


def read(text, **game):
    game = game_of(**game)
    indices = read_index_sheet(Account(Sheet(text)), load_solution(game.rules), game.system, all_systems()[0]).indices
    plays = [f"{index.cell} {index.index} {'/'.join(index.plays)}" for index in indices.plays]
    return [f"insurance {indices.insurance}", *plays] if indices.insurance else plays


@pytest.mark.parametrize("rules", ["6D H17 DAS", "6D H17 DAS LS"])
@pytest.mark.parametrize(
    "text",
    [
        'Hand,Dealer,Index,Play\nInsurance,A,3,Take\n16,10,0,Stand\n"10,10",6,4,Split\n10,10,4,Double\n'
        "13,3,-2,Stand\nA8,5,1,Ds",
        "Hand,Dealer,Index,Play\nInsurance,A,3,Take\n16,10,0,Stand\n10,10,6,4,Split\n10,10,4,Double\n"
        "13,3,-2,Stand\nA,8,5,1,D",
        "My list;;\r\rTC;UPCARD;PLAYER;Type\r3,0;Ace;ins;\r0;Ten;16;hard\r4;6;10;pair\r4;X;10;\r−2;3;13;\r"
        ";;;\r1;5;19;soft",
        "Order\tPlay\tIndex\n1\tInsurance\t+3\n2\t16 Vs. 10\t0\n3\t10,10 Vs. 6\t+4\n4\t10 Vs. 10\t+4\n"
        "5\t13 Vs. 3\t-2\n6\tA,8 Vs. 5\t+1",
        "Hand,Up,When,Index,Action\ninsurance,A,>=,3,insure\n16,T,<,0,hit\nTT,6,>,3,split\n10,T,>=,4,double\n"
        "13,3,<=,-3,hit\nS19,5,>=,1,double",
        "Illustrious 18\n\nInsurance +3\n16vT 0\nT,T v 6: split at 4+\n10 vs 10, double at >= 4\n13v3 -3-\nA8 v 5 1",
        "1. Take insurance at TC +3 or more\n2. Stand on 16 vs 10 at 0\n3. Split tens vs 6 at +4\n- 10 v 10 (+4)\n"
        "13 against 3: hit below -2\nSoft 19 against 5: double at +1 or more, otherwise stand",
        "ins,A,3\n16,10,0\n10,10,6,4\n10,10,4\n13,3,-2\nA,8,5,1",
    ],
    ids=range(8),
)
def test_one_list_in_many_shapes(text, rules):
    assert read(text, rules=rules) == MEANT


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("13v2 -1-", ["H13 v 2 0 stand/hit"]),
        ("16 v 10 0+\n12 v 4 0-", ["H16 v T 0+ stand/hit", "H12 v 4 0- stand/hit"]),
        ("16 v 10: stand at a running count above 0", ["H16 v T 0+ stand/hit"]),
        ("Insurance 1.4\n12 v 4: 0.3", ["insurance +2", "H12 v 4 +1 stand/hit"]),
        ("15 v 10 +4\nFab 4\n15 v 10 0\n14 v 10 +3",
         ["H15 v T +4 stand/hit", "H15 v T 0 surrender/hit", "H14 v T +3 surrender/hit"]),
        ("8,8 v 10 surrender +1\n17 v A surrender at 2-", ["P8 v T +1 surrender/split", "H17 v A +3 stand/surrender"]),
        ("A8 v 6 stand at -1 or less", ["S19 v 6 0 double/stand"]),
        ("Hard,2,3,4,5,6,7,8,9,10,A\n16,S,S,S,S,S,H,H,5,0,3+\n9,1,D,D,D,D,,,,,", [
            "H16 v 9 +5 stand/hit", "H16 v T 0 stand/hit", "H16 v A +3 stand/hit", "H9 v 2 +1 double/hit"]),
    ],
)  # fmt: skip
def test_notations(text, meant):
    assert read(text) == meant


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("16 v 10 0\n14 v 10 +3", ":2: the index of hard 14 against 10 could be to stand or to surrender"),
        ("15 v 10 0", "could be to stand or to surrender"),
        ("Hand,Dealer,Index,Play\n13,2,-1,Hit", ":2: hit at -1 could mean at -1 or less, or only below it"),
        ("13 v 2 - 1", "could be a minus sign"),
        ("12 v 4-6 stand", "could be a minus sign"),
        ("12 v 2 +3\n12 v 2 +4", ":2: hard 12 against 2 also has an index on line 1"),
        ("11 v A +1 -1", "needs one index"),
        ("Insurence +3\n16 v 10 0", ":1: 'Insurence \\+3' is not an index"),
        ("16 v 10 0\n12 3", ":2: "),
        ("10,6 v 10 +4", "names two cards"),
        ("16 v 10 split 0", "not a pair"),
        ("12 v 2 don't hit +3", "unknown chart entry"),
        ("Hand,Up,Index (S17),Index (H17)\n11,A,1,-1", "the index for your game could be in the column"),
        ("Hand,Up,Running count\n16,10,-4", "running counts, but Hi-Lo"),
        ("Hand,Up,Index\n16,10,", ":2: '' is not an index"),
        ("insurance -1-", "taken at high counts"),
        ("16 v 10 900", "too large"),
        ("Just some words", "no indices were found"),
    ],
)
def test_a_list_in_doubt_names_its_line(text, cause):
    with pytest.raises(FileError, match=cause):
        read(text)


def test_a_yaml_set_takes_the_same_notations(tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "name: Mine\nsource: Me\nsystem: hi-lo\nrules: 6 decks, h17\ninsurance: 1.4\nplays:\n"
        "- {cell: 13 v 2, index: -1-, at_or_above: stand, below: hit}\n"
        "- {cell: 15 v 10, index: '>= 4', at_or_above: stand, below: hit}\n"
        "- {cell: 'A,8 v 5', index: 1, at_or_above: Ds}\n"
    )

    def hand(cards, up, count):
        return cutcard_json("hand", cards, "--up", up, "--true-count", count, "--indices", tmp_path / "mine.yaml")

    plays = [("T 3", 2, -1), ("T 3", 2, 0), ("T 5", "T", 3), ("T 5", "T", 4), ("A 8", 5, 0), ("A 8", 5, 1)]
    assert [hand(*each)["play"] for each in plays] == ["hit", "stand", "hit", "stand", "stand", "double"]
    assert [hand("T 9", "A", count)["insurance"] for count in (1, 2)] == ["decline", "insure"]


@pytest.mark.parametrize("game", [[], ["--rules", "2D H17 DAS", "--generate"]])
def test_an_exported_set_reads_back(tmp_path, game):
    exported = {flag: cutcard("indices", *game, flag).out for flag in ("--json", "--csv")}
    for text in exported.values():
        (tmp_path / "out").write_text(text)
        read_back = cutcard_json("indices", *game[:2], "--indices", tmp_path / "out")
        assert read_back["indices"] == json.loads(exported["--json"])["indices"]
        assert read_back["notice"] is None
        assert "for hi-lo, not zen" in refusal("indices", "--system", "zen", "--indices", tmp_path / "out")


def test_check_sets_each_index_beside_the_computed_one(tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "name: Mine\nsource: Me\nsystem: hi-lo\nrules: 6D S17 DAS\nplays:\n"
        "- {cell: 12 v 2, index: 3, at_or_above: hit, below: stand}\n"
        "- {cell: 9 v 2, index: 1, at_or_above: double, below: hit}\n"
        "- {cell: 13 v 2, index: 5, at_or_above: stand, below: hit}\n"
        "- {cell: 15 v 2, index: 0, at_or_above: surrender, below: stand}\n"
    )
    (checked,) = cutcard_json("check", tmp_path / "mine.yaml")
    backwards, right, far, unused = checked["compared"]
    assert [each["verdict"] for each in checked["compared"]] == ["backwards", "ok", "far off", "not used"]
    # Don Schlesinger has +3, +1 and -1.
    assert [each["computed"] for each in (backwards, right, far)] == pytest.approx([3, 1, -1], abs=1)
    # Hard 12 meets a 2 about 0.7 times in 100 rounds. Off the top, standing loses 0.04 of a bet by Farmer's analyzer.
    assert 0.02 < backwards["cost"] < 0.1
    assert right["cost"] < 0.002 and unused["cost"] == 0
    assert [(each["row"], each["up"], each["yours"]) for each in (right, far)] == [("H9", "2", 1), ("H13", "2", 5)]
    assert "Hard 12 against 2 is backwards: stand at" in checked["warnings"][0] + checked["warnings"][1]
