import math

import pytest
from pytest import approx

from kinema import INTEGRATORS, WHITE, last, patch, picture, rows, scene

TRUE = {
    "reciprocal": (-4.2928131, -2.6963222),
    "elastic": (-2.7201056, -4.1953576),
    "inverse-square": (-3.7437624, 3.7641992),
}
CLASSIC = {"reciprocal": (-4.2938948, -2.6967978), "elastic": (-2.720139, -4.1898992)}


def farthest_points(path):
    return [b.r for a, b, c in zip(path, path[1:], path[2:]) if a.r < b.r >= c.r and b.r > 1]


@pytest.mark.parametrize("force", TRUE)
def test_positions_at_ten_seconds(force):
    fine, usual = (
        last(f"orbit --force {force} --time 10 --integrator {i}") for i in ("rk4", "verlet")
    )
    assert (fine.x, fine.y) == approx(TRUE[force], abs=1e-7)
    assert (usual.x, usual.y) == approx(TRUE[force], abs=2e-4)


@pytest.mark.parametrize("force", CLASSIC)
def test_classic_positions(force):
    end = last(f"orbit --force {force} --time 10 --classic")
    assert (end.x, end.y) == approx(CLASSIC[force], abs=1e-7)


def test_the_reciprocal_orbit_keeps_its_constants():
    path = rows("orbit --time 100")
    assert all(row.energy == approx(32.61797, abs=1e-4) for row in path[::10])
    assert all(row.angular_momentum == approx(-25, abs=1e-10) for row in path[::10])
    assert (min(row.r for row in path), max(row.r for row in path)) == approx(
        (5, 11.0923), abs=1e-4
    )


def test_a_circle():
    assert all(abs(row.r - 5) < 2e-4 for row in rows("orbit --vx 3.5355 --time 20"))


def test_the_inverse_square_ellipse_closes():
    path = rows("orbit --force inverse-square --dt 10.81541/4000 --steps 4000 --integrator rk4")
    assert (path[-1].x, path[-1].y) == approx((0, 5), abs=5e-5)
    assert max(row.r for row in path) == approx(8.3333, abs=1e-4)


def test_plain_verlet_botches_a_plunge():
    returns = farthest_points(rows("orbit --vx 0 --refine off --time 20"))
    assert returns[:4] == approx([6.53, 5.80, 4.62, 6.57], abs=0.006)


@pytest.mark.parametrize("force, within", [("reciprocal", 0.01), ("inverse-square", 0.03)])
def test_refined_plunges_return(force, within):
    returns = farthest_points(rows(f"orbit --vx 0 --force {force} --time 75"))
    assert returns[:20] == approx([5] * 20, rel=within)


@pytest.mark.parametrize("force", TRUE)
def test_refining_leaves_the_default_orbits_alone(force):
    command = f"orbit --force {force} --time 30"
    assert last(command) == last(command, "--refine", "off")


@pytest.mark.parametrize("force", TRUE)
@pytest.mark.parametrize("integrator", INTEGRATORS)
def test_on_the_centre_there_is_no_pull_and_no_nan(force, integrator):
    end = last(f"orbit --force {force} --integrator {integrator} --y 0 --vx 0 --steps 20")
    assert (end.x, end.y, end.vx, end.vy) == (0, 0, 0, 0) and math.isfinite(end.energy)


def test_the_potential_runs_straight_inside_the_clamp():
    assert last("orbit --y 1 --clamp 2 --strength 3 --steps 0").potential == approx(
        3 * 12.5 * (math.log(2) - 0.5)
    )
    assert last("orbit --y 1 --clamp 2 --force inverse-square --steps 0").potential == approx(-75)


def test_a_press_places_and_a_drag_aims():
    events = "5 = press 3 4", "9 = release 1 4", "50 = press -6 0", "51 = release -6 0.1"
    path = rows("orbit --steps 52 --strength 0", *scene(*events))
    assert (path[9].x, path[9].y, path[10].vx, path[10].vy) == (3, 4, -2, 0)
    assert (path[51].x, path[52].vx, path[52].vy) == (-6, -2, 0)


def test_the_three_dots():
    image = picture("orbit --steps 0 --bare")
    assert (patch(image, WHITE).x, patch(image, WHITE).y) == (400, 300 - 5 * 25)
    assert image.getpixel((400, 300)) == (0, 255, 0)
    assert image.getpixel((400, 275)) == approx((127.5, 0, 0), abs=1)


def test_the_view_widens_to_keep_the_particle():
    particle = patch(picture("orbit --force inverse-square --vx 0 --vy 30 --time 9 --bare"), WHITE)
    assert 2 < particle.y < 100
