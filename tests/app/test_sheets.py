from trainer.app.sheets.naming import pasted_sheet
from trainer.app.sheets.previews import preview_sheet
from trainer.app.sheets.using import use_sheet
from trainer.settings.saving import load_settings


def test_a_dropped_file_of_indices_is_checked_and_kept(tmp_path, home):
    (tmp_path / "my list.txt").write_text("12 v 2: hit at 3+\n")
    preview = preview_sheet(pasted_sheet(f"'{tmp_path / 'my list.txt'}' "), "", ())
    assert preview.document["warnings"][0].startswith("Hard 12 against 2 is backwards")
    use_sheet(preview, "")
    assert load_settings().indices == "my-list" and (home / "indices/my-list.yaml").exists()


def test_a_role_is_remembered_once_the_sheet_is_used():
    sheet = pasted_sheet("TC,Strip,Downtown\n<=1,$10,$10\n2,$40,$20")
    _, downtown = preview_sheet(sheet, "", ()).question.options
    preview = preview_sheet(sheet, "", [downtown])
    assert preview_sheet(sheet, "", ()).question
    assert use_sheet(preview, "")[0] == "This game now bets the ramp 1:1 2:2 × $10."
    assert preview_sheet(sheet, "", ()).columns[2].cells[1] == "bet (as you chose before)"
