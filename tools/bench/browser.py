"""The site, in Chromium."""
from contender import Contender, race
from report import Report, Result, timed

# A demo, its settings, the steps in one turn, and those that come before the first turn.
STEPS = [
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


def with_energy(contender: Contender) -> Result:
    return Result(contender.ms, f"kinetic energy {float(contender.accuracy):.3g}")


def browser(report: Report) -> None:
    report.heading("A step in a browser")
    for demo, settings, repeats, warm_up in STEPS:
        page = Contender("browser", "step", demo, settings, repeats=repeats, warm_up=warm_up)
        native = Contender(f"step-{demo}", settings, repeats=repeats, warm_up=warm_up, threads=1)
        race([page, native], 9)
        work = f"`{demo} {settings}`".replace(" `", "`")
        report.cost(work, "native, one thread", with_energy(page), with_energy(native), 2.5)
    report.heading("From Run to the new demo, in a browser")
    for demo in ("template", "bounce", "cannon", "gas"):
        editing = Contender("browser", "run", demo, warm_up=0)
        first = Result(editing.time(1), "")
        race([editing], 7)
        report.speed(f"`{demo}`, again", "the first time", timed(editing), first)
