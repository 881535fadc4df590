import os
import pty
import subprocess

import pytest

from kinema import DEMOS, ROOT, last, refused, rows, run, scene, table, wait_for, words


@pytest.mark.parametrize("demo", DEMOS)
def test_help_and_version(demo):
    text = run(demo, "--help").stdout
    for part in ("--dt", "--seed", "--speed", "--screenshot", "Mouse", "Keys", "Examples"):
        assert part in text
    assert demo in run(demo, "--version").stdout and "/inf" not in text


@pytest.mark.parametrize(
    "flags, message",
    [
        ("--gravty 1", "did you mean '--gravity'"),
        ("--grav 1", "did you mean '--gravity'"),
        ("-display :0", "unknown flag '-display'"),
        ("--gravity", "--gravity needs a value"),
        ("--csv --steps 3", "--csv needs a value"),
        ("--gravity fast", "--gravity: 'fast' is not a finite number"),
        ("--gravity nan", "not a finite number"),
        ("--gravity 1,000", "ambiguous"),
        ("--restitution 2", "0 to 1"),
        ("--dt 0", "--dt: 0 is outside the valid range"),
        ("--mode trak", "did you mean 'track'"),
        ("--steps 1.5", "whole number"),
        ("--steps -1", "valid range"),
        ("--steps 1000000000001", "0 to 1000000000000"),
        ("--time 1e11", "valid range"),
        ("--steps 1 --time 1", "cannot go together"),
        ("--csv - --every 0", "--every"),
        ("--size 15x100", "16 to 8192"),
        ("--size 100x8193", "16 to 8192"),
        ("--size 800", "800x600"),
        ("--show hud,trial", "did you mean 'trail'"),
        ("--diff d.png", "--diff needs --compare"),
        ("--steps 1 scene.ini", "use --load"),
        ("missing.ini", "cannot read 'missing.ini'"),
        ("a.ini b.ini", "one scene or screenshot at a time"),
        ("–-time 1", "two plain hyphens"),
        (f"{ROOT}/tests/fixtures/release-1/rk4.csv", "give it to --check"),
        ("a.ini --load b.ini", "--load names a scene too"),
        ("--load missing.ini", "missing.ini"),
        ("--load .", "Is a directory"),
        ("", "no display"),
        ("--window --steps 1 --csv -", "--time T"),
    ],
)
def test_a_mistake_is_named(flags, message):
    assert message in refused(f"bounce {flags}")
    assert os.listdir() == []


def test_a_display_that_does_not_answer_is_no_display():
    assert "no display" in refused("bounce", env={"DISPLAY": ":7777"})
    assert rows("bounce", env={"DISPLAY": ":7777"})[-1].t == 10


def test_messages_keep_control_characters_out():
    assert "\x1b" not in refused("bounce --load", "\x1b[2Jname")


def test_spellings_of_a_flag():
    plain = last("bounce --steps 9 --vx -0.5 --classic --mode track")
    assert last("bounce --steps=9 --vx=−0,5 --classic=yes --mode TRACK") == plain
    assert last("bounce --classic on --time 0.094 --vx -1/2 --mode=track") == plain
    assert last("bounce --classic off --steps 9") == last("bounce --steps 9")


def test_a_value_beside_classic_wins_in_either_order():
    plain = last("bounce --steps 9")
    assert last("bounce --steps 9 --integrator verlet --classic") == plain
    assert last("bounce --steps 9 --classic --integrator verlet") == plain


def test_with_no_output_it_prints_the_last_state():
    assert table(run("orbit --steps 7").stdout) == [last("orbit --steps 7")]


def test_with_no_length_it_runs_ten_seconds_and_says_so():
    done = run("pendulum --csv -")
    assert table(done.stdout)[-1].step == 600 and "10 s" in done.stderr


def test_every_keeps_the_first_and_last_rows():
    assert [row.step for row in rows("bounce --steps 10 --every 4")] == [0, 4, 8, 10]


def test_the_last_row_comes_before_its_steps_events():
    assert last("bounce --steps 5", *scene("5 = press 0 0")) == last("bounce --steps 5")


def test_csv_has_points_in_any_locale_and_no_negative_zero():
    subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", "./de_DE.UTF-8"], check=True)
    german = {"LOCPATH": os.getcwd(), "LC_ALL": "de_DE.UTF-8"}
    assert subprocess.check_output(["/usr/bin/printf", "%.1f", "1"], env=german) == b"1,0"
    command = "bounce --vx -0 --restitution 0 --time 9 --csv - --screenshot s.png"
    text = run(command, env=german).stdout
    assert text == run(command).stdout and ",0.01," in text and ",-0," not in text
    assert text.startswith("step,t,x,y,vx,vy,kinetic,potential,energy,bounces\n")


def test_a_terminal_sees_progress():
    reader, terminal = pty.openpty()
    process = subprocess.Popen(words("bounce --steps 1e12"), stdout=terminal, stderr=terminal)
    try:
        wait_for(lambda: b"of 1000000000000" in os.read(reader, 1000), "progress")
    finally:
        process.kill()
        process.wait()


@pytest.mark.parametrize("name", ["ball-sticks", ROOT / "tests/fixtures/format-1/bounce.png"])
def test_a_first_word_is_short_for_load(name):
    flags = ["--steps", 9, "--record", "-"]
    recording = run("bounce", name, *flags).stdout
    assert recording == run("bounce --load", name, *flags).stdout != run("bounce", *flags).stdout


@pytest.mark.parametrize("program", ["bounce", "explain"])
def test_help_can_be_asked_for_as_on_windows(program):
    assert run(program, "/?").stdout == run(program, "--help").stdout
