"""Times kinema beside its peers, and prints a Markdown table: bench.py BUILD_FOLDER [web]

Every contender runs as a process of its own; see tests/bench/contender.h. They are timed in turns,
so that a busy machine slows them all alike, and each time is a median. The heaps are the exception.
"""
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BUILD = Path(sys.argv[1]).resolve()
IN_BROWSER = Path(__file__).resolve().parents[1] / "web/tests/contender.ts"


class Contender:
    def __init__(self, program: str, *arguments: object, repeats: int = 1, warm_up: int = 1):
        start = (
            ["tsx", str(IN_BROWSER)] if program == "browser" else [str(BUILD / "bench" / program)]
        )
        command = [*start, *map(str, arguments)]
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)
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
    def mean_ms(self) -> float:
        return statistics.mean(self.times)

    @property
    def awake_ms(self) -> float:
        """A frame of a heap that has gone to sleep takes a small part of an early one's time."""
        least = statistics.mean(self.times[:60]) / 5
        return statistics.mean(taken for taken in self.times if taken > least)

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


def amount(value: float, unit: str) -> str:
    return f"{value:.0f} {unit}" if value >= 100 else f"{value:#.3g} {unit}"


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def report_speed(work: str, peer: str, ours: Contender, theirs: Contender, goal: float) -> None:
    ratio = theirs.ms / ours.ms
    verdict = f"≥ {goal}×" + ("" if ratio >= goal else ", MISSED") if goal else ""
    times = amount(ours.ms, "ms"), amount(theirs.ms, "ms")
    accuracy = f"ours: {ours.accuracy}; theirs: {theirs.accuracy}"
    row(work, peer, *times, f"{ratio:.1f}× as fast", verdict, accuracy)


def report_cost(
    work: str, peer: str, costs: tuple[float, float], unit: str, limit: float, accuracy: str = ""
) -> None:
    ratio = costs[0] / costs[1]
    verdict = f"≤ {limit}×" + ("" if ratio <= limit else ", MISSED")
    amounts = [amount(cost, unit) for cost in costs]
    row(work, peer, *amounts, f"{ratio:.1f}× as much", verdict, accuracy)


def dump(folder: Path, demo: str, count: int, steps: int) -> Path:
    path = folder / f"{demo}-{count}.csv"
    flags = [f"--count={count}", f"--steps={steps}", f"--dump={path}"]
    subprocess.run([str(BUILD / "bin" / demo), *flags], check=True)
    return path


def scaling(name: str, demo: str, settings: str, warm_up: int) -> None:
    counts = [10_000, 100_000, 1_000_000]
    sizes = [
        Contender(f"ours-{demo}", f"count={count} {settings}", repeats=repeats, warm_up=warm_up)
        for count, repeats in zip(counts, [30, 6, 1])
    ]
    race(sizes, 11)
    for count, small, large in zip(counts[1:], sizes, sizes[1:]):
        work, peer = f"{name}, {count:,}", f"{count // 10:,}"
        report_cost(f"{work}: step", peer, (large.ms, small.ms), "ms", 15)
        report_cost(f"{work}: memory", peer, (large.megabytes, small.megabytes), "MB", 11)


def gas(folder: Path, count: int) -> None:
    settled = dump(folder, "gas", count, 120)
    repeats = 200_000 // count
    ours = Contender("ours-gas", f"count={count}", repeats=5 * repeats, warm_up=120)
    hashes = [(1, 10), (1.5, 10), (2, 4), (3, 2)]  # the size of a cell, and the cells for each disc
    peers = [Contender("peer-chipmunk", settled, count, *h, repeats=repeats) for h in hashes]
    race([ours, *peers], 9)
    report_speed(f"`gas` step, {count:,}", "Chipmunk 7", ours, fastest(peers), 10)


def discs(count: int) -> None:
    repeats = 100_000 // count
    ours = {way: Contender("ours-discs", count, way, repeats=repeats) for way in ("auto", "shader")}
    fans = Contender("peer-fans", count, repeats=repeats)
    sfml = [
        Contender("peer-sfml", count, shape, edges, repeats=repeats)
        for shape in ("quads", "triangles")
        for edges in ("smooth", "sharp")
    ]
    race([*ours.values(), fans, *sfml], 11)
    for way, contender in ours.items():
        work = f"{count:,} discs, `{way}`"
        report_speed(work, "`glBegin` fans", contender, fans, 15)
        report_speed(work, "SFML, batched", contender, fastest(sfml), 8)


def swarm(folder: Path) -> None:
    start = dump(folder, "swarm", 10_000, 0)
    ours = Contender("ours-swarm", "count=10000 solver=direct", repeats=5)
    plain = Contender("peer-pairs", start, 10_000)
    tuned = Contender("peer-pairs-tuned", start, 10_000)
    race([ours, plain, tuned], 9)
    report_speed("`swarm` direct, 10,000", "a plain loop", ours, plain, 15)
    report_speed("`swarm` direct, 10,000", "that loop, vectorised", ours, tuned, 0)

    mesh = Contender("ours-swarm", "count=100000 solver=mesh", repeats=20)
    direct = Contender("ours-swarm", "count=100000 solver=direct")
    race([mesh, direct], 5)
    report_speed("`swarm` mesh, 100,000", "our direct solver", mesh, direct, 100)


def pendulum() -> None:
    ours = Contender("ours-pendulum", repeats=1_000_000)
    bare = Contender("peer-verlet", repeats=1_000_000)
    race([ours, bare], 15)
    accuracy = f"ours: {ours.accuracy}; theirs: {bare.accuracy}"
    report_cost("`pendulum` step", "a bare loop", (1e6 * ours.ms, 1e6 * bare.ms), "ns", 8, accuracy)


def rigid_pendulum() -> None:
    """A table of its own, since it is about accuracy."""
    entries = {f"kinema, `{way}`": ("ours-swing", way) for way in ("rk4", "verlet")}
    for name, program in (("Chipmunk 7", "chipmunk"), ("Box2D 2.4", "box2d")):
        entries[name] = (f"peer-{program}-pendulum", "1")
        entries[f"{name}, 32 steps a frame"] = (f"peer-{program}-pendulum", "32")
    contenders = {name: Contender(*command, repeats=5000) for name, command in entries.items()}
    race(list(contenders.values()), 9)
    print()
    row("engine", "period from 170°", "place after 2 s", "energy in 100 s", "time for a frame")
    print("|---" * 5 + "|")
    for name, contender in contenders.items():
        ratio = contender.ms / contenders["kinema, `rk4`"].ms
        row(name, contender.accuracy, f"{amount(1e3 * contender.ms, 'µs')}, {ratio:.2g}×")


FRAMES = 600
PATIENCE = 60_000  # ms; an engine that has taken so long is stopped

# For each trial: our sub-steps, the tuning of each engine, and the goal against Chipmunk.
HEAPS = {
    ("discs", 2000): (22, (2, 14, 0.6), (3, 12, 4), 12),
    ("discs", 10_000): (29, (3, 18, 0.5), (4, 20, 6), 12),
    ("cloth", 50): (22, (8, 6, 0.0002), (10, 3, 0), 10),
    ("cloth", 100): (29, (11, 5, 0.0001), (9, 6, 0), 10),
}


def race_frames(contenders: list[Contender]) -> None:
    """Ten seconds from the start, in turns of half a second. Each frame is timed by itself."""
    for _ in range(FRAMES // 30):
        for contender in contenders:
            for _ in range(30):
                if sum(contender.times) < PATIENCE:
                    contender.times.append(contender.time(1))
    for contender in contenders:
        contender.finish()
        if len(contender.times) < FRAMES:
            contender.accuracy += f" when it was stopped, at frame {len(contender.times)}"


def heap_row(work: str, name: str, ours: Contender, theirs: Contender, goal: float) -> None:
    ratio = theirs.mean_ms / ours.mean_ms
    verdict = f"≥ {goal}×" + ("" if ratio >= goal else ", MISSED") if goal else ""
    times = amount(theirs.mean_ms, "ms"), amount(theirs.awake_ms, "ms")
    row(work, name, *times, f"{ratio:.1f}×", verdict, theirs.accuracy)


def heaps() -> None:
    print()
    row("work", "engine", "a frame", "while awake", "against ours", "goal", "accuracy")
    print("|---" * 7 + "|")
    for (trial, size), (substeps, chipmunk, box2d, goal) in HEAPS.items():
        entries = {
            f"kinema, {substeps} sub-steps": ("ours", (substeps,), 0),
            "Chipmunk 7, tuned": ("peer-chipmunk", chipmunk, goal),
            "Box2D 2.4, tuned": ("peer-box2d", box2d, 1),
            "Chipmunk 7, defaults": ("peer-chipmunk", (), 0),
            "Box2D 2.4, defaults": ("peer-box2d", (), 1),
        }
        contenders = [
            Contender(f"{program}-heaps", trial, size, *tuning, warm_up=0)
            for program, tuning, _ in entries.values()
        ]
        race_frames(contenders)
        work = f"{size:,} discs" if trial == "discs" else f"cloth, {size} × {size}"
        for (name, (_, _, least)), contender in zip(entries.items(), contenders):
            heap_row(work, name, contenders[0], contender, least)


def heap_scaling() -> None:
    for trial, sizes in (("discs", (2000, 20_000)), ("cloth", (44, 139))):
        small, large = (Contender("ours-heaps", trial, size, 40, warm_up=0) for size in sizes)
        race_frames([small, large])
        names = [f"{n:,}" if trial == "discs" else f"{n} × {n}" for n in sizes]
        work = f"pile of {trial}, {names[1]}: step while awake"
        report_cost(work, names[0], (large.awake_ms, small.awake_ms), "ms", 15)


def explaining(folder: Path) -> None:
    """A whole run of explain, on the tables of two demos."""
    for demo in ("orbit --force=inverse-square", "bounce"):
        name, *flags = demo.split()
        tables = [folder / f"{name}-{rows}.csv" for rows in (1_000_000, 100_000)]
        times: list[list[float]] = [[], []]
        for table, rows in zip(tables, (1_000_000, 100_000)):
            printed = subprocess.check_output(
                [BUILD / "bin" / name, *flags, f"--steps={rows}", "--csv=-"], text=True
            )
            table.write_text(
                "".join(",".join(line.split(",")[:6]) + "\n" for line in printed.splitlines())
            )
        for _ in range(3):
            for table, taken in zip(tables, times):
                start = time.perf_counter()
                subprocess.run(
                    [BUILD / "bin/explain", table], stdout=subprocess.DEVNULL, check=True
                )
                taken.append(1000 * (time.perf_counter() - start))
        large, small = (statistics.median(taken) for taken in times)
        report_cost(f"`explain`, 1,000,000 rows of `{name}`", "100,000", (large, small), "ms", 11)


# A demo, its settings, the steps in one turn, and those that come before the first turn.
BROWSER_STEPS = [
    ("pendulum", "", 500_000, 500_000),
    ("swing", "kind=double", 30_000, 30_000),
    ("planets", "", 50_000, 50_000),
    ("gas", "count=2000", 1000, 1000),
    ("gas", "count=100000", 20, 120),
    ("swarm", "count=2500", 20, 20),
    ("swarm", "count=100000", 10, 10),
    ("fountain", "count=2000", 40, 600),
    ("cloth", "", 60, 120),
]


def browser() -> None:
    """This comes last, since it leaves the native programs with one thread."""
    os.environ["KINEMA_THREADS"] = "1"
    print()
    row("step in Chromium", "against", "browser", "native", "ratio", "goal", "")
    print("|---" * 7 + "|")
    for demo, settings, repeats, warm_up in BROWSER_STEPS:
        page = Contender("browser", "step", demo, settings, repeats=repeats, warm_up=warm_up)
        native = Contender(f"step-{demo}", settings, repeats=repeats, warm_up=warm_up)
        race([page, native], 9)
        work = f"`{demo} {settings}`".replace(" `", "`")
        report_cost(work, "one thread", (1e3 * page.ms, 1e3 * native.ms), "µs", 2.5)
    print()
    row("from Run to the new demo", "the first time", "after that")
    print("|---" * 3 + "|")
    for demo in ("template", "bounce", "cannon", "gas"):
        editing = Contender("browser", "run", demo, warm_up=0)
        first = editing.time(1)
        race([editing], 7)
        row(f"`{demo}`", f"{first / 1e3:.1f} s", f"{editing.ms / 1e3:.1f} s")


def main(folder: Path) -> None:
    row("work", "against", "ours", "theirs", "ratio", "goal", "accuracy")
    print("|---" * 7 + "|")
    for count in (10_000, 100_000):
        gas(folder, count)
    for count in (10_000, 100_000):
        discs(count)
    swarm(folder)
    pendulum()
    scaling("`gas`", "gas", "", 30)
    scaling("`swarm` mesh", "swarm", "solver=mesh", 2)
    heap_scaling()
    explaining(folder)
    heaps()
    rigid_pendulum()


if __name__ == "__main__":
    if "web" not in sys.argv[2:]:
        with tempfile.TemporaryDirectory() as scratch:
            main(Path(scratch))
    browser()
