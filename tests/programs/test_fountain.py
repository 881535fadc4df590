from math import atan2, degrees, hypot
from pathlib import Path

import pytest
from pytest import approx

from kinema import refused, rows, run, scene, table

SMALL = "fountain --count 400 --rate 400"


def discs(command, *more):
    return table(run(command, *more, "--dump", "-").stdout)


def test_the_jet_keeps_its_rate_stops_and_comes_to_rest_in_the_basin():
    run("fountain --recycle off --time 18 --every 60 --csv rows.csv --dump discs.csv")
    text = Path("rows.csv").read_text()
    assert text.startswith("step,t,kinetic,potential,energy,discs,overlap\n")
    history = table(text)
    assert [row.discs for row in history] == approx([min(200 * t, 2000) for t in range(19)], abs=1)
    assert history[-1].kinetic == 0 and 0 < history[-1].overlap < 0.05
    heap = table(Path("discs.csv").read_text())
    assert len(heap) == 2000
    assert all(0.0499 < disc.y < 4.5 and abs(disc.x) < 6.27 - 0.0499 for disc in heap)
    assert max(hypot(disc.ax, disc.ay) for disc in heap) < 0.1


def test_recycling_takes_the_oldest():
    before, after = discs(f"{SMALL} --steps 70"), discs(f"{SMALL} --steps 71")
    assert len(before) == len(after) == 400
    # 400 a second are 6 or 7 in a step. The rest move down the list, and only a little in space.
    moved = [max(hypot(a.x - b.x, a.y - b.y) for a, b in zip(after, before[n:])) for n in (6, 7)]
    assert min(moved) < 0.2


def test_a_press_in_the_air_aims_the_jet():
    jet = discs(f"{SMALL} --steps 1", *scene("0 = press 1000 1000"))
    assert [degrees(atan2(disc.vy, disc.vx)) for disc in jet] == approx([45] * 6, abs=2.5)


def test_a_drag_in_the_basin_wakes_the_heap_and_it_settles_again():
    stir = scene("480 = press 0 0.2", "490 = move 1 0.3", "510 = release 1 0.3")
    history = rows(f"{SMALL} --recycle off --steps 900 --every 10", *stir)
    assert history[48].kinetic == 0 and history[50].kinetic > 10 and history[-1].kinetic == 0


def test_a_heap_with_no_friction_lies_flat():
    def height(*more):
        return max(disc.y for disc in discs("fountain --load heap-melts", *more))

    assert height("--time", 10) < 0.6 * height("--time", 5.9)


def test_doubling_the_sub_steps_about_quarters_the_overlap():
    pours = "fountain --load soft-heap --time 7 --sweep seed=1,2,3,4 --substeps"
    soft, firm, hard = (sum(row.overlap for row in rows(f"{pours} {n}")) for n in (4, 8, 16))
    assert 2.5 < soft / firm < 6 and 2.5 < firm / hard < 6


def test_elastic_discs_keep_their_energy_in_a_crowd():
    history = rows("fountain --count 300 --recycle off --restitution 1 --friction 0 --time 15")
    all_out = next(row for row in history if row.discs == 300)
    assert history[-1].energy == approx(all_out.energy, rel=1e-3)


def test_threads_make_no_difference():
    command = f"{SMALL} --time 2 --sweep friction=0,0.3,0.6 --csv -"
    assert len({run(command, env={"KINEMA_THREADS": n}).stdout for n in "13"}) == 1


@pytest.mark.parametrize(
    "flags, message",
    [
        ("--count 20001", "1 to 20000"),
        ("--integrator rk4", "unknown flag"),
        ("--convergence", "makes no sense"),
        ("--show trail", "no overlay 'trail'"),
    ],
)
def test_what_it_refuses(flags, message):
    assert message in refused(f"fountain {flags}")
