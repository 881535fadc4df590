"""slope, against the textbook's answers."""
from math import cos, radians, sin

import pytest
from pytest import approx

from kinema import INTEGRATORS, last, rows, run, scene

G = 9.81


def acceleration(angle, mu):
    return G * (sin(radians(angle)) - mu * cos(radians(angle)))


@pytest.mark.parametrize("integrator", ["verlet", "rk4"])
@pytest.mark.parametrize("angle, mu", [(30, 0.3), (10, 0), (89, 2), (45, 0.999)])
def test_the_slide_down_the_ramp(angle, mu, integrator):
    for row in rows(f"slope --angle {angle} --friction {mu} --integrator {integrator} --time 1.4"):
        assert row.distance == approx(acceleration(angle, mu) * row.t**2 / 2, abs=1e-10)


@pytest.mark.parametrize("integrator", INTEGRATORS)
@pytest.mark.parametrize(
    "flags", ["--angle 16", "--angle 45 --friction 1", "--angle 0", "--static-friction 0.6"]
)
def test_a_block_that_is_held_never_creeps(flags, integrator):
    end = last(f"slope {flags} --integrator {integrator} --time 100")
    assert end.distance == 0 and end.kinetic == 0


@pytest.mark.parametrize("angle, mu", [(30, 0.3), (60, 0.05), (85, 1)])
def test_where_it_stops(angle, mu):
    flags = f"slope --angle {angle} --friction {mu} --integrator rk4 --time 40"
    on_flat = acceleration(angle, mu) * 10 / (mu * G)
    assert last(flags).distance == approx(10 + on_flat, abs=1e-10)
    assert last(flags, "--dt", 5).distance == approx(10 + on_flat, abs=1e-10)
    kept = max(0, cos(radians(angle)) - mu * sin(radians(angle)))
    assert last(flags, "--foot", "sharp").distance == approx(10 + on_flat * kept**2, abs=1e-10)


def test_a_block_at_rest_has_no_acceleration_at_all():
    assert run("slope --angle 16 --steps 1 --dump -").stdout.endswith(",0,0,0,0\n")


def test_with_no_friction_it_slides_for_ever():
    end = last("slope --friction 0 --time 200")
    assert [end.y, end.energy] == approx([0, G * 5], abs=1e-9) and end.x > 1900


def test_the_textbooks_friction_creeps():
    assert last("slope --classic --angle 10 --time 100").distance > 0.5


def test_a_drag_puts_it_elsewhere_and_a_click_starts_again():
    events = ["0 = press -8 5", f"0 = release {-4 * cos(radians(30))} 2"]
    path = rows("slope --steps 1441", *scene(*events, "1440 = press 0 0", "1440 = release 0 0"))
    assert path[1440].distance == approx(4 + 4 * acceleration(30, 0.3) / (0.3 * G))
    assert [path[1441].x, path[1441].y] == approx([path[0].x, path[0].y], abs=1e-4)
