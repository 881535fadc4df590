"""Heaps of discs, and cloth. They change as they go, so each time is a mean over the whole trial."""
import statistics

from contender import Contender
from report import Report, Result

FRAMES = 600
PATIENCE = 60_000  # ms; an engine that has taken so long is stopped

# For each trial: our sub-steps, the tuning of each engine, and the goal against Chipmunk.
TRIALS = {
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


def mean(contender: Contender) -> Result:
    return Result(statistics.mean(contender.times), contender.accuracy)


def while_awake(contender: Contender) -> Result:
    """A frame of a heap that has gone to sleep takes a small part of an early one's time."""
    least = statistics.mean(contender.times[:60]) / 5
    awake = [taken for taken in contender.times if taken > least]
    return Result(statistics.mean(awake), contender.accuracy)


def name_of(trial: str, size: int) -> str:
    return f"{size:,} discs" if trial == "discs" else f"cloth, {size} × {size}"


def against_engines(report: Report, trial: str, size: int) -> None:
    substeps, for_chipmunk, for_box2d, goal = TRIALS[trial, size]
    ours = Contender("ours-heaps", trial, size, substeps, warm_up=0, threads=1)
    peers = {
        name: (Contender(f"peer-{program}-heaps", trial, size, *tuning, warm_up=0), least)
        for name, program, tuning, least in [
            ("Chipmunk 7, tuned", "chipmunk", for_chipmunk, goal),
            ("Box2D 2.4, tuned", "box2d", for_box2d, 1),
            ("Chipmunk 7, defaults", "chipmunk", (), 0),
            ("Box2D 2.4, defaults", "box2d", (), 1),
        ]
    }
    race_frames([ours, *(peer for peer, _ in peers.values())])
    panel, bodies = ("a heap, while awake", size) if trial == "discs" else ("cloth", size * size)
    report.plot(f"a frame of {panel}", "kinema", bodies, while_awake(ours).amount)
    for name, (peer, least) in peers.items():
        report.speed(name_of(trial, size), name, mean(ours), mean(peer), least)
        if name.endswith("tuned"):
            report.plot(f"a frame of {panel}", name, bodies, while_awake(peer).amount)


def heaps(report: Report) -> None:
    report.heading("A frame of a heap or a cloth")
    for trial, size in TRIALS:
        against_engines(report, trial, size)
    for trial, sizes in (("discs", (2000, 20_000)), ("cloth", (44, 139))):
        small, large = (Contender("ours-heaps", trial, size, 40, warm_up=0) for size in sizes)
        race_frames([small, large])
        work, peer = f"{name_of(trial, sizes[1])}, while awake", f"ours, {name_of(trial, sizes[0])}"
        report.cost(work, peer, while_awake(large), while_awake(small), 15)
