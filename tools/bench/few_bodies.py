"""Pendulums, and explaining a table."""
import json
import statistics
import time
from pathlib import Path

from contender import Contender, race
from release import TODAY, Command
from report import Report, Result, timed


def pendulums(report: Report) -> None:
    report.heading("A step of a pendulum")
    ours = Contender("ours-pendulum", repeats=1_000_000)
    bare = Contender("peer-verlet", repeats=1_000_000)
    race([ours, bare], 15)
    report.cost("`pendulum`", "a bare loop", timed(ours), timed(bare), 8)

    entries = {"ours, `verlet`": ("ours-swing", "verlet")}
    for name, program in (("Chipmunk 7", "chipmunk"), ("Box2D 2.4", "box2d")):
        entries[name] = (f"peer-{program}-pendulum", "1")
        entries[f"{name}, 32 steps"] = (f"peer-{program}-pendulum", "32")
    ours = Contender("ours-swing", "rk4", repeats=5000)
    peers = {name: Contender(*command, repeats=5000) for name, command in entries.items()}
    race([ours, *peers.values()], 9)
    for name, peer in peers.items():
        report.speed("`swing`, `rk4`", name, timed(ours), timed(peer))


def write_table(line: str, rows: int) -> Path:
    """Without the energies and the readouts, which a learner's table would lack."""
    printed = Command(TODAY, line).output(f"--steps={rows}", "--csv=-").decode()
    table = Path(f"table-{rows}.csv")
    table.write_text("".join(",".join(row.split(",")[:6]) + "\n" for row in printed.splitlines()))
    return table


def explain_once(table: Path) -> Result:
    start = time.perf_counter()
    printed = Command(TODAY, "explain --json").output(table)
    taken = 1000 * (time.perf_counter() - start)
    return Result(taken, f"finds `{json.loads(printed)['bodies'][0]['law']}`")


def explaining(report: Report) -> None:
    report.heading("`explain`")
    for line in ("orbit --force=inverse-square", "bounce"):
        tables = [write_table(line, rows) for rows in (1_000_000, 100_000)]
        turns = [[explain_once(table) for table in tables] for _ in range(3)]
        large, small = (
            Result(statistics.median(result.amount for result in results), results[0].accuracy)
            for results in zip(*turns)
        )
        report.cost(f"1,000,000 rows of `{line.split()[0]}`", "100,000 rows", large, small, 11)
