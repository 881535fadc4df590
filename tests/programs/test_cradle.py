"""cradle: n balls in, n balls out."""
from math import cos, hypot, radians, sqrt

import pytest
from pytest import approx

from kinema import INTEGRATORS, refused, rows, scene


def speeds(row, balls):
    return [hypot(row[f"vx{i + 1}"], row[f"vy{i + 1}"]) for i in range(balls)]


@pytest.mark.parametrize("lifted, balls", [(1, 2), (1, 5), (2, 5), (3, 5), (4, 5), (5, 12)])
def test_as_many_leave_as_came_in(lifted, balls):
    run = rows(f"cradle --lifted {lifted} --balls {balls} --angle 30 --integrator rk4 --time 9.5")
    for row in (run[400], run[-1]):  # after the first hit, and after the ninth
        assert speeds(row, balls)[: balls - lifted] == approx([0] * (balls - lifted), abs=1e-9)
        out = sqrt(2 * 9.81 * (1 - cos(radians(30)) - row[f"y{balls}"]))
        assert speeds(row, balls)[balls - lifted :] == approx([out] * lifted, abs=1e-9)
        assert row.momentum == approx(lifted * row[f"vx{balls}"], abs=1e-9)


@pytest.mark.parametrize("integrator", INTEGRATORS)
def test_under_every_integrator_the_others_stay_still(integrator):
    row = rows(f"cradle --lifted 2 --integrator {integrator} --steps 400")[-1]
    assert max(speeds(row, 5)[:3]) < 1e-9 < 1 < min(speeds(row, 5)[3:])


@pytest.mark.parametrize("restitution", [0, 0.5, 0.9])
def test_a_soft_hit_keeps_the_momentum(restitution):
    run = rows(f"cradle --restitution {restitution} --integrator rk4 --time 20")
    hit = next(i for i, row in enumerate(run) if row.vx5 > 0)
    assert run[hit].momentum == approx(run[hit - 1].momentum, rel=1e-3)
    assert run[-1].energy == approx(run[0].energy / 5, rel=0.02)  # at last they swing as one


def test_a_drag_lifts_the_balls_outside_it():
    run = rows("cradle --lifted 0 --steps 500", *scene("0 = press 0.25 0", "5 = release 1.25 0"))
    assert [run[6].x3, run[6].x4, run[6].x5] == approx(
        [0, 0.25 + 0.5**0.5, 0.5 + 0.5**0.5], abs=1e-4
    )
    assert [speed > 1e-9 for speed in speeds(run[-1], 5)] == [True, True, False, False, False]


def test_more_lifted_than_there_are_is_refused():
    assert "lifted cannot be more than balls" in refused("cradle --lifted 6 --steps 1")
