"""Past a limit the refusal must be quick, so each runs in its own process under a cap on memory and CPU time."""

import subprocess
import sys

import pytest

resource = pytest.importorskip("resource")

ALIAS_BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
DEEP_BY_ALIAS = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 2000))


def cap():
    resource.setrlimit(resource.RLIMIT_CPU, (5, 5))
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (500 * 2**20,) * 2)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("title: " + "[" * 100_000, "nest"),
        (DEEP_BY_ALIAS, "nested deeper than the limit of 16"),
        (ALIAS_BOMB, "limit of 20,000 values"),
        ("#" * 5_000_000, "larger than the limit of 256 KB"),
        ("title: T\ndrill: true-count\nquestions: 1e9\n", "use 1 to 10,000"),
        ("title: T\ndrill: true-count\nrules: " + "1" * 200_000, "unknown rule"),
    ],
    ids=["nesting", "nesting by alias", "aliases", "size", "questions", "long value"],
)
def test_refused_under_a_cap(tmp_path, content, cause):
    (tmp_path / "big.yaml").write_text(content)
    command = [sys.executable, "-m", "trainer", "check", tmp_path / "big.yaml"]
    ran = subprocess.run(command, capture_output=True, text=True, preexec_fn=cap)
    assert ran.returncode == 2
    assert cause in ran.stderr
    assert len(ran.stderr) < 500
