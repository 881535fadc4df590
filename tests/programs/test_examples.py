"""The exercises in demos/examples/, which must stay short and right."""
from math import cos, hypot, radians, sqrt

import pytest
from pytest import approx

from kinema import BUILD, ROOT, last, rows, table
from kinema import run as run_demo

EXAMPLE = f"{BUILD}/tests/example-"


@pytest.mark.parametrize("name", ["coupled", "pool", "sparks", "valley"])
def test_it_is_under_70_lines(name):
    assert len((ROOT / f"demos/examples/{name}.c").read_text().splitlines()) < 70


def test_coupled_pendulums_are_the_sum_of_two_modes():
    together, against, half = sqrt(9.81), sqrt(9.81 + 2), radians(0.01) / 2
    for row in rows(f"{EXAMPLE}coupled --angle 0.01 --integrator rk4 --time 20 --every 60"):
        wanted = half * (cos(together * row.t) - cos(against * row.t))
        assert row.x2 - 0.5 == approx(wanted, abs=1e-3 * half)


def test_the_break_is_even_and_stays_on_the_table():
    run = rows(f"{EXAMPLE}pool --time 15 --every 48")
    assert run[1].vy12 == approx(-run[1].vy16) and run[1].vy16 > 1
    assert all(abs(row[f"y{i + 1}"]) < 0.635 for row in run for i in range(16))
    assert run[-1].kinetic < 1e-6


def test_the_block_stops_in_the_valley_where_friction_can_hold_it():
    end = last(f"{EXAMPLE}valley --time 30")
    assert end.kinetic == 0 and 0 < abs(end.x / end.y) <= 0.1 + 0.007  # half a segment more
    assert hypot(end.x, end.y) == approx(4.8, abs=1e-3)


def test_sparks_come_and_go_and_stay_above_the_floor():
    run = rows(f"{EXAMPLE}sparks --time 5 --every 60")
    assert [row.sparks for row in run] == approx([0, 1200, 2400, 3600, 3600, 3600], abs=20)
    assert min(row.y for row in table(run_demo(f"{EXAMPLE}sparks --time 3 --dump -").stdout)) > 0
