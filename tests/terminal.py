"""The real program in a real pseudo-terminal."""

import fcntl
import multiprocessing
import os
import pty
import re
import runpy
import select
import struct
import subprocess
import sys
import termios
import time

_ESCAPES = re.compile(rb"\x1b\[[0-9;?<>=$ ]*[A-Za-z]")
_UNFINISHED_ESCAPE = re.compile(rb"\x1b(?:\[[0-9;?<>=$ ]*)?\Z")


class Terminal:
    def __init__(self, *arguments, size=(80, 24), before=None, program=("-m", "trainer"), **environment):
        self.master, self.slave = pty.openpty()
        fcntl.ioctl(self.slave, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
        self.raw = bytearray()
        self._unread = self._unfinished = b""
        inherited = {name: value for name, value in os.environ.items() if name not in ("COLUMNS", "LINES")}
        environment = inherited | {"TERM": "xterm-256color", "LANG": "C.UTF-8"} | environment
        self.process = self._start(program, list(map(str, arguments)), environment, before)

    def _start(self, program, arguments, environment, before):
        def in_the_child():
            fcntl.ioctl(0, termios.TIOCSCTTY, 0)
            if before:
                before()

        return subprocess.Popen(
            [sys.executable, *program, *arguments], env=environment,
            stdin=self.slave, stdout=self.slave, stderr=self.slave, start_new_session=True, preexec_fn=in_the_child,
        )  # fmt: skip

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.slave)
        if self.master is not None:
            os.close(self.master)

    def _read(self, seconds):
        if select.select([self.master], [], [], seconds)[0]:
            piece = os.read(self.master, 65536)
            self.raw += piece
            # Each piece is stripped once. Stripping all that is unread every time would count in a key's delay.
            text = _ESCAPES.sub(b"", self._unfinished + piece)
            cut = found.start() if (found := _UNFINISHED_ESCAPE.search(text)) else len(text)
            self._unread, self._unfinished = self._unread + text[:cut], text[cut:]

    def expect(self, pattern, seconds=30):
        """Wait for text that has not been matched before."""
        deadline = time.monotonic() + seconds
        while not (match := re.search(pattern, self.unread())):
            assert time.monotonic() < deadline, f"{pattern!r} never came; last: {self.unread()[-1500:]}"
            self._read(0.05)
        self._unread = b""
        return match

    def unread(self):
        return self._unread.decode(errors="replace")

    def wait(self, seconds):
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            self._read(left)

    def send(self, keys):
        os.write(self.master, keys.encode())

    def answer(self, prompt, keys):
        """Answer as a person would: a moment after the prompt."""
        self.expect(prompt)
        self.wait(0.15)
        self.send(keys)

    def exit_status(self, seconds=30):
        deadline = time.monotonic() + seconds
        while self.process.poll() is None:
            assert time.monotonic() < deadline, "it did not exit"
            time.sleep(0.02) if self.master is None else self._read(0.02)
        if self.master is not None:
            self.wait(0.02)
        return self.process.returncode

    def hang_up(self):
        os.close(self.master)
        self.master = None

    @property
    def is_restored(self):
        cooked = termios.tcgetattr(self.slave)[3] & termios.ICANON
        return bool(cooked) and self.raw.rfind(b"\x1b[?1049l") > self.raw.rfind(b"\x1b[?1049h")


def _run_forked(device, arguments, environment):
    terminal = os.open(device, os.O_RDWR)
    for number in range(3):
        os.dup2(terminal, number)
    os.environ.update(environment)
    sys.argv = ["cutcard", *arguments]
    sys.stdin = sys.__stdin__ = os.fdopen(0)
    sys.stdout = sys.__stdout__ = os.fdopen(1, "w")
    sys.stderr = sys.__stderr__ = os.fdopen(2, "w")
    runpy.run_module("trainer")


class ForkedTerminal(Terminal):
    """Forks each run from a process that has done the imports, for tests that need many."""

    def _start(self, program, arguments, environment, before):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(
            ["trainer.tui.app", "trainer.tui.screens.session", "trainer.cli.practice", "pytest"]
        )
        process = context.Process(target=_run_forked, args=(os.ttyname(self.slave), arguments, environment))
        process.start()
        process.wait = process.join
        return process
