"""What `cutcard site` refuses. tests/web/phone tries what it writes."""

import pytest

from tests.driving import refusal


@pytest.fixture
def programs(home, tmp_path, monkeypatch):
    """A folder that is all of the PATH."""
    (home / "cache").unlink()
    monkeypatch.setenv("PATH", str(tmp_path))
    return tmp_path


def test_a_folder_of_other_things_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "--force" in refusal("site", tmp_path) and (tmp_path / "index.html").read_text() == "mine"


@pytest.mark.parametrize(
    ("npm", "words"),
    [
        (None, "needs Node.js"),
        ("echo 'npm error 404 Not Found' >&2; exit 1", "npm could not fetch pyodide@314.0.8:\nnpm error 404"),
        ('echo other > "$5/pyodide-314.0.8.tgz"', "is not the one that Cutcard was tested with"),
    ],
)
def test_a_failed_fetch_says_what_is_missing_and_writes_nothing(programs, npm, words):
    if npm:
        (programs / "npm").write_text(f"#!/bin/sh\n{npm}\n")
        (programs / "npm").chmod(0o755)
    assert words in refusal("site", programs / "public") and not (programs / "public").exists()
