"""Files appear whole or not at all."""
import os
import resource
import signal
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from kinema import last, refused, run, table, wait_for, words

OUTPUTS = ["--csv", "--record", "--screenshot"]


@pytest.mark.parametrize("flag", OUTPUTS)
@pytest.mark.parametrize("path", ["no/such/folder", ".", ""])
def test_a_bad_path_is_found_before_the_run(flag, path):
    assert flag in refused("bounce --steps 1e12", flag, path)


@pytest.mark.parametrize("flag", OUTPUTS)
def test_a_failed_write_leaves_the_old_file(flag):
    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    Path("old").write_text("precious")
    env = {"MESA_SHADER_CACHE_DISABLE": "true"}
    message = refused("bounce --steps 500", flag, "old", preexec_fn=fill_the_disk, env=env)
    assert "cannot write 'old': File too large" in message
    assert os.listdir() == ["old"] and Path("old").read_text() == "precious"


@pytest.mark.parametrize("flag", OUTPUTS)
def test_a_full_device_is_reported(flag):
    assert "No space left" in refused("bounce --steps 500", flag, "/dev/full")


def test_a_full_standard_output_is_reported():
    with open("/dev/full", "w") as full:
        assert subprocess.run(words("bounce --steps 1"), stdout=full).returncode == 2


def test_a_closed_pipe_ends_an_endless_run():
    process = subprocess.Popen(words("bounce --steps 1e12 --csv -"), stdout=subprocess.PIPE)
    process.stdout.close()
    assert process.wait(60) == 2


def test_a_pipe_works_as_an_output():
    os.mkfifo("pipe")
    process = subprocess.Popen(words("bounce --steps 3 --csv pipe"))
    assert len(table(Path("pipe").read_text())) == 4 and process.wait() == 0
    assert Path("pipe").is_fifo()


def test_a_link_and_a_files_permissions_survive():
    Path("real").touch(0o640)
    Path("link").symlink_to("real")
    run("bounce --steps 3 --csv link")
    assert Path("link").is_symlink() and len(table(Path("real").read_text())) == 4
    assert Path("real").stat().st_mode & 0o777 == 0o640


def test_outputs_never_overwrite_each_other_or_an_input():
    run("bounce --steps 3 --screenshot a.png --record a.ini")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert "its own file" in refused("bounce --steps 1 --csv x --record ./x")
    assert "its own file" in refused("bounce --steps 1 --csv - --record -")
    assert "overwrite" in refused("bounce --compare a.png --diff a.png")
    assert "overwrite" in refused("bounce --load a.ini --csv a.ini")
    assert "overwrite" in refused("bounce --load a.png --record a.png")
    assert {path: path.read_bytes() for path in Path().iterdir()} == before
    run("bounce --load a.ini --record a.ini")
    run("bounce --load a.png --screenshot a.png")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_finishes_the_outputs_and_ends_the_run(number):
    command = "pendulum --steps 1e12 --every 97 --csv a.csv --record a.ini --screenshot a.png"
    process = subprocess.Popen(words(command), stderr=subprocess.PIPE, text=True)
    wait_for(lambda: any(path.stat().st_size for path in Path().iterdir()), "some rows")
    assert not Path("a.csv").exists()
    process.send_signal(number)
    assert "cut short" in process.communicate(timeout=60)[1] and process.returncode == -number
    assert sorted(os.listdir()) == ["a.csv", "a.ini", "a.png"]
    assert table(Path("a.csv").read_text())[-1] == last("pendulum --load a.ini")
    assert Image.open("a.png").size == (1024, 768)


def test_asking_again_ends_an_endless_step_and_leaves_nothing():
    command = words("swarm --count 1e6 --solver direct --steps 9 --dump a.csv")
    process = subprocess.Popen(command, env={**os.environ, "KINEMA_THREADS": "2"})
    try:
        # It spins for three seconds before it listens again, and one core is enough for that.
        os.sched_setaffinity(process.pid, {max(os.sched_getaffinity(0))})
        wait_for(lambda: len(os.listdir(f"/proc/{process.pid}/task")) > 1, "the first step")
        wait_for(lambda: process.send_signal(signal.SIGINT) or process.poll(), "the end")
    finally:
        process.kill()
    assert process.returncode == -signal.SIGINT and os.listdir() == []


@pytest.mark.parametrize("name", ["-", "/dev/stdin"])
@pytest.mark.parametrize(
    "reads, text", [("--check", "step,x\n0,-1.5\n"), ("--load", "[scene]\nsteps = 3\n")]
)
def test_a_file_that_comes_in_by_standard_input_is_not_overwritten(reads, text, name):
    Path("mine").write_text(text)
    for flag in ("--csv", "--dump", "--screenshot", "--gif"):
        with open("mine") as mine:
            message = refused("bounce", reads, name, flag, "mine", stdin=mine)
        assert f"would overwrite 'mine', which {reads} reads" in message
    with open("mine") as mine:
        run("bounce --csv other", reads, name, stdin=mine)
    assert Path("mine").read_text() == text
