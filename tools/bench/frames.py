"""Whole pictures, the discs in them, and what a window costs."""
import re
import subprocess
import time
from pathlib import Path

from contender import ROOT, Contender, fastest, race
from release import TODAY, Command, compare_pictures, race_commands, release_1
from report import Report, Result, timed

FULL_SCREEN = "--size 1920x1080"
OVERLAYS = "--show hud,trail,vectors,energy,phase,exact,integrators,panel"


def against_opengl(ours: Command) -> str:
    legacy = Command(TODAY, f"{ours.line} --renderer legacy")
    return compare_pictures(ours, legacy) + " as `legacy`"


def frames(report: Report) -> None:
    report.heading("A picture of 1920 × 1080")
    for work, flags, goal in [
        ("`pendulum`, all overlays and the panel", f"pendulum --time 10 {OVERLAYS}", 2.5),
        ("`balloon`", "balloon --time 5", 2),
        ("`hop`", "hop --time 5", 2),
    ]:
        ours, old = (Command(folder, f"{flags} {FULL_SCREEN}") for folder in (TODAY, release_1()))
        our_ms, old_ms = race_commands([ours, old], 9, "draw_ms")
        # The panel and the plots have been laid out anew since then.
        accuracy = against_opengl(ours) if OVERLAYS in flags else compare_pictures(ours, old)
        report.speed(work, "release 1", Result(our_ms, accuracy), Result(old_ms, ""), goal)
    slowest_demo(report, old)


def slowest_demo(report: Report, old: Command) -> None:
    demos = re.findall(
        r"^kinema_add_demo\((\w+)", (ROOT / "demos/CMakeLists.txt").read_text(), re.M
    )
    every = [Command(TODAY, f"{demo} --steps 120 {FULL_SCREEN}") for demo in demos]
    times = race_commands(every, 3, "draw_ms")
    slowest = times.index(max(times))
    our_ms, old_ms = race_commands([every[slowest], old], 9, "draw_ms")
    ours = Result(our_ms, against_opengl(every[slowest]))
    work = f"the slowest demo, `{demos[slowest]}`"
    report.speed(work, f"release 1's `{old.line.split()[0]}`", ours, Result(old_ms, ""), 2)


def processor_seconds(process: subprocess.Popen[bytes]) -> float:
    threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def share_of_a_core(command: Command, settling: float) -> Result:
    with subprocess.Popen(command.words(), stdout=subprocess.DEVNULL) as window:
        time.sleep(settling)
        before = processor_seconds(window)
        time.sleep(4)
        used = processor_seconds(window) - before
        window.terminate()
    return Result(100 * used / 4, "", "%")


def windows(report: Report) -> None:
    report.heading("The share of a core that a window of that size uses")
    paused = Path("paused.ini")
    paused.write_text("[scene]\npaused = on\n")
    for work, flags, settling in [
        ("`balloon`, playing", "balloon", 2),
        ("`bounce`, at rest", "bounce --vx 0 --restitution 0", 9),
        ("`balloon`, paused", f"balloon --load {paused}", 2),
    ]:
        ours, old = (Command(folder, f"{flags} {FULL_SCREEN}") for folder in (TODAY, release_1()))
        report.cost(
            work, "release 1", share_of_a_core(ours, settling), share_of_a_core(old, settling)
        )


def discs(report: Report) -> None:
    report.heading("Drawing discs")
    for count in (1000, 10_000, 100_000):
        repeats = min(100_000 // count, 20)
        ours = {
            way: Contender("ours-discs", count, way, repeats=repeats) for way in ("auto", "shader")
        }
        fans = Contender("peer-fans", count, repeats=repeats)
        sfml = [
            Contender("peer-sfml", count, shape, edges, repeats=repeats)
            for shape in ("quads", "triangles")
            for edges in ("smooth", "sharp")
        ]
        race([*ours.values(), fans, *sfml], 11)
        for way, contender in ours.items():
            report.plot("drawing discs", f"kinema, {way}", count, contender.ms)
            if count > 1000:
                work = f"{count:,}, `{way}`"
                report.speed(work, "`glBegin` fans", timed(contender), timed(fans), 15)
                report.speed(work, "SFML, batched", timed(contender), timed(fastest(sfml)), 8)
        report.plot("drawing discs", "glBegin fans", count, fans.ms)
        report.plot("drawing discs", "SFML", count, fastest(sfml).ms)
