"""The rules of docs/architecture.md."""
import re
import subprocess

from kinema import BUILD, ROOT

LAYERS = ["base", "physics", "draw", "sim", "check", "ui", "render", "app"]
SOURCES = sorted((ROOT / "common").glob("*/*.[ch]"))


def includes(path):
    return re.findall(r'^#include [<"](.*)[>"]', path.read_text(), re.M)


def test_a_folder_includes_only_those_before_it():
    assert {path.parent.name for path in SOURCES} == set(LAYERS)
    for path in SOURCES:
        later = LAYERS[LAYERS.index(path.parent.name) + 1 :]
        assert not [name for name in includes(path) if name.split("/")[0] in later], path


def test_only_render_and_app_see_opengl_and_one_file_sees_glut():
    seeing = [path for path in SOURCES if re.search("epoxy|GL/", " ".join(includes(path)))]
    assert {path.parent.name for path in seeing} == {"render", "app"}
    assert [path.name for path in SOURCES if "glut" in " ".join(includes(path))] == ["window.c"]


def test_a_lesson_sees_only_kinema_h_and_its_own_solver():
    for path in (ROOT / "demos").glob("*.c"):
        others = [name for name in includes(path) if not name.startswith(path.stem + "/")]
        assert others == ["kinema.h"], path


def test_the_library_knows_no_demo_by_name():
    for path in SOURCES:
        assert not re.search(
            '"(bounce|orbit|pendulum|newton|balloon|hop|swarm|gas)"', path.read_text()
        )


def test_every_symbol_has_the_prefix_so_none_can_clash_with_a_users():
    listing = subprocess.check_output(["nm", "-g", "--defined-only", BUILD / "common/libkinema.a"])
    names = {line.split()[2] for line in listing.decode().splitlines() if len(line.split()) == 3}
    assert {name for name in names if not name.startswith(("kn_", "__"))} == {"main"}
