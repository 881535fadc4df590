"""watch with the real OpenGL: screenshots, animations and windows."""
from pathlib import Path

import pytest
from PIL import Image
from pytest import approx

from kinema import BLUE, RED, ROOT, patch, run, table

MINIMAL = ROOT / "demos/minimal"
REFERENCES = ROOT / "tests/reference/watch"
BOUNCE = f"watch {MINIMAL}/bounce.c"


@pytest.mark.parametrize(
    "name, command",
    [
        ("bounce", f"{BOUNCE} --frames 100"),
        ("orbit", f"watch {MINIMAL}/orbit.c --frames 100"),
        ("pendulum", f"watch {MINIMAL}/pendulum.c --frames 100 --click 50:200,150"),
        ("solid", f"watch {ROOT}/tests/learners/glut/solid.c --frames 60 --type 2"),
    ],
)
def test_a_screenshot_matches_its_reference(name, command):
    assert "match" in run(command, "--compare", REFERENCES / f"{name}.png").stdout


def test_one_frame_later_it_differs_and_the_picture_agrees_with_the_table():
    flags = "--frames 101 --csv - --screenshot shot.png --diff diff.png --compare"
    done = run(f"{BOUNCE} {flags}", REFERENCES / "bounce.png", status=1)
    assert "pixels out of place" in done.stderr
    assert any(r > 200 and g < 50 for _, (r, g, _) in Image.open("diff.png").getcolors())
    last, ball = table(done.stdout)[-1], patch(Image.open("shot.png").convert("RGB"), BLUE)
    assert (ball.x, ball.y) == approx((300 + 150 * last.x1, 300 - 150 * last.y1), abs=1)


def test_the_reference_may_be_an_enlarged_window_on_a_desktop():
    desktop = Image.new("RGB", (1100, 1050), (40, 90, 120))
    desktop.paste((60, 60, 60), (90, 50, 990, 90))
    desktop.paste(Image.open(REFERENCES / "bounce.png").resize((900, 900)), (90, 90))
    desktop.save("desktop.png", compress_level=1)
    assert "at scale 1.5" in run(f"{BOUNCE} --frames 100 --compare desktop.png").stdout


def test_a_gif_plays_in_virtual_time_and_a_crash_leaves_its_last_picture():
    Path("dots.c").write_text(
        """#include <GL/glut.h>
        int n;
        void tick(int v) { glutPostRedisplay(); glutTimerFunc(100, tick, 0); }
        void draw() { if (++n > 10) abort(); glRectf(n / 10. - 1, 0, n / 10. - .9, .1); glFlush(); }
        int main() { glutInitWindowSize(100, 100); glutCreateWindow(""); glClear(GL_COLOR_BUFFER_BIT);
            glColor3f(1, 0, 0); glutDisplayFunc(draw); tick(0); glutMainLoop(); }"""
    )
    run("watch dots.c --screenshot shot.png", status=2)
    assert patch(Image.open("shot.png").convert("RGB"), RED).width == 50  # it never clears
    run("watch dots.c --frames 10 --gif run.gif")
    gif = Image.open("run.gif")
    assert gif.n_frames == 10
    gif.seek(4)
    assert gif.info["duration"] == 100 and patch(gif.convert("RGB"), RED).width == 25


def test_a_window_is_real_and_takes_a_real_click(open_window):
    source = (MINIMAL / "pendulum.c").read_text().replace("advance();", "step++, Sleep(0);")
    Path("held.c").write_text("#include <windows.h>\n" + source)
    window = open_window("watch held.c --window", recorded=False, title="^pendulum$")
    window.wait_for_patch(RED, 600, 200)
    window.drag((300, 500), (300, 500))
    window.wait_for_patch(RED, 300, 500)
    window.key("q")
    assert window.process.wait(60) == 0
