"""The gas and the swarm."""
from pathlib import Path

from contender import Contender, fastest, race
from release import TODAY, Command, compare_bodies, race_commands, release_1
from report import Report, Result, timed

TINY_PICTURE = "--size 64x64"  # where only the step counts


def dump(demo: str, count: int, steps: int) -> Path:
    path = Path(f"{demo}-{count}.csv")
    Command(TODAY, f"{demo} --count {count} --steps {steps}").output("--dump", path)
    return path


def scaling(report: Report, demo: str, settings: str, warm_up: int, most: float) -> None:
    counts = [10_000, 100_000, 1_000_000]
    sizes = [
        Contender(f"ours-{demo}", f"count={count} {settings}", repeats=repeats, warm_up=warm_up)
        for count, repeats in zip(counts, [100, 20, 3])
    ]
    race(sizes, 21)
    for count, small, large, limit in zip(counts[1:], sizes, sizes[1:], [15, most]):
        peer = f"ours, {count // 10:,}"
        report.cost(f"step, {count:,}", peer, timed(large), timed(small), limit)
        more, less = (Result(each.megabytes, each.accuracy, "MB") for each in (large, small))
        report.cost(f"memory, {count:,}", peer, more, less, 11)


def against_release_1(report: Report, work: str, line: str, goal: float, *parts: str) -> None:
    ours, old = Command(TODAY, line, threads=2), Command(release_1(), line, threads=2)
    our_ms, old_ms = race_commands([ours, old], 15, *parts)
    result = Result(our_ms, compare_bodies(ours, old))
    report.speed(work, "release 1", result, Result(old_ms, ""), goal)


def plot_with_release_1(report: Report, panel: str, line: str, steps_for: dict[int, int]) -> None:
    for count, steps in steps_for.items():
        whole = f"{line} --count {count} --steps {steps} {TINY_PICTURE}"
        times = race_commands([Command(TODAY, whole), Command(release_1(), whole)], 3, "step_ms")
        for name, ms in zip(("kinema", "release 1"), times):
            report.plot(panel, name, count, ms)


# ---- The gas

# The size of a cell of Chipmunk's hash, its cells for each disc, and its threads.
CHIPMUNKS = [
    (*cells, threads) for cells in [(1, 10), (1.5, 10), (2, 4), (3, 2)] for threads in (1, 2)
]


def against_chipmunk(count: int, ways: list[tuple[object, ...]]) -> tuple[Contender, Contender]:
    settled = dump("gas", count, 120)
    repeats = max(200_000 // count, 1)
    ours = Contender("ours-gas", f"count={count}", repeats=15 * repeats, warm_up=120)
    peers = [Contender("peer-chipmunk", settled, count, *way, repeats=repeats) for way in ways]
    race([ours, *peers], 11)
    return ours, fastest(peers)


def gas(report: Report) -> None:
    report.heading("`gas`")
    panel = "a step of the gas"
    plot_with_release_1(report, panel, "gas", {1000: 999, 10_000: 999, 100_000: 240, 10**6: 60})
    line = f"gas --count 100000 --steps 300 {TINY_PICTURE}"
    against_release_1(report, "step, 100,000, two threads", line, 1.6, "step_ms")
    two, one = (
        Contender("ours-gas", "count=100000", repeats=20, warm_up=120, threads=n) for n in (2, 1)
    )
    race([two, one], 41)
    report.speed("step, 100,000, two threads", "ours, one thread", timed(two), timed(one))
    ways: list[tuple[object, ...]] = [*CHIPMUNKS]
    for count, goal in ((1000, 0), (10_000, 10), (100_000, 30), (1_000_000, 0)):
        ours, chipmunk = against_chipmunk(count, ways)
        if count == 100_000:  # a million take too long to try every way
            ways = [chipmunk.arguments[2:]]
        report.plot(panel, "Chipmunk", count, chipmunk.ms)
        peer = "Chipmunk 7, " + ("one thread" if chipmunk.arguments[-1] == 1 else "two threads")
        if count > 1000:
            report.speed(f"step, {count:,}", peer, timed(ours), timed(chipmunk), goal)
    scaling(report, "gas", "", 120, 13)


# ---- The swarm


def swarm(report: Report) -> None:
    report.heading("`swarm`")
    for count in (1000, 3000, 10_000):
        start = dump("swarm", count, 0)
        repeats = (10_000 // count) ** 2
        ours = Contender("ours-swarm", f"count={count} solver=direct", repeats=5 * repeats)
        plain = Contender("peer-pairs", start, count, repeats=repeats)
        tuned = Contender("peer-pairs-tuned", start, count, repeats=repeats)
        race([ours, plain, tuned], 9)
        for name, each in (("kinema", ours), ("a plain loop", plain), ("vectorised", tuned)):
            report.plot("a step of the swarm, all pairs", name, count, each.ms)
    report.speed("step, 10,000, direct", "a plain loop", timed(ours), timed(plain), 15)
    report.speed("step, 10,000, direct", "that loop, vectorised", timed(ours), timed(tuned))

    mesh = Contender("ours-swarm", "count=100000 solver=mesh", repeats=20)
    direct = Contender("ours-swarm", "count=100000 solver=direct")
    race([mesh, direct], 5)
    report.speed("step, 100,000, mesh", "our direct solver", timed(mesh), timed(direct), 100)
    line = "swarm --count 1000000 --steps 25"
    against_release_1(report, "step and picture, 1,000,000", line, 2, "step_ms", "draw_ms")
    steps_for = {10_000: 100, 100_000: 100, 1_000_000: 25}
    plot_with_release_1(report, "a step of the swarm, on the mesh", "swarm", steps_for)
    scaling(report, "swarm", "solver=mesh", 2, 15)
