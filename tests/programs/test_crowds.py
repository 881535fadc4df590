"""The crowds from outside. tests/unit holds their physics."""
import json
import math
from pathlib import Path

import pytest
from pytest import approx

from kinema import BUILD, DEMOS, last, refused, rows, run, scene, table


@pytest.mark.parametrize("demo, readouts", [("swarm", ""), ("gas", ",collisions,pressure")])
def test_a_crowds_rows_leave_out_the_bodies(demo, readouts):
    assert run(f"{demo} --steps 0").stdout.startswith(
        f"step,t,kinetic,potential,energy{readouts}\n"
    )


@pytest.mark.parametrize(
    "command, message",
    [
        ("swarm --count 1", "2 to 1000000"),
        ("swarm --count 1000001", "2 to 1000000"),
        ("gas --count 3", "4 to 1000000"),
        ("gas --count 1e12", "4 to 1000000"),
        ("gas --packing 0.61", "0.6"),
        ("gas --classic", "unknown flag"),
        ("gas --check mine.csv", "makes no sense"),
        ("swarm --convergence", "makes no sense"),
        ("swarm --show trail", "no overlay 'trail'"),
    ],
)
def test_what_a_crowd_refuses(command, message):
    assert message in refused(command)


def dump(command):
    text = run(command, "--dump", "-").stdout
    assert text.startswith("id,x,y,vx,vy,ax,ay\n")
    return table(text)


def test_a_dump_has_every_body_with_its_acceleration():
    a, b = dump("swarm --count 2 --steps 5")
    r = math.hypot(b.x - a.x, b.y - a.y)
    assert (a.id, b.id, a.ax, b.ay) == approx(
        (0, 1, 6.25 * (b.x - a.x) / r**2, 6.25 * (a.y - b.y) / r**2)
    )

    discs = dump("gas --count 50 --steps 0")
    assert [math.hypot(disc.vx, disc.vy) for disc in discs] == approx([7.5] * 50)
    (ball,), end = dump("bounce --steps 9"), last("bounce --steps 9")
    assert (ball.x, ball.vy, ball.ax, ball.ay) == (end.x, end.vy, 0, -0.2)
    assert dump("bounce --steps 9 --vy 0")[0].ay == 0


def test_the_three_starts():
    cloud = dump("swarm --start collapse --count 4000 --steps 0")
    assert sum(math.hypot(p.x, p.y) < 2.5 for p in cloud) == approx(1000, abs=90)
    assert all(p.vx == p.vy == 0 and math.hypot(p.x, p.y) <= 5 for p in cloud)
    right = [p for p in dump("swarm --start merger --count 4000 --steps 0") if p.x > 0]
    assert [sum(p[key] for p in right) / 2000 for key in ("x", "y", "vy")] == approx(
        [5, 0, 1], abs=0.1
    )


@pytest.mark.parametrize("demo", DEMOS)
def test_bench_prints_one_line_of_json(demo):
    (line,) = run(f"{demo} --bench --steps 40 --size 200x150").stdout.splitlines()
    result = json.loads(line)
    assert list(result) == ["demo", "bodies", "steps", "step_ms", "draw_ms"]
    assert (result["demo"], result["steps"]) == (demo, 40)
    assert result["bodies"] >= 1 and result["step_ms"] > 0 and result["draw_ms"] > 0


def test_a_click_in_a_real_window_heats_the_gas_and_replays(open_window):
    window = open_window("gas --count 500")
    window.drag((600, 300), (600, 300))
    window.wait_for_row(lambda row: row.energy > 1.1 * 500 * 7.5**2 / 2, "the kick")
    window.quit()
    assert rows("gas --load live.ini") == window.rows()


@pytest.mark.parametrize(
    "command",
    [
        "gas --count 3000 --packing 0.55 --steps 60",
        "gas --count 500 --packing 0.001 --dt 1 --steps 60",
        "swarm --count 1000 --solver direct --steps 20",
    ],
)
def test_a_build_with_no_sse_or_avx_gives_the_same_bodies(command):
    click = scene("5 = press 3 3")
    usual = run(f"{command} --dump -", *click, env={"KINEMA_SIMD": "portable"}).stdout
    assert run(f"{BUILD}/tests/portable-{command} --dump -", *click).stdout == usual
    assert run(f"{BUILD}/tests/portable-{command} --dump -").stdout != usual


@pytest.mark.parametrize(
    "command",
    ["gas --count 40000 --packing 0.5 --steps 30", "swarm --count 40000 --steps 12"],
)
def test_rows_and_bodies_are_the_same_on_any_number_of_threads(command):
    def played(threads, *events):
        env = {"KINEMA_THREADS": str(threads)}
        run(f"{command} --csv rows.csv --dump bodies.csv", *events, env=env)
        return Path("rows.csv").read_text(), Path("bodies.csv").read_text()

    click = scene("5 = press 60 60")
    alone = played(1, *click)
    assert played(2, *click) == alone and played(7, *click) == alone
    assert played(1) != alone


@pytest.mark.parametrize(
    "command",
    [
        "swarm --count 2 --clamp 1e-4 --dt 100 --start collapse --steps 3000",
        "swarm --count 50 --clamp 1e-4 --dt 100 --solver mesh --steps 12",
        "gas --count 4 --packing 0.6 --dt 100 --steps 12",
    ],
)
def test_the_crowds_that_never_blow_up_stay_finite_at_their_extremes(command):
    bodies = table(run(f"{command} --dump -", *scene("1 = press 1 1")).stdout)
    assert bodies and all(abs(body[key]) < 1e15 for body in bodies for key in body)
