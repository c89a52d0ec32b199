"""The manual's examples are run, and its lists are held to the product."""

import doctest
import json
import re
import shlex
from pathlib import Path

import click
import pytest

from tests.driving import cutcard, cutcard_json
from trainer import __all__ as api
from trainer.cli.commands import COMMANDS
from trainer.cli.commands import cutcard as all_commands
from trainer.practice.catalogue.reading import lesson_classes

ROOT = Path(__file__).parent.parent
PAGES = {path.name: path for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}
GUIDES = sorted(PAGES.keys() - {"method.md", "performance.md", "architecture.md"})  # Those name the benchmarks' flags.


def text(page):
    return PAGES[page].read_text(encoding="utf-8")


def blocks(language):
    found = [
        (page, block) for page in PAGES for block in re.findall(rf"```{language}\n(.*?)```", text(page), re.DOTALL)
    ]
    return pytest.mark.parametrize("block", [block for _, block in found], ids=[page for page, _ in found])


@blocks("console")
def test_commands_print_what_is_shown(block, tmp_path, monkeypatch):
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
    "block", re.findall(r"```(?:csv|text)\n(.*?)```", text("sheets.md"), re.DOTALL), ids=lambda block: block[:9]
)
def test_sheets_pass_the_check(block, tmp_path):
    (tmp_path / "example.txt").write_text(block, encoding="utf-8")
    assert ": ok, " in cutcard("check", tmp_path / "example.txt").out


def test_the_python_api():
    failed, tried = doctest.testfile(str(PAGES["python.md"]), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)
    assert [name for name in api if f"`{name}" not in text("python.md")] == []


def names_in(*pages):
    """Every word that these pages set in code type."""
    code = re.findall(r"```.*?```|`[^`]+`", "\n".join(map(text, pages)), re.DOTALL)
    return set(re.findall(r"[\w-]+", " ".join(code)))


def flags_of(command):
    yield from (flag for option in command.params for flag in option.opts if flag.startswith("--"))
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from flags_of(command.get_command(context, name))


def test_every_command_is_documented():
    assert [command for command in COMMANDS if f"`{command}" not in text("commands.md")] == []


def test_the_manual_and_the_commands_have_the_same_flags():
    flags = set(flags_of(all_commands))
    named = {name for name in names_in(*GUIDES) if name.startswith("--")}
    of_settings = {f"--{key.replace('_', '-')}" for key in cutcard_json("settings")}
    assert flags - of_settings - named == set()
    assert named - flags == {"--help"}


def test_every_setting_is_documented():
    assert set(cutcard_json("settings")) - names_in("settings.md") == set()


def test_every_lesson_key_is_documented():
    keys = {key for kind in lesson_classes().values() for key in kind.file_keys()}
    assert keys - names_in("lessons.md", "table.md") == set()


@pytest.mark.parametrize(
    "command",
    [
        "lessons",
        "plan --by 30d",
        "glossary",
        "ledger",
        "count 5",
        "deal --cards 8,6,8,T",
        "chart",
        "hand T,6 --up A --true-count 1",
        "edge",
        "indices",
        "worksheet hard-totals",
    ],
)
def test_documented_json_fields_are_printed(command):
    name, *arguments = command.split()
    row = re.search(rf"^\| `{name}` \|(.*)", text("commands.md").split("## JSON")[1], re.MULTILINE)[1]
    always = row.split(". ")[0].split("any of")[0]  # Later sentences give the fields that a flag adds.
    if name == "ledger":
        cutcard("ledger", "add", "--hours", 1, "--result", 0)
    printed = json.dumps(cutcard_json(name, *arguments))
    assert [field for field in re.findall(r"`(\w+)`", always) if f'"{field}":' not in printed] == []


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text(page)):
        target = PAGES[page].parent / (file or page)
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"
