"""Each limit, from both sides, with little memory to spare. Work is counted, never timed."""
import re
import resource
import struct
import subprocess
import zlib
from pathlib import Path

import pytest
from PIL import Image

from kinema import last, png_chunk, refused, run, wait_for, words

MB = 1 << 20


def capped(megabytes):
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_AS, (megabytes * MB,) * 2)}


def write_png(width, height, *chunks):
    header = png_chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
    pixels = png_chunk(b"IDAT", zlib.compress(bytes(17 * 16)))
    Path("p.png").write_bytes(
        b"\x89PNG\r\n\x1a\n" + header + b"".join(chunks) + pixels + png_chunk(b"IEND", b"")
    )


def write_events(count):
    moves = "".join(f"{count - n} = move {n % 97} 1\n" for n in range(1, count))
    Path("s.ini").write_text("[input]\n0 = press 0 0\n" + moves)


def test_a_scene_of_64_mb_and_no_more():
    Path("s.ini").write_bytes((b"#" * 511 + b"\n") * (64 * MB // 512))
    run("bounce --load s.ini --steps 1", **capped(200))
    with open("s.ini", "ab") as file:
        file.write(b"\n")
    assert "limit of 64 MB" in refused("bounce --load s.ini --steps 1", **capped(40))
    assert "limit of 64 MB" in refused("bounce --load /dev/zero --steps 1", **capped(200))


def test_a_million_events_and_no_more():
    write_events(10**6)
    run("pendulum --load s.ini --steps 1e6 --record r.ini", **capped(256))
    assert last("pendulum --load r.ini").x == 1
    write_events(10**6 + 1)
    assert "limit of 1000000" in refused("pendulum --load s.ini --steps 1", **capped(256))


@pytest.mark.parametrize("given, kept", [("é", "é"), ("😀", "😀"), ("\x85", "?")])
def test_a_line_of_1000_characters_survives_a_recording(given, kept):
    Path("s.ini").write_text("[scene]\nnote=" + given * 995)
    run("bounce --load s.ini --steps 1 --record r.ini")
    run("bounce --load r.ini --record again.ini")
    assert f"={kept * 995}\n" in Path("again.ini").read_text()


@pytest.mark.parametrize("size", [(15, 16), (16, 8193), (2**31 - 1, 2**31 - 1)])
@pytest.mark.parametrize("flag", ["--load", "--compare"])
def test_a_picture_that_is_read_is_16_to_8192_a_side(size, flag):
    write_png(*size)
    assert "16 to 8192" in refused("bounce", flag, "p.png", **capped(40))


@pytest.mark.parametrize("size", [(16, 16), (8192, 16), (16, 8192)])
def test_a_picture_at_the_limit_is_written_and_read(size):
    run("bounce --steps 1 --screenshot p.png --size {}x{}".format(*size))
    assert Image.open("p.png").size == size
    run("bounce --compare p.png")


def test_a_scene_inside_a_png_has_the_same_limit():
    bomb = b"\0\0" + zlib.compress(b"\n" * (64 * MB + 1))
    write_png(16, 16, png_chunk(b"zTXt", b"kinema" + bomb))
    assert "limit of 64 MB" in refused("bounce --load p.png", **capped(40))
    write_png(16, 16, png_chunk(b"tEXt", b"kinema\0" + b"\n" * (65 * MB)))
    assert "limit of 64 MB" in refused("bounce --load p.png", **capped(40))
    others = [png_chunk(b"zTXt", b"Comment" + bomb)] * 50
    write_png(16, 16, *others, png_chunk(b"tEXt", b"kinema\0[scene]\nsteps = 2"))
    assert "\n2,0.02," in run("bounce --load p.png --csv -", **capped(40)).stdout


@pytest.mark.parametrize("demo", ["gas", "swarm"])
def test_a_million_bodies_fit_and_too_little_memory_is_reported(demo):
    run(f"{demo} --count 1e6 --steps 2", **capped(400))
    assert "out of memory" in refused(f"{demo} --count 1e6 --steps 2 --csv a.csv", **capped(60))
    assert "1000000" in refused(f"{demo} --count 1000001 --steps 2", **capped(40))
    assert not list(Path().iterdir())


def peak_megabytes(process):
    return (
        int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024
    )


def test_a_million_bodies_rewind_in_under_a_gigabyte(open_window):
    window = open_window("gas --count 1e6 --size 300x200")
    window.wait_for_row(lambda row: row.step > 48, "more snapshots than fit")
    window.key("comma", "period")
    wait_for(lambda: len({row.step for row in window.rows()}) < len(window.rows()), "a step again")
    assert peak_megabytes(window.process) < 1000


@pytest.mark.parametrize(
    "demo", ["bounce", "orbit", "pendulum", "newton --law 3", "balloon", "hop"]
)
def test_steps_cost_no_memory(demo):
    run(f"{demo} --steps 5e6 --csv /dev/null --every 100 --record r.ini", **capped(24))


def instructions(command):
    counter = "valgrind --tool=cachegrind --cache-sim=no --cachegrind-out-file=/dev/null".split()
    report = subprocess.run([*counter, *words(command)], capture_output=True, text=True).stderr
    return int(re.search(r"I +refs: +([\d,]+)", report)[1].replace(",", ""))


@pytest.mark.parametrize("demo", ["bounce", "gas --count 20"])
def test_ten_times_the_steps_is_at_most_ten_times_the_work(demo):
    few, many = (instructions(f"{demo} --steps {steps}") for steps in (5000, 50000))
    assert 2 * few < many < 10.5 * few


def test_ten_times_the_events_is_at_most_about_ten_times_the_work():
    work = []
    for count in (1000, 10000):
        write_events(count)
        work.append(instructions(f"pendulum --load s.ini --steps {count} --record r.ini"))
    assert 2 * work[0] < work[1] < 11 * work[0]


def test_a_step_with_too_many_impacts_ends_with_the_way_out():
    message = refused("bounce --radius 1.9 --x 0 --vx 1e7 --gravity 0 --dt 1 --steps 1")
    assert "too many impacts" in message and "smaller dt" in message
