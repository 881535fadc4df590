"""Plots, themes, units and colours, as they come out in pictures."""
import colorsys
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat
from pytest import approx

from kinema import DEMOS, DROPS, WHITE, patch, picture, refused, run, scene

ACCENT = (0x00, 0x72, 0xB2)  # of the first curve, on a light background
GREEN = (0, 255, 0)
PLOTS = (0, 444, 600, 600)  # under the legend of a chart in bounce


def curve(image):
    """The points of the first curve, scaled so that it runs from 0 to 1 both ways."""
    strip = image.crop(PLOTS)
    points = [
        (i % 600, -(i // 600)) for i, colour in enumerate(strip.getdata()) if colour == ACCENT
    ]
    xs, ys = zip(*points)
    return [
        ((x - min(xs)) / (max(xs) - min(xs)), (y - min(ys)) / (max(ys) - min(ys)))
        for x, y in points
    ]


def farthest_from(shape, points):
    return max(abs(y - shape(x)) for x, y in points)


def test_a_flight_plots_as_a_parabola_and_its_velocity_as_a_line():
    height = curve(picture("bounce --time 7.4 --plot y"))
    velocity = curve(picture("bounce --time 7.4 --plot vy"))
    assert farthest_from(lambda t: 4 * t * (1 - t), height) < 0.07
    assert farthest_from(lambda t: 1 - t, velocity) < 0.04 < farthest_from(lambda t: 1 - t, height)


def test_another_column_can_replace_time():
    points = curve(picture("bounce --time 3.7 --plot kinetic --plot-against y"))
    assert farthest_from(lambda y: 1 - y, points) < 0.04  # a straight line, since energy is kept
    assert farthest_from(lambda t: 1 - t, curve(picture("bounce --time 3.7 --plot kinetic"))) > 0.2


def test_a_long_run_is_plotted_from_its_start():
    stop = scene("20000 = press 0 0")
    points = curve(picture("bounce --mode track --time 400 --plot x", *stop))
    assert farthest_from(lambda t: min(2 * t, 1), points) < 0.05


def test_a_sweep_plots_each_runs_last_value_against_the_setting():
    points = curve(picture("bounce --sweep vx=-1:1:150 --x 0 --time 1 --plot kinetic"))
    assert farthest_from(lambda v: (2 * v - 1) ** 2, points) < 0.08


@pytest.mark.parametrize(
    "flags, message",
    [
        ("--plot enrgy", "--plot: bounce has no column 'enrgy'; did you mean 'energy'?"),
        ("--plot x --plot-against bounce", "did you mean 'bounces'"),
        ("--plot x,y,vx,vy,t", "at most 4"),
        ("--plot x --plot y", "--plot is given twice"),
        ("--plot x, y", "with no spaces"),
        ("--plot ,", "name one to 4 columns"),
        ("--plot-against x", "--plot-against needs --plot"),
        ("--theme drak", "did you mean 'dark'"),
    ],
)
def test_a_mistake_gets_the_nearest_name(flags, message):
    assert message in refused(f"bounce --steps 1 {flags}")


def test_spellings_of_columns():
    plain = picture("orbit --steps 9 --plot angular_momentum,r")
    assert picture("orbit --steps 9 --plot 'Angular Momentum, R, r,'") == plain
    assert picture("orbit --steps 9 --plot 'angular-momentum r'") == plain


def test_plots_and_the_theme_reopen():
    run("orbit --time 90 --plot r,energy,x,y --plot-against vx --theme light --screenshot s.png")
    run("orbit --compare s.png")
    for change in ("--theme own", "--plot none", "--plot-against t"):
        run(f"orbit --compare s.png {change}", status=1)


def test_a_column_with_no_values_makes_an_empty_chart():
    assert picture("newton --law 1 --time 1 --plot x2") != picture("newton --law 1 --time 1")


@pytest.mark.parametrize("demo", DEMOS)
def test_every_demo_can_be_light_and_dark_and_one_of_those_is_its_own(demo):
    own, light, dark = (
        picture(f"{demo} --steps 2 --size 200x150 --theme {theme}")
        for theme in ("own", "light", "dark")
    )
    assert ImageStat.Stat(light.convert("L")).mean[0] > 150
    assert ImageStat.Stat(dark.convert("L")).mean[0] < 105
    assert own in (light, dark)


def test_a_theme_keeps_hues_and_a_dark_ball_shows_on_black():
    image = picture("bounce --steps 0 --bare --theme dark")
    hue, lightness, saturation = colorsys.rgb_to_hls(*(v / 255 for v in image.getpixel((75, 525))))
    assert image.getpixel((0, 0)) == (0, 0, 0)
    assert hue == approx(2 / 3) and lightness > 0.6 and saturation > 0.9


def test_units_show_in_help_but_not_in_a_csv():
    text = run(f"{DROPS} --help").stdout
    for label in ("(0 to 50 m/s²)", "vy2 (m/s)", "energy (J)", "gap (m), drops, momentum (kg m/s)"):
        assert label in " ".join(text.split())
    header = run(f"{DROPS} --steps 0 --sweep drag=0,1").stdout.splitlines()[0]
    assert header.startswith("drag,step,t,x1,") and header.endswith(",energy,gap,drops,momentum")


def test_a_demos_own_setting_wins_over_a_newer_flag():
    run(f"{DROPS} --theme 7 --steps 1 --record s.ini --screenshot s.png")
    assert (
        "theme = 7\n" in Path("s.ini").read_text() and "theme = own\n" in Path("s.ini").read_text()
    )
    run(f"{DROPS} --compare s.png")
    assert "finite number" in refused(f"{DROPS} --theme dark")


def at(image, x, y):
    """The pixels round a place in the world of drops."""
    return image.crop((400 + 30 * x - 4, 300 - 30 * y - 4, 400 + 30 * x + 4, 300 - 30 * y + 4))


def has_red(image):
    return any(r > g + 40 and g == b and r == 255 for r, g, b in image.getdata())


def test_a_trail_takes_its_bodys_colour_and_breaks_at_a_jump():
    image = picture(f"{DROPS} --time 1.5 --show trail")
    assert has_red(at(image, -2, 0))  # on the first flight
    assert patch(at(image, -3.2, 0), WHITE).area == 64  # half-way along the jump back
    assert not has_red(at(image, 6, 0)) and patch(at(image, 6, 0), WHITE).area < 64


def test_arrows_take_their_bodys_colour():
    image = picture(f"{DROPS} --time 0.5 --show vectors")
    assert has_red(at(image, -4, 2.8)) and not has_red(image.crop((540, 0, 800, 600)))


def test_the_largest_force_reaches_well_beyond_the_ball():
    """At 3.2 s the band is near its longest, and pulls toward the pivot."""
    plain = picture("pendulum --time 3.2 --show none")
    arrows = picture("pendulum --time 3.2 --show vectors")
    ball = patch(plain, (255, 0, 0))
    pull = patch(arrows.crop((0, ball.y - 150, 1024, ball.y)), (0xD5, 0x5E, 0x00))
    assert pull.height > 100 and ImageChops.difference(plain, arrows).getbbox()


def test_a_screenshot_has_no_toolbar(open_window):
    window = open_window("bounce --speed 0.0001 --show none", recorded=False)
    assert patch(window.wait_for_picture().crop((90, 0, 300, 50)), (0x17, 0x1C, 0x26))
    window.key("s", "q")
    assert window.process.wait(60) == 0
    with Image.open("kinema-bounce-001.png") as saved:
        assert saved.convert("RGB").tobytes() == picture("bounce --steps 0 --show none").tobytes()


def test_no_label_hides_the_centre_of_an_orbit():
    command = "orbit --load closed-ellipse --time 13 --show hud,exact"
    plain, arrows = (picture(command + more) for more in ("", ",vectors"))
    assert patch(arrows, GREEN).area == patch(plain, GREEN).area > 50


def test_an_arrow_leaves_the_readouts_legible():
    """The head of the velocity's arrow lies on the last digit of the energy."""
    command = (
        "pendulum --band spring --dt 0.04 --time 5 --size 800x600 --show hud,panel,exact,energy"
    )
    digit = (134, 68, 144, 84)
    plain, arrows = (picture(command + more).crop(digit).convert("L") for more in ("", ",vectors"))
    assert plain != arrows
    assert all(abs(a - b) < 70 for a, b in zip(plain.getdata(), arrows.getdata()))
