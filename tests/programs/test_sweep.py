"""--sweep: its table, its pictures and its scenes."""
import os
import pty
import signal
import subprocess
from pathlib import Path

import pytest
from PIL import Image, ImageSequence
from pytest import approx

from kinema import DROPS, patch, picture, refused, run, scene, table, wait_for, words

FIRST, LAST = (0x3F, 0x63, 0xE8), (0xE5, 0x40, 0x2A)  # the colours of the two ends


def lines(command, *more, **options):
    return run(command, *more, **options).stdout.splitlines()


@pytest.mark.parametrize(
    "flags, sweep",
    [
        ("bounce --time 30", "restitution=0:1:7"),
        ("bounce --time 1", "dt=0.003,0.4,1/60"),
        ("bounce --steps 100", "dt=0.003,0.4"),
        ("bounce --load ball-sinks --time 20", "integrator=euler,rk4"),
        ("bounce --time 20", "classic=on,off"),
        ("bounce --time 20 --integrator rk4", "classic=on,off"),
        ("orbit --time 5", "force=elastic,inverse-square"),
        ("newton --time 5", "law=1:3:3"),
        ("newton --time 5 --vx1 77", "law=3,2,1"),
        ("balloon --time 3", "wind-bias=-5:5:3"),
        ("hop --time 1", "seed=1:4:4"),
        ("gas --count 100 --steps 30", "packing=0.1:0.5:3"),
        ("swarm --solver mesh --steps 2", "count=50,300,200,100"),
        (f"{DROPS} --time 1 --classic", "planet=earth,moon"),
        (f"{DROPS} --time 1 --gravity 3", "planet=earth,moon"),
    ],
)
def test_each_row_is_that_run_alone_to_the_bit(flags, sweep):
    header, *rows = lines(flags, "--sweep", sweep)
    assert len({row.partition(",")[2] for row in rows}) > 1
    for row in rows:
        value, _, rest = row.partition(",")
        alone = lines(
            flags, "--" + sweep.partition("=")[0], value, "--csv", "-", "--every", 10**9
        )
        assert (header.partition(",")[2], rest) == (alone[0], alone[-1])


def test_every_run_gets_the_scenes_input():
    throw = scene("50 = press 0 0", "60 = release 0.5 1", "90 = set gravity 1")
    row = lines("bounce --steps 400 --sweep restitution=0.5,1", *throw)[1]
    assert row == "0.5," + lines("bounce --steps 400 --restitution 0.5", *throw)[1]


def test_ten_thousand_runs_follow_the_closed_form_on_any_number_of_threads():
    command = "bounce --mode track --sweep vy=1:2:10000 --time 1"
    text = run(command, env={"KINEMA_THREADS": "5"}).stdout
    assert text == run(command, env={"KINEMA_THREADS": "1"}).stdout
    rows = table(text)
    assert [row.set_vy for row in rows] == approx([1 + i / 9999 for i in range(10000)], rel=1e-15)
    assert [row.y for row in rows] == approx([-1.6 + row.set_vy for row in rows], abs=1e-12)


def test_with_no_display_and_no_length_it_runs_ten_seconds():
    assert [row.t for row in table(run("bounce --sweep dt=0.1,0.02").stdout)] == [10, 10]


def test_the_first_column_is_the_setting_and_a_range_gives_tidy_values():
    rows = lines("bounce --steps 0 --sweep gravity=0:1:11")
    assert rows[0].startswith("gravity,step,t,x,")
    assert [row.split(",")[0] for row in rows[1:5]] == ["0", "0.1", "0.2", "0.3"]
    assert lines("balloon --steps 0 --sweep wind=1,2")[0].startswith("set_wind,step,")


@pytest.mark.parametrize(
    "sweep",
    ["vx=0.5:1.5:3", "VX = 0.5, 1, 1.5,", "vx=0,5:3/2:3", "vx=1/2 1 1.5", "'vx=.5,1,15e-1'"],
)
def test_spellings(sweep):
    assert lines("bounce --steps 9 --sweep", sweep) == lines(
        "bounce --steps 9 --sweep vx=0.5,1,1.5"
    )


@pytest.mark.parametrize(
    "flags, message",
    [
        ("bounce --sweep gravty=1,2", "did you mean 'gravity'"),
        ("bounce --sweep integrator=euler,rk5", "did you mean 'rk4'"),
        ("bounce --sweep gravity", "NAME=FROM:TO:COUNT"),
        ("bounce --sweep gravity=", "give its values"),
        ("bounce --sweep gravity=0:1", "FROM:TO:COUNT"),
        ("bounce --sweep gravity=0:1:5:2", "FROM:TO:COUNT"),
        ("bounce --sweep gravity=0:1:0.1", "how many runs"),
        ("bounce --sweep gravity=0:1:10001", "1 to 10000"),
        ("bounce --sweep gravity=" + "1," * 10001, "limit of 10000"),
        ("bounce --sweep gravity=1,000", "like 1000"),
        ("bounce --sweep 'gravity=3,5, 4,5'", "like 3.5, 4.5"),
        ("bounce --sweep gravity=1, 2, 3", "with no spaces"),
        ("bounce --sweep restitution=0:1.5:4", "restitution: 1.5 is outside the valid range"),
        ("gas --sweep count=10:20:4", "not a whole number"),
        ("newton --law 3 --sweep x1=100,200,600", "x1 = 600: the balls would start overlapping"),
        ("bounce --sweep vx=1,2 --sweep vy=1,2", "one setting"),
        ("bounce --sweep vx=1,2 --every 2", "--every is for one run"),
        ("bounce --sweep vx=1,2 --dump d.csv", "--dump is for one run"),
        ("bounce --sweep dt=1,1e-7", "--time"),
    ],
    ids=lambda text: text[:40],
)
def test_every_value_is_checked_before_the_first_run(flags, message):
    assert message in refused(f"{flags} --time 1e9 --csv out.csv")
    assert os.listdir() == []


def test_what_is_allowed_but_seldom_meant_gets_a_warning():
    assert "has one run" in run("bounce --steps 1 --sweep vx=1:20:1").stderr
    assert (
        "not against time"
        in run("bounce --steps 1 --sweep vx=1,2 --plot y --plot-against t").stderr
    )
    assert run("bounce --steps 1 --sweep vx=1:20:2 --plot y --plot-against x").stderr == ""


def test_a_chart_may_name_the_swept_setting_as_its_axis():
    sweep = "swing --time 3 --sweep length=0.2,0.4,0.6 --plot period"
    assert run(f"{sweep} --plot-against length --screenshot named.png").stderr == ""
    run(f"{sweep} --screenshot plain.png")
    assert Path("named.png").read_bytes() == Path("plain.png").read_bytes()


def test_a_run_that_blows_up_leaves_empty_cells_and_the_rest_go_on():
    flags = (
        "pendulum --sweep stiffness=9000,1,8000 --time 9 --plot x --csv t.csv --screenshot s.png"
    )
    said = refused(flags)
    assert "stiffness = 9000: the simulation blew up" in said and "stiffness = 8000" in said
    blown, good, _ = table(Path("t.csv").read_text())
    assert set(blown.values()) == {9000, None} and good.t == 9
    assert "steps = 540\n" in Image.open("s.png").text["kinema"]
    run("pendulum --compare s.png")


def test_a_terminal_sees_progress_and_ctrl_c_keeps_the_runs_that_ended():
    reader, terminal = pty.openpty()
    command = words("pendulum --sweep dt=0.5,1e-7 --time 10000 --stiffness 0 --csv t.csv")
    process = subprocess.Popen(command, stderr=terminal)
    try:
        wait_for(lambda: b"sweeping 2 runs (50%)" in os.read(reader, 1000), "progress")
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == -signal.SIGINT
    finally:
        process.kill()
    assert [row.dt for row in table(Path("t.csv").read_text())] == [0.5]


def test_the_copies_are_where_their_runs_are_in_the_colours_of_their_values():
    image = picture("bounce --sweep vx=0.5,0.3,0.1 --time 5 --bare")
    for colour, vx in ((FIRST, 0.1), (LAST, 0.5)):
        ball = patch(image, colour)
        assert (ball.x, ball.y) == approx((300 + 150 * (-1.5 + 5 * vx), 300 + 150 * 0.25), abs=1)


def test_a_picture_shows_sixteen_of_many_runs():
    image = picture("bounce --sweep vx=0:0.6:100 --radius 0.05 --time 5 --bare")
    row = [image.getpixel((x, 337)) != (255, 255, 255) for x in range(600)]
    assert sum(now and not before for before, now in zip(row, row[1:])) == 16


def test_a_gif_shows_them_moving_together():
    run("bounce --sweep vx=0.1,0.5 --time 2 --bare --size 200x200 --gif fan.gif")
    frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open("fan.gif"))]
    widths = []
    for frame in frames[0], frames[-1]:
        left, _, right, _ = frame.convert("L").point(lambda v: 255 * (v < 200)).getbbox()
        widths.append(right - left)
    assert widths == approx([20, 20 + 50 * 0.4 * 2], abs=3)


@pytest.mark.parametrize(
    "flags",
    [
        "bounce --sweep dt=0.4,0.003 --time 1 --plot y",
        "newton --vx1 77 --sweep law=1,2,3 --steps 50 --plot px,py",
        "gas --count 50 --sweep packing=0.1:0.5:20 --steps 5 --plot pressure",
        "orbit --steps 3 --sweep vx=" + ",".join(str(1 + i / 7) for i in range(300)),
    ],
    ids=lambda text: text[:40],
)
def test_a_sweep_reopens_from_a_screenshot_and_from_a_recording(flags):
    demo = flags.split()[0]
    first = lines(f"{flags} --size 400x300 --screenshot s.png --record s.ini")
    assert lines(f"{demo} --load s.png --csv -") == lines(f"{demo} --load s.ini --csv -") == first
    assert lines(f"{demo} --compare s.png") == ["s.png: the pictures match"]
    run(f"{demo} --compare s.png --sweep none", status=1)


def test_a_scene_may_be_written_by_hand_and_a_flag_for_its_setting_ends_the_sweep():
    Path("s.ini").write_text(
        "[Sweep]\r\nvalues = 1, 2 # two\r\nvalues: 3\r\nsetting = VY\r\ntime = 1"
    )
    assert lines("bounce --load s.ini --csv -") == lines("bounce --sweep vy=1:3:3 --time 1")
    assert lines("bounce --load s.ini --vy 2 --csv -") == lines("bounce --vy 2 --time 1 --csv -")


@pytest.mark.parametrize(
    "text, message",
    [
        ("vy = 1:3:3", "'setting = vy' and 'values = 1:3:3'"),
        ("setting = vy\nvalues = 3,5; 4,5", "s.ini:3: values: ';' starts a comment"),
        ("setting = vy", "s.ini:2: a sweep needs both"),
        ("setting = vy\nvalues = 1, fast", "s.ini:3: vy: 'fast' is not"),
        ("setting = vy\nvalues = 1, 2\nfollow = 3", "s.ini:4: follow"),
        ("setting = dt\nvalues = 1, 1e-7\ntime = 1e9", "s.ini:4: time"),
    ],
)
def test_a_mistake_in_a_scene_is_named_with_its_line(text, message):
    Path("s.ini").write_text("[sweep]\n" + text)
    assert message in refused("bounce --load s.ini --steps 1")


def test_a_window_writes_the_table_of_the_moment_that_it_closes(open_window, desktop):
    flags = "bounce --sweep vx=0.1:0.5:30 --plot x"
    window = open_window(f"{flags} --csv t.csv --record live.ini", recorded=False)
    window.wait_for_picture()
    window.drag((200, 300), (200, 300))
    window.key("p", "period")
    assert "press" in window.quit()
    assert Path("t.csv").read_text() == run("bounce --load live.ini --csv -").stdout
    shown = run(f"{flags} --steps 20 --window", env=desktop.env).stdout
    assert shown == run(f"{flags} --steps 20").stdout
