"""Overlays, convergence, animations and lessons."""
import csv
import re
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat
from pytest import approx

from kinema import (
    BLUE,
    DEMOS,
    INTEGRATORS,
    LESSONS,
    PILES,
    RELEASE_1_DEMOS,
    ROOT,
    SCENES,
    last,
    patch,
    picture,
    refused,
    rows,
    run,
    scene,
)

OVERLAYS = "hud,trail,vectors,energy,phase,exact,integrators,panel,help".split(",")


def overlays_of(demo):
    listed = run(demo, "--help").stdout.split("Overlays:")[1].split("Examples:")[0]
    return [name for name in OVERLAYS if re.search(f"  {name}", listed)]


@pytest.mark.parametrize("demo", DEMOS)
def test_no_overlay_changes_a_number_and_each_changes_the_picture(demo):
    steps = 70 if demo in RELEASE_1_DEMOS + PILES else 400  # which are shorter
    # In these, that drag would leave the body at rest, with no trail.
    release = "1 2" if demo in ("cannon", "slope", "lander") else "2 1"
    command = f"{demo} --steps {steps} --size 500x400 --csv - --screenshot picture.png"
    events = scene("9 = press 1 2", f"30 = release {release}")
    plain = run(command, *events, "--show", "none").stdout
    pictures = {Image.open("picture.png").tobytes()}
    offered = overlays_of(demo)
    for show in [*offered, ",".join(offered)]:
        assert run(command, *events, "--show", show).stdout == plain
        pictures.add(Image.open("picture.png").tobytes())
    assert len(pictures) == len(offered) + 2
    for name in set(OVERLAYS) - set(offered):
        assert f"no overlay '{name}'" in refused(f"{demo} --steps 1 --show {name}")


@pytest.mark.parametrize("size", ["16x16", "16x900", "900x16", "200x150"])
@pytest.mark.parametrize("scale", [0.25, 8])
def test_every_overlay_survives_absurd_sizes(size, scale):
    flags = f"--steps 5 --size {size} --text-scale {scale} --show {','.join(OVERLAYS)}"
    assert "{}x{}".format(*picture(f"newton --load count-pi {flags}").size) == size


def test_a_racer_that_blows_up_drops_out_and_the_rest_go_on():
    run("pendulum --stiffness 300 --time 60 --integrator euler", status=2)
    image = picture("pendulum --stiffness 300 --time 60 --show integrators").crop((0, 0, 1024, 700))
    assert patch(image, (0x00, 0x9E, 0x73)) and not patch(image, (0xD5, 0x5E, 0x00))


def test_the_true_motion_is_drawn_where_the_closed_form_is():
    image = picture("bounce --classic --dt 0.25 --time 3.75 --show exact --size 600x640")
    for dx, dy in ((-32.5, 0), (32.5, 0), (0, 32.5)):
        assert max(image.getpixel((int(300 - 0.375 * 150 + dx), int(314 + dy)))) < 130
    assert patch(image, BLUE).y > 300 + 14 + 10


def convergence(command):
    text = run(command, "--convergence").stdout
    assert text.startswith("integrator,dt,error,order\n")
    found = list(csv.DictReader(text.splitlines()))
    assert [row["integrator"] for row in found] == [name for name in INTEGRATORS for _ in range(4)]
    return found


@pytest.mark.parametrize(
    "command",
    [
        "pendulum --time 5",
        "pendulum --time 5 --damping 0.4",
        "orbit --time 5 --dt 0.04",
        "orbit --time 5 --dt 0.02 --force elastic",
        "orbit --time 15 --dt 0.02 --force inverse-square --vy 1",
        "balloon --time 4 --dt 0.1",
        "swing --kind double --time 1 --dt 0.01",
        "resonance --time 3 --dt 0.02",
        "planets --system earth-moon --time 8e5 --dt 20000",
    ],
)
def test_orders_are_1_1_2_4(command):
    found = convergence(command)
    assert [float(row["order"]) for row in found[3::4]] == approx([1, 1, 2, 4], abs=0.12)
    assert [row["order"] for row in found[::4]] == [""] * 4


@pytest.mark.parametrize(
    "command", ["bounce --time 30", "bounce --restitution 0.7 --time 40", "newton --fy 99 --time 9"]
)
def test_a_parabola_is_exact_under_verlet_so_it_has_no_order(command):
    for row in convergence(command)[8:]:
        assert float(row["error"]) < 1e-8 and row["order"] == ""


def test_the_error_is_the_distance_from_the_truth():
    end = last("orbit --force elastic --time 10 --integrator euler")
    distance = abs(complex(end.x + 2.7201056, end.y + 4.1953576))
    assert float(convergence("orbit --force elastic --time 10")[0]["error"]) == approx(distance)


def test_a_game_has_no_convergence():
    assert "makes no sense for hop" in refused("hop --convergence")


@pytest.mark.parametrize(
    "flags, seconds",
    [
        ("--time 8", 2),
        ("--time 3 --speed 1", 3),
        ("--steps 4 --dt 0.5 --speed 0.7", 2.86),
        ("--steps 0", 0.02),
    ],
)
def test_a_gif_plays_at_speed_in_another_decoder(flags, seconds):
    run(f"bounce {flags} --size 200x200 --bare --gif film.gif")
    film = Image.open("film.gif")
    assert film.info["loop"] == 0
    clock = 0
    for frame in ImageSequence.Iterator(film):
        if flags == "--time 8":
            assert patch(frame.convert("RGB"), BLUE).x == approx(25 + 15 * 4 * clock, abs=1.3)
        assert frame.info["duration"] >= 20
        clock += frame.info["duration"] / 1000
    assert clock == approx(seconds)


def test_a_gif_frame_looks_like_the_screenshot():
    run("balloon --steps 21 --gif film.gif")
    film = Image.open("film.gif")
    film.seek(10)
    difference = ImageChops.difference(film.convert("RGB"), picture("balloon --steps 20"))
    assert max(ImageStat.Stat(difference).mean) < 1


def lessons():
    return [(re.search(r"demo = (\w+)", path.read_text())[1], path.stem) for path in LESSONS]


@pytest.mark.parametrize("demo, name", lessons())
def test_a_lesson_is_built_in_and_documented(demo, name):
    assert re.search(f"^{name} +[A-Z]", run(demo, "--scenes").stdout, re.M)
    run(f"{demo} --load {name} --steps 5 --record built-in.ini")
    run(f"{demo} --steps 5 --record file.ini --load", SCENES / f"{demo}/{name}.ini")
    assert Path("built-in.ini").read_text() == Path("file.ini").read_text()
    assert "\nnote = " in Path("file.ini").read_text()
    assert f"./run {demo} --load {name}" in (ROOT / "docs/lessons.md").read_text()


def test_a_wrong_lesson_gets_the_way_out():
    assert "for the demo 'orbit'" in refused("bounce --load euler-spiral")
    assert "did you mean 'euler-spiral'" in refused("orbit --load euler-spirl")


def ten_real_seconds(demo, name, status=0):
    run(f"{demo} --load {name} --steps 0 --record r.ini")
    speed = float(re.search(r"\nspeed = (.*)", Path("r.ini").read_text())[1])
    return rows(f"{demo} --load {name} --time {10 * speed}", status=status)


def test_the_lessons_make_their_points_within_ten_seconds():
    assert ten_real_seconds("orbit", "euler-spiral")[-1].r > 8
    assert ten_real_seconds("bounce", "ball-sinks")[-1].y < -1.7
    assert ten_real_seconds("pendulum", "stiff-band")[-1].stretch > 1000
    plunges = ten_real_seconds("orbit", "close-pass")
    assert max(row.r for row in plunges) > 6.5

    def far_points(name):
        path = ten_real_seconds("orbit", name)
        return [b.x for a, b, c in zip(path, path[1:], path[2:]) if a.r < b.r > c.r]

    assert max(far_points("precession")) - min(far_points("precession")) > 15
    assert far_points("closed-ellipse") == approx([0] * 5, abs=0.03)


def test_the_lessons_in_mechanics_make_their_points_within_ten_seconds():
    def best(table, column):
        return max(table, key=lambda row: row[column])

    assert best(ten_real_seconds("cannon", "range-against-angle"), "range").angle == 40
    periods = [row.period for row in ten_real_seconds("swing", "period-against-amplitude")]
    assert periods == sorted(periods) and periods[-1] > 2 * periods[0]
    first, second = ten_real_seconds("swing", "butterfly")
    assert abs(complex(first.x2 - second.x2, first.y2 - second.y2)) > 0.5
    assert ten_real_seconds("slope", "friction-creeps")[-1].distance > 2
    peak = best(ten_real_seconds("resonance", "resonance-curve"), "amplitude")
    assert (peak.omega, peak.phase) == approx((4, 90), abs=0.1)
    assert ten_real_seconds("fountain", "soft-heap")[-1].overlap > 0.5
    sheets = ten_real_seconds("cloth", "rubber-cloth")
    assert [row.stretch * row.substeps**2 for row in sheets] == approx([1.47] * 8, rel=0.02)
    assert [row.torn for row in rows("cloth --load a-tear-runs --steps 59")] == [0] * 4
    let_go = rows("cloth --load a-tear-runs --steps 77")
    later = ten_real_seconds("cloth", "a-tear-runs")
    assert later[0].torn > 2 * let_go[0].torn > 0
    assert later[2].torn == approx(let_go[2].torn, rel=0.1) and later[2].torn > later[3].torn == 0
    landing = ten_real_seconds("lander", "late-burn")
    assert -3 < next(a.vy for a, b in zip(landing[9:], landing[10:]) if b.vy == 0) < 0
    assert landing[-1].fuel_left > 160
