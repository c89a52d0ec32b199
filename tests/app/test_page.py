"""What the page may and may not ask for."""

import pytest

from tests.history.recording import record
from trainer.app import InputError
from trainer.app.calls import Caller
from trainer.app.files.reminder import backup_reminder
from trainer.app.page import Message, make_call
from trainer.app.play.room import Room


def call(name, /, **arguments):
    return make_call(Message(id=1, call=name, arguments=arguments), Room(), Caller("tab", lambda _: None))


@pytest.mark.parametrize(
    ("name", "arguments", "words"),
    [
        ("export_indices", {"choices": {"indices": "/etc/passwd"}}, "valid string"),
        ("export_indices", {"choices": "/etc/passwd"}, "saved game"),
        ("index_checklist", {"game_name": "", "indices": "/etc/passwd"}, "extra inputs"),
        ("choose_index_set", {"game_name": "", "name": "/etc/passwd"}, "indices"),
        ("simulate", {"request": "made up"}, "no longer in hand"),
        ("begin_upload", {"name": "big.csv", "size": 10**6, "holds": "sheet"}, "limit of 256 KB"),
    ],
)
def test_it_names_no_file_and_makes_up_no_handle(name, arguments, words):
    with pytest.raises(InputError, match=words):
        call(name, **arguments)


def test_a_file_arrives_whole_or_not_at_all_and_a_part_may_come_twice():
    arriving = call("begin_upload", name="ramp.txt", size=6, holds="sheet")["handle"]
    with pytest.raises(InputError, match="whole"):
        call("upload_part", arriving=arriving, at=3, part="YWJj")
    for at in 0, 0:
        call("upload_part", arriving=arriving, at=at, part="YWJj")
    with pytest.raises(InputError, match="whole"):
        call("end_upload", arriving=arriving)
    with pytest.raises(InputError, match="no longer in hand"):
        call("simulate", request=arriving)


def test_the_look_ups_and_the_pages_to_print_are_plain_data():
    assert "House edge" in call("edge_and_effects", choices="", removal=False, dealer=True)["parts"][1]
    assert call("list_systems", ace_side_count=False)["parts"][0]["rows"]
    assert "Basic strategy" in call("chart_page", choices="")["content"]


def test_a_backup_is_asked_for_once_there_is_much_to_lose(home, monkeypatch):
    (home / "cache").unlink()
    monkeypatch.setattr("trainer.app.files.reminder.MANY_ANSWERS", 15)
    record()
    assert not backup_reminder()
    record()
    assert "20 answers in no backup" in backup_reminder()
    call("make_backup")
    assert not backup_reminder()
