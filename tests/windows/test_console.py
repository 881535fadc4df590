"""Flags, streams, paths and Ctrl-C, from a command prompt."""
import fcntl
import os
import re
import select
import shutil
import subprocess
import termios
from pathlib import Path

import pytest

from kinema import ROOT, refused, run, table, wait_for, words

ENDED_BY_CTRL_C = 0xC000013A % 256  # Linux shows only the last byte of the status


def drafts():
    return list(Path().glob(".kinema-*"))


class Console:
    """A program on a terminal, which Wine shows to it as a console."""

    def __init__(self, command):
        self.terminal, theirs = os.openpty()
        self.shown = b""
        self.process = subprocess.Popen(
            words(command),
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY),
        )
        self.theirs = theirs

    def text(self):
        while select.select([self.terminal], [], [], 0)[0]:
            self.shown += os.read(self.terminal, 65536)
        blanks = re.sub(r"\x1b\[\d*C", " ", self.shown.decode(errors="replace"))
        return re.sub(r"\x1b\[[?\d;]*\w", "", blanks)

    def wait_for(self, text):
        wait_for(lambda: text in self.text(), text)

    def type(self, keys):
        os.write(self.terminal, keys)

    def has_ended(self):
        self.text()
        return self.process.poll() is not None

    def status(self):
        wait_for(self.has_ended, "the end")
        return self.process.returncode


def test_the_command_prompt_gets_the_status_and_the_bytes(wine):
    Path("go.bat").write_text(
        "@%1 --steps 3 --csv - > rows.csv\n@echo %errorlevel%\n"
        "@%1 --steps 3 --screenshot - > s.png\n@%1 --load - --steps 3 --record r.ini < s.png\n"
        "@%1 --compare s.png --vx 1 > NUL\n@echo %errorlevel%\n"
        "@%1 --stpes 3 2> error.txt\n@echo %errorlevel%\n@exit 0\n"
    )
    statuses = run(wine.cmd, "/c", "go.bat", wine.path(wine.home / "kinema-bounce.exe")).stdout
    assert statuses.split() == ["0", "1", "2"]
    assert Path("rows.csv").read_bytes() == run("bounce --steps 3 --csv -").stdout.encode()
    assert Path("error.txt").read_bytes() == refused("bounce --stpes 3").encode()
    assert "steps = 3\n" in Path("r.ini").read_text()
    run("bounce --compare s.png")


def test_a_console_shows_any_letter(wine):
    console = Console(f"{wine.program('slope')} --help")
    assert console.status() == 0
    console.wait_for("Exit status")
    assert "μ" in console.text() and "Press Enter" not in console.text()
    console = Console(f"{wine.program('bounce')} Задача.ini")
    assert console.status() == 2
    console.wait_for("cannot read 'Задача.ini'")


def test_ctrl_c_finishes_the_outputs(wine):
    console = Console(f"{wine.program('pendulum')} --steps 1e12 --every 1000 --csv a.csv")
    console.wait_for("pendulum: step")
    console.type(b"\x03")
    assert console.status() == ENDED_BY_CTRL_C
    console.wait_for("cut short")
    assert table(Path("a.csv").read_text())[-1].step > 0 and not drafts()


def test_asking_again_ends_an_endless_step_and_leaves_the_old_file(wine):
    Path("a.csv").write_text("old")
    console = Console(f"{wine.build(ROOT / 'tests/endless.c')} --steps 9 --csv a.csv")
    console.wait_for("stuck")
    assert drafts()
    wait_for(lambda: console.has_ended() or console.type(b"\x03"), "the end")
    assert console.status() == ENDED_BY_CTRL_C
    assert Path("a.csv").read_text() == "old" and not drafts()


def test_a_closed_pipe_ends_an_endless_run(wine):
    command = words(f"{wine.program('bounce')} --steps 1e12 --csv -")
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
    assert process.stdout.readline().startswith("step,")
    process.stdout.close()
    assert "cannot write" in process.stderr.readline() and process.wait(60) == 2


def test_a_path_may_have_a_drive_backslashes_spaces_and_any_script(wine):
    folder = wine.drive_c / "Домашка № 3" / "力学 🏀"
    folder.mkdir(parents=True)
    bounce = wine.program("bounce")
    picture = wine.path(folder / "μπάλα 1.png")
    run(bounce, "--steps=9", "--screenshot", picture, "--csv", "C:Ünï.csv", cwd=folder)
    assert sorted(os.listdir(folder)) == ["Ünï.csv", "μπάλα 1.png"]
    run(bounce, "--compare", picture)
    run(bounce, "--check", "力学 🏀\\Ünï.csv", cwd=folder.parent)
    run(bounce, picture.replace("\\", "/"), "--steps=9", "--csv", "NUL")
    assert "cannot read 'folder\\scene'" in refused(bounce, "--load", "folder\\scene")
    assert run(bounce, "--help").stdout.startswith("Usage: kinema-bounce.exe [flags]")


@pytest.mark.parametrize(
    "name, message",
    [
        ("missing\\a.csv", "No such file"),
        ("Q:\\a.csv", "No such file"),
        ("at 12:30.csv", "none of < > :"),
        ("why?.csv", "none of < > :"),
        ("C:\\windows", "Is a directory"),
        ("aux.csv", "for a device"),
        ("a" * 300, "too long"),
    ],
)
def test_a_bad_path_is_found_before_the_run(wine, name, message):
    assert message in refused(wine.program("bounce"), "--steps=1e12", "--csv", name)
    assert not os.listdir()


def test_one_file_under_two_names_is_not_overwritten(wine):
    bounce = wine.program("bounce")
    run(bounce, "--steps=3", "--csv", "Ärger.csv")
    assert "would overwrite" in refused(
        bounce, "--check=ärger.CSV", "--dump", wine.path("Ärger.csv")
    )
    assert "its own file" in refused(
        bounce, "--steps=3", "--csv", "new.csv", "--dump", ".\\NEW.csv"
    )
    Path("go.bat").write_text("@%1 --check - --dump new.csv < new.csv")
    Path("Ärger.csv").rename("new.csv")
    program = wine.path(wine.home / "kinema-bounce.exe")
    assert "would overwrite" in refused(wine.cmd, "/c", "go.bat", program)


def test_an_old_file_is_replaced(wine):
    Path("a.ini").write_text("[settings]\nvx = 1")
    run(wine.program("bounce"), "a.ini", "--steps=3", "--record", "a.ini")
    assert "steps = 3\n" in Path("a.ini").read_text() and os.listdir() == ["a.ini"]


def test_a_table_that_is_open_in_a_spreadsheet_can_be_read_but_not_replaced(wine):
    bounce = wine.program("bounce")
    run(bounce, "--steps=3", "--csv", "a.csv")
    before = Path("a.csv").read_text()
    with wine.spreadsheet_on("a.csv"):
        message = refused(bounce, "--steps=1e12", "--csv", "a.csv")
        run(bounce, "--check", "a.csv")
    assert "'a.csv': it is open in another program, such as a spreadsheet" in message
    assert Path("a.csv").read_text() == before and not drafts()


def test_a_table_that_is_opened_during_the_run_stays_whole(wine):
    Path("a.csv").write_text("old")
    console = Console(f"{wine.program('pendulum')} --steps 1e12 --every 1000 --csv a.csv")
    wait_for(drafts, "the draft")
    console.wait_for("pendulum: step")
    with wine.spreadsheet_on("a.csv"):
        console.type(b"\x03")
        console.wait_for("spreadsheet")
    assert console.status() == ENDED_BY_CTRL_C
    assert Path("a.csv").read_text() == "old" and not drafts()


@pytest.mark.parametrize(
    "name, message", [("C:\\windows", "Is a directory"), ("a|b.csv", "No such")]
)
def test_a_file_that_cannot_be_read_gets_its_reason(wine, name, message):
    for flag in ("--load", "--check", "--compare"):
        assert message in refused(wine.program("bounce"), flag, name)


def test_the_marking_script_can_use_the_program(wine):
    Path("in").mkdir()
    for name, flags in {
        "full": "--steps 2000",
        "short": "--steps 5",
        "α": "--steps 9 --y 0",
    }.items():
        run(f"bounce --classic --vx 0.317 --vy 0.7531 {flags} --csv in/{name}.csv")
    sheet = run(
        "/bin/bash", wine.home / "manual/mark.sh", "in", env={"BOUNCE": wine.program("bounce")}
    )
    assert re.findall(",(.*)", sheet.stdout) == ["mark", "right", "incomplete", "wrong"]


def test_explain_sends_a_source_to_linux(wine):
    shutil.copy(ROOT / "demos/minimal/bounce.c", ".")
    assert "needs Linux or WSL" in refused(wine.program("explain"), "bounce.c")
    assert "drop one" in refused(wine.program("explain"))
