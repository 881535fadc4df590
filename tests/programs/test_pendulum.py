import math

import pytest
from pytest import approx

from kinema import INTEGRATORS, RED, last, patch, picture, rows, run, scene, table

ENERGY = 2595.33936


@pytest.mark.parametrize(
    "flags, place",
    [
        ("--integrator rk4 --dt 1/600", (404.2259553, 215.0727913)),
        ("", (404.1643541, 215.1025267)),
        ("--classic", (407.2769546, 212.9834319)),
    ],
)
def test_positions_at_ten_seconds(flags, place):
    end = last(f"pendulum --time 10 {flags}")
    assert (end.x, end.y) == approx(place, abs=1e-7)


def test_energy_errors_over_a_minute():
    errors = {}
    for integrator in INTEGRATORS:
        path = rows(f"pendulum --time 60 --integrator {integrator}")
        assert path[0].energy == approx(ENERGY, abs=1e-5)
        errors[integrator] = [row.energy / path[0].energy - 1 for row in path]
    assert max(errors["euler"]) == approx(29.9, abs=0.05)
    assert (min(errors["semi-implicit"]), max(errors["semi-implicit"])) == approx(
        (-0.009, 0.024), abs=6e-4
    )
    assert max(map(abs, errors["verlet"])) == approx(2e-4, rel=0.25)
    assert max(map(abs, errors["rk4"])) == approx(6e-8, rel=0.1)


@pytest.mark.parametrize("band", ["spring", "slack"])
def test_it_hangs_at_its_stretched_length(band):
    end = last(f"pendulum --band {band} --damping 1 --time 120")
    assert (end.x, end.y, end.stretch) == approx((512, 300 + 219.6, 19.6), abs=1e-6)


def test_a_slack_band_does_not_push():
    end = last("pendulum --band slack --time 0.5")
    assert (end.x, end.y) == approx((650, 200 + 98 / 8))


def test_verlet_blows_up_past_its_limit_and_keeps_the_finite_rows():
    run("pendulum --stiffness 1400 --time 15")
    done = run("pendulum --stiffness 1500 --time 15 --csv -", status=2)
    path = table(done.stdout)
    assert "blew up" in done.stderr and "smaller dt" in done.stderr
    assert [row.step for row in path] == list(range(len(path))) and len(path) > 100
    assert all(math.isfinite(value) for row in path for value in row.values())


@pytest.mark.parametrize("integrator", INTEGRATORS)
def test_no_nan_on_the_pivot(integrator):
    path = rows(f"pendulum --x 512 --y 300 --vx 0 --weight 0 --steps 5 --integrator {integrator}")
    assert (path[-1].x, path[-1].y, path[-1].energy) == (512, 300, 10000)


def test_a_throw_takes_the_last_tenth_of_a_second():
    moves = [f"{n} = move {100 + (n - 10) ** 2} 50" for n in range(11, 30)]
    events = scene("10 = press 100 50", *moves, "30 = release 500 50")
    path = rows("pendulum --stiffness 0 --weight 0 --steps 31", *events)
    assert (path[21].x, path[21].vx) == (200, 0)
    assert (path[31].vx, path[31].vy) == approx(((500 - 296) / 0.1, 0))


def test_a_pointer_that_has_stopped_just_lets_go():
    events = scene("1 = press 0 0", "2 = move 90 90", "20 = release 90 90")
    end = last("pendulum --stiffness 0 --weight 0 --steps 30", *events)
    assert (end.x, end.y) == (90, 90)


def test_a_change_of_mass_acts_at_once():
    path = rows("pendulum --stiffness 0 --steps 2", *scene("1 = set mass 0.2"))
    assert (path[1].vy, path[2].vy) == approx((98 / 60, (98 + 49) / 60))


def test_the_picture_is_in_the_exercises_own_pixels():
    ball = patch(picture("pendulum --steps 0"), RED)
    assert (ball.x, ball.y) == (600, 200)
    assert ball.area == approx(math.pi * 19.5**2, rel=0.02)


def test_the_motion_moves_with_the_pivot():
    usual = last("pendulum --time 2")
    moved = last("pendulum --time 2 --pivot-x 12 --pivot-y 0 --x 100 --y -100")
    assert (moved.x + 500, moved.y + 300, moved.energy) == approx((usual.x, usual.y, ENERGY), 1e-3)
