import pytest
from pytest import approx

from kinema import last, rows, scene, wait_for


class Player:
    """Plays by writing a scene, one jump at a time."""

    def __init__(self, seed):
        self.seed, self.step, self.events = seed, 0, []

    def look(self):
        return last(f"hop --seed {self.seed} --steps {self.step}", *scene(*self.events))

    def hold(self, steps):
        self.events += [f"{self.step} = press 0 0", f"{self.step + steps} = release 0 0"]
        self.step += steps + 96
        return self.look()

    def jump(self, off_by=0):
        now = self.look()
        return self.hold(round((now.next_x + off_by - now.x) / 4 * 120))


@pytest.mark.parametrize("seed", [1, 2, 99])
def test_fifty_jumps_running(seed):
    player, total, seen = Player(seed), 0, []
    for jump in range(1, 51):
        end = player.jump()
        total += min(2 * jump, 32)
        assert (end.score, end.over, end.y) == (total, 0, 0)
        seen.append((end.next_x - end.x, end.next_width))
    early, late = seen[:8], seen[-8:]
    assert sum(gap for gap, _ in early) < sum(gap for gap, _ in late)
    assert min(width for _, width in early) > max(width for _, width in late)


def test_an_edge_landing_scores_one_and_ends_the_streak():
    player = Player(1)
    assert [player.jump(off).score for off in (0, 0.12, 0.3, -0.3, 0)] == [2, 6, 7, 8, 10]


def test_the_same_platform_scores_nothing():
    end = Player(1).hold(15)
    assert (end.x, end.score, end.over) == approx((0.5, 0, 0))


@pytest.mark.parametrize("side", [-1, 1])
def test_a_short_or_long_jump_ends_the_game_and_a_click_starts_another(side):
    player = Player(1)
    width = player.jump().next_width
    assert player.jump(side * (width / 2 + 0.05)).over == 1
    player.step += 5000
    fallen = player.look()
    assert fallen.y < -10 and (fallen.over, fallen.score) == (1, 2)
    again = player.hold(60)
    assert (again.x, again.y, again.score, again.over) == (0, 0, 0, 0)


def test_the_jump_is_the_parabola_and_the_charge_stops_at_two_seconds():
    path = rows("hop --steps 600", *scene("0 = press 0 0", "400 = release 0 0"))
    assert (path[448].x, path[448].y, path[448].vx) == approx((4, 1.6, 10))
    assert (path[495].over, path[496].over, path[496].x) == approx((0, 1, 8))


def test_presses_in_the_air_are_ignored():
    events = "0 = press 0 0", "15 = release 0 0", "50 = press 0 0", "200 = release 0 0"
    assert last("hop --steps 250", *scene(*events)).x == approx(0.5)


def test_a_game_in_a_real_window(open_window):
    window = open_window("hop")
    window.wait_for_steps(1)
    window.key("p", "r")
    wait_for(lambda: window.rows()[-1].step == 0, "the restart")
    hold = round(window.rows()[-1].next_x / 4 * 120)
    window.xdo("keydown", "space", "key", "--delay", 2, *["period"] * hold)
    wait_for(lambda: window.rows()[-1].step == hold, "the charge")
    window.xdo("keyup", "space", "sleep", 0.1, "key", "p")
    window.wait_for_row(lambda row: row.score == 2, "a bullseye")
    recording = window.quit()
    assert last("hop --load live.ini").score == 2

    def seed(text):
        return next(line for line in text.splitlines() if line.startswith("seed"))

    assert seed(open_window("hop").quit()) != seed(recording)
    assert seed(open_window("hop --seed 5").quit()) == "seed = 5"
