"""Times kinema beside its peers, and prints a Markdown table: bench [--update | PART...]

With no part it runs them all, and draws a chart. --update also puts both into the docs.
"""
import os
import re
import shutil
import sys
import tempfile

from browser import browser
from chart import draw_chart
from contender import BUILD, ROOT
from crowds import gas, swarm
from few_bodies import explaining, pendulums
from frames import discs, frames, windows
from heaps import heaps
from report import Report

PARTS = {
    "frames": frames,
    "windows": windows,
    "discs": discs,
    "gas": gas,
    "swarm": swarm,
    "heaps": heaps,
    "pendulums": pendulums,
    "explain": explaining,
    "web": browser,
}
CHART = BUILD / "performance.png"


def update_docs(report: Report) -> None:
    page = ROOT / "docs/performance.md"
    table = "\n".join(report.lines) + "\n"
    page.write_text(re.sub(r"(^\|.*\n)+", lambda _: table, page.read_text(), count=1, flags=re.M))
    shutil.copy(CHART, ROOT / "docs/images")


def main(words: list[str]) -> int:
    names = [] if words == ["--update"] else words
    if not set(names) <= set(PARTS):
        print(f"bench takes --update alone, or any of: {' '.join(PARTS)}", file=sys.stderr)
        return 2
    report = Report()
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for name in names or PARTS:
            PARTS[name](report)
        os.chdir(ROOT)
    if not names:
        draw_chart(report, CHART)
        print(f"The chart is {CHART}", file=sys.stderr)
    if words == ["--update"]:
        update_docs(report)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
