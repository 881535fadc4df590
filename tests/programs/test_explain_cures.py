"""explain's cures, pasted into the program that it found fault with, must cure it."""
import json
import re
import subprocess
from pathlib import Path

import pytest

from kinema import ROOT, SCENES, run

PROGRAM = """#include <math.h>
#include <stdio.h>
double x = 0.6, y = 0.83, vx = 0.4, vy = -0.3, ax, ay, angle = 1, spin, dt = 0.02;
double gravity = -2, restitution = 0.7, slowest = 3 * 2 * 0.02, strength = 0.4, length = 1;
double drag = 0.1, smallest = 0.01;
void step(double dt) { %s }
int main(void) {
    puts("x,y,vx,vy");
    for (int i = 0; i < 900; i++) {
        printf("%%.9g,%%.9g,%%.9g,%%.9g\\n", x, y, vx, vy);
        step(dt);
    }
}"""
FALL = "ay = gravity; vy += ay * dt; y += vy * dt; x += vx * dt;"
EULER_FALL = "ay = gravity; y += vy * dt; vy += ay * dt; x += vx * dt;"
EXACT_FALL = "ay = gravity; y += vy * dt + ay * dt * dt / 2; vy += ay * dt; x += vx * dt;"
MOVE = "vx += ax * dt; vy += ay * dt; x += vx * dt; y += vy * dt;"
SPRING = "ax = -4 * x; ay = -4 * y;"
AT_THE_TOP = "ay = -gravity; vy += ay * dt; y += vy * dt; x += vx * dt;"

# The kind, the faulty step, and the step that the advice asks for, with the printed lines for @.
CASES = [
    ("sticks", FALL + "if (y < -1) vy *= -0.7;", FALL + "@"),
    ("sticks", AT_THE_TOP + "if (y > 3) vy *= -0.7;", AT_THE_TOP + "@"),
    ("sticks", FALL + "if (y < -1 && vy < 0) vy *= -0.7;", FALL + "@"),
    ("falls-through", FALL + "if (fabs(y + 1) < 0.017 && vy < 0) vy *= -0.95;", FALL + "@"),
    ("never-rests", EULER_FALL + "if (y < -1) { y = -1; vy *= -0.8; }", FALL + "@"),
    (
        "gains-energy",
        EULER_FALL + "if (y < -1) { y = -1; vy = -vy; }",
        "restitution = 1;" + EXACT_FALL + "@",
    ),
    ("loses-energy", FALL + "if (y < -1) vy = -vy;", "restitution = 1;" + EXACT_FALL + "@"),
    (
        "gains-energy",
        SPRING + "x += vx * dt; y += vy * dt; vx += ax * dt; vy += ay * dt;",
        SPRING + "@",
    ),
    ("gains-energy", "vx *= 1.002; vy *= 1.002; x += vx * dt; y += vy * dt;", "@" + MOVE),
    ("force-accumulates", "ay += gravity; vy += ay * dt; y += vy * dt;", "@ y += vy * dt;"),
    (
        "not-inverse-square",
        "ax = -strength * x / (x * x + y * y); ay = -strength * y / (x * x + y * y);" + MOVE,
        "double dx = x, dy = y; @" + MOVE,
    ),
]


def output_of(step):
    Path("program.c").write_text(PROGRAM % step)
    subprocess.run("cc program.c -o program -lm && ./program > out.csv", shell=True, check=True)
    return "out.csv"


@pytest.mark.parametrize("kind, faulty, cured", CASES)
def test_the_printed_lines_cure_it(kind, faulty, cured):
    status = 0 if kind == "not-inverse-square" else 1
    answer = json.loads(run("explain --json", output_of(faulty), status=status).stdout)
    assert {finding["kind"] for finding in answer["findings"]} == {kind}
    words = run("explain out.csv", status=status).stdout
    lines = "\n".join(re.findall(r"^ {14}( *\S.*)", words.split("  Cure ")[1], re.M))

    answer = json.loads(run("explain --json", output_of(cured.replace("@", lines))).stdout)
    assert answer["findings"] == [] and answer["bodies"][0]["law"] != "unknown"


def test_every_lesson_that_it_names_is_there():
    source = (ROOT / "inspect/explain/cures.c").read_text()
    lessons = re.findall(r'"(\w+) --load ([\w-]+)"', source)
    assert len(lessons) == source.count("--load") > 10
    assert [name for demo, name in lessons if not (SCENES / demo / f"{name}.ini").exists()] == []
