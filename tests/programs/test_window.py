"""Real clicks and keys in a real window."""
import signal
from pathlib import Path

import pytest
from PIL import Image, ImageSequence
from pytest import approx

from kinema import BLUE, RED, WHITE, patch, rows, run, wait_for


def assert_replays(demo):
    """The recording gives the rows of the last timeline, to the bit."""
    live = Path("live.csv").read_text().splitlines()
    start = max(i for i, line in enumerate(live) if line.startswith("0,"))
    assert run(f"{demo} --load live.ini --csv -").stdout.splitlines()[1:] == live[start:]


@pytest.mark.parametrize("size", [(600, 600), (901, 500)])
@pytest.mark.parametrize("mode", ["walls", "track"])
def test_a_click_relaunches_and_a_drag_aims(open_window, mode, size):
    window = open_window(f"bounce --mode {mode}")
    window.resize(*size)
    scale = min(size) / 4
    window.wait_for_steps(150)
    window.press(300, 200)
    held = window.wait_for_row(lambda row: row.vx == 0, "the held ball")
    assert held.y == -1.5 and (held.x == -1.5) == (mode == "walls")
    ball = window.wait_for_patch(
        BLUE, size[0] / 2 - (1.5 * scale if mode == "walls" else 0), size[1] / 2 + 1.5 * scale
    )
    assert ball.width == approx(ball.height, abs=1) and ball.width == approx(0.4 * scale, abs=2)
    window.release()
    thrown = window.wait_for_row(lambda row: row.step > held.step and row.vx, "the throw")
    assert (thrown.x, thrown.vx, thrown.vy) == approx((held.x + 0.003, 0.3, 0.748))

    window.drag((200, 300), (275, 200))
    aimed = window.wait_for_row(lambda row: row.vx > 0.4, "the aimed throw")
    assert (aimed.vx, aimed.vy) == approx((75 / scale, 100 / scale - 0.002), abs=1e-3)
    window.quit()
    assert_replays("bounce")


def test_the_particle_and_the_ball_go_to_the_pointer(open_window):
    window = open_window("orbit")
    window.resize(700, 700)
    window.press(500, 600)
    window.wait_for_patch(WHITE, 500, 600)
    window.release()
    window.wait_for_steps(50)
    window.quit()
    assert_replays("orbit")

    window = open_window("pendulum")
    window.xdo("click", 4, "click", 4)
    window.press(300, 500)
    window.move(700, 650)
    assert window.wait_for_patch(RED, 700, 650).width == approx(40 * 2**0.5, abs=2)
    window.release()
    window.wait_for_steps(20)
    assert "zoom = 1.41" in window.quit()
    assert_replays("pendulum")


def test_keys(open_window):
    window = open_window("bounce")
    window.key("Caps_Lock", "p", "Caps_Lock", "2", "c", "bracketright", "t")
    window.key("period", "period", "i", "period")
    recording = window.quit()
    for line in ("steps = 3", "mode = track", "classic = on", "speed = 8", "show = hud"):
        assert f"\n{line}\n" in recording
    assert recording.endswith("[input]\n2 = set integrator verlet\n")
    assert_replays("bounce")


def test_restart_keeps_the_settings_and_backspace_does_not(open_window):
    for key, gravity in (("r", 1), ("BackSpace", 0.2)):
        window = open_window("bounce --gravity 1")
        window.drag((100, 100), (200, 50))
        window.key("space", key)
        recording = window.quit()
        assert f"gravity = {gravity}\n" in recording and "steps = 0\n" in recording
        assert "[input]" not in recording


def click_control(window, x, y):
    """A control lights up under the pointer, so this waits until it is really there."""

    def is_lit():
        near = window.grab().crop((x - 12, y - 8, x + 12, y + 8))
        return any(30 < r < 42 and 54 < g < 66 and 72 < b < 84 for r, g, b in near.getdata()) and (
            max(near.getcolors(1000))[1][2] > 70
        )

    window.move(x, y)
    wait_for(is_lit, f"a control at {x}, {y}")
    window.xdo("click", 1)


def test_the_menu(open_window):
    window = open_window("orbit")
    window.wait_for_picture()
    window.move(300, 100)
    window.xdo("click", 3)
    click_control(window, 450, 116)  # its first entry holds the lessons
    click_control(window, 550, 139)
    window.wait_for_row(lambda row: row.step == 1 and row.t == 0.05, "the first lesson")
    assert "title = Euler's orbit spirals out" in window.quit()


def test_a_lesson_can_be_taught_with_the_mouse_alone(open_window):
    window = open_window("orbit --size 1280x720")
    click_control(window, 505, 30)  # lessons
    click_control(window, 860, 100)
    window.wait_for_row(lambda row: row.step == 10 and row.t == 0.5, "the first lesson")
    click_control(window, 275, 93)  # pause
    click_control(window, 372, 93)  # restart
    click_control(window, 340, 93)  # step forward
    click_control(window, 340, 93)
    click_control(window, 150, 174)  # the readout r
    click_control(window, 408, 93)  # settings
    wait_for(
        lambda: window.grab().getpixel((1270, 700)) == window.grab().getpixel((1010, 660)),
        "the panel",
    )
    window.drag((1127, 226), (1220, 226))  # strength
    click_control(window, 546, 113)  # screenshot
    wait_for(Path("kinema-orbit-001.png").exists, "the screenshot")
    saved = Image.open("kinema-orbit-001.png").text["kinema"]
    for line in (
        "title = Euler's orbit spirals out",
        "steps = 2",
        "plot = r",
        "2 = set strength 4",
    ):
        assert f"\n{line}\n" in saved
    run("orbit --compare kinema-orbit-001.png")


def test_s_saves_what_the_window_shows_and_it_reopens_paused(open_window):
    def shows_the_ball():
        return patch(window.grab(), BLUE) == approx(ball, rel=0.003)

    window = open_window("bounce")
    window.resize(555, 444)
    window.key("space")
    window.drag((200, 300), (275, 200))
    window.key(*["period"] * 60, "Up", "s", "s")
    wait_for(Path("kinema-bounce-002.png").exists, "the second screenshot")
    ball = patch(Image.open("kinema-bounce-001.png").convert("RGB"), BLUE)
    assert ball.x == approx(111 + 0.6 * 75, abs=1)
    wait_for(shows_the_ball, "the same picture")
    window.quit()
    run("bounce --compare kinema-bounce-001.png")

    window = open_window("bounce --load kinema-bounce-001.png", recorded=False)
    wait_for(shows_the_ball, "the same picture again")


@pytest.mark.parametrize("how", ["button", "Escape", signal.SIGINT, signal.SIGTERM])
def test_every_way_out_finishes_the_outputs(open_window, how):
    window = open_window("pendulum --screenshot end.png")
    window.wait_for_steps(10)
    if how == "button":
        window.desktop.call("wmctrl", "-c", "kinema: pendulum")
    elif how == "Escape":
        window.key(how)
    else:
        window.process.send_signal(how)
    window.wait()
    assert_replays("pendulum")
    run("pendulum --compare end.png")


def test_a_window_with_a_length_closes_and_gives_the_headless_rows(desktop):
    flags = "--steps 333 --speed 20 --size 320x200"
    assert rows(f"orbit {flags} --window", env=desktop.env) == rows("orbit --steps 333")


def test_full_screen(open_window):
    window = open_window("bounce")
    window.key("f")
    wait_for(lambda: window.grab().size == (1400, 1000), "full screen")
    window.key("Escape")
    wait_for(lambda: window.grab().size == (600, 600), "the old size")
    window.wait_for_steps(5)


def test_a_blow_up_pauses_and_says_so(open_window):
    window = open_window("pendulum --stiffness 9000 --speed 9")
    wait_for(lambda: "blew up" in Path("live.err").read_text(), "the message")
    window.key("period", "r")
    wait_for(lambda: sum(row.step == 5 for row in window.rows()) == 2, "the restart")
    window.quit()


def test_a_slider_acts_at_once_and_the_timeline_scrubs(open_window):
    window = open_window("bounce --size 800x600 --show panel")
    gravity_y = 34 + 6.5 * 28
    window.wait_for_steps(100)
    window.drag((661, gravity_y), (564 + 127, gravity_y))
    window.wait_for_row(lambda row: row.potential > 0.9 * (row.y + 1.5) + 1e-3, "stronger gravity")
    window.wait_for_steps(300)

    window.drag((400, 587), (72 + 420 * 0.95, 587))
    window.key("comma", "comma", "period")
    steps = wait_for(
        lambda: (s := [row.step for row in window.rows()])[-1] < s[-2] and s, "a row from the past"
    )
    assert steps[-1] == approx(0.95 * steps[-2] - 1, abs=0.501)  # the nearest step
    lines = Path("live.csv").read_text().splitlines()
    assert lines[-1] == lines[1 + int(steps[-1])]

    window.drag((100, 300), (150, 200))
    window.key("period")
    recording = window.quit()
    assert "set gravity 1\n" in recording and recording.count("press") == 1
    replayed = run("bounce --load live.ini --csv -").stdout.splitlines()
    assert replayed[-1] == Path("live.csv").read_text().splitlines()[-1]


def test_a_window_films_the_timeline_that_survived(open_window):
    window = open_window("pendulum --size 200x150 --gif film.gif")
    window.key("p", "r", *["period"] * 9, *["comma"] * 3)
    window.quit()
    film = Image.open("film.gif")
    assert sum(frame.info["duration"] for frame in ImageSequence.Iterator(film)) == 100


def test_real_keys_fly_the_lander_and_replay(open_window):
    window = open_window("lander --gravity 0")
    window.xdo("keydown", "Up", "keydown", "Right")
    window.wait_for_row(lambda row: row.tilt < -5 and row.fuel_left < 199, "both keys at once")
    window.xdo("keyup", "Right")
    turned = window.wait_for_row(lambda row: row.fuel_left < 190, "the burn to go on")
    window.xdo("keyup", "Up")
    wait_for(lambda: len({row.fuel_left for row in window.rows()[-20:]}) == 1, "the burn to end")
    recording = window.quit()
    assert window.rows()[-1].tilt == turned.tilt
    assert [recording.count(event) for event in ("key-down up", "key-up right")] == [1, 1]
    assert_replays("lander")


def test_a_real_drag_takes_a_bob_round_its_pivot_and_a_click_starts_again(open_window):
    window = open_window("swing")
    window.press(400, 500)
    window.move(100, 300)
    held = window.wait_for_row(lambda row: row.kinetic == 0 and row.x1 < 0, "the held bob")
    assert held.theta == approx(-90, abs=0.5)
    window.release()
    window.wait_for_row(lambda row: row.step > held.step and row.theta > 0, "its swing")
    window.drag((400, 500), (400, 500))
    window.wait_for_row(lambda row: row.step > held.step and row.theta > 119.99, "the new start")
    window.quit()
    assert_replays("swing")
