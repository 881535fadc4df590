import math
import random

import pytest
from pytest import approx

from kinema import BLUE, INTEGRATORS, last, patch, picture, rows, run, scene


def test_flight_range_and_top():
    path = rows("bounce --time 7.6")
    assert (path[375].y, path[375].vy) == approx((-0.09375, 0), abs=1e-12)
    assert (path[750].x, path[750].y) == approx((-1.5 + 2.25, -1.5), abs=1e-12)
    assert (path[749].bounces, path[751].bounces) == (0, 1)


def test_a_million_steps_follow_the_closed_form():
    for row in rows("bounce --steps 1000000 --every 9973"):
        flown = row.t % 7.5
        assert row.y == approx(-1.5 + 0.75 * flown - 0.1 * flown**2, abs=1e-6)
        assert row.x == approx(1.8 - abs((0.3 + 0.3 * row.t) % 7.2 - 3.6), abs=1e-6)


DROP = "bounce --y -0.5 --vx 0 --vy 0 --gravity 9.8"


def test_a_damped_ball_rests_when_its_series_of_bounces_ends():
    path = rows(DROP, "--restitution", 0.5, "--time", 3)
    assert max(row.t for row in path if row.vy != 0) == approx(1.355, abs=0.011)


@pytest.mark.parametrize("integrator", INTEGRATORS)
@pytest.mark.parametrize("restitution", [0, 0.5, 0.9])
@pytest.mark.parametrize("dt", [0.001, 0.01, 0.1])
def test_rest_has_no_jitter_no_sinking_and_no_more_impacts(integrator, restitution, dt):
    flags = f"--integrator {integrator} --restitution {restitution} --dt {dt} --time 30 --every 7"
    path = rows(f"{DROP} {flags}")
    assert min(row.y for row in path) == -1.5
    assert {(row.y, row.vy, row.bounces) for row in path if row.t > 25} == {
        (-1.5, 0, path[-1].bounces)
    }


def test_an_elastic_bounce_never_becomes_rest():
    end = last("bounce --vx 0 --vy 1e-4 --time 1.0005 --dt 0.0115")
    assert end.bounces == 1000
    assert end.energy == approx(5e-9, rel=1e-4)


def test_a_corner_counts_twice_and_lets_go():
    end = last("bounce --gravity 0 --x 0.8 --y -0.5 --vx 1 --vy -1 --dt 0.3 --steps 5")
    assert (end.x, end.y, end.vx, end.vy, end.bounces) == approx((1.3, -1, -1, 1, 2))


def test_no_tunnelling_at_any_speed():
    end = last("bounce --gravity 0 --x 0 --y 0 --vy 0 --vx 1e7 --steps 10")
    assert end.bounces == math.floor((1e6 + 1.8) / 3.6)
    assert end.x == approx(1.8 - abs((1e6 + 1.8) % 7.2 - 3.6), abs=1e-4)


@pytest.mark.parametrize("seed", range(60))
def test_random_throws_stay_inside_and_gain_nothing(seed):
    pick = random.Random(seed)
    integrator = INTEGRATORS[seed % 4]
    restitution = pick.choice([1, 1, 0, pick.random()])
    radius = pick.uniform(0.01, 1)
    path = rows(
        f"bounce --steps 200 --integrator {integrator} --restitution {restitution}",
        *("--radius", radius, "--x", pick.uniform(-1, 1), "--y", pick.choice([-1.5, 1])),
        *("--vx", pick.gauss(0, 20), "--vy", pick.gauss(0, 5)),
        *("--gravity", 10 ** pick.uniform(-2, 2), "--dt", 10 ** pick.uniform(-3, 0.5)),
    )
    assert all(row.y >= -1.5 and abs(row.x) <= 2 - radius for row in path)
    if integrator != "euler":
        assert all(b.energy <= a.energy * (1 + 1e-9) + 1e-12 for a, b in zip(path, path[1:]))
    if integrator in ("verlet", "rk4") and restitution == 1:
        assert path[-1].energy == approx(path[0].energy, rel=1e-9)


def test_classic_is_the_textbook_loop():
    x, y, vx, vy = -1.5, -1.5, 0.317, 0.7531
    for row in rows("bounce --classic --vx 0.317 --vy 0.7531 --steps 5000")[1:]:
        vy -= 0.2 * 0.01
        x, y = x + vx * 0.01, y + vy * 0.01
        vx, vy = -vx if abs(x) >= 1.8 else vx, -vy if y <= -1.5 else vy
        assert (row.x, row.y, row.vx, row.vy) == (x, y, vx, vy)


def test_classic_loses_speed_then_sticks_and_sinks():
    path = rows("bounce --classic --mode track --steps 150000")
    leaving = [b.vy for a, b in zip(path, path[1:]) if b.bounces > a.bounces]
    assert leaving[0] - leaving[2] == approx(0.004)
    assert leaving[2] - leaving[4] == approx(0.004)
    assert max(row.step for row in path if row.y > -1.5 + 1e-9) == approx(140625, abs=3)
    assert path[-1].y < -1.55


def test_a_click_holds_the_ball_then_throws_it_again():
    path = rows("bounce --steps 400", *scene("300 = press 0 0", "350 = release 0.05 0.05"))
    assert path[300].x == approx(-0.6)
    assert {(row.x, row.y, row.vx) for row in path[301:351]} == {(-1.5, -1.5, 0)}
    assert (path[400].x, path[400].y) == (path[50].x, path[50].y)


def test_a_drag_aims_this_throw_and_later_ones():
    events = "10 = press 1 1", "20 = release 1.4 1.9", "99 = press 0 0", "99 = release 0 0"
    path = rows("bounce --steps 100", *scene(*events))
    assert (path[21].vx, path[21].vy) == approx((0.4, 0.898))
    assert (path[100].vx, path[100].vy) == approx((0.4, 0.898))


def test_on_the_track_a_press_keeps_x_and_holding_charges():
    events = scene("2000 = press 0 0", "2500 = release 0 0")
    end = last("bounce --mode track --launch charge --steps 2501", *events)
    assert (end.x, end.vx) == approx((4.5 + 0.005, 0.5))


def test_a_start_inside_a_wall_is_moved_clear():
    done = run("bounce --x 7 --y -9 --steps 0")
    assert "0,0,1.8,-1.5," in done.stdout and "wall" in done.stderr


@pytest.mark.parametrize("width, height", [(600, 600), (333, 500), (1366, 401)])
def test_the_ball_is_round_and_where_the_closed_form_puts_it(width, height):
    ball = patch(picture(f"bounce --time 3.75 --size {width}x{height}"), BLUE)
    scale = min(width, height) / 4
    assert (ball.x, ball.y) == approx(
        (width / 2 - 0.375 * scale, height / 2 + 0.09375 * scale), abs=0.75
    )
    assert ball.width == approx(ball.height, abs=1)
    assert ball.area == approx(math.pi * (0.2 * scale - 0.5) ** 2, rel=0.02)


def test_the_picture_is_as_steady_far_away():
    for steps in range(200, 205):
        near, far = (
            picture(f"bounce --mode track --show trail --x {x} --steps {steps}") for x in (0, 1e7)
        )
        assert patch(near, BLUE) == patch(far, BLUE)
        sky = (0, 0, 600, 550)
        assert max(abs(a - b) for a, b in zip(*(i.crop(sky).tobytes() for i in (near, far)))) < 12


@pytest.mark.parametrize("mode", ["walls", "track"])
@pytest.mark.parametrize("time", [1, 10, 25])
def test_the_view_keeps_a_high_throw_in_sight(mode, time):
    ball = patch(picture(f"bounce --mode {mode} --vy 5 --vx 3 --bare --time {time}"), BLUE)
    assert 5 < ball.y < 595 and 5 < ball.x < 595


def test_a_lower_floor_is_reached_when_the_formula_says():
    landing = next(row for row in rows("bounce --floor -2 --vx 0 --time 9") if row.bounces)
    assert 0 <= landing.t - (0.75 + math.sqrt(0.75**2 + 2 * 0.2 * 0.5)) / 0.2 < 0.01
    assert landing.energy == approx(0.75**2 / 2 + 0.2 * 0.5)


@pytest.mark.parametrize("rule, y", [("flip", -1.7), ("clamp", -1.5), ("mirror", -1.3)])
def test_where_each_rule_leaves_a_ball_that_went_into_the_floor(rule, y):
    after = last(f"bounce --contacts {rule} --gravity 0 --y -1.4 --vy -3 --dt 0.1 --steps 1")
    assert (after.y, after.vy, after.bounces) == approx((y, 3, 1))
