"""Running the demos, and reading what they write."""
import csv
import os
import shlex
import struct
import subprocess
import time
import zlib
from pathlib import Path

from PIL import Image, ImageChops

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("KINEMA_BUILD", ROOT / "build"))
BIN = BUILD / "bin"
SCENES = ROOT / "demos/scenes"
DROPS = f"{BUILD}/tests/drops"  # tests/drops.c
LESSONS = sorted(SCENES.glob("*/*.ini"))
RELEASE_1_DEMOS = ["bounce", "orbit", "pendulum", "newton", "balloon", "hop", "swarm", "gas"]
DEMOS = RELEASE_1_DEMOS + "cannon swing cradle slope beads resonance planets lander".split()
PILES = ["fountain", "cloth"]
DEMOS += PILES
INTEGRATORS = ["euler", "semi-implicit", "verlet", "rk4"]
BLUE, RED, WHITE = (0, 0, 255), (255, 0, 0), (255, 255, 255)


def words(command, *more):
    demo, *flags = shlex.split(command)
    return [str(BIN / demo), *flags, *map(str, more)]


def run(command, *more, status=0, env=None, **options):
    """Runs "demo --flags" and insists on its exit status."""
    done = subprocess.run(
        words(command, *more),
        capture_output=True,
        text=True,
        timeout=300,
        env={**os.environ, **(env or {})},
        **options,
    )
    assert done.returncode == status, f"{command} {more}\n{done.stdout[-2000:]}{done.stderr}"
    return done


def refused(command, *more, **options):
    """The message of a run that must end in trouble."""
    return run(command, *more, status=2, **options).stderr


class Row(dict):
    """row.x is row["x"]. A __getattr__ would be ten times as slow, and tables can be long."""

    def __init__(self, *cells, **named):
        super().__init__(*cells, **named)
        self.__dict__ = self


def table(text):
    return [
        Row((name, float(cell) if cell else None) for name, cell in row.items())
        for row in csv.DictReader(text.splitlines())
    ]


def rows(command, *more, **options):
    return table(run(command, *more, "--csv", "-", **options).stdout)


def last(command, *more):
    return rows(command, *more, "--every", 10**12)[-1]


def scene(*events):
    """The flags that load a scene with these lines of input."""
    Path("input.ini").write_text("[input]\n" + "\n".join(events))
    return "--load", "input.ini"


def picture(command, *more, **options):
    run(command, *more, "--screenshot", "picture.png", **options)
    with Image.open("picture.png") as image:
        image.info.clear()  # or else == would compare the scenes too
        return image.convert("RGB")


def patch(image, colour):
    """The middle, size and area of the pixels of exactly one colour, or None."""
    red, green, blue = ImageChops.difference(image, Image.new("RGB", image.size, colour)).split()
    mask = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda v: 255 * (v == 0))
    if not mask.getbbox():
        return None
    left, top, right, bottom = mask.getbbox()
    return Row(
        x=(left + right) / 2,
        y=(top + bottom) / 2,
        width=right - left,
        height=bottom - top,
        area=mask.histogram()[255],
    )


def png_chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def wait_for(condition, what):
    """Polls until the condition gives something true, and returns that."""
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result
