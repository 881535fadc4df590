from math import hypot

from pytest import approx

from kinema import last, picture, refused, rows, run, scene, table

STILL = "cloth --across 20 --wind 0"


def knots(command, *more):
    return table(run(command, *more, "--dump", "-").stdout)


def test_it_stretches_by_under_a_hundredth_in_the_wind():
    history = rows("cloth --time 5")
    assert list(history[0]) == "step t kinetic potential energy stretch torn".split()
    assert 0.001 < max(row.stretch for row in history) < 0.01
    assert history[-1].torn == 0 and history[-1].kinetic > 0


def test_the_readout_is_the_stretch_of_the_worst_thread():
    command = "cloth --across 20 --time 1"
    k = knots(command)
    pairs = [(i, i - 20) for i in range(20, 400)] + [(i, i - 1) for i in range(20, 400) if i % 20]
    longest = max(hypot(k[a].x - k[b].x, k[a].y - k[b].y) for a, b in pairs)
    assert last(command).stretch == approx(longest / (3 / 19) - 1, abs=1e-12)


def test_at_rest_the_top_threads_stretch_as_the_docs_say():
    for substeps in (4, 8):
        end = last(f"{STILL} --substeps {substeps} --time 10")
        h = 1 / 60 / substeps
        assert end.stretch * 3 / 19 == approx(2 * 18 * 9.81 * h * h, rel=0.03)


def test_the_wind_blows_it_either_way():
    hem = {wind: knots(f"cloth --across 10 --wind {wind} --time 2")[95].x for wind in (-3, 0, 3)}
    assert hem[-3] + 0.3 < hem[0] < hem[3] - 0.3


def pull(x, y, *more):
    moves = [f"{i} = move {x * i / 40} {1.5 + (y - 1.5) * i / 40}" for i in range(1, 41)]
    return scene("0 = press 0 1.5", *moves, *more)


def test_a_gentle_pull_moves_it_and_a_hard_one_tears_it_and_a_click_mends_it():
    assert last(f"{STILL} --steps 80", *pull(0.8, 1.9)).torn == 0
    assert knots(f"{STILL} --steps 80", *pull(0.8, 1.9))[210].x > 0.6
    click = "50 = release 0 -1", "70 = press 0 1", "70 = release 0 1"
    history = rows(f"{STILL} --steps 80", *pull(0, -1, *click))
    assert history[69].torn > 5 and history[80].torn == 0 and history[80].stretch < 0.01


def test_its_folds_show_as_light_and_dark():
    image = picture("cloth --steps 0 --bare")
    reds = [image.getpixel((x, 300))[0] for x in range(240, 500)]
    assert max(reds) - min(reds) > 90


def test_a_cloth_that_is_too_large_is_refused():
    assert "2 to 141" in refused("cloth --across 142")


def test_a_real_drag_tears_it_and_the_recording_tears_it_the_same_way(open_window):
    window = open_window("cloth --across 20")
    window.press(400, 250)
    window.move(400, 560)
    window.wait_for_row(lambda row: row.torn > 0, "a tear")
    window.release()
    window.quit()
    assert rows("cloth --load live.ini")[-1] == window.rows()[-1]
