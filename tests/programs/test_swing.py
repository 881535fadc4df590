"""swing, against the elliptic integral and the equations in angles."""
from math import cos, dist, pi, radians, sin, sqrt

import pytest
from pytest import approx

from kinema import INTEGRATORS, last, rows, scene

G = 9.81


def true_period(degrees, length):
    """The elliptic integral, by the arithmetic-geometric mean."""
    a, b = 1, cos(radians(degrees) / 2)
    for _ in range(20):
        a, b = (a + b) / 2, sqrt(a * b)
    return 2 * pi * sqrt(length / G) / a


@pytest.mark.parametrize(
    "angle, length", [(0.01, 1), (30, 1), (-90, 0.25), (120, 3), (170, 1), (179, 1)]
)
def test_the_period_at_any_amplitude(angle, length):
    end = last(f"swing --integrator rk4 --time 12 --angle {angle} --length {length}")
    assert end.period == approx(true_period(angle, length), rel=1e-7)


def double_pendulum(state):
    """Lagrange's equations, for equal bobs on rods of length 1."""
    a, b, da, db = state
    first = -(db**2) * sin(a - b) - 2 * G * sin(a)
    second = da**2 * sin(a - b) - G * sin(b)
    c = cos(a - b)
    return [da, db, (first - c * second) / (2 - c * c), (2 * second - c * first) / (2 - c * c)]


def solve(slope, state, seconds, steps=8000):
    def ahead(k, h):
        return [value + h * change for value, change in zip(state, k)]

    h = seconds / steps
    for _ in range(steps):
        k1 = slope(state)
        k2 = slope(ahead(k1, h / 2))
        k3 = slope(ahead(k2, h / 2))
        k4 = slope(ahead(k3, h))
        state = ahead([a + 2 * b + 2 * c + d for a, b, c, d in zip(k1, k2, k3, k4)], h / 6)
    return state


def test_the_double_pendulum_obeys_the_angle_equations():
    a, b, _, _ = solve(double_pendulum, [radians(120), radians(-40), 0, 0], 2)
    end = last("swing --kind double --angle 120 --angle2 -40 --integrator rk4 --time 2")
    assert [end.x2, end.y2] == approx([sin(a) + sin(b), -cos(a) - cos(b)], abs=1e-7)


def test_damping_obeys_the_angle_equation():
    angle, _ = solve(lambda s: [s[1], -G * sin(s[0]) - 0.7 * s[1]], [2, 0], 3)
    end = last(f"swing --angle {360 / pi} --damping 0.7 --integrator rk4 --time 3")
    assert radians(end.theta) == approx(angle, abs=1e-8)


def worst_stretch(run, links):
    ends = [[(0, 0)] + [(row[f"x{i + 1}"], row[f"y{i + 1}"]) for i in range(links)] for row in run]
    return max(abs(dist(a, b) - 1) for points in ends for a, b in zip(points, points[1:]))


@pytest.mark.parametrize("integrator", INTEGRATORS)
def test_the_rods_keep_their_lengths(integrator):
    run = rows(f"swing --kind chain --links 12 --integrator {integrator} --time 6 --every 20")
    assert worst_stretch(run, 12) < 1e-12


def test_the_textbooks_spring_stretches():
    assert worst_stretch(rows("swing --classic --time 3"), 1) > 0.05


def test_a_drag_picks_the_bob_up_and_a_click_starts_again():
    events = ["100 = press 0 0", "110 = move 3 0", "300 = release 3 0"]
    run = rows(
        "swing --integrator rk4 --steps 3001",
        *scene(*events, "3000 = press 0 0", "3000 = release 0 0"),
    )
    assert [run[200].x1, run[200].y1, run[200].kinetic] == approx([1, 0, 0], abs=1e-12)
    assert run[3000].period == approx(true_period(90, 1), rel=1e-7)
    assert run[3001].theta == run[1].theta and run[3001].period is None
