"""Release 1, built beside today's demos. It is the peer where no other program does the same work.

Both are timed by their own --bench, in turns.
"""
import functools
import json
import shutil
import statistics
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from contender import BUILD, ROOT, with_threads

COMMIT = "257b8b0"
TODAY = BUILD / "bin"


@functools.cache
def release_1() -> Path:
    """The folder of its programs."""
    source = BUILD / "release-1"
    if not source.exists():
        archive = subprocess.run(["git", "-C", ROOT, "archive", COMMIT], stdout=subprocess.PIPE)
        if archive.returncode:
            sys.exit(f"bench: release 1 is commit {COMMIT}, so this needs a full clone from git")
        draft = source.with_suffix(".draft")
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir()
        subprocess.run(["tar", "-x", "-C", draft], input=archive.stdout, check=True)
        draft.rename(source)
    for step in (["-S", ".", "-B", "build"], ["--build", "build", "--parallel", "2"]):
        subprocess.run(["cmake", *step], cwd=source, stdout=subprocess.DEVNULL, check=True)
    return source / "build/bin"


@dataclass(frozen=True)
class Command:
    folder: Path
    line: str  # a demo and its flags
    threads: int = 0
    copies: int = 1  # that --bench runs at the same time

    def words(self, *more: object) -> list[str]:
        demo, *flags = self.line.split()
        return [str(self.folder / demo), *flags, *map(str, more)]

    def output(self, *more: object) -> bytes:
        return subprocess.check_output(self.words(*more), env=with_threads(self.threads))

    def bench(self, *parts: str) -> float:
        """The sum of those parts of what --bench prints. Copies share it, as threads would."""
        with ThreadPoolExecutor(self.copies) as pool:
            printed = list(pool.map(self.output, ["--bench"] * self.copies))
        times = [sum(json.loads(text.splitlines()[-1])[part] for part in parts) for text in printed]
        return 1 / sum(1 / float(ms) for ms in times)


def race_commands(commands: list[Command], turns: int, *parts: str) -> list[float]:
    """The median time of each."""
    rounds = [[command.bench(*parts) for command in commands] for _ in range(turns)]
    return [statistics.median(times) for times in zip(*rounds)]


def compare_bodies(ours: Command, theirs: Command) -> str:
    are_same = ours.output("--dump=-") == theirs.output("--dump=-")
    return "the same bits" if are_same else "OTHER BITS"


def compare_pictures(ours: Command, theirs: Command) -> str:
    picture = Path("theirs.png")
    theirs.output("--screenshot", picture)
    done = subprocess.run(ours.words("--compare", picture), stdout=subprocess.DEVNULL)
    return "the same picture" if done.returncode == 0 else "ANOTHER PICTURE"
