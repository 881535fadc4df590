"""resonance, against the steady state."""
from math import atan2, degrees, hypot

import pytest
from pytest import approx

from kinema import last, rows, scene


@pytest.mark.parametrize("mass, stiffness, damping, force", [(1, 16, 0.8, 2), (2.5, 90, 6, 0.3)])
def test_the_resonance_curve(mass, stiffness, damping, force):
    flags = f"--mass {mass} --stiffness {stiffness} --damping {damping} --force {force}"
    for row in rows(f"resonance {flags} --integrator rk4 --time 70 --sweep omega=0.5,3,4,6,11,30"):
        spring, damper = stiffness - mass * row.omega**2, damping * row.omega
        assert row.amplitude == approx(force / hypot(spring, damper), rel=1e-4)
        assert row.phase == approx(degrees(atan2(damper, spring)), rel=1e-4)


def test_with_no_damping_the_amplitude_grows_in_step_with_time():
    end = last("resonance --omega 4 --damping 0 --integrator rk4 --time 31.5")
    middle_of_last_cycle = 19.5 * 3.14159265 / 2
    assert end.amplitude == approx(2 * middle_of_last_cycle / (2 * 4), rel=1e-4)


def test_a_drag_pulls_it_aside_and_a_click_starts_again():
    events = ["100 = press 0 0", "200 = release 0.7 1", "2000 = press 0 0", "2000 = release 0 0"]
    run = rows("resonance --steps 2100", *scene(*events))
    assert [run[201].x, run[201].y] == approx([0.7, 0], abs=1e-4) and run[2000].amplitude > 0
    assert run[2100].x == approx(run[100].x) and run[2100].amplitude is None
