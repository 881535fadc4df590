"""explain, on tables: what it says, how it says it, and what it refuses."""
import json
import math
import re
import subprocess
from pathlib import Path

import pytest
from PIL import Image, ImageChops
from pytest import approx

from generated import to_float
from kinema import ROOT, refused, run


def table_of(step, steps=900, columns="x,y", form="%f", **start):
    """The table of a program whose step is these lines of Python."""
    state = {"x": 0, "y": 0, "vx": 0, "vy": 0, **vars(math), **start}
    code = compile(re.sub(r"\n {8}", "\n", step).strip(), "step", "exec")
    lines = [columns]
    for n in range(steps):
        state["step"] = n
        cells = (str(n) if name == "step" else form % state[name] for name in columns.split(","))
        lines.append(",".join(cells))
        exec(code, state)
    return "\n".join(lines) + "\n"


def explain(text, status=0):
    return json.loads(run("explain --json -", input=text, status=status).stdout)


def in_words(text, status=0):
    return run("explain -", input=text, status=status).stdout


def kinds(answer):
    return [finding["kind"] for finding in answer["findings"]]


def ball(step, **more):
    return table_of(step, **{"y": 1.03, "vx": 0.001, "columns": "x,y,vx,vy", **more})


CLAMPED = """
        vy -= 0.005; x += vx; y += vy
        if y < -0.4: y, vy = -0.4, -0.75 * vy"""
FLIPPED = """
        vy -= 0.005; x += vx; y += vy
        if y < -0.4: vy = -0.6 * vy"""
ORBIT = "r = hypot(x, y); vx -= 3e-4 * x / r**P; vy -= 3e-4 * y / r**P; x += vx; y += vy"

# ---- Laws


def test_a_sound_ball_is_told_in_full():
    answer = explain(ball(CLAMPED))
    (body,) = answer["bodies"]
    assert (body["law"], body["integrator"]) == ("constant-force", "semi-implicit")
    assert body["constants"] == {"ax": 0, "ay": -0.005}
    assert body["walls"] == [{"axis": "y", "at": -0.4, "restitution": 0.75, "rule": "clamp"}]
    assert body["played"][0][0] == 0 and answer["findings"] == []


def test_constants_are_per_unit_of_t_if_there_is_one():
    step = "vy -= 9.8 * 0.01; y += vy * 0.01; t += 0.01"
    assert explain(table_of(step, t=0, columns="t,y"))["bodies"][0]["constants"]["ay"] == -9.8
    assert explain(table_of(step, t=0, columns="y"))["bodies"][0]["constants"]["ay"] == -0.00098


@pytest.mark.parametrize(
    "command, law, constants",
    [
        ("orbit --force inverse-square", "central", {"power": 2}),
        ("swing", "pendulum", {}),
        ("pendulum", "spring", {}),
        ("bounce", "constant-force", {"ax": 0, "ay": -0.2}),
    ],
)
def test_it_knows_our_own_demos(command, law, constants):
    body = explain(run(f"{command} --steps 600 --csv -").stdout)["bodies"][0]
    assert body["law"] == law and constants.items() <= body["constants"].items()


@pytest.mark.parametrize(
    "flags, rules", [("", {None}), ("--vx 0.317 --vy 0.71373", {"exact", None})]
)
def test_our_exact_bounce_is_never_called_a_flip(flags, rules):
    (body,) = explain(run(f"bounce {flags} --steps 4000 --csv -").stdout)["bodies"]
    assert {wall["rule"] for wall in body["walls"]} == rules


def test_our_planets_go_round_a_sun_that_wobbles():
    sun, *planets = explain(run("planets --steps 3000 --csv -").stdout)["bodies"]
    assert sun["law"] == "unknown" and {planet["about"] for planet in planets} == {1}
    assert planets[0]["constants"]["power"] == 2


def test_a_bead_on_a_wire_is_on_no_spring_and_empty_columns_are_no_body():
    ramp, arc, cycloid = explain(run("beads --steps 3000 --csv -").stdout)["bodies"]
    assert (ramp["law"], ramp["walls"]) == ("constant-force", [])
    assert (arc["law"], cycloid["law"]) == ("pendulum", "unknown")
    radius = 1 + math.pi**2 / 4  # of the circle through (-pi, 2) that is level at the origin
    assert arc["constants"]["length"] == approx(radius, rel=1e-4)
    assert arc["constants"]["g_over_length"] == approx(9.81 / radius, rel=1e-4)


def test_an_angle_is_a_position():
    step = "omega -= 0.002 * sin(theta); theta += omega"
    (body,) = explain(table_of(step, columns="theta", theta=1.2, omega=0))["bodies"]
    assert body["law"] == "pendulum" and body["constants"]["g_over_length"] == 0.002


@pytest.mark.parametrize("place, rate", [("theta", "omega"), ("x", "v"), ("y", "v"), ("pos", "v")])
def test_one_coordinate_may_have_its_velocity(place, rate):
    force = f"sin({place})" if place == "theta" else place
    step = f"{rate} -= 0.002 * {force}; {place} += {rate}"
    text = table_of(step, columns=f"{place},{rate}", **{place: 1.2, rate: 0})
    assert explain(text)["bodies"][0]["integrator"] == "semi-implicit"


def test_a_ball_that_lands_just_on_the_wall_still_shows_its_rule():
    step = """
        y += vy; vy -= 0.0008
        if y < -1: y, vy = -1, -0.8 * vy"""
    text = table_of(step, y=0.83, vy=-0.006, columns="y", form="%.9g")  # y is -1 at step 61
    (wall,) = explain(text, status=1)["bodies"][0]["walls"]
    assert (wall["at"], wall["restitution"], wall["rule"]) == (-1, 0.8, "clamp")


def test_a_ball_that_stops_just_short_of_the_wall_does_too():
    step = """
        vy = f(vy - f(0.005)); y = f(y + vy)
        if y < f(-0.4): y, vy = f(-0.4), f(-0.75 * vy)"""
    (wall,) = explain(table_of(step, y=1, f=to_float, columns="y,vy"))["bodies"][0]["walls"]
    assert (wall["at"], wall["restitution"], wall["rule"]) == (-0.4, 0.75, "clamp")


def test_a_body_may_wait_before_it_is_let_go():
    (body,) = explain(table_of("y = 80 - 0.003 * max(step - 100.7, 0)**2", 260, y=80))["bodies"]
    assert (body["constants"]["ay"], body["walls"]) == (-0.006, [])


def test_one_bounce_over_and_over_does_not_show_a_mirror():
    step = """
        y += vy - 0.01225; vy -= 0.0245
        if y < 0.8: y, vy = 0.8, -vy
        if y > 6: y, vy = 6, -vy"""
    walls = explain(table_of(step, y=6))["bodies"][0]["walls"]
    assert walls and {wall["rule"] for wall in walls} <= {"clamp", None}


def test_a_flip_is_placed_within_a_step_of_its_test():
    step = """
        y += vy; vy -= 0.001
        if y < -0.8: vy = -vy"""
    (wall,) = explain(table_of(step, 1500), status=1)["bodies"][0]["walls"]
    assert (wall["at"], wall["rule"]) == (approx(-0.8, abs=0.04), "flip")


def test_a_floor_may_give_no_bounce():
    (body,) = explain(ball(CLAMPED.replace("-0.75 * vy", "0")))["bodies"]
    assert body["walls"] == [{"axis": "y", "at": -0.4, "restitution": 0, "rule": None}]


def test_a_wait_before_the_start_does_not_change_the_constants():
    step = "vy -= 9.8 * 0.01; y += vy * 0.01; t += 0.01 if step else 2"
    (body,) = explain(table_of(step, t=0, columns="t,y"))["bodies"]
    assert (body["constants"]["ay"], body["dt"]) == (-9.8, 0.01)


def test_a_flight_ends_at_a_gap_in_the_table():
    lines = table_of("x += 0.25 if step < 100 else -0.25", 300, "step,x").splitlines()
    (body,) = explain("\n".join(lines[:70] + lines[130:]))["bodies"]
    assert body["constants"]["vx"] == 0.25


def test_bounces_that_differ_have_no_one_restitution():
    step = """
        x += vx
        if abs(x) > 0.9: x, vx = x - vx, copysign(abs(vx) - 0.00101, -x)"""
    (body,) = explain(table_of(step, 2000, "x", x=-0.8, vx=0.006))["bodies"]
    assert [wall["restitution"] for wall in body["walls"]] == [None, None]


@pytest.mark.parametrize("month", [9, 50])  # the second is also the path of a weight on a band
def test_a_moon_goes_round_its_planet(month):
    step = """
        n = step + 1
        x1, y1 = cos(n / 100), sin(n / 100)
        x2, y2 = x1 + 0.2 * cos(n / month), y1 + 0.2 * sin(n / month)"""
    text = table_of(step, columns="x1,y1,x2,y2", x1=1, y1=0, x2=1.2, y2=0, month=month)
    planet, moon = explain(text)["bodies"]
    assert planet["law"] == moon["law"] == "steady-turn"
    assert (moon["about"], moon["constants"]["radius"]) == (1, 0.2) and "about" not in planet


def test_a_ball_that_rolls_is_not_at_rest_and_meets_walls():
    text = ball(CLAMPED + "\n        if abs(x) > 0.8: vx = -vx", vx=0.0031, steps=1500)
    (body,) = explain(text)["bodies"]
    assert sorted(wall["at"] for wall in body["walls"]) == [-0.8, -0.4, 0.8]
    assert body["rolls"][-1][1] == 1499 and "At rest" not in in_words(text)


def test_a_floor_may_slow_the_motion_along_it():
    (body,) = explain(ball(CLAMPED + "; vx *= 0.9", vx=0.01))["bodies"]
    assert [(w["restitution"], w["grip"], w["rule"]) for w in body["walls"]] == [
        (0.75, 0.9, "clamp")
    ]


def test_a_wall_with_no_known_rule_is_where_the_body_is_seen_to_turn():
    step = """
        vy -= 1; y += vy
        if y < 20: y, vy = 20, int(-0.8 * vy)"""
    assert [w["at"] for w in explain(table_of(step, y=400))["bodies"][0]["walls"]] == [20]


@pytest.mark.parametrize(
    "step",
    [
        CLAMPED + "; vx = -vx",
        CLAMPED + "\n        if step == 9: vy = 0.08",
    ],
    ids=["the floor reverses vx too", "a kick"],
)
def test_a_turn_is_not_always_a_wall(step):
    answer = explain(ball(step, vx=0.01, steps=150))
    assert [wall["at"] for wall in answer["bodies"][0]["walls"]] == [-0.4]
    assert answer["findings"] == []


def test_drops_that_start_again_together_do_not_collide():
    step = """
        y1 -= 0.0101; y2 -= 0.0101
        if y1 < -1: x1, y1, x2, y2 = x1 - 0.9, 1, x2 + 0.9, 1"""
    words = in_words(table_of(step, columns="x1,y1,x2,y2", x1=0, x2=1, y1=0, y2=0))
    assert words.count("Jumps") == 2 and "Collides" not in words


# ---- What cannot be told


def test_positions_alone_do_not_tell_verlet_from_semi_implicit():
    start = {"x": 1, "vy": 0.015, "P": 3}
    assert explain(table_of(ORBIT, **start))["bodies"][0]["integrator"] is None
    assert "semi-implicit Euler and Verlet give the same" in in_words(table_of(ORBIT, **start))
    with_velocities = table_of(ORBIT, columns="x,y,vx,vy", form="%r", **start)
    assert explain(with_velocities)["bodies"][0]["integrator"] == "semi-implicit"


def test_friction_on_each_axis_alone_is_no_constant_force():
    step = """
        vx -= copysign(min(abs(vx), 2e-5), vx); vy -= copysign(min(abs(vy), 2e-5), vy)
        x += vx; y += vy
        if abs(x) > 1: vx = -vx"""
    answer = explain(table_of(step, vx=0.015, vy=0.006))
    assert answer["bodies"][0]["law"] == "unknown" and answer["findings"] == []


def test_a_formula_is_no_spring_of_endless_length():
    step = "x += 1; y = 200 * abs(sin(0.023 * x)) * exp(-0.005 * x)"
    assert explain(table_of(step, form="%.12g"))["bodies"][0]["law"] == "unknown"


def test_a_weak_pull_and_then_a_fling_are_no_straight_line():
    step = "vx += 4e-6 * (step < 200) * cos(step / 90) + 0.3 * (step == 200); x += vx + 0.001"
    assert explain(table_of(step))["bodies"][0]["law"] == "unknown"


@pytest.mark.parametrize(
    "text, reason",
    [
        (ball(CLAMPED, steps=5), "cannot tell from 5 rows"),
        (table_of("y = 0.2 * sin(step / 30)", form="%.1f"), "print more digits"),
        (table_of("pass"), "never moves"),
    ],
    ids=["short", "coarse", "still"],
)
def test_it_says_why_it_cannot_tell(text, reason):
    assert reason in in_words(text)


def test_it_says_which_rows_it_played():
    text = ball(CLAMPED + "\n        if step == 299: y, vy = 1.03, 0", steps=330)
    (body,) = explain(text)["bodies"]
    assert body["played"][0][0] == 0 and body["played"][-1] == [300, 329]
    assert re.search(r"On a floor +steps 1\d\d to 299", in_words(text))


# ---- Faults; test_explain_cures.py has more


def test_a_fault_has_the_step_where_it_shows():
    text = ball(FLIPPED)
    speeds = [float(line.split(",")[3]) for line in text.splitlines()[1:]]
    heights = [float(line.split(",")[1]) for line in text.splitlines()[1:]]
    last_free = max(n for n, y in enumerate(heights) if y > -0.4)
    (finding,) = explain(text, status=1)["findings"]
    assert finding["kind"] == "sticks" and finding["step"] == approx(last_free + 1, abs=1)
    assert speeds[last_free] < 0


def test_a_gain_is_measured_from_the_first_row_to_the_last():
    text = table_of("x, vx = x + vx, vx - 0.002 * x", x=1)  # 0.2% more at each of 899 steps
    percent = re.search(r"(\d+)% by the end", in_words(text, status=1))[1]
    assert int(percent) == approx(100 * (1.002**899 - 1), rel=0.06)


@pytest.mark.parametrize(
    "step, start",
    [
        (CLAMPED + "\n        if x > 0.8: vx *= -0.7", {"vx": 0.0031}),
        ("x += vx; y += 0.007\n        if x > 0.8: vx = -vx", {"x": 0.95, "vx": 0.01}),
    ],
    ids=["as it rolls", "from the start"],
)
def test_the_cure_is_for_the_wall_that_it_sticks_in(step, start):
    assert "if (x > " in in_words(ball(step, **start), status=1)


def test_what_may_be_meant_leaves_the_status_0():
    pushed = ORBIT.replace("-=", "+=")
    assert kinds(explain(table_of(pushed, x=1, vy=0.015, P=3, steps=200))) == ["repels"]
    assert kinds(explain(table_of(ORBIT, x=1, vy=0.015, P=2))) == ["not-inverse-square"]
    assert kinds(explain(table_of("x, y = cos(step / 50), sin(step / 50)", x=1))) == ["no-dynamics"]


def test_hops_at_one_speed_are_a_script_but_bricks_that_go_are_not():
    step = """
        y += vy
        if y < 0: vy, top = 0.0101, top + change
        if y > top: vy = -0.0101"""
    assert kinds(explain(table_of(step, vy=0.0101, top=1, change=-0.1))) == ["no-dynamics"]
    assert kinds(explain(table_of(step, vy=0.0101, top=0.4, change=0.1))) == []


def test_a_drag_or_a_soft_bounce_is_no_loss_of_energy():
    assert kinds(explain(table_of("vx -= 0.01 * x + 0.004 * vx; x += vx", x=1))) == []
    assert kinds(explain(ball("vy *= 0.999" + CLAMPED))) == []


def test_a_table_that_ends_in_nan_blows_up():
    step = "vx -= 4.5 * x; x += vx"
    assert "blows-up" in kinds(explain(table_of(step, x=1, form="%g", steps=1500), status=1))


def ball_with_word(word):
    lines = ball(CLAMPED, columns="step,x,y").splitlines()
    lines[9] = f"{lines[9].rpartition(',')[0]},{word}"
    return "\n".join(lines)


@pytest.mark.parametrize("word", ["nan", "-inf", "1.#INF00", "#DIV/0!", "********"])
def test_every_word_for_an_overflow_blows_up(word):
    assert kinds(explain(ball_with_word(word), status=1)) == ["blows-up"]


@pytest.mark.parametrize("word", ["NA", "None", "(0.25)", "0.25-", "oops"])
def test_a_position_that_cannot_be_read_is_left_out_and_is_no_fault(word):
    assert explain(ball_with_word(word))["bodies"][0]["constants"] == {"ax": 0, "ay": -0.005}
    words = in_words(ball_with_word(word))
    assert f"'{word}' on line 10" in words and "left out" in words


def test_two_balls_that_lock_stick():
    step = """
        x1 += v1; x2 += v2
        if abs(x1 - x2) < 1: v1, v2 = 0.3 * v1 + 0.7 * v2, 0.7 * v1 + 0.3 * v2"""
    text = table_of(step, columns="x1,x2", x1=-5, x2=5.003, v1=0.02, v2=-0.02, steps=300)
    assert "Body 1 locks to body 2" in in_words(text, status=1)


# ---- The command


def test_each_table_gets_a_line_and_the_worst_status_wins():
    Path('a "b".csv').write_text(ball(CLAMPED))
    Path("stuck.csv").write_text(ball(FLIPPED))
    lines = run("explain --json", 'a "b".csv', "stuck.csv", status=1).stdout.splitlines()
    assert [json.loads(line)["file"] for line in lines] == ['a "b".csv', "stuck.csv"]
    done = run("explain --json missing.csv stuck.csv", status=2)
    assert "missing.csv" in done.stderr and kinds(json.loads(done.stdout)) == ["sticks"]


def test_notes_on_a_table_do_not_spoil_the_json():
    done = run("explain --json -", input="Starting...\n" + ball(CLAMPED, columns="x,y,e", e=1))
    assert json.loads(done.stdout)["bodies"][0]["law"] == "constant-force" and "Note" in done.stderr


def test_a_spreadsheets_table_gives_the_same_answer():
    text = ball(CLAMPED)
    saved = text.replace(",", ";").replace(".", ",").replace("\n", "\r\n").upper()
    Path("saved.csv").write_bytes(saved.encode("utf-16"))
    assert json.loads(run("explain --json saved.csv").stdout)["bodies"] == explain(text)["bodies"]


@pytest.mark.parametrize(
    "flags, message",
    [
        ("", "name a table or a source"),
        ("missing.csv", "missing.csv"),
        ("ball.csv --jsno", "--json"),
        ("ball.csv --frames 10", "--frames is for running a source"),
        ("ball.csv main.cpp", "one at a time"),
        ("ball.csv ball.csv --screenshot a.png", "draws one table"),
        ("ball.csv --screenshot ./ball.csv", "would overwrite"),
        ("ball.csv --screenshot no/folder.png", "no/folder.png"),
        ("speeds.csv", "no positions"),
        ("ball.py", "run it, and explain the table that it prints"),
    ],
)
def test_trouble_is_named_and_loses_nothing(flags, message):
    Path("ball.csv").write_text(ball(CLAMPED, steps=50))
    Path("speeds.csv").write_text("t,vx\n0,1\n1,2\n")
    assert message in refused(f"explain {flags}")
    assert Path("ball.csv").read_text() == ball(CLAMPED, steps=50)


def test_the_example_in_the_docs_is_real():
    page = (ROOT / "docs/explain.md").read_text()
    Path("ball.c").write_text(re.search(r"```c\n(.*?)```", page, re.S)[1])
    subprocess.run("cc ball.c -o ball && ./ball > ball.csv", shell=True, check=True)
    assert f"```\n{run('explain ball.csv', status=1).stdout}```" in page
    example = json.loads(re.search(r"```json\n(.*?)```", page, re.S)[1])
    assert json.loads(run("explain ball.csv --json", status=1).stdout) == example

    run("explain ball.csv --screenshot ball.png", status=1)
    with Image.open("ball.png") as ours, Image.open(ROOT / "docs/images/explain.png") as shown:
        difference = ImageChops.difference(ours.convert("RGB"), shown.convert("RGB")).convert("L")
    assert sum(difference.histogram()[40:]) < 300  # a missing curve is over a thousand pixels
