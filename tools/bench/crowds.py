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


def plot_with_release_1(report: Report, panel: str, line: str, steps_for: dict[int, int]) -> None:
    for count, steps in steps_for.items():
        whole = f"{line} --count {count} --steps {steps} {TINY_PICTURE}"
        times = race_commands([Command(TODAY, whole), Command(release_1(), whole)], 3, "step_ms")
        for name, ms in zip(("kinema", "release 1"), times):
            report.plot(panel, name, count, ms)


# ---- The gas

# The size of a cell of Chipmunk's hash, and its cells for each disc.
HASHES: list[tuple[object, ...]] = [(1, 10), (1.5, 10), (2, 4), (3, 2)]
THREADS = {1: "one thread", 2: "two threads"}
GAS_PANEL = "a step of the gas"


def gas_against_release_1(report: Report) -> None:
    """Two copies at once share nothing, so they show the most that a second core can give."""
    line = f"gas --count 100000 --steps 300 {TINY_PICTURE}"
    ours, old = Command(TODAY, line, threads=2), Command(release_1(), line)
    commands = [ours, old, Command(release_1(), line, copies=2), Command(TODAY, line, threads=1)]
    our_ms, old_ms, copies_ms, alone_ms = race_commands(commands, 21, "step_ms")
    work, result = "step, 100,000, two threads", Result(our_ms, compare_bodies(ours, old))
    report.speed(work, "release 1", result, Result(old_ms, ""), 1.6)
    report.speed(work, "two copies of release 1 at once", result, Result(copies_ms, ""))
    alone = Result(alone_ms, compare_bodies(commands[-1], old))
    report.speed(work, "ours, one thread", result, alone)


def gas_against_chipmunk(
    report: Report, count: int, goal: float, hashes: list[tuple[object, ...]]
) -> tuple[object, ...]:
    """Returns the fastest of the hashes."""
    settled = dump("gas", count, 120)
    repeats = max(200_000 // count, 1)
    ours = Contender("ours-gas", f"count={count}", repeats=15 * repeats, warm_up=120)
    peers = {
        name: [
            Contender("peer-chipmunk", settled, count, *cells, threads, repeats=repeats)
            for cells in hashes
        ]
        for threads, name in THREADS.items()
    }
    every_peer = [peer for some in peers.values() for peer in some]
    race([ours, *every_peer], 11)
    report.plot(GAS_PANEL, "Chipmunk", count, fastest(every_peer).ms)
    for name, some in peers.items():
        if count > 1000:
            theirs = timed(fastest(some))
            report.speed(f"step, {count:,}", f"Chipmunk 7, {name}", timed(ours), theirs, goal)
    return fastest(every_peer).arguments[2:4]


def gas(report: Report) -> None:
    report.heading("`gas`")
    plot_with_release_1(
        report, GAS_PANEL, "gas", {1000: 999, 10_000: 999, 10**5: 240, 10**6: 60}
    )
    gas_against_release_1(report)
    for count, goal in ((1000, 0), (10_000, 10), (100_000, 30)):
        best_hash = gas_against_chipmunk(report, count, goal, HASHES)
    gas_against_chipmunk(report, 1_000_000, 0, [best_hash])  # all four would take too long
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
    new, old = (
        Command(place, "swarm --count 1000000 --steps 25") for place in (TODAY, release_1())
    )
    new_ms, old_ms = race_commands([new, old], 15, "step_ms", "draw_ms")
    result = Result(new_ms, compare_bodies(new, old))
    report.speed("step and picture, 1,000,000", "release 1", result, Result(old_ms, ""), 2)
    steps_for = {10_000: 100, 100_000: 100, 1_000_000: 25}
    plot_with_release_1(report, "a step of the swarm, on the mesh", "swarm", steps_for)
    scaling(report, "swarm", "solver=mesh", 2, 15)
