"""What is in the zip, and what it needs."""
import re
import subprocess
from pathlib import Path

import pytest

from kinema import DEMOS, LESSONS, ROOT, last, run, scene

# Every Windows from 10 on has these.
SYSTEM_LIBRARY = r"(advapi32|gdi32|kernel32|opengl32|shell32|user32|winmm|api-ms-win-crt-.*)\.dll"
MINIMAL = ["minimal-bounce", "minimal-orbit", "minimal-pendulum"]


def test_it_has_every_program_and_every_lesson(wine):
    programs = {f"kinema-{name}.exe" for name in [*DEMOS, *MINIMAL, "explain"]}
    assert {path.name for path in wine.home.glob("*.exe")} == programs
    for lesson in LESSONS:
        copy = wine.home / "lessons" / lesson.parent.name / lesson.name
        assert copy.read_text() == lesson.read_text()


def test_it_has_a_licence_for_each_library(wine):
    for name in "kinema FFTW freeglut FreeType giflib libepoxy libpng zlib MinGW-w64".split():
        assert "opyright" in (wine.home / f"licences/{name}.txt").read_text(errors="replace")
    assert "Bitstream Vera" in (wine.home / "licences/NOTICE.txt").read_text()


def test_no_program_needs_a_library_that_windows_lacks(wine):
    for program in wine.home.glob("*.exe"):
        headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", program], text=True)
        needed = re.findall(r"DLL Name: (.*)", headers)
        assert needed and all(re.fullmatch(SYSTEM_LIBRARY, name.lower()) for name in needed), needed
        assert b"PerMonitorV2" in program.read_bytes()  # or a dense screen would stretch it
        assert (b"fftw" in program.read_bytes()) == (program.stem == "kinema-swarm")


def test_each_command_of_the_readme_works(wine):
    commands = re.findall(r"^    (kinema-.*)", (wine.home / "README.txt").read_text(), re.M)
    assert len(commands) > 4
    for command in commands:
        finds_faults = command.startswith("kinema-explain")
        run(wine.cmd, "/c", command, cwd=wine.home, status=int(finds_faults))


@pytest.mark.parametrize("name", ["template", "sparks"])
def test_a_demo_of_ones_own_builds_from_the_zip_alone(wine, name):
    demo = wine.build(wine.home / f"your-own-demo/{name}.c")
    run(f"{demo} --time 1 --screenshot Größe-δ.png")
    run(f"{demo} --compare Größe-δ.png")
    if name == "template":
        assert last(f"{demo} --steps 9", *scene("1 = press 1 2")).t > 0
    else:
        run("../tests/example-sparks --compare Größe-δ.png")


def test_a_plain_glut_program_builds_from_it_too(wine, open_window):
    Path("source").mkdir()
    text = (wine.home / "minimal/bounce.c").read_text()
    Path("source/ball.c").write_text(text.replace("3.14159265358979", "M_PI"))
    plain = wine.build("source/ball.c")
    open_window(plain, recorded=False, title="^bounce$").wait_for_steps(10)


def test_build_bat_says_what_it_lacks(wine):
    script = wine.path(wine.home / "your-own-demo/build.bat")
    call = [wine.cmd, "/c", "call", script]
    assert "Name the C file" in run(*call, status=1, input="\n").stdout
    assert "needs the compiler" in run(*call, ROOT / "tests/drops.c", status=1, input="\n").stdout
