"""beads, against the times down a line, a circle and a cycloid."""
from math import asin, hypot, pi, sin, sqrt

import pytest
from pytest import approx

from kinema import last, rows, scene


def time_down_the_arc(r, g):
    """A quarter of a pendulum's period, by the arithmetic-geometric mean."""
    radius = (pi**2 + 4) / 4
    a, b = 1, sqrt(1 - sin(asin(pi / radius) / 2) ** 2)
    for _ in range(20):
        a, b = (a + b) / 2, sqrt(a * b)
    return pi / 2 * sqrt(radius * r / g) / a


@pytest.mark.parametrize("r, g", [(1, 9.81), (0.2, 9.81), (3, 1.62)])
def test_the_cycloid_wins_the_race(r, g):
    end = last(f"beads --radius {r} --gravity {g} --integrator rk4 --time 6")
    wanted = [hypot(pi, 2) * sqrt(r / g), time_down_the_arc(r, g), pi * sqrt(r / g)]
    assert [end.time1, end.time2, end.time3] == approx(wanted, abs=1e-6)
    assert end.time3 < end.time2 < end.time1 and end.time4 is None and end.kinetic == 0


@pytest.mark.parametrize("r, g", [(1, 9.81), (0.2, 9.81), (3, 1.62)])
def test_all_four_reach_the_bottom_together(r, g):
    run = rows(
        f"beads --race tautochrone --radius {r} --gravity {g} --integrator rk4 --time 6 --every 60"
    )
    assert len({round(run[0][f"y{i}"] / r, 1) for i in "1234"}) == 4
    assert [run[-1][f"time{i}"] for i in "1234"] == approx([pi * sqrt(r / g)] * 4, abs=1e-6)
    assert run[-1].energy == approx(run[0].energy, rel=1e-6)


def test_a_bead_dragged_anywhere_takes_the_same_time():
    events = ["100 = press -3 2", "110 = move 2 3", "120 = release 2 0.3"]
    run = rows("beads --race tautochrone --integrator rk4 --time 2", *scene(*events))
    assert 1.5 < run[121].x1 < 2 and run[121].time1 is None
    assert [run[-1].time1, run[-1].time4] == approx([pi / sqrt(9.81)] * 2, abs=1e-6)
