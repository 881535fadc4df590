"""The ways in which a table may be written, which docs/tables.md lists."""
import json
import re

import pytest

from kinema import run

STEPS = range(12)


def state(step, dt=0.01):
    """The ball of `bounce`, by the formula."""
    t = step * dt
    x, y, vy = -1.5 + 0.3 * t, -1.5 + 0.75 * t - 0.1 * t * t, 0.75 - 0.2 * t
    return {"n": step, "t": t, "ms": 1000 * t, "x": x, "y": y, "vx": 0.3, "vy": vy}


def printed(row, head="", steps=STEPS):
    form = row if callable(row) else lambda values: row.format(**values)
    return (head and head + "\n") + "".join(form(state(step)) + "\n" for step in steps)


def check(text, command="bounce", status=0):
    done = run(command, "--check", "-", input=text, status=status)
    return done.stderr if status == 2 else done.stdout


def decimal_commas(row):
    return lambda values: row.format(**values).replace(".", ",")


def fortran(values):
    return "".join(f"{values[name]:16.7E}".replace("E", "D") for name in "txy")


# A form is a header, a row, and the columns that it gives. Those that give the step or the time are
# printed at every tenth step, so that a reader that misses that column fails.
IN_ORDER = [
    ("", "x={x} y={y}", "x, y"),
    ("", "x: {x}, y: {y}", "x, y"),
    ("", "({x}, {y})", "x, y"),
    ("", "[{x} {y}]", "x, y"),
    ("", "{x:.18e},{y:.18e}", "x, y"),
    ("Starting...", "x = {x}\ny = {y}", "x, y"),
    ("The x and y of my ball", "{x} {y}", "x, y"),
    ("0,1", "{x},{y}", "x, y"),
    ("", "Ball at ({x}, {y})", "x, y"),
    ("", "(x, y) = ({x}, {y})", "x, y"),
    ("", "(np.float64({x}), np.float64({y}))", "x, y"),
    ("", "Point2D.Double[{x}, {y}]", "x, y"),
    ("", "pos: x={x} y={y} vel: x={vx} y={vy} acc: x=0 y=-0.2", "x, y, vx, vy"),
    ("", "x={x} y={y}\nmax height = 3, force y = -0.2", "x, y"),
    ("", decimal_commas("x={x} y={y}"), "x, y"),
    ("", decimal_commas("{x};{y}"), "x, y"),
    ("x\t\ty", "{x}\t{y}", "x, y"),
    ("x,y", "({x}, {y})", "x, y"),
    ("ball.x,ball.y,ball.velX,velocity y", "{x},{y},{vx},{vy}", "x, y, vx, vy"),
    ("pos_x;posY;x_speed;v_y", "{x};{y};{vx};{vy}", "x, y, vx, vy"),
    ("pos[0],pos[1]", "{x},{y}", "x, y"),
    ("x_1,y_1", "{x},{y}", "x, y"),
    ("x,y,x0,v,px", "{x},{y},7,7,7", "x, y"),
    ("frame,x,y", lambda v: f"{v['n'] + 500},{v['x']},{v['y']}", "x, y"),
]
NUMBERED = [
    ("", "t={t} pos=({x}, {y}) vel=({vx}, {vy})", "x, y, vx, vy"),
    ("", "Step {n}: x = {x} m, y = {y} m, vy = {vy} m/s", "x, y, vy"),
    ("", "t = {ms} ms  x = {x}", "x"),
    ("", "{n}: x={x} y={y}", "x, y"),
    ("", "Frame {n}\n  position <{x}, {y}, 0>\n  velocity <{vx}, {vy}, 0>", "x, y, vx, vy"),
    ("", "t={t} pos=array([{x}, {y}])", "x, y"),
    ("", json.dumps, "x, y, vx, vy"),
    ("", "{n} {x} {y}", "x, y"),
    ("", "{t:.2f},{x},{y}", "x, y"),
    ("", fortran, "x, y"),
    ("t x y", fortran, "x, y"),
    ("frame,x,y", "{n},{x},{y}", "x, y"),
    ("frame,t,x1,y1", lambda v: f"{v['n'] // 10},{v['t']},{v['x']},{v['y']}", "x, y"),
    ("time (ms),x,y", "{ms},{x},{y}", "x, y"),
    ("t_ms,height (m)", "{ms},{y}", "y"),
    ("Time,X Position,Y Position", "{t},{x},{y}", "x, y"),
    ("Time (s) X Position Y Position Y Velocity", "{t} {x} {y} {vy}", "x, y, vy"),
    ("Time   Kinetic stuff   Y Position", "{t} 7 {y}", "y"),
    ("time,position,velocity", "{t},{y},{vy}", "y, vy"),
    ("t,pos,vel", '{t},"({x}, {y})","({vx}, {vy})"', "x, y, vx, vy"),
    ("       x       y", "{n}  {x}  {y}", "x, y"),
    (",x,y", "{n},{x},{y}", "x, y"),
    ("t,x,y", "{t},{x},{y}\nBounce!,0.2,-1.5", "x, y"),
]


@pytest.mark.parametrize(
    "head, row, columns, stride", [(*form, 1) for form in IN_ORDER] + [(*f, 10) for f in NUMBERED]
)
def test_a_form_gives_every_value(head, row, columns, stride):
    verdict = check(printed(row, head, [stride * step for step in STEPS]))
    assert "matches: 12 rows" in verdict and f"; columns {columns}\n" in verdict


@pytest.mark.parametrize(
    "head, row, note",
    [
        ("", "{x} {y}", "with no name for x, y;"),
        ("", "{n} {x} {y}", "with no name for step, x, y;"),
        ("", "{t} {x} {y}", "with no name for t, x, y;"),
        ("time (ms),y", "{ms},{y}", "multiplied t by 0.001"),
        ("t,position", "{t},{y}", "took 'position' for y"),
        ("t,x,y", "{t},{x},{y}\nBounce!,0.2,-1.5", "12 stray lines of text, the first at line 3"),
        ("", "x={x} y={y} r=0.2", "of no use here: r\n"),
    ],
)
def test_what_was_assumed_is_noted(head, row, note):
    assert note in check(printed(row, head))


def test_a_wrong_value_is_found_in_a_labelled_row_and_a_message_is_no_row():
    text = printed("x={x:.5f} y={y:.5f}").replace("\n", " (rising)\nBounce at y=7\n", 1)
    assert "1 stray line of text" in check(text)
    assert "at step 10 " in check(text.replace("x=-1.47000", "x=-1.48000"), status=1)
    assert "yours nan" in check(text.replace("x=-1.47000", "x=nan"), status=1)


@pytest.mark.parametrize("row", ["{t},(1.5),(1.5)", "{t},1.5-,1.5-"])
def test_a_spreadsheets_minus_is_not_lost(row):
    assert "yours nan" in check(printed(row), status=1)


@pytest.mark.parametrize(
    "head, row",
    [
        ("x0,y0,x1,y1", "{a},220,{b},220"),
        ("ball[0].x,ball[0].y,ball[1].x,ball[1].y", "{a},220,{b},220"),
        ("Ball 1 X,Ball 1 Y,Ball 2 X,Ball 2 Y", "{a},220,{b},220"),
        ("", "Ball 1: x={a} y=220\nBall 2: x={b} y=220"),
        ("", "pos1=({a}, 220) pos2=({b}, 220)"),
    ],
)
def test_two_bodies(head, row):
    def two(values):
        return row.format(a=320 + values["n"] * 200 / 60, b=620 - values["n"] * 100 / 60)

    assert "columns x1, y1, x2, y2\n" in check(printed(two, head), "newton --law 3")


def test_a_table_with_more_things_than_we_know_has_a_short_note():
    head = "frame,t," + ",".join(f"x{i},y{i}" for i in range(1, 301))
    verdict = check(printed("{n},{t},{x},{y}" + ",," * 299, head))
    assert "columns x, y\n" in verdict and len(verdict) < 350 and " more\n" in verdict
    assert len(check("hello", "swing", status=2)) < 200


@pytest.mark.parametrize(
    "head, rest",
    [
        ("t,x,y", "0.12,,\n0.13,,\n"),
        ("t,x,y", "0.12,-1.464,\n0.13,-1.461,\n"),
        ("t,x,y", "0.12,********,********\n"),
        ("t,x,y", "0.12,NA,NA\n"),
        ("t,x,y", "  0.1200****************\n************************\n"),
        ("", "0.12,,\n0.13,,\n"),
    ],
)
def test_a_table_that_stops_giving_numbers_differs_from_there(head, rest):
    assert "first at step 12 " in check(printed("{t},{x},{y}", head) + rest, status=1)


def test_a_gap_or_a_closing_rule_is_no_stop():
    check(printed("{t},{x},{y}", "t,x,y") + "********************\n")
    check(printed(lambda v: f"{v['t']},{v['x']},{'' if v['n'] % 4 else v['y']}", "t,x,y"))


@pytest.mark.parametrize("steps", [range(50), range(1, 50), range(2, 100, 2)])
@pytest.mark.parametrize(
    "head, row", [("t,x,y", "{t:.2f},{x},{y}"), ("step,t,y", "{n},{t:.2f},{y}")]
)
def test_a_time_with_too_few_digits_is_matched_in_order(head, row, steps):
    text = printed(lambda values: row.format(**state(values["n"], 0.004)), head, steps)
    assert "too few digits" in check(text, "bounce --dt 0.004") or "step" in head
    check(text, "bounce --dt 0.005", status=1)


@pytest.mark.parametrize(
    "text, line, cause",
    [
        (printed("{t} {x} {y} {vy}"), 1, "no header says what the numbers in a row are"),
        (printed("{y}"), 1, "no header says what the number in a row is"),
        (printed("{y} {x} {vy}"), 1, "does not rise evenly"),
        (printed("{t} {y} 0"), 1, "could be x, y and z"),
        (printed("{x},{y}", "Title\nfoo,bar"), 2, "no header names a column"),
        (
            printed("{x},{y}", "t,x,y"),
            2,
            "3 values that the header on line 1 names; this one has 2",
        ),
        (printed("600 200 {x}", "x y"), 3, "this one has 3 numbers"),
        (printed("x=1,234.5 y={y}"), 1, "no mark for thousands"),
        (printed("x={x} y={y} x={x} y={y}"), 1, "names 'x' twice"),
        (printed("-1,{x}", "t,x"), 2, "t must be a number, 0 or more"),
        (printed("{x} {y}", "   1.0e+03 *"), 1, "MATLAB"),
        (printed("[{x} {y}]") + " ...\n[1 2]\n", 13, "rows were left out"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_quotes_the_line_and_names_the_cause(text, line, cause):
    message = check(text, status=2)
    quoted = re.search(rf"standard input:{line}: .*The line is '(.*?)(\.\.\.)?'", message)
    assert cause in message and text.splitlines()[line - 1].strip().startswith(quoted[1])
