"""lander, against the rocket equation; and a demo's own keys in a scene."""
import re
from math import log
from pathlib import Path

import pytest
from pytest import approx

from kinema import last, refused, rows, run, scene


@pytest.mark.parametrize(
    "dry, fuel, exhaust, thrust, g",
    [(1000, 200, 500, 5000, 1.62), (100, 900, 3000, 170001, 0), (5, 7, 40, 333, 9.81)],
)
def test_the_rocket_equation(dry, fuel, exhaust, thrust, g):
    flags = f"--dry-mass {dry} --fuel {fuel} --exhaust {exhaust} --thrust {thrust} --gravity {g}"
    flight = rows(
        f"lander {flags} --height 1e5 --integrator rk4 --time 25 --every 48",
        *scene("0 = key-down up"),
    )
    for row in flight[1:]:
        assert row.fuel_left == approx(max(0, fuel - thrust / exhaust * row.t), abs=1e-8)
        gain = exhaust * log((dry + fuel) / (dry + row.fuel_left))
        assert row.vy + g * row.t == approx(gain, rel=1e-6) and row.vx == 0
    assert flight[-1].fuel_left == 0


def test_the_textbooks_rocket_never_gets_lighter():
    end = last("lander --classic --gravity 0 --time 25", *scene("0 = key-down up"))
    assert end.vy == approx(500 * 200 / 1200)


@pytest.mark.parametrize("key, side", [("left", -1), ("right", 1)])
def test_it_turns_and_burns_only_while_a_key_is_down(key, side):
    events = [f"0 = key-down {key}", f"360 = key-up {key}", "400 = key-down up", "640 = key-up up"]
    end = last("lander --gravity 0 --time 5", *scene(*events))
    assert [end.tilt, end.fuel_left] == approx([-90 * side, 190])
    assert [end.vx, end.vy] == approx([side * 500 * log(1200 / 1190), 0], abs=1e-6)


@pytest.mark.parametrize("height, flies_again", [(6, True), (8, False)])
def test_only_a_gentle_landing_leaves_it_fit_to_fly(height, flies_again):
    events = ["0 = press -36 74", f"0 = release 0 {height}", "1200 = key-down up"]
    flight = rows("lander --time 7 --every 240", *scene(*events))
    assert [flight[5].x, flight[5].y, flight[5].kinetic] == approx([0, 4, 0])
    assert (flight[7].y > 5) == flies_again


def test_keys_are_recorded_and_come_back_from_a_screenshot():
    events = ["5 = key-down up", "9 = key-down left", "50 = key-up up"]
    run("lander --steps 99 --record saved.ini --screenshot shot.png", *scene(*events))
    assert "\n".join(events) in Path("saved.ini").read_text()
    assert last("lander --load shot.png") == last("lander --steps 99", *scene(*events))


def test_keys_are_read_as_people_type_them():
    typed = last("lander --steps 99", *scene("5 = Key-Down  UP  # burn", '9 = key_down "left"'))
    assert typed == last("lander --steps 99", *scene("5 = key-down up", "9 = key-down left"))


@pytest.mark.parametrize(
    "demo, event, words",
    [
        ("lander", "key-down dwon", "lander has no key 'dwon'"),
        ("lander", "key-down", "needs the name of a key"),
        ("lander", "key-down up left", "no key 'up left'"),
        ("bounce", "key-up up", "bounce has no keys of its own"),
    ],
)
def test_a_wrong_key_is_named(demo, event, words):
    assert re.search(words, refused(f"{demo} --steps 1", *scene(f"0 = {event}")))


def test_help_lists_its_keys_and_not_the_ones_that_they_hide():
    text = run("lander --help").stdout
    assert re.search(r"Up +fire the engine", text) and "crosshair" not in text
