"""What users stored with a release opens whole in every later one. Never edit these files."""
import configparser
from pathlib import Path

import pytest
from PIL import Image

from kinema import RELEASE_1_DEMOS, ROOT, run

FIXTURES = sorted((ROOT / "tests/fixtures").glob("format-*/*"))


def entries(text):
    """Every value but the format, which a later release may raise, and the input in order."""
    keys, _, events = text.partition("[input]\n")
    parser = configparser.ConfigParser(interpolation=None)
    parser.read_string(keys)
    found = {(name, *item) for name in parser.sections() for item in parser[name].items()}
    return {entry for entry in found if entry[1] not in ("format", "paused")}, events


def test_every_demo_has_a_scene_and_a_screenshot_of_format_1():
    names = {path.name for path in FIXTURES if path.parent.name == "format-1"}
    assert names == {f"{demo}.{kind}" for demo in RELEASE_1_DEMOS for kind in ("ini", "png")}


def test_format_2_has_fixtures_with_all_that_it_added():
    stored = "".join(path.read_text() for path in FIXTURES if path.match("format-2/*.ini"))
    for (
        key
    ) in "order theme plot plot-against plot-time setting values keep follow match time".split():
        assert f"\n{key} = " in stored
    assert " = key-down up\n" in stored and " = key-up up\n" in stored


def assert_opens_whole(program, path):
    stored = Image.open(path).text["kinema"] if path.suffix == ".png" else path.read_text()
    run(f"{program} --record again.ini --screenshot again.png --load", path)
    values, events = entries(stored)
    values_again, events_again = entries(Path("again.ini").read_text())
    assert values <= values_again and events == events_again and "set speed" in events


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_fixture_opens_whole(path):
    assert_opens_whole(path.stem, path)
