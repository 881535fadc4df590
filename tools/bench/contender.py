"""A program that is timed. Each runs as a process of its own; see tests/bench/contender.h.

Contenders are timed in turns, so that a busy machine slows them all alike.
"""
import os
import statistics
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("KINEMA_BUILD", ROOT / "build")).resolve()


def with_threads(threads: int) -> dict[str, str]:
    """An environment. With 0, kinema takes every core."""
    return {**os.environ, "KINEMA_THREADS": str(threads)}


class Contender:
    def __init__(
        self, program: str, *arguments: object, repeats: int = 1, warm_up: int = 1, threads: int = 0
    ):
        in_browser = ["tsx", str(ROOT / "web/tests/contender.ts")]
        start = in_browser if program == "browser" else [str(BUILD / "bench" / program)]
        self.process = subprocess.Popen(
            [*start, *map(str, arguments)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=with_threads(threads),
        )
        self.arguments = arguments
        self.repeats = repeats
        self.times: list[float] = []
        self.megabytes = 0.0
        self.accuracy = ""
        if warm_up:
            self.time(warm_up)

    def time(self, repeats: int) -> float:
        assert self.process.stdin and self.process.stdout
        print(repeats, file=self.process.stdin, flush=True)
        for line in self.process.stdout:
            if line.startswith("took "):  # Chipmunk prints a greeting first
                return float(line.split()[1])
        sys.exit(f"{self.process.args!r} ended with status {self.process.wait()}")

    def finish(self) -> None:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        self.megabytes = int(status.split("VmHWM:")[1].split()[0]) / 1024  # its peak
        self.accuracy = self.process.communicate()[0].strip()

    @property
    def ms(self) -> float:
        return statistics.median(self.times)


def race(contenders: list[Contender], turns: int) -> None:
    for _ in range(turns):
        for contender in contenders:
            contender.times.append(contender.time(contender.repeats))
    for contender in contenders:
        contender.finish()


def fastest(contenders: list[Contender]) -> Contender:
    return min(contenders, key=lambda contender: contender.ms)
