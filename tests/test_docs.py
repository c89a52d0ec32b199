"""The manual's examples are run, and its lists are held to the product."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from tests.driving import cutcard
from trainer import __all__ as api
from trainer.bankroll.simulator import is_available
from trainer.cli.commands import COMMANDS
from trainer.practice.catalogue.reading import lesson_classes

ROOT = Path(__file__).parent.parent
PAGES = {path.name: path for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}


def text(page):
    return PAGES[page].read_text(encoding="utf-8")


def blocks(language):
    found = [
        (page, block) for page in PAGES for block in re.findall(rf"```{language}\n(.*?)```", text(page), re.DOTALL)
    ]
    return pytest.mark.parametrize("block", [block for _, block in found], ids=[page for page, _ in found])


@blocks("console")
def test_commands_print_what_is_shown(block, tmp_path, monkeypatch):
    if "cutcard sim" in block and not is_available():
        pytest.skip("needs the sim extra")
    monkeypatch.chdir(tmp_path)
    for example in block.split("$ cutcard")[1:]:
        command, *lines = example.splitlines()
        ran = cutcard(*shlex.split(command))
        assert ran.status == 0, ran.err
        for line in lines:
            assert " ".join(line.split()) in " ".join(ran.out.split())


@blocks("yaml")
def test_files_pass_the_check(block, tmp_path):
    (tmp_path / "example.yaml").write_text(block, encoding="utf-8")
    assert cutcard("check", tmp_path / "example.yaml").err == ""


@pytest.mark.parametrize(
    "block", re.findall(r"```(?:csv|text)\n(.*?)```", text("your-game.md"), re.DOTALL), ids=lambda block: block[:9]
)
def test_sheets_pass_the_check(block, tmp_path):
    (tmp_path / "example.txt").write_text(block, encoding="utf-8")
    assert ": ok, " in cutcard("check", tmp_path / "example.txt").out


def test_the_python_api():
    failed, tried = doctest.testfile(str(PAGES["python.md"]), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)
    assert [name for name in api if f"`{name}" not in text("python.md")] == []


def test_every_command_and_lesson_key_is_documented():
    assert [command for command in COMMANDS if f"`{command}" not in text("commands.md")] == []
    keys = {key for kind in lesson_classes() for key in lesson_classes()[kind].file_keys()}
    manual = text("lessons.md") + text("table.md") + text("your-game.md")
    assert [key for key in keys if f"`{key}`" not in manual] == []


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", text(page))
    assert [link for link in links if not (PAGES[page].parent / link).exists()] == []
