"""watch: the table, the virtual clock, input, and programs that end badly."""
import os
import signal
import subprocess
from itertools import groupby
from pathlib import Path

import pytest
from pytest import approx

from kinema import ROOT, refused, run, table, wait_for, words

GLUT = ROOT / "tests/learners/glut"
MOODS = f"watch {GLUT}/moods.c --frames 12 --type"


def watch(command, *more, **options):
    """The table's rows, and watch's messages."""
    done = run(command, *more, "--csv", "-", "--log", "printed.txt", **options)
    return table(done.stdout), done.stderr


def places(row):
    return list(row.values())[2:]


def printed():
    return [list(map(float, line.split())) for line in Path("printed.txt").read_text().splitlines()]


# ---- What moves


@pytest.mark.parametrize("name", ["bounce", "orbit", "pendulum"])
def test_a_minimal_demo_is_where_it_says_that_it_is(name):
    no_driver = {"__EGL_VENDOR_LIBRARY_FILENAMES": "/none"}
    rows, _ = watch(f"watch {ROOT}/demos/minimal/{name}.c", env=no_driver)
    assert [row.frame for row in rows] == list(range(1, 2001))
    assert list(rows[0]) == ["frame", "t", "x1", "y1"]
    steps = [(row.x, row.y) for row in table(Path("printed.txt").read_text())]
    seen = [(round(row.x1, 6), round(row.y1, 6)) for row in rows[1:]]
    remaining = iter(steps)
    assert all(
        place in remaining for place, _ in groupby(seen)
    )  # each comes no earlier than the one before
    assert seen[-1] == steps[-1]


def test_the_table_in_the_docs_is_real():
    example = run(f"watch {ROOT}/demos/minimal/orbit.c --frames 3").stdout
    assert f"```\n{example}```" in (ROOT / "docs/watch.md").read_text()


def test_each_body_is_one_thing_however_it_is_drawn_and_nothing_else_is():
    rows, _ = watch(f"watch {GLUT}/flat.c --frames 60")
    for row, truth in zip(rows, printed(), strict=True):
        if 30 < row.frame <= 40:
            truth[2:4] = None, None
        assert places(row) == approx(truth, abs=1e-5)
        assert places(row)[6:8] == truth[6:8]  # a hub
        assert places(row)[10:18] == truth[10:18]  # translations and points


def test_a_ball_that_breaks_is_not_its_pieces():
    Path("break.c").write_text(
        """#include <GL/glut.h>
        int n;
        void ball(float x, float r) { glLoadIdentity(); glTranslatef(x, 0, 0); glutSolidSphere(r, 9, 9); }
        void draw() {
            if (++n <= 10) ball(n, 2);
            if (n >= 10) { ball(n + 1, 1); ball(19.5 - n, 1); }
            glutSwapBuffers();
        }
        int main() { glutCreateWindow("b"); glutDisplayFunc(draw); glutIdleFunc(draw); glutMainLoop(); }"""
    )
    rows, _ = watch("watch break.c --frames 20")
    assert places(rows[0])[::2] == [1, None, None] and places(rows[-1])[::2] == [None, 21, -0.5]


def test_a_trail_that_starts_as_a_point_is_no_thing():
    Path("trail.c").write_text(
        """#include <GL/glut.h>
        int n;
        void draw() {
            glBegin(GL_LINE_STRIP); glVertex2f(0, 0);
            for (int i = 0; i <= n; i++) glVertex2f(i, i * i);
            glEnd(); glBegin(GL_POINTS); glVertex2f(n, n * n); glEnd();
            n++; glutSwapBuffers(); glutPostRedisplay();
        }
        int main() { glutCreateWindow("trail"); glutDisplayFunc(draw); glutMainLoop(); }"""
    )
    assert places(watch("watch trail.c --frames 20")[0][-1]) == [19, 361]


def test_a_circle_of_pixels_may_shrink_and_a_tremble_in_z_is_left_out():
    Path("pixels.cpp").write_text(
        """#include <GL/glut.h>
        #include <math.h>
        #include <iostream>
        int n;
        void draw() {
            const int r = 60 - ++n + std::time(0) * 0;
            glLoadIdentity(); glTranslatef(0, 0, 0.01 * (n % 2)); glBegin(GL_POINTS);
            for (int x = 0, y = r; x <= y; x++, y = sqrt(r * r - x * x))
                for (int i = 0; i < 8; i++)
                    glVertex2i(n + (i & 1 ? -1 : 1) * (i & 4 ? x : y), 2 * n + (i & 2 ? -1 : 1) * (i & 4 ? y : x));
            glEnd(); glutSwapBuffers(); glutPostRedisplay();
        }
        int main() { glutCreateWindow("pixels"); glutDisplayFunc(draw); glutMainLoop(); }"""
    )
    rows, _ = watch("watch pixels.cpp --frames 20")
    assert [places(row) for row in rows] == [[n, 2 * n] for n in range(1, 21)]


def test_a_missing_pop_does_not_hide_the_camera():
    Path("push.c").write_text(
        """#include <GL/glut.h>
        int n;
        void draw() {
            glLoadIdentity(); glTranslatef(-1, 0, -5); glPushMatrix(); glScalef(0.25, 0.25, 0.25);
            glPushMatrix(); glTranslatef(3, ++n, 0); glutSolidSphere(1, 9, 9); glPopMatrix();
            glutSwapBuffers();
        }
        int main() {
            glutCreateWindow("push"); glMatrixMode(GL_PROJECTION); gluPerspective(60, 1, 1, 9);
            glMatrixMode(GL_MODELVIEW); glutDisplayFunc(draw); glutIdleFunc(draw); glutMainLoop();
        }"""
    )
    rows, _ = watch("watch push.c --frames 50")  # the stack is full after 32
    assert [places(row) for row in rows] == [approx([3, n]) for n in range(1, 51)]


def test_drops_keep_their_columns_as_the_oldest_leave_and_a_steady_scale_is_a_camera():
    Path("drops.c").write_text(
        """#include <GL/glut.h>
        int n;
        void draw() {
            glLoadIdentity(); glScalef(0.5, 0.25, 1); glPushMatrix(); glBegin(GL_POINTS);
            for (int born = n < 8 ? 0 : n - 7; born <= n; born++)
                glVertex2f(born * born % 17 + born / 64., (n - born) * (born % 3 + 20));
            glEnd(); glPopMatrix(); n++;
        }
        int main() { glutCreateWindow(""); glutIdleFunc(draw); glutMainLoop(); }"""
    )
    rows, _ = watch("watch drops.c --frames 40")
    assert len(places(rows[0])) < 2 * 10 and places(rows[1])[:2] == [0, 20]
    for before, row in zip(rows, rows[1:]):
        cells = zip(places(before)[::2], places(row)[::2], places(row)[1::2])
        assert all(x == old_x for old_x, x, y in cells if y)  # a drop rises straight up


@pytest.mark.parametrize("camera", [1, 2])
def test_three_dimensions_are_taken_before_the_camera(camera):
    rows, message = watch(f"watch {GLUT}/solid.c --frames 90 --type {camera}")
    assert "the program's z and y" in message and len(printed()) == 89
    for row, truth in zip(rows, printed()):
        assert places(row) == approx(truth, abs=1e-12)


# ---- Time and input


@pytest.mark.parametrize(
    "mood, steps_a_second",
    [("idle", 200), ("timer", 25), ("both", 25), ("clock", 25), ("sleep", 25), ("spin", 25)],
)
def test_only_a_program_with_nothing_to_pace_it_follows_the_computer(mood, steps_a_second):
    rows, _ = watch(MOODS, mood, "--fps", 200, "--frames", 82)
    first, last = rows[1], rows[81]
    assert (last.x1 - first.x1) / (last.t - first.t) == approx(steps_a_second, rel=0.002)


@pytest.mark.parametrize("mood", ["timer", "both", "sleep"])
def test_a_short_timer_keeps_its_pace_unless_the_computer_is_slow(mood):
    source = (GLUT / "moods.c").read_text()
    Path("quick.c").write_text(source.replace("(40,", "(10,").replace("(40000)", "(10000)"))
    for flags, steps_a_second in [("", 100), ("--fps 50", 50)]:
        rows, _ = watch(f"watch quick.c --frames 12 --type {mood} {flags}")
        assert (rows[11].x1 - rows[1].x1) / (rows[11].t - rows[1].t) == approx(steps_a_second)


@pytest.mark.parametrize(
    "mood, start",
    [("key", "--key 1:g"), ("menu", "--menu 1:2"), ("title", "--key 1:enter --key 5:g")],
)
def test_it_finds_the_input_that_starts_a_program_and_quitting_is_none(mood, start):
    rows, message = watch(MOODS, mood)
    assert f"started by {start}\n" in message
    assert rows[-1].x1 - rows[-2].x1 == 1


def test_a_start_may_have_a_countdown():
    source = (GLUT / "moods.c").read_text().replace("key == 'g' &&", "key == '\\r' &&")
    Path("late.c").write_text(
        source.replace("    else if (!is(", "    else if (clock() > 5e6 && !is(")
    )
    assert "started by --key 1:enter" in watch("watch late.c --frames 400 --type key")[1]


def test_a_still_program_is_called_still():
    rows, message = watch(MOODS, "still")
    assert "nothing moves" in message and list(rows[0]) == ["frame", "t"]


def test_keys_and_clicks_come_after_their_frame():
    rows, _ = watch(MOODS, "idle", "--key", "7:up", "--key=3:up")
    assert [row.y1 for row in rows] == [0] * 3 + [7] * 4 + [14] * 5
    rows, _ = watch(f"watch {ROOT}/demos/minimal/pendulum.c --frames 12 --click 10:200,150")
    assert rows[9].x1 > 590 and places(rows[10]) == approx([200, 150], abs=1)


# ---- Bad ends


@pytest.mark.parametrize(
    "mood, status, sentence",
    [
        ("quit", 0, "exited after frame 5"),
        ("fail", 2, 'status 3; the last that it printed was "last words"'),
        ("crash", 2, "crashed after frame 5"),
        ("hang --patience 0.2", 2, "a loop may never end"),
        ("hoard", 2, "500 MB of memory"),
        ("shader", 2, "cannot be followed: it uses shaders"),
    ],
)
def test_a_bad_end_keeps_its_rows_and_leaves_no_scratch(mood, status, sentence):
    os.mkdir("scratch")
    rows, message = watch(f"{MOODS} {mood}", status=status, env={"TMPDIR": "scratch"})
    assert sentence in message
    assert [row.x1 for row in rows] == [0, 1, 2, 3, 4]
    assert os.listdir("scratch") == []


def test_ctrl_c_ends_the_program_too_and_spares_an_old_file():
    os.mkdir("scratch")
    Path("old.csv").write_text("old")
    command = words(MOODS, "hang", "--csv", "old.csv", "--patience", 100)
    process = subprocess.Popen(command, env={**os.environ, "TMPDIR": "scratch"})
    wait_for(lambda: list(Path("scratch").glob("*/typed")), "the run")
    process.send_signal(signal.SIGINT)
    assert process.wait(60) == -signal.SIGINT
    assert Path("old.csv").read_text() == "old" and os.listdir("scratch") == []


# ---- Building

FROM_WINDOWS = r"""#include "stdafx.h"
#include <Windows.h>
#include <conio.h>
#include <GL\glew.h>
#include <GLUT/glut.h>
#include <Math.h>
#include <chrono>
#include "Parts\BALL.h"
float y0 = 5, y1; // größe
void display() {
    static auto start = std::chrono::steady_clock::now();
    std::chrono::duration<double> age = std::chrono::steady_clock::now() - start;
    glClear(GL_COLOR_BUFFER_BIT);
    ball(age.count(), y0 + y1);
    glutSwapBuffers();
    Sleep(50);
}
void main(int argc, char **argv) {
    FILE *file;
    if (fopen_s(&file, "Height.txt", "r+") || fscanf_s(file, "%f", &y1) != 1) return;
    fputs("scribble", file);
    fclose(file);
    MessageBox(NULL, TEXT("hello"), "", MB_OK);
    system("pause");
    _getch();
    glutCreateWindow("");
    glutDisplayFunc(display);
    glutIdleFunc(glutPostRedisplay);
    glutMainLoop();
}
"""


def test_a_program_from_windows_builds_untouched_from_a_folder_with_an_odd_name():
    folder = Path('my "$(game)"')
    (folder / "parts").mkdir(parents=True)
    (folder / "Main.cpp").write_text(FROM_WINDOWS, "utf-16", newline="\r\n")
    (folder / "parts/ball.h").write_text("void ball(double x, double y); // é", "latin-1")
    (folder / "ball.cpp").write_text(
        '#include "gl/glut.h"\nvoid ball(double x, double y) { glRectd(x-1, y-1, x+1, y+1); }',
        "utf-8-sig",
    )
    (folder / "height.txt").write_text("2 ")
    rows, _ = watch("watch --frames 9", folder / "Main.cpp", folder / "ball.cpp")
    assert [row.x1 for row in rows[2:]] == approx([1 / 60 + 0.05 * i for i in range(2, 9)])
    assert {row.y1 for row in rows} == {7}
    assert (folder / "height.txt").read_text() == "2 "


def test_names_that_only_gcc_objects_to_are_mended():
    Path("names.cpp").write_text(
        """#include <GL/glut.h>
        #include <iterator>
        #include <ctime>
        using namespace std;
        float time = 0, size = 1;
        float random() { return 3; }
        void draw() { time += sqrt(4); glRectf(time, random(), time + size, 5); }
        int main() { glutCreateWindow(""); glutIdleFunc(draw); glutMainLoop(); }"""
    )
    rows, _ = watch("watch names.cpp --frames 3")
    assert [places(row) for row in rows] == [[2.5, 4], [4.5, 4], [6.5, 4]]


def test_the_same_input_gives_the_same_table_though_the_clock_seeds_rand():
    Path("dice.c").write_text(
        """#include <GL/glut.h>
        #include <time.h>
        void draw() { int x = rand() % 99; glRecti(x, 0, x + 1, 1); Sleep(1); printf("%ld\\n", time(0)); }
        int main() { srand(time(0)); glutCreateWindow(""); glutIdleFunc(draw); glutMainLoop(); }"""
    )
    rows, _ = watch("watch dice.c --frames 50")
    assert printed()[0] == [946684800] and len({row.x1 for row in rows}) > 20
    assert watch("watch dice.c --frames 50")[0] == rows


def test_what_does_not_build_says_why():
    Path("slip.c").write_text("#include <GL/glut.h>\nint main(void)\n{\n    return 0\n}\n")
    message = refused("watch slip.c --csv new.csv")
    assert "slip.c:4:" in message and "return 0" in message and not Path("new.csv").exists()
    Path("modern.c").write_text("#include <GLFW/glfw3.h>\nint main(void) { glfwInit(); }\n")
    assert "it uses GLFW" in refused("watch modern.c")


def test_no_output_replaces_a_file_of_the_program():
    Path("a.c").write_text('#include "numbers.inc"\nint main(void) { return 0; }\n')
    Path("numbers.inc").write_text("int n;")
    os.symlink("a.c", "link.csv")
    for output in "link.csv", "numbers.inc":
        assert "would overwrite" in refused("watch a.c --csv", output)
    assert Path("numbers.inc").read_text() == "int n;" and "main" in Path("a.c").read_text()


@pytest.mark.parametrize(
    "flags, complaint",
    [
        ("", "name the program's source"),
        ("gone.c", "cannot read 'gone.c'"),
        ("table.csv", "is not a source"),
        ("a.c --frame 3", "did you mean '--frames'"),
        ("a.c --frames 1000001", "--frames"),
        ("a.c --csv --frames 3", "--csv needs a value"),
        ("a.c --click 10:200", "FRAME:X,Y"),
        ("a.c --key 10:spacebar", "no key 'spacebar'"),
        ("a.c --key space", "10:space"),
        ("a.c --frames 5 --key 5:a", "too late"),
        ("a.c --diff d.png", "needs --compare"),
        ("a.c --compare gone.png", "cannot read 'gone.png'"),
        ("a.c --window --frames 3", "no other flag"),
        ("a.c --window", "no display"),
    ],
)
def test_a_bad_command_is_refused_at_once(flags, complaint):
    assert complaint in refused(f"watch {flags}")
