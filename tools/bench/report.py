"""The one table, which is printed row by row, and the points for the chart."""
from dataclasses import dataclass

from contender import Contender


@dataclass
class Result:
    amount: float
    accuracy: str
    unit: str = "ms"

    def __str__(self) -> str:
        if self.unit == "ms" and self.amount < 0.1:
            return str(Result(1000 * self.amount, self.accuracy, "µs"))
        digits = f"{self.amount:.0f}" if self.amount >= 99.95 else f"{self.amount:#.3g}"
        return f"{digits} {self.unit}"


def timed(contender: Contender) -> Result:
    return Result(contender.ms, contender.accuracy)


class Report:
    def __init__(self) -> None:
        self.lines: list[str] = []
        # For each panel of the chart, and each line in it: the milliseconds for so many bodies.
        self.curves: dict[str, dict[str, dict[int, float]]] = {}
        self.row("work", "against", "ours", "theirs", "ratio", "goal", "our accuracy", "theirs")
        self.row(*["---"] * 8)

    def row(self, *cells: str) -> None:
        self.lines.append("| " + " | ".join([*cells, *[""] * (8 - len(cells))]) + " |")
        print(self.lines[-1], flush=True)

    def heading(self, title: str) -> None:
        self.row(f"**{title}**")

    def pair(self, work: str, peer: str, ours: Result, theirs: Result, *verdict: str) -> None:
        self.row(work, peer, str(ours), str(theirs), *verdict, ours.accuracy, theirs.accuracy)

    def speed(self, work: str, peer: str, ours: Result, theirs: Result, least: float = 0) -> None:
        ratio = theirs.amount / ours.amount
        goal = f"≥ {least}×" + ("" if ratio >= least else ", MISSED") if least else ""
        self.pair(work, peer, ours, theirs, f"{ratio:#.3g}".rstrip(".") + "× as fast", goal)

    def cost(self, work: str, peer: str, ours: Result, theirs: Result, most: float = 0) -> None:
        ratio = ours.amount / theirs.amount
        goal = f"≤ {most}×" + ("" if ratio <= most else ", MISSED") if most else ""
        self.pair(work, peer, ours, theirs, f"{ratio:#.3g}".rstrip(".") + "× as much", goal)

    def plot(self, panel: str, curve: str, bodies: int, ms: float) -> None:
        self.curves.setdefault(panel, {}).setdefault(curve, {})[bodies] = ms
