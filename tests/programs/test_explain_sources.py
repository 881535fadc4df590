"""explain, on programs that it builds and watches."""
import json
import re
from pathlib import Path

import pytest

from kinema import ROOT, refused, run

BALL = """#include <GL/glut.h>
#include <math.h>
float y = 0.9, vy, dt = 0.01;
int is_going = 1, *nowhere;
void step(void) {
    if (!is_going) return;
    vy -= 2 * dt; y += vy * dt;
    if (y < -0.8f) { y = -0.8f; vy = -vy < 0.06 ? 0 : -0.8 * vy; }
}
void draw(void) {
    glClear(GL_COLOR_BUFFER_BIT); glLoadIdentity(); glTranslatef(0, y, 0);
    glutSolidSphere(0.1, 9, 9); glutSwapBuffers();
}
void idle(void) { %s glutPostRedisplay(); }
void tick(int n) { step(); glutPostRedisplay(); glutTimerFunc(10, tick, n); }
void click(int button, int state, int px, int py) { is_going = 1; }
int main(int argc, char **argv) {
    glutInit(&argc, argv); glutInitDisplayMode(GLUT_DOUBLE); glutCreateWindow("ball");
    glutDisplayFunc(draw); glutMouseFunc(click); %s glutMainLoop();
}"""
BY_TIMER, WHEN_IDLE = "glutTimerFunc(10, tick, 0);", "glutIdleFunc(idle);"


def ball(start, idle="step();"):
    Path("ball.c").write_text(BALL % (idle, start))
    return "ball.c"


def explain(*words, status=0):
    return json.loads(run("explain --json", *words, status=status).stdout)


@pytest.mark.parametrize(
    "name, law, kinds",
    [
        ("bounce", "constant-force", ["loses-energy"]),  # it flips, as most first programs do
        ("orbit", "central", ["not-inverse-square"]),
        ("pendulum", "spring", []),
    ],
)
def test_the_minimal_demos_are_known(name, law, kinds):
    answer = explain(ROOT / f"demos/minimal/{name}.c", status=int(name == "bounce"))
    assert [body["law"] for body in answer["bodies"]] == [law]
    assert [finding["kind"] for finding in answer["findings"]] == kinds


def test_a_program_with_a_timer_is_sound_and_is_started_if_it_waits():
    done = run("explain --json", ball(BY_TIMER + "is_going = 0;"))
    answer = json.loads(done.stdout)
    (body,) = answer["bodies"]
    assert answer["findings"] == [] and "started by --click" in done.stderr
    assert body["walls"] == [{"axis": "y", "at": -0.8, "restitution": 0.8, "rule": "clamp"}]


def test_a_step_for_each_picture_depends_on_the_frame_rate_until_it_is_cured():
    assert [f["kind"] for f in explain(ball(WHEN_IDLE), status=1)["findings"]] == ["frame-rate"]
    words = run("explain ball.c", status=1).stdout
    assert "Per step    ax = 0, ay = -0.0002" in words
    cure = "\n".join(re.findall(r"^ {14}( *\S.*)", words.split("  Cure ")[1], re.M))
    answer = explain(ball(WHEN_IDLE, cure))
    assert answer["findings"] == [] and answer["bodies"][0]["constants"]["ay"] == -2


def test_a_click_that_throws_it_up_is_no_wall():
    Path("ball.c").write_text(BALL.replace("{ is_going = 1; }", "{ vy = 0.7; }") % ("", BY_TIMER))
    words = run("explain ball.c --click 50:9,9").stdout
    assert words.count("Wall") == 1 and "at step 51, by a click or a key" in words


def test_sources_that_each_have_a_main_are_a_class():
    Path("shy.c").write_text(BALL.replace("glutSwapBuffers", "glFlush") % ("", BY_TIMER))
    done = run("explain --json --frames 300 shy.c", ball(BY_TIMER), status=1)
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert [[f["kind"] for f in answer["findings"]] for answer in answers] == [["never-swaps"], []]

    run("watch ball.c --frames 9 --screenshot ball.png")
    assert "stays empty" in run("watch shy.c --frames 9 --compare ball.png", status=1).stderr


def test_a_crash_is_trouble_but_what_came_before_is_explained():
    crashing = ball(WHEN_IDLE, "step(); if (vy > 0) *nowhere = 1;")
    done = run("explain", crashing, status=2)
    assert "a constant force" in done.stdout and "crashed" in done.stderr


def test_a_program_that_stands_still_or_does_not_compile_is_trouble():
    assert "needs a glutPostRedisplay()" in refused("explain --frames 20", ball(""))
    assert re.search(r"ball.c:14:\d+: error", refused("explain", ball(WHEN_IDLE, "step(;")))
