"""Other people's screens and keyboards."""
import pytest

from desktop import Desktop, Window
from kinema import wait_for


@pytest.fixture
def own_desktop():
    """Makes a desktop that a test may change, and closes it afterwards."""
    made = []

    def make(size):
        made.append(Desktop(size))
        return made[-1]

    yield make
    for desktop in made:
        desktop.close()


def size_of(desktop, command):
    window = Window(desktop, command)
    size = window.grab().size
    window.quit()
    return size


def test_a_window_fits_a_short_screen_unless_its_size_was_asked_for(own_desktop):
    desktop = own_desktop("1024x600")
    window = Window(desktop, "pendulum")
    frame = desktop.call("xwininfo", "-id", window.id).split("Absolute upper-left Y:")[1]
    width, height = window.grab().size
    window.quit()
    assert 500 < height <= 600 - int(frame.split()[0]) and width == round(height * 4 / 3)
    assert size_of(desktop, "bounce --size 300x590") == (300, 590)


def test_a_window_follows_the_density_and_size_still_means_pixels(own_desktop):
    desktop = own_desktop("1400x1400")
    name = "RESOURCE_MANAGER"
    desktop.call("xprop", "-root", "-f", name, "8s", "-set", name, "Xft.dpi: 192")
    assert size_of(desktop, "bounce") == (1200, 1200)
    assert size_of(desktop, "bounce --size 600x600") == (600, 600)


# X's codes for the keys that an American keyboard marks so.
P, Q, R, T, PERIOD = 33, 24, 27, 28, 60


def assert_keys_work_by_position(window):
    window.key(P, R, T)
    wait_for(lambda: [row.step for row in window.rows()].count(0) == 2, "the restart")
    window.key(PERIOD, PERIOD)
    wait_for(lambda: window.rows()[-1].step >= 2, "two steps")
    window.key(Q)
    recording = window.wait()
    assert "steps = 2\n" in recording and "show = hud\n" in recording


def test_keys_work_by_position_only_where_a_layout_has_no_latin_letters(own_desktop):
    desktop = own_desktop("800x700")
    for layout in ("ru", "gr"):
        desktop.call("setxkbmap", layout)
        assert_keys_work_by_position(Window(desktop, "bounce"))

    desktop.call("setxkbmap", "fr")  # here that key is A, and Q is the one under it
    window = Window(desktop, "bounce")
    window.key(Q, 38)
    assert "integrators" in window.wait()


@pytest.mark.parametrize("hold, let_go", [("keydown space", "keyup space"), ("mousedown 1", None)])
def test_losing_the_focus_lets_go(open_window, hold, let_go):
    other = open_window("bounce --size 50x50", recorded=False)
    window = open_window("hop --seed 1")
    window.move(700, 400)
    window.xdo(*hold.split())
    window.wait_for_steps(30)
    assert not any(row.vy for row in window.rows())
    wait_for(other.take_focus, "the focus")
    if let_go:
        window.xdo(*let_go.split())
    window.wait_for_row(lambda row: row.vy, "the jump")


def test_a_held_key_switches_once_but_steps_again_and_again(open_window):
    window = open_window("bounce")
    window.key("p")
    window.xdo("keydown", "period")
    window.wait_for_steps(5)
    window.xdo("keyup", "period", "keydown", "r", "sleep", 1, "keyup", "r")
    window.quit()
    assert [row.step for row in window.rows()].count(0) == 2
