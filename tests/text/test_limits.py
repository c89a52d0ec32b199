"""Past a limit the refusal must be quick, so all are checked by one process under a cap on memory and CPU time."""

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


FILES = {
    "nesting": ("title: " + "[" * 100_000, "nested deeper than the limit of 16"),
    "nesting-by-alias": (DEEP_BY_ALIAS, "nested deeper than the limit of 16"),
    "aliases": (ALIAS_BOMB, "limit of 20,000 values"),
    "size": ("#" * 5_000_000, "larger than the limit of 256 KB"),
    "questions": ("title: T\ndrill: true-count\nquestions: 1e9\n", "use 1 to 10,000"),
    "long-value": ("title: T\ndrill: true-count\nrules: " + "1" * 200_000, "unknown rule"),
}
CHECK_EACH = """
import sys, trainer.cli
for path in sys.argv[1:]:
    sys.argv[1:] = "check", path
    try:
        trainer.cli.main()
    except SystemExit as end:
        print(end.code, end="\\0", file=sys.stderr)
"""


def test_refused_under_a_cap(tmp_path):
    paths = [tmp_path / f"{name}.yaml" for name in FILES]
    for path in paths:
        path.write_text(FILES[path.stem][0])
    ran = subprocess.run([sys.executable, "-c", CHECK_EACH, *paths], capture_output=True, text=True, preexec_fn=cap)
    for (_, cause), said in zip(FILES.values(), ran.stderr.split("\0")[:-1], strict=True):
        assert cause in said and said.endswith("\n2") and len(said) < 500
