"""Windows gives the pictures and the numbers that Linux does."""
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from PIL import Image, ImageSequence
from pytest import approx

from kinema import DEMOS, PILES, ROOT, refused, rows, run, table
from test_fixtures import FIXTURES, assert_opens_whole
from test_pictures import REFERENCES, demo_of
from wine import OPENGL_1_1

ONE_OF_EACH = list({demo_of(reference): reference for reference in REFERENCES}.values())


def compare_all(wine, references, **options):
    programs = {demo: wine.program(demo) for demo in DEMOS}

    def compare(reference):
        return run(programs[demo_of(reference)], "--compare", wine.path(reference), **options)

    with ThreadPoolExecutor(2) as pool:
        assert all("match" in done.stdout for done in pool.map(compare, references))


def test_the_program_sees_no_display(wine):
    variables = run(wine.cmd, "/c", "set", env={"KINEMA_MARK": "1"}).stdout.splitlines()
    assert "KINEMA_MARK=1" in variables and not any(v.startswith("DISPLAY") for v in variables)


def test_every_reference_matches(wine):
    compare_all(wine, REFERENCES)


def test_a_reference_of_each_demo_matches_with_opengl_1_1(wine):
    assert "this is 1.1" in refused(
        wine.program("gas"), "--renderer=shader", "--steps=0", "--screenshot=s.png", env=OPENGL_1_1
    )
    compare_all(wine, ONE_OF_EACH, env=OPENGL_1_1)


@pytest.mark.parametrize("env", [{}, OPENGL_1_1])
def test_a_picture_of_another_run_differs(wine, env):
    reference = wine.path(ROOT / "tests/reference/bounce-walls.png")
    run(wine.program("bounce"), "--gravity=0.21", "--compare", reference, status=1, env=env)


@pytest.mark.parametrize("size", ["17x16", "333x217", "2400x1500"])
def test_opengl_1_1_saves_a_picture_of_any_size(wine, size):
    flags = f"--steps 50 --show hud,trail --size {size} --screenshot s.png"
    run(f"{wine.program('pendulum')} {flags}", env=OPENGL_1_1)
    run("pendulum --compare s.png")


@pytest.mark.parametrize("env", [{}, OPENGL_1_1])
def test_an_animation_has_the_same_frames(wine, env):
    flags = "--time 1 --size 300x300 --gif"
    run(f"{wine.program('bounce')} {flags} windows.gif", env=env)
    run(f"bounce {flags} linux.gif")
    theirs, ours = (ImageSequence.all_frames(Image.open(f"{n}.gif")) for n in ("windows", "linux"))
    assert len(theirs) == len(ours) > 5
    theirs[-1].convert("RGB").save("theirs.png")
    ours[-1].convert("RGB").save("ours.png")
    run("bounce --size 300x300 --steps 96 --compare ours.png")
    run("bounce --size 300x300 --steps 96 --compare theirs.png")


def flags_for(demo):
    """A crowd is chaotic, and Windows has a sine of its own, so it gets a short run."""
    return {"gas": "--steps 20", "swarm": "--steps 20 --count 6000"}.get(demo, "--steps 300")


def same_rows(theirs, ours, tolerance):
    close = [approx(row, rel=tolerance, abs=tolerance) for row in ours]
    return theirs == close


@pytest.mark.parametrize("demo", DEMOS)
def test_the_csv_is_that_of_linux(wine, demo):
    theirs = rows(f"{wine.program(demo)} {flags_for(demo)}")
    ours = rows(f"{demo} {flags_for(demo)}")
    assert len(ours) > 20 and same_rows(theirs, ours, 1e-5 if demo == "swarm" else 1e-9)
    assert demo not in PILES or theirs == ours


def test_the_csv_of_another_run_is_not(wine):
    theirs = rows(f"{wine.program('bounce')} --steps 300 --gravity 0.20000001")
    assert not same_rows(theirs, rows("bounce --steps 300"), 1e-9)


@pytest.mark.parametrize(
    "command", ["swarm --count 20000 --steps 3", "swing --time 20 --sweep angle=100:170:8"]
)
def test_the_number_of_threads_changes_no_bit(wine, command):
    demo, flags = command.split(" ", 1)
    command = f"{wine.program(demo)} {flags} --csv -"
    one, many = (run(command, env={"KINEMA_THREADS": count}).stdout for count in "15")
    assert one == many and len(table(one)) > 3


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_fixture_opens_whole(wine, path):
    assert_opens_whole(wine.program(path.stem), path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_scene_opens_as_notepad_saves_it(wine, encoding):
    text = "[scene]\r\ntitle = Größe “1”\r\n[settings]\r\nvx = 0,5\r\n"
    Path("s.ini").write_bytes(text.encode(encoding))
    flags = "--load s.ini --steps 1 --record -"
    recording = run(f"{wine.program('bounce')} {flags}").stdout
    assert recording == run(f"bounce {flags}").stdout and "Größe “1”" in recording


def test_explain_says_the_same_of_a_table(wine):
    run("bounce --classic --time 20 --csv mine.csv")
    theirs = run(wine.program("explain"), "mine.csv", "--screenshot", "e.png", status=1).stdout
    assert theirs == run("explain mine.csv", status=1).stdout.replace("./run ", "kinema-")
    assert len(Image.open("e.png").getcolors(10**6)) > 50
