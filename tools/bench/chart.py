"""Time against bodies, drawn by gnuplot."""
import math
import subprocess
from pathlib import Path

from report import Report

# Ours are blue, and the peers warm. Each also has a mark of its own, for eyes that see no colour.
OUR_COLORS = ["#0072b2", "#56b4e9"]
OTHER_COLORS = ["#d55e00", "#e69f00", "#cc79a7"]
MARKS = [7, 5, 9, 11, 13]

SETTINGS = """
set terminal pngcairo size 1200,800 font "DejaVu Sans,10"
set multiplot layout 2,3
set logscale xy
set xlabel "bodies"
set ylabel "milliseconds"
set format y "%g"
set grid linetype 1 linecolor "#e0e0e0"
set border 3
set tics nomirror
set key top left Left reverse samplen 2
"""


def panel(title: str, curves: dict[str, dict[int, float]]) -> str:
    counts = [count for points in curves.values() for count in points]
    times = [ms for points in curves.values() for ms in points.values()]
    ours, others = iter(OUR_COLORS), iter(OTHER_COLORS)
    styles = [
        f'"-" title "{name}" with linespoints linewidth 2 pointtype {mark}'
        f' linecolor "{next(ours if name.startswith("kinema") else others)}"'
        for name, mark in zip(curves, MARKS)
    ]
    headroom = (max(times) / min(times)) ** (0.12 * len(curves))  # for the key
    lines = [
        f'set title "{title}" font ",12"',
        "set xtics (" + ", ".join(f'"{count:,}" {count}' for count in set(counts)) + ")",
        f"set xrange [{min(counts) / 1.5}:{max(counts) * 1.5}]",
        f"set yrange [{10 ** math.floor(math.log10(min(times)))}:{max(times) * headroom}]",
        "plot " + ", ".join(styles),
    ]
    for points in curves.values():
        lines += [*(f"{count} {ms}" for count, ms in sorted(points.items())), "e"]
    return "\n".join(lines) + "\n"


def draw_chart(report: Report, path: Path) -> None:
    script = SETTINGS + "".join(panel(*entry) for entry in report.curves.items())
    path.write_bytes(subprocess.check_output(["gnuplot"], input=script.encode()))
