"""cannon, against the closed forms of a shot."""
from math import atan, cos, exp, log, radians, sin, sqrt, acosh

import pytest
from pytest import approx

from kinema import last, rows, scene

G = 9.81
RK4 = "cannon --integrator rk4 --time 12"


def root(function, low, high):
    """By bisection; the function is positive at `low`."""
    for _ in range(100):
        middle = (low + high) / 2
        low, high = (middle, high) if function(middle) > 0 else (low, middle)
    return low


@pytest.mark.parametrize(
    "speed, angle, height", [(30, 45, 0), (12, 80, 5), (25, -20, 40), (9, 0, 2)]
)
def test_a_shot_in_a_vacuum_is_a_parabola(speed, angle, height):
    end = last(
        f"{RK4} --drag none --wind 9 --launch-speed {speed} --angle {angle} --height {height}"
    )
    vx, vy = speed * cos(radians(angle)), speed * sin(radians(angle))
    flight = (vy + sqrt(vy**2 + 2 * G * height)) / G
    wanted = [vx * flight, height + max(vy, 0) ** 2 / (2 * G), flight]
    assert [end.range, end.apex, end.flight] == approx(wanted, abs=1e-10)


@pytest.mark.parametrize("terminal, wind, angle", [(40, 0, 45), (15, -6, 60), (8, 10, 30)])
def test_linear_drag(terminal, wind, angle):
    end = last(
        f"{RK4} --drag linear --terminal {terminal} --wind {wind} --angle {angle} --height 3"
    )
    vx, vy, tau = 30 * cos(radians(angle)), 30 * sin(radians(angle)), terminal / G

    def height(t):
        return 3 + (vy + terminal) * tau * (1 - exp(-t / tau)) - terminal * t

    top = tau * log(1 + vy / terminal)
    flight = root(height, top, 20)
    distance = wind * flight + (vx - wind) * tau * (1 - exp(-flight / tau))
    assert [end.range, end.apex, end.flight] == approx([distance, height(top), flight], rel=1e-7)


def test_quadratic_drag_straight_up():
    end = last(f"{RK4} --drag quadratic --terminal 20 --angle 90")
    apex = 20**2 / (2 * G) * log(1 + (30 / 20) ** 2)
    flight = 20 / G * (atan(30 / 20) + acosh(exp(G * apex / 20**2)))
    assert [end.range, end.apex, end.flight] == approx([0, apex, flight], rel=1e-7, abs=1e-9)


@pytest.mark.parametrize("drag, best", [("none", 45), ("linear", 37), ("quadratic", 42)])
def test_the_best_angle(drag, best):
    shots = rows(f"{RK4} --drag {drag} --sweep angle=30:50:21")
    assert max(shots, key=lambda shot: shot.range).angle == best


def test_a_drag_aims_and_a_click_fires_the_same_again():
    events = ["240 = press 5 5", "240 = release 25 15", "1200 = press 0 0", "1200 = release 0 0"]
    run = rows(f"{RK4} --drag none", *scene(*events))
    assert run[1200].range == approx(2 * 20 * 10 / G) and run[1201].range == approx(20 / 240)
    assert run[-1].range == approx(run[1200].range)


def test_a_new_angle_waits_for_the_next_shot():
    events = ["10 = set angle 15", "1200 = press 0 0", "1200 = release 0 0"]
    run = rows(f"{RK4} --drag none", *scene(*events))
    assert [run[1200].range, run[-1].range] == approx([900 / G, 450 / G])


def test_very_thick_air_stops_the_shot_and_does_not_blow_it_up():
    end = last(f"{RK4} --terminal 0.1 --angle 90")
    assert end.apex == approx(0.1**2 / (2 * G) * log(1 + 300**2), rel=1e-2)


def test_a_shot_along_the_ground_goes_nowhere():
    assert last(f"{RK4} --angle 0").range == last(f"{RK4} --angle -30").flight == 0
