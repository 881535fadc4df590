"""Double clicks, drops, and the window itself."""
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from drag import drop_file
from kinema import BLUE, ROOT, run, table, wait_for
from test_desktops import assert_keys_work_by_position
from wine import OPENGL_1_1


def windows_called(wine, title):
    return wine.desktop.call("xdotool", "search", "--onlyvisible", "--name", title).split()


def assert_relaunches(window, scale=1):
    window.wait_for_steps(50)
    window.press(300, 200)
    window.wait_for_patch(BLUE, 75 * scale, 525 * scale)
    window.release()


@pytest.mark.parametrize("env", [{}, OPENGL_1_1], ids=["usual", "opengl-1.1"])
def test_a_click_relaunches_the_ball(wine, open_window, monkeypatch, env):
    monkeypatch.setattr(wine.desktop, "env", {**wine.desktop.env, **env})
    window = open_window(wine.program("bounce"), "--screenshot", "end.png")
    assert_relaunches(window)
    wait_for(lambda: len({row.x for row in window.rows()[-9:]}) > 1, "the flight")
    window.key("s")
    assert "release" in window.quit()
    run("bounce --compare kinema-bounce-001.png")
    run("bounce --compare end.png")
    replay = table(run("bounce --load live.ini --csv -").stdout)
    assert replay == window.rows()


@pytest.mark.parametrize("way, flags", [("click", ""), ("link", "--vx=0.4")])
def test_a_double_click_opens_the_window_and_leaves_no_console(wine, open_window, way, flags):
    window = open_window(f"{wine.program('bounce', way)} {flags}", recorded=False)
    wait_for(lambda: not windows_called(wine, "bounce.exe"), "the console to go")
    window.press(300, 200)
    window.wait_for_patch(BLUE, 75, 525)
    window.release()
    wine.desktop.call("wmctrl", "-ic", window.id)
    assert window.process.wait(60) == 0


def test_a_screenshot_opens_when_dropped_on_the_program(wine, open_window):
    run("bounce --bare --steps 333 --screenshot", "mon écran.png")
    dropped = wine.path("mon écran.png")
    window = open_window(wine.program("bounce", "click"), dropped, recorded=False)
    window.wait_for_patch(BLUE, 225, 317)
    window.key("s")
    saved = wine.home / "kinema-bounce-001.png"
    wait_for(saved.exists, "a screenshot beside the program")
    run("bounce --load", "mon écran.png", "--compare", saved)


def test_a_scene_opens_when_dropped_on_the_window(wine, open_window):
    first = open_window(wine.program("bounce"))
    Path("пример.ini").write_text("[view]\nsize = 420x310")
    drop_file(wine.desktop, first.id, Path("пример.ini"))
    others = wait_for(lambda: set(windows_called(wine, "^kinema: ")) - {first.id}, "a new window")
    assert "420x310" in first.xdo("getwindowgeometry", others.pop())
    first.wait_for_steps(10)


@pytest.mark.parametrize("program, status", [("bounce", 2), ("explain", 0)])
def test_the_answer_to_a_drop_stays_until_enter_is_pressed(wine, open_window, program, status):
    run("orbit --steps 300 --csv mine.csv")
    command = wine.program(program, "click")
    console = open_window(command, wine.path("mine.csv"), recorded=False, title=f"{program}.exe")
    with pytest.raises(subprocess.TimeoutExpired):
        console.process.wait(2)
    wait_for(lambda: console.process.poll() is not None or console.key("Return"), "the end")
    assert console.process.returncode == status


def test_a_script_that_opens_a_console_is_not_left_waiting(wine):
    run(wine.program("bounce", "click"), "--steps=3")


@pytest.mark.parametrize("name", ["bounce", "orbit", "pendulum"])
def test_a_minimal_program_matches_its_demo(wine, open_window, name):
    window = open_window(wine.program(f"minimal-{name}"), recorded=False, title=f"^{name}$")
    window.wait_for_steps(50)
    window.key("q")
    assert window.process.wait(60) == 0
    run(f"{name} --classic --check live.csv")


def test_a_dense_screen_gets_more_pixels(wine, open_window):
    with wine.setting("Desktop", "LogPixels", "REG_DWORD", "192"):
        window = open_window(wine.program("bounce"))
        assert window.grab().size == (1200, 1200)
        assert_relaunches(window, scale=2)


def test_a_left_handed_mouse_relaunches_too(wine, open_window):
    with wine.setting("Mouse", "SwapMouseButtons", "REG_SZ", "1"):
        assert_relaunches(open_window(wine.program("bounce")))


def test_the_wheel_acts_where_the_pointer_is(wine, open_window):
    window = open_window(wine.program("bounce"), "--show", "panel")
    for x in (560, 200):  # over the panel, and then over the world
        window.move(x, 200)
        window.xdo("click", 4, "click", 4, "click", 4, "click", 4)
        window.wait_for_steps(10)
    assert "zoom = 2\n" in window.quit()


def test_full_screen_and_back(wine, open_window):
    window = open_window(wine.program("bounce"))
    for size in ((1400, 1400), (600, 600)):
        window.key("f")
        wait_for(lambda: window.grab().size == size, "the new size")


@pytest.fixture
def russian(wine):
    """Wine tells a layout by its letters, and knows the Russian ones only in an old encoding."""
    subprocess.run(["localedef", "-i", "ru_RU", "-f", "KOI8-R", "./ru_RU.KOI8-R"], check=True)
    wine.desktop.call("setxkbmap", "ru")
    yield {"LOCPATH": Path.cwd(), "LC_ALL": "ru_RU.KOI8-R"}
    wine.desktop.call("setxkbmap", "us")


def test_keys_work_by_position_where_a_layout_has_no_latin_letters(wine, open_window, russian):
    program = Path(shutil.copy(wine.home / "kinema-bounce.exe", "."))
    assert_keys_work_by_position(open_window(wine.program(program, **russian)))


def test_losing_the_focus_lets_go_of_a_key(wine, open_window):
    other = open_window(wine.program("bounce"), "--size=200x200", recorded=False)
    window = open_window(wine.program("hop"), "--seed=1")
    window.xdo("keydown", "space")
    window.wait_for_steps(30)
    assert not any(row.vy for row in window.rows())
    wait_for(other.take_focus, "the focus")
    window.xdo("keyup", "space")
    window.wait_for_row(lambda row: row.vy, "the jump")


@pytest.mark.parametrize("way", ["key", "close"])
def test_quitting_in_an_endless_step_saves_the_step_before(wine, open_window, way):
    window = open_window(wine.build(ROOT / "tests/endless.c"), "--dump=end.csv", recorded=False)
    wait_for(lambda: "stuck" in Path("live.err").read_text(), "the endless step")
    window.key("t")
    with pytest.raises(subprocess.TimeoutExpired):
        window.process.wait(1)
    window.key("q") if way == "key" else wine.desktop.call("wmctrl", "-ic", window.id)
    assert window.process.wait(60) == 0
    assert table(Path("end.csv").read_text())[0].x == 2


def test_keys_that_come_in_a_long_step_act_after_it_and_in_order(wine, open_window):
    window = open_window(wine.build(ROOT / "tests/windows/waits.c"))
    wait_for(lambda: "waiting" in Path("live.err").read_text(), "the long step")
    window.key("j", "t", "j")
    with pytest.raises(subprocess.TimeoutExpired):
        window.process.wait(1)
    Path("go").touch()
    window.wait_for_steps(30)
    recording = window.quit()
    assert re.findall(r"key-(\w+) j", recording) == ["down", "up", "down", "up"]
    assert "show = hud\n" in recording
