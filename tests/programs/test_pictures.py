import os
import re
import shutil
import struct
import subprocess
import zlib
from pathlib import Path

import pytest
from PIL import Image, PngImagePlugin

from kinema import BIN, BLUE, DEMOS, ROOT, WHITE
from kinema import last, patch, picture, png_chunk, refused, run, scene

REFERENCES = sorted((ROOT / "tests/reference").glob("*.png"))
DRIVERS = {
    "llvmpipe": {"GALLIUM_DRIVER": "llvmpipe"},
    "softpipe": {"GALLIUM_DRIVER": "softpipe"},
    "opengl-1.4": {"MESA_GL_VERSION_OVERRIDE": "1.4"},
    "opengl-1.1": {"MESA_GL_VERSION_OVERRIDE": "1.1", "MESA_EXTENSION_MAX_YEAR": "1995"},
}


def demo_of(reference):
    return reference.stem.split("-")[0]


def test_every_demo_has_references():
    assert set(map(demo_of, REFERENCES)) >= set(DEMOS)


def ways_to_draw():
    """The shader and the two slow drivers get one picture of each demo, and in CI all of them.
    None of these drivers has a graphics card, so `auto` paints the picture itself."""
    one_of_each = {demo_of(reference): reference for reference in REFERENCES}.values()
    for reference in REFERENCES:
        ways = [("llvmpipe", "auto"), ("llvmpipe", "legacy")]
        if reference in one_of_each or os.environ.get("KINEMA_THOROUGH"):
            ways += [("llvmpipe", "shader"), ("softpipe", "legacy"), ("opengl-1.4", "legacy")]
        if reference in one_of_each:
            ways += [("opengl-1.1", "auto")]
        for way in ways:
            yield pytest.param(reference, *way, id="-".join([reference.stem, *way]))


@pytest.mark.parametrize("reference, driver, renderer", ways_to_draw())
def test_a_reference_matches(reference, driver, renderer):
    env = {"LIBGL_ALWAYS_SOFTWARE": "1", **DRIVERS[driver]}
    done = run(demo_of(reference), "--compare", reference, "--renderer", renderer, env=env)
    assert "match" in done.stdout


def test_the_shader_is_refused_on_old_opengl_and_runs_on_2_1():
    command = "gas --steps 0 --renderer shader --screenshot s.png"
    assert "OpenGL 2.1" in refused(command, env=DRIVERS["opengl-1.4"])
    run(command, env={"MESA_GL_VERSION_OVERRIDE": "2.1"})
    assert "did you mean 'shader'" in refused("gas --renderer shade")


@pytest.mark.parametrize("count, zoom", [(30000, 1), (30000, 2.2), (300, 3)])
def test_all_three_ways_to_draw_discs_agree_also_at_the_edges(count, zoom):
    Path("s.ini").write_text(f"[view]\nzoom = {zoom}")
    picture(f"gas --load s.ini --count {count} --steps 9 --renderer legacy")
    run("gas --compare picture.png --renderer shader")
    run("gas --compare picture.png --renderer auto")
    run("gas --compare picture.png --steps 19", status=1)


@pytest.mark.parametrize(
    "command",
    [
        "swarm --count 150000 --steps 1 --size 1000x400",
        "swarm --count 300 --start merger --steps 9 --size 2600x1000 --theme light",
        "hop --steps 200 --size 1920x1080 --text-scale 2",
    ],
)
def test_large_pictures_match_opengls_and_are_the_same_on_any_number_of_threads(command):
    picture(f"{command} --renderer legacy")
    run(f"{command} --compare picture.png --screenshot 1.png", env={"KINEMA_THREADS": "1"})
    run(f"{command} --screenshot 5.png", env={"KINEMA_THREADS": "5"})
    assert Image.open("1.png").tobytes() == Image.open("5.png").tobytes()
    run(f"{command} --compare picture.png --seed 2", status=1)


@pytest.mark.parametrize("driver", DRIVERS)
@pytest.mark.parametrize("change", ["--x -1.48666", "--show hud", "--show trail", "--size 600x601"])
def test_a_two_pixel_move_or_a_missing_line_does_not(change, driver):
    reference = ROOT / "tests/reference/bounce-walls.png"
    command = f"bounce {change} --diff diff.png --compare"
    assert "differ" in run(command, reference, status=1, env=DRIVERS[driver]).stdout
    assert patch(Image.open("diff.png"), (230, 0, 160)).area >= 4


def test_the_ball_alone_moved_two_pixels_differs():
    picture("pendulum --steps 0 --bare")
    run("pendulum --compare picture.png --x 602", status=1)


def test_a_difference_names_the_smallest_tolerance_that_passes():
    picture("bounce --steps 40 --bare").point(lambda v: min(v, 225)).save("dim.png")
    command = "bounce --steps 40 --bare --compare dim.png"
    report = run(command, status=1).stdout
    assert report.startswith("dim.png: the pictures differ: ")
    assert "it is #e1e1e1, and this run's is #ffffff" in report
    assert "--picture-tolerance 30, in place of 12" in report
    run(command, "--picture-tolerance", 29, status=1)
    assert run(command, "--picture-tolerance", 30).stdout == "dim.png: the pictures match\n"


def test_a_tolerance_below_twelve_is_stricter():
    picture("bounce --steps 40 --bare").point(lambda v: min(v, 250)).save("dim.png")
    run("bounce --steps 40 --bare --compare dim.png")
    run("bounce --steps 40 --bare --compare dim.png --picture-tolerance 4", status=1)


def test_a_difference_says_how_far_the_ball_is_out_of_place():
    picture("bounce --steps 0 --bare --vy 0 --x 1 --y 0.5")
    report = run("bounce --compare picture.png --x 0.8 --y 0.65", status=1).stdout
    assert "#0000ff is 37.5 pixels out of place" in report  # 0.25, at 150 pixels to the unit
    places = [(float(x), float(y)) for x, y in re.findall(r"x = (\S+), y = (\S+)\)", report)]
    assert places[-2] == pytest.approx((1, 0.5), abs=0.002)
    assert places[-1] == pytest.approx((0.8, 0.65), abs=0.002)


def test_one_changed_digit_differs():
    picture("bounce --vx 0 --vy 0 --steps 103")
    run("bounce --compare picture.png --steps 104", status=1)


def test_bare_is_only_the_ball():
    image = picture("bounce --time 3 --bare")
    assert all(red == green and blue == 255 for _, (red, green, blue) in image.getcolors())
    assert patch(image, WHITE).area + patch(image, BLUE).area > 600 * 600 - 250


def test_a_screenshot_reopens_at_its_moment():
    Path("s.ini").write_text("[scene]\ntitle = π ≈ 3\n[view]\nzoom = 0.5\n[input]\n9 = press 1 1")
    first = picture("orbit --load s.ini --steps 40 --text-scale 1.5 --size 333x444")
    shutil.move("picture.png", "first.png")
    assert picture("orbit --load first.png") == first
    assert last("orbit --load first.png") == last("orbit --steps 40", *scene("9 = press 1 1"))
    assert "for the demo 'orbit'" in refused("bounce --compare first.png")


@pytest.mark.parametrize("kind", ["zTXt", "iTXt"])
def test_an_editor_may_repack_the_scene(kind):
    image = picture("bounce --steps 40")
    info = PngImagePlugin.PngInfo()
    text = Image.open("picture.png").text["kinema"]
    info.add_text("kinema", text, zip=True) if kind == "zTXt" else info.add_itxt(
        "kinema", text, "en"
    )
    image.save("edited.png", pnginfo=info)
    run("bounce --compare edited.png")


def write_deep_interlaced(image, name):
    """16 bits a channel, in Adam7 order, which Pillow cannot write."""
    passes = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4)]
    passes += [(0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)]
    data = b"".join(
        b"\0"
        + bytes(
            v for x in range(x0, image.width, dx) for c in image.getpixel((x, y)) for v in (c, c)
        )
        for x0, y0, dx, dy in passes
        for y in range(y0, image.height, dy)
    )
    header = png_chunk(b"IHDR", struct.pack(">IIBBBBB", *image.size, 16, 2, 0, 0, 1))
    Path(name).write_bytes(
        b"\x89PNG\r\n\x1a\n"
        + header
        + png_chunk(b"IDAT", zlib.compress(data))
        + png_chunk(b"IEND", b"")
    )


@pytest.mark.parametrize("kind", ["RGB", "RGBA", "P", "deep"])
def test_any_png_can_be_the_reference_and_gives_the_size(kind):
    image = picture("bounce --time 2 --bare --size 101x77")
    if kind == "deep":
        write_deep_interlaced(image, "plain.png")
    else:
        (image.quantize() if kind == "P" else image.convert(kind)).save("plain.png")
    run("bounce --time 2 --bare --compare plain.png")
    run("bounce --time 3 --bare --compare plain.png", status=1)
    assert "no scene inside" in refused("bounce --load plain.png")


@pytest.mark.parametrize("kind, blank", [("L", 255), ("1", 1), ("LA", (0, 0)), ("I;16", 65535)])
def test_grey_and_transparent_references(kind, blank):
    Image.new(kind, (40, 40), blank).save("blank.png")
    run("pendulum --steps 0 --bare --compare blank.png", status=1)
    Path("away.ini").write_text("[view]\nzoom = 100\nbare = on")
    run("bounce --steps 0 --load away.ini --compare blank.png")


def test_a_broken_png_is_trouble_not_a_difference():
    picture("bounce --steps 1")
    whole = Path("picture.png").read_bytes()
    for damaged in (whole[:-200], whole.replace(b"gravity = 0.2", b"gravity = 0.3"), b"text", b""):
        Path("bad.png").write_bytes(damaged)
        assert "bad.png: not a usable PNG" in refused("bounce --compare bad.png")


def test_the_page_shows_every_verdict_and_keeps_names_as_text():
    def compare(*more):
        return subprocess.run([ROOT / "tools/compare.sh", BIN, "refs", "page", *more]).returncode

    Path("refs").mkdir()
    run("bounce --steps 9 --screenshot refs/bounce-good.png")
    info = PngImagePlugin.PngInfo()
    info.add_text("kinema", Image.open("refs/bounce-good.png").text["kinema"])
    picture("bounce --steps 99").save("refs/bounce-<b>$(touch x) &.png", pnginfo=info)
    good = Path("refs/bounce-good.png").stat()

    assert compare() == 1
    page = Path("page/index.html").read_text()
    assert "1 of 2" in page and "bounce-&lt;b&gt;$(touch x) &amp;.png" in page
    assert page.count("<img") == 6 and not Path("x").exists()
    assert (compare("--update"), compare()) == (0, 0)
    assert Path("refs/bounce-good.png").stat().st_mtime_ns == good.st_mtime_ns


@pytest.mark.parametrize("version", ["1.4", "2.1"])
def test_a_driver_with_no_framebuffer_objects_draws_the_same_picture(version):
    old = {
        "MESA_GL_VERSION_OVERRIDE": version,
        "MESA_EXTENSION_OVERRIDE": "-GL_ARB_framebuffer_object -GL_EXT_framebuffer_object",
    }
    assert patch(picture("bounce --steps 100 --size 333x901 --gif a.gif", env=old), BLUE)
    run("bounce --compare picture.png")
    run("bounce --compare picture.png", env=old)
    assert patch(Image.open("a.gif").convert("RGB"), BLUE)


def test_a_marker_is_told_what_a_pictures_own_scene_adds_to_the_flags():
    picture("bounce --classic --steps 50 --gravity 0.21 --bare")
    command = "bounce --classic --steps 50 --bare --compare picture.png"
    assert run(command).stderr.endswith("takes from it: gravity 0.21\n")
    assert (
        run(f"{command} --gravity 0.21").stderr == run("bounce --compare picture.png").stderr == ""
    )
