from pathlib import Path

import pytest

from kinema import DEMOS, last, refused, rows, run, scene

CLEAN = """[scene]
format = 1
demo = bounce
steps = 700
paused = on
title = Throw #2; again

[settings]
mode = track
vx = -0.5
dt = 0.001
integrator = semi-implicit

[view]
size = 300x200
show = hud, trail
text-scale = 1.5

[input]
300 = press 0 0
320 = move 0.2 0.5
330 = release 0.4 0.9
600 = set gravity 0.4
"""


def replay(content):
    Path("s.ini").write_bytes(content if isinstance(content, bytes) else content.encode())
    output = run("bounce --load s.ini --csv - --every 50 --record r.ini").stdout
    return output, Path("r.ini").read_text()


def swap(*pairs):
    text = CLEAN
    for old, new in zip(pairs[::2], pairs[1::2]):
        assert old in text
        text = text.replace(old, new)
    return text


SPELLINGS = {
    "crlf": swap("\n", "\r\n"),
    "cr": swap("\n", "\r"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "utf-16": swap("\n", "\r\n").encode("utf-16"),
    "utf-16 big": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "utf-16 unmarked": CLEAN.encode("utf-16-le"),
    "windows quotes": swap("track", "“track”").encode("cp1252"),
    "indented": swap("\n", "\n \t "),
    "blank lines": swap("\n", "\n\n"),
    "comments": swap("[view]", "# a\n; b\n[view] ; c", "-0.5", "-0.5 # left", "track", "track;x"),
    "comments on events": swap("0.9", "0.9 ; throw", "0.4\n", "0.4#moon\n"),
    "long comment": swap("[view]", "#" + "é" * 999 + "\n[view]"),
    "long line": swap("vx = ", "vx = " + " " * 900),
    "upper case": CLEAN.upper().replace("THROW #2; AGAIN", "Throw #2; again"),
    "underscores": swap("text-scale", "text_scale", "semi-implicit", "semi_implicit"),
    "quotes": swap("track", '"track"', "-0.5", "'-0.5'", "hud, trail", '"hud, trail"'),
    "quoted event and title": swap(
        "press 0 0", '"press 0 0"', "Throw #2; again", '"Throw #2; again"'
    ),
    "no last newline": CLEAN.rstrip(),
    "fraction": swap("0.001", "1/1000"),
    "exponent": swap("0.001", "1e-3", "700", "7e2"),
    "decimal commas": swap("-0.5", "-0,5", "0.2 0.5", "0,2 0,5", "0.001", "0,001"),
    "unicode minus": swap("-0.5", "−0.5"),
    "yes": swap("paused = on", "paused = yes", "mode", "classic = false\nmode"),
    "no spaces": swap(" = ", "="),
    "colons": swap(" = ", ": "),
    "no-break spaces": swap(" = ", "\xa0=\xa0"),
    "point with a comma": swap("0.2 0.5", "0.2, 0.5"),
    "unsorted": swap("300 = press 0 0\n", "") + "300 = press 0 0\n",
}


@pytest.mark.parametrize("name", SPELLINGS)
def test_a_spelling_reads_like_the_clean_file(name):
    assert replay(SPELLINGS[name]) == replay(CLEAN)


def test_the_clean_file_is_read_whole():
    output, recording = replay(CLEAN)
    assert output.splitlines()[-1].startswith("700,0.7")
    assert set(CLEAN.splitlines()) - set(recording.splitlines()) == {"format = 1", "paused = on"}
    assert "\nformat = 2\n" in recording


@pytest.mark.parametrize(
    "text, message",
    [
        (swap("-0.5", "1,000"), "s.ini:10: vx: '1,000' is ambiguous"),
        (swap("-0.5", ""), "s.ini:10: vx:"),
        (swap("-0.5", "2 m/s"), "s.ini:10: vx:"),
        (swap("vx =", "vx"), "s.ini:10: expected 'name = value'"),
        (swap("mode", "moed"), "did you mean 'mode'"),
        (swap("[view]", "[veiw]"), "did you mean 'view'"),
        (swap("[view]", "[view"), "s.ini:14: a section"),
        (swap("[settings]\n", ""), "'mode' belongs under the heading [settings]"),
        ("gravity = 1", "belongs under the heading [settings]"),
        (swap("dt =", "vx ="), "already given on line 10"),
        (swap("demo = bounce", "what = 1\ndemo = orbit"), "for the demo 'orbit'"),
        ("[future]\na = b\n[scene]\nformat = 3", "newer release"),
        (swap("set gravity", "set dt"), "cannot be set midway"),
        (swap("set gravity 0.4", "set gravity -1"), "valid range"),
        (swap("press 0 0", "pres 0 0"), "did you mean 'press'"),
        (swap("press 0 0", "press 0"), "x and y"),
        (swap("press 0 0", "press 0 0 0"), "x and y"),
        (swap("300 =", "3.5 ="), "whole number"),
        (swap("300x200", "9000x200"), "16 to 8192"),
        (CLEAN + "#" * 1001, "s.ini:24: the line is longer than the limit of 1000"),
        (CLEAN + "#" * 99999, "limit of 1000"),
        ("PK\3\4\0\0binary", "not a text file"),
    ],
    ids=lambda value: value[-24:].replace("\0", ""),
)
def test_a_mistake_is_named_with_its_line(text, message):
    Path("s.ini").write_text(text)
    assert message in refused("bounce --load s.ini --steps 1")


def test_an_empty_scene_is_the_defaults():
    Path("s.ini").write_text("")
    assert last("bounce --load s.ini --steps 9") == last("bounce --steps 9")


def test_flags_beat_the_scene_and_classic_brings_its_own():
    Path("s.ini").write_text("[settings]\nintegrator = rk4\nvx = 1\nvy = 2")
    wanted = last("bounce --steps 9 --classic --vx 3 --vy 2")
    assert last("bounce --load s.ini --steps 9 --classic --vx 3") == wanted


def test_events_of_one_step_act_in_file_order():
    events = "1 = set gravity 9", "0 = set gravity 0", "1 = set gravity 1"
    assert rows("bounce --steps 2 --vy 1", *scene(*events))[2].vy == 0.99


@pytest.mark.parametrize("demo", DEMOS)
def test_a_recording_spells_out_every_setting_and_replays(demo):
    events = scene("3 = press 1 2", "5 = move 2 3", "8 = release 3 5")
    first = run(f"{demo} --steps 12 --seed 7 --csv - --record r.ini", *events).stdout
    assert run(f"{demo} --load r.ini --csv -").stdout == first
    listed = run(demo, "--help").stdout.split("Settings")[1].split("Flags:")[0]
    names = [line.split()[0][2:] for line in listed.splitlines() if line.startswith("  --")]
    assert len(names) >= 3 and all(f"\n{name} = " in Path("r.ini").read_text() for name in names)


@pytest.mark.parametrize(
    "title", ['"Up" and "down"', "'Up' or 'down'", "“Up” and “down”", '"Up", she said', 'Go "up"']
)
def test_a_title_keeps_its_own_quotes(title):
    Path("a.ini").write_text(f"[scene]\ntitle = {title}\nnote = {title}\n")
    run("bounce --steps 0 --load a.ini --record b.ini")
    run("bounce --load b.ini --record c.ini")
    assert f"title = {title}\nnote = {title}\n" in Path("c.ini").read_text()
