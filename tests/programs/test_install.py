"""kinema as a course adopts it: from a clone, installed, and under other people's demos."""
import math
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from pytest import approx

from kinema import BLUE, BUILD, DEMOS, LESSONS, ROOT, last, rows, run, scene

TUTORIAL = (ROOT / "docs/tutorial.md").read_text()
STRICT = "-std=c11 -Wall -Wextra -Wpedantic -Werror"
# With make, each line of progress costs a start of CMake.
QUICK_TOOLCHAIN = """
set(CMAKE_C_FLAGS_RELEASE "-O1 -DNDEBUG" CACHE STRING "")
set_property(GLOBAL PROPERTY RULE_MESSAGES OFF)
"""


def shell(command, *more, status=0, **env):
    """In a fresh environment, which does not know this build."""
    inherited = {name: value for name, value in os.environ.items() if name != "KINEMA_BUILD"}
    done = subprocess.run(
        ["bash", "-ec", command, "bash", *map(str, more)],
        env={**inherited, **{name: str(value) for name, value in env.items()}},
        capture_output=True,
        text=True,
    )
    assert done.returncode == status, done.stdout[-3000:] + done.stderr[-3000:]
    return done


def compile_demo(prefix, name, flags=""):
    command = f"cc {flags} {name}.c -o {name} $(pkg-config --cflags --libs kinema)"
    shell(command, PKG_CONFIG_PATH=next(prefix.rglob("kinema.pc")).parent)


def blocks(language):
    return re.findall(f"```{language}\n(.*?)```", TUTORIAL, re.S)


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    """A git repository of the files as they are now, committed or not."""
    origin = tmp_path_factory.mktemp("origin") / "kinema"
    left_out = shutil.ignore_patterns(".git", "build", "build-*", "node_modules")
    shutil.copytree(ROOT, origin, ignore=left_out)
    identity = "-c user.name=test -c user.email=test@example.invalid"
    # Most of the bytes are pictures, which git would try in vain to pack at every clone.
    unpacked = "git config core.compression 0; git config pack.window 0"
    commit = f"git add -A; git {identity} commit -qm all"
    shell(f'cd "$1"; git init -qb main; {unpacked}; {commit}', origin)
    return f"file://{origin}"


@pytest.fixture
def quick_builds(monkeypatch):
    """For tests of how a build is put together. The other tests run fully optimised code."""
    Path("quick.cmake").write_text(QUICK_TOOLCHAIN)
    monkeypatch.setenv("CMAKE_TOOLCHAIN_FILE", str(Path("quick.cmake").resolve()))


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """Installed in one place and then moved, which a package's files must survive."""
    folder = tmp_path_factory.mktemp("prefix")
    shell('cmake --install "$1" --prefix "$2/first"; mv "$2/first" "$2/usr"', BUILD, folder)
    return folder / "usr"


def assert_opens_clicks_and_compares(program, open_window):
    run(f"{program} --compare", ROOT / "tests/reference/bounce-walls.png")
    window = open_window(str(program))
    window.wait_for_steps(50)
    window.press(300, 200)
    window.wait_for_patch(BLUE, 75, 525)
    window.release()
    assert "release" in window.quit()


def test_a_clone_sets_itself_up_and_its_demos_outlive_it(url, open_window, quick_builds):
    shell('git clone -q "$1" "my clone"', url)
    gallery = shell("mkdir elsewhere; cd elsewhere; '../my clone/run'")
    assert gallery.stdout == "" and "no display" in gallery.stderr
    assert {path.stem for path in Path("my clone/build/gallery").iterdir()} >= set(DEMOS)
    assert shell("'my clone/run' orbit --steps 3").stdout == run("orbit --steps 3").stdout

    shell("'my clone/run' new comet")
    assert "comet" in shell("'my clone/run' list").stdout.split()
    everything = "hud,trail,vectors,energy,phase,exact,integrators,panel,help"
    shell(f"'my clone/run' comet --time 2 --show {everything} --screenshot c.png --csv c.csv")
    shell("'my clone/run' comet --compare c.png; 'my clone/run' comet --check c.csv")
    assert "rk4" in shell("'my clone/run' comet --convergence").stdout
    for name in ("comet", "bounce", "test", "'a b'", "../x", "'$(touch x)'", ""):
        shell(f"'my clone/run' new {name}", status=2)
    assert "there is no demo" in shell("'my clone/run' '$(touch x)'", status=2).stderr
    assert not Path("x").exists()

    lesson = Path("my clone/demos/scenes/comet/far out.ini")
    lesson.parent.mkdir()
    lesson.write_text("[scene]\ntitle = Far\n[settings]\nx = 9", encoding="utf-16")
    assert shell("'my clone/run' comet --scenes").stdout.split() == ["far", "out", "Far"]
    lesson.write_text("[settings]\nxx = 9")
    assert "far out:2: " in shell("'my clone/run' comet --scenes", status=2).stderr

    assert "needs a display" in shell("'my clone/run' minimal/bounce", status=2).stderr
    script = f"'{Path('my clone/run').resolve()}'"
    plain = open_window(f"{script} minimal/bounce", recorded=False, title="^bounce$")
    plain.wait_for_steps(10)
    plain.process.kill()

    shutil.move("my clone/build/bin/bounce", "bounce")
    shutil.rmtree("my clone")
    assert_opens_clicks_and_compares(Path("bounce").resolve(), open_window)


def test_the_debian_package(open_window):
    shell('cpack --config "$1/CPackConfig.cmake" -B .; dpkg-deb -x kinema_*.deb root', BUILD)
    depends = shell("dpkg-deb -f kinema_*.deb Depends").stdout
    for name in "glut epoxy png gif freetype fftw3 gl1 egl-mesa0 gl1-mesa-dri".split():
        assert f"lib{name}" in depends
    usr = Path("root/usr").resolve()
    assert {path.name for path in (usr / "bin").iterdir()} >= {f"kinema-{demo}" for demo in DEMOS}
    assert sorted(os.listdir(usr / "share/kinema/scenes")) == sorted(path.name for path in LESSONS)
    assert "--screenshot" in shell("man kinema-orbit", MANPATH=usr / "share/man").stdout
    assert_opens_clicks_and_compares(usr / "bin/kinema-bounce", open_window)


def test_watch_and_explain_work_once_installed(prefix):
    shutil.copy(ROOT / "demos/minimal/bounce.c", ".")
    reference = ROOT / "tests/reference/watch/bounce.png"
    run(f"{prefix}/bin/kinema-watch bounce.c --frames 100 --compare", reference)
    words = run(f"{prefix}/bin/kinema-explain bounce.c --frames 400", status=1).stdout
    assert "a constant force" in words and "Lesson  kinema-bounce --load" in words


def test_only_swarm_links_fftw(prefix):
    linking = [demo for demo in DEMOS if "fftw" in shell(f"ldd {prefix}/bin/kinema-{demo}").stdout]
    assert linking == ["swarm"]


@pytest.mark.parametrize("way", ["find_package", "FetchContent", "pkg-config"])
def test_the_tutorial_builds_outside_the_tree(way, prefix, url, quick_builds):
    Path("springs.c").write_text("\n".join(blocks("c")))
    Path("scenes/springs").mkdir(parents=True)
    Path("scenes/springs/strong-coupling.ini").write_text(blocks("ini")[0])
    project, fetch = blocks("cmake")
    if way == "pkg-config":
        found = next(prefix.rglob("kinema.pc")).parent
        shell(blocks("sh")[-1].replace("cc ", f"cc {STRICT} "), PKG_CONFIG_PATH=found)
    else:
        fetching = re.sub(r"find_package.*", lambda _: fetch, project)
        Path("CMakeLists.txt").write_text(project if way == "find_package" else fetching)
        where = f"-DCMAKE_PREFIX_PATH={prefix}" if way == "find_package" else f"-DKINEMA_URL={url}"
        shell('cmake -B b "$1"; cmake --build b -j2; mv b/springs .', where)

    springs = Path("springs").resolve()
    for row in rows(f"{springs} --time 10 --integrator rk4 --every 50"):
        assert row.x1 == approx(-3 + math.cos(3 * row.t) + math.cos(11**0.5 * row.t), abs=1e-5)
        assert row.energy == approx(20)
    assert last(f"{springs} --steps 9", *scene("1 = press 4 1")).y2 == 1
    run(f"{springs} --time 3 --show hud,vectors,exact,panel --screenshot s.png --csv s.csv")
    run(f"{springs} --compare s.png")
    assert "--integrator verlet" in run(f"{springs} --classic --check s.csv", status=1).stdout

    if way == "pkg-config":
        assert "no built-in scenes" in run(f"{springs} --scenes").stderr
        return
    for flags in re.findall(r"^\./run springs (--.*)", TUTORIAL, re.M):
        run(f"{springs} {flags}", *(["--steps", 1] if "--load" in flags else []))
    assert run(f"{springs} --scenes").stdout.startswith("strong-coupling ")
    assert "coupling = 4\n" in run(f"{springs} --load strong-coupling --steps 1 --record -").stdout


def test_the_example_of_constraints_builds_and_can_be_played(prefix):
    page = (ROOT / "docs/constraints.md").read_text()
    Path("broom.c").write_text(re.search("```c\n(.*?)```", page, re.S)[1])
    compile_demo(prefix, "broom", STRICT)
    broom = f"{Path('broom').resolve()} --friction 0 --time 0.5"
    start = 2 * math.cos(math.radians(88))
    left_alone, pushed = last(broom), last(broom, *scene("0 = key-down right"))
    assert 3 * left_alone.x1 + left_alone.x2 == approx(start) and left_alone.x2 > start
    assert 3 * pushed.x1 + pushed.x2 == approx(start + 20 * 0.5**2 / 2) and pushed.x2 < pushed.x1


def test_a_second_ball_that_the_descriptor_lacks_gets_a_warning(prefix):
    template = (ROOT / "demos/template/template.c").read_text()
    Path("d.c").write_text(template.replace("w->body[0] = (", "w->body[1] = w->body[0] = ("))
    compile_demo(prefix, "d")
    assert "set .bodies in kn_demo" in shell("./d --steps 1").stderr


def test_a_loop_that_waits_for_a_body_to_go_is_stopped(prefix):
    sparks = (ROOT / "demos/examples/sparks.c").read_text()
    Path("d.c").write_text(sparks.replace("kn_remove_body(w, i);", "kn_remove_body(w, i--);"))
    compile_demo(prefix, "d")
    assert "the same one over and over" in shell("./d --time 10", status=2).stderr


@pytest.mark.parametrize(
    "old, new, message",
    [
        ('{"drag", 0.1', '{"drag", 9', "default of 'drag' is outside its range"),
        ('{"drag"', '{"dt"', "already a setting called 'dt'"),
        ('{"drag"', '{"Drag Force"', "lower-case"),
        ("w->body[0] = (", "kn_state(w); w->body[0] = (", "needs .state_size"),
        (
            "w->body[0] = (",
            "kn_hold(w, 1, kn_vec(0, 0)); w->body[0] = (",
            "body 1, which is not there",
        ),
        (
            'kn_force(sum, "drag"',
            'kn_constraint_force(w, 0); kn_force(sum, "drag"',
            "cannot be used in",
        ),
        (".draw = draw", ".scenery = draw", "no .draw"),
        (".mass = 1, ", "", "a body has a mass of 0; set its .mass"),
        ("-w->set[DRAG]", "1 / w->body[0].pos.y", "the force 'drag' is no finite number"),
    ],
)
def test_a_mistake_in_a_descriptor_is_named(prefix, old, new, message):
    Path("d.c").write_text((ROOT / "demos/template/template.c").read_text().replace(old, new))
    compile_demo(prefix, "d")
    assert message in shell("./d --steps 1", status=2).stderr
