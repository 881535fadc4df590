"""The rules of docs/architecture.md."""
import graphlib
import re
import subprocess
from pathlib import Path

import pytest

from kinema import BUILD, DEMOS, LESSONS, ROOT, run

LAYERS = "base platform physics sim formats draw infer diagnose ui render app".split()
SOURCES = sorted((ROOT / "common").glob("*/*.[ch]"))
C11 = """assert ctype errno float inttypes limits math setjmp stdarg stdbool stddef stdint stdio
    stdlib string""".split()
LIBRARIES = "kinema getopt png zlib gif_lib ft2build epoxy/gl GL/glut".split()


def includes(path):
    return re.findall(r'^#include [<"](.*)[>"]', path.read_text(), re.M)


def test_a_folder_includes_only_those_before_it():
    assert {path.parent.name for path in SOURCES} == set(LAYERS)
    for path in SOURCES:
        later = LAYERS[LAYERS.index(path.parent.name) + 1 :]
        assert not [name for name in includes(path) if name.split("/")[0] in later], path


def test_no_modules_include_one_another_in_a_circle():
    """A module is a header with its source file."""
    needs = {}
    for path in SOURCES:
        module = f"{path.parent.name}/{path.stem}"
        needs.setdefault(module, set()).update({name[:-2] for name in includes(path)} - {module})
    graphlib.TopologicalSorter(needs).prepare()


def test_only_platform_sees_the_system():
    for path in SOURCES:
        if path.parent.name != "platform":
            outside = {name[:-2] for name in includes(path) if name.split("/")[0] not in LAYERS}
            assert outside <= {*C11, *LIBRARIES}, path
            assert not re.search(r"^#if(def)? |getenv", path.read_text(), re.M), path


def test_of_watch_and_explain_only_the_stand_in_sees_the_system():
    """The stand-in and its headers are compiled into the learner's program, and not into ours."""
    for path in (ROOT / "inspect").rglob("*.[ch]"):
        if path.parent.name not in ("stand_in", "headers"):
            ours = [*LAYERS, "watch", "explain"]
            outside = {name[:-2] for name in includes(path) if name.split("/")[0] not in ours}
            assert outside <= {*C11, "kinema", "getopt"}, path
            assert not [name for name in includes(path) if "stand_in" in name], path


def test_physics_touches_no_file_and_sim_opens_none():
    for path in SOURCES:
        assert path.parent.name != "physics" or "stdio.h" not in includes(path), path
        assert path.parent.name not in ("sim", "formats") or "fopen" not in path.read_text(), path


def test_only_main_uses_kn_demo():
    listing = subprocess.check_output(["nm", "-Au", BUILD / "common/libkinema.a"], text=True)
    assert re.findall(r":(\w+)\.c\.o: +U kn_demo$", listing, re.M) == ["main"]


def test_only_render_app_and_platform_see_opengl_and_one_file_of_app_sees_glut():
    seeing = [path for path in SOURCES if re.search("epoxy|GL/", " ".join(includes(path)))]
    assert {path.parent.name for path in seeing} == {"render", "app", "platform"}
    outside = [path for path in SOURCES if path.parent.name != "platform"]
    assert [path.name for path in outside if "glut" in " ".join(includes(path))] == ["window.c"]


def test_a_demo_sees_only_kinema_h_and_its_own_folder():
    for demo in DEMOS:
        own = [ROOT / f"demos/{demo}.c", *(ROOT / "demos" / demo).glob("*.[ch]")]
        assert "kinema.h" in [name for path in own for name in includes(path)]
        for path in own:
            assert not [name for name in includes(path) if name.split("/")[0] in LAYERS], path
        assert {name.split("/")[0] for name in includes(own[0])} <= {"kinema.h", demo}


def test_the_library_knows_no_demo_by_its_name_its_choices_or_its_lessons():
    names = {*DEMOS, *(path.stem for path in LESSONS)}
    for demo in DEMOS:
        settings = run(f"{demo} --help").stdout.split("Flags:")[0]
        names.update(re.findall(r"^  --([a-z-]{3,}) [a-z]", settings, re.M))
    assert {"accumulate", "contacts", "euler-spiral"} < names
    names -= {"integrator", "classic"}  # every demo's
    names -= {"drag"}  # also a term of any law that explain fits
    for path in SOURCES:
        assert not names & set(re.findall(r'"([a-z-]+)"', path.read_text())), path


def test_every_symbol_has_the_prefix_so_none_can_clash_with_a_users():
    listing = subprocess.check_output(["nm", "-g", "--defined-only", BUILD / "common/libkinema.a"])
    names = {line.split()[2] for line in listing.decode().splitlines() if len(line.split()) == 3}
    assert {name for name in names if not name.startswith(("kn_", "__"))} == {"main"}


def test_no_file_outside_platform_asks_which_system_it_is_on():
    folders = [ROOT / name for name in ("cmake", "common", "demos", "inspect")]
    for path in [ROOT / "CMakeLists.txt", *(path for f in folders for path in f.rglob("*"))]:
        if path.suffix in (".c", ".h", ".txt", ".cmake") and "platform" not in path.parts:
            asks = re.findall(r"^\s*#?\s*(?:el|else)?if.*", path.read_text(), re.M)
            found = re.search(r"WIN32|APPLE|MINGW|MSVC|_MSC_VER|__linux|UNIX", " ".join(asks))
            assert not found or "inspect/watch" in str(path), path


# What C11 allows, or gcc adds, and Visual Studio's C compiler does not have.
NOT_IN_VISUAL_STUDIO = (
    r"__attribute__|__builtin|__typeof__|__asm|__extension__|_Complex|_Atomic|max_align_t"
    r"|aligned_alloc|\[ *(static|const|restrict)\b|\bM_PI|#pragma GCC"
)


def lacks_in_visual_studio(path):
    """-pedantic-errors refuses gcc's additions, but for taking a const variable as a constant."""
    flags = "-std=c11 -pedantic-errors -Werror=vla -Dconst= -fno-builtin -fsyntax-only".split()
    done = subprocess.run(["gcc", *flags, f"-I{ROOT}/common", path], capture_output=True, text=True)
    for_others = re.sub(r"#if defined\(__clang__\).*?#else", "", path.read_text(), flags=re.S)
    return done.returncode != 0 or re.search(NOT_IN_VISUAL_STUDIO, for_others) is not None


def test_kinema_h_and_the_demos_with_few_bodies_suit_visual_studio():
    crowds = re.compile(r"/(gas|swarm)[/.]")
    sources = [path for path in (ROOT / "demos").rglob("*.[ch]") if not crowds.search(str(path))]
    assert len(sources) > 40
    assert not list(filter(lacks_in_visual_studio, [ROOT / "common/kinema.h", *sources]))


@pytest.mark.parametrize(
    "code",
    [
        "int f(int n) { int a[n]; return a[0] = n; }",
        "int f(const int a[static 2]) { return a[1]; }",
        "static const double a = 1; const double b = 2 * a;",
        "struct S { int x; }; struct S s = (struct S){1};",
        "int f(int n) { return n ?: 1; }",
    ],
)
def test_what_visual_studio_lacks_is_found(code):
    Path("d.c").write_text(code)
    assert lacks_in_visual_studio(Path("d.c"))
