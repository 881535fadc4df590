"""planets, against Kepler's third law and what is conserved."""
from math import atan2, dist, hypot, pi, remainder, sqrt

import pytest
from pytest import approx

from kinema import last, rows, scene

AU, DAY = 1.495978707e11, 86400
SUN, EARTH_AND_MOON = 1.32712e20, 4.03490e14  # G M


def period_and_axis(run, body):
    """Of its first turn round body 1."""
    path = [(row[f"x{body}"] - row.x1, row[f"y{body}"] - row.y1) for row in run]
    turned = 0
    for i in range(1, len(path)):
        turn = remainder(atan2(*path[i - 1]) - atan2(*path[i]), 2 * pi)
        turned += turn
        if turned > 2 * pi:
            distances = [hypot(*point) for point in path[:i]]
            period = run[i].t - run[1].t * (turned - 2 * pi) / turn
            return period, (min(distances) + max(distances)) / 2


def test_keplers_third_law():
    run = rows(f"planets --integrator rk4 --time {700 * DAY} --every 6")
    for body, days in [(2, 87.97), (3, 224.7), (4, 365.25), (5, 687.0)]:
        period, axis = period_and_axis(run, body)
        assert period == approx(2 * pi * sqrt(axis**3 / SUN), rel=2e-4)
        assert period / DAY == approx(days, rel=3e-4)


def test_the_month():
    period, axis = period_and_axis(
        rows(f"planets --system earth-moon --integrator rk4 --time {28 * DAY} --every 6"), 2
    )
    assert period == approx(2 * pi * sqrt(axis**3 / EARTH_AND_MOON), rel=1e-5)
    assert period / DAY == approx(27.3, abs=0.05)


def test_the_figure_of_eight_closes():
    run = rows(f"planets --system figure-eight --integrator rk4 --time {400 * DAY}")

    def from_start(row):
        return max(
            dist((row[f"x{i}"], row[f"y{i}"]), (run[0][f"x{i}"], run[0][f"y{i}"])) for i in "123"
        )

    nearest = min(run[100:], key=from_start)
    assert nearest.t / DAY == approx(367.74, abs=0.03) and from_start(nearest) < 4e-4 * AU


@pytest.mark.parametrize("system", ["solar", "earth-moon"])
def test_angular_momentum_and_energy_are_kept(system):
    run = rows(f"planets --system {system} --integrator rk4 --steps 20000 --every 20000")
    assert run[1].angular_momentum == approx(run[0].angular_momentum, rel=1e-10)
    assert run[1].energy == approx(run[0].energy, rel=1e-10)


def test_a_probe_keeps_its_energy_through_a_close_pass_unless_the_step_is_fixed():
    def energy(row):
        speed = hypot(row.vx7 - row.vx1, row.vy7 - row.vy1)
        return speed**2 / 2 - SUN / dist((row.x7, row.y7), (row.x1, row.y1))

    launch = scene(f"0 = press {AU} 0", f"0 = release {AU} {2e6 * 6000}")
    for flags, is_kept in [("", True), ("--classic", False)]:
        run = rows(f"planets {flags} --integrator rk4 --time {120 * DAY}", *launch)
        assert run[0].probe_speed is None and run[1].probe_speed == approx(6000, rel=1e-3)
        assert (energy(run[-1]) == approx(energy(run[1]), rel=1e-3)) == is_kept


def test_a_run_with_no_length_is_not_ten_seconds():
    assert rows("planets --every 1e9")[-1].t == approx(4e7, abs=3600)


def test_a_click_starts_again():
    end = last("planets --steps 600", *scene("500 = press 0 0", "500 = release 0 0"))
    assert end.x4 == last("planets --steps 100").x4
