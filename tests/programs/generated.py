"""Programs as learners write them, made from a seed, each with the truth about itself."""
import math
import random
import struct
from dataclasses import dataclass, field

INTEGRATOR_OF = {
    "euler": "euler",
    "semi": "semi-implicit",
    "move-first": "semi-implicit",
    "taylor": "second-order",
    "verlet": "second-order",
    "midpoint": "second-order",
    "rk4": "second-order",
}
FORMATS = ["%f", "%f", "%g", "%.9g", "%r", "%r", "%.4f", "%.3f", "%.2f", "%e"]


def to_float(value):
    return struct.unpack("f", struct.pack("f", value))[0]


@dataclass
class Wall:
    axis: int
    side: int
    at: float
    restitution: float
    rule: str
    longest_move: float = 0
    has_put_back: bool = False  # until then, any rule has only reversed the velocity


@dataclass
class Program:
    seed: int
    law: str = ""
    method: str = ""
    constants: dict = field(default_factory=dict)  # name: (value, power of time, size)
    walls: list = field(default_factory=list)
    may_have: set = field(default_factory=set)  # findings that would be true
    has: set = field(default_factory=set)  # those that are plain to see
    states: list = field(default_factory=list)  # (position, velocity) after each step
    dt: float = 1
    unit: float = 1  # of time, for the constants
    every: int = 1  # steps in a row of the table
    text: str = ""
    about: str = ""


def step(method, force, x, v, dt):
    """Positions and velocities are complex numbers."""
    a = force(x, v)
    if method == "euler":
        return x + v * dt, v + a * dt
    if method == "semi":
        return x + (v + a * dt) * dt, v + a * dt
    if method == "move-first":
        return x + v * dt, v + force(x + v * dt, v) * dt
    if method in ("taylor", "verlet"):
        ahead = x + v * dt + a * dt * dt / 2
        return ahead, v + (a if method == "taylor" else (a + force(ahead, v + a * dt / 2)) / 2) * dt
    v2 = v + a * dt / 2
    a2 = force(x + v * dt / 2, v2)
    if method == "midpoint":
        return x + v2 * dt, v + a2 * dt
    v3 = v + a2 * dt / 2
    a3 = force(x + v2 * dt / 2, v3)
    v4 = v + a3 * dt
    a4 = force(x + v3 * dt, v4)
    return x + (v + 2 * v2 + 2 * v3 + v4) * dt / 6, v + (a + 2 * a2 + 2 * a3 + a4) * dt / 6


def part(z, axis):
    return z.imag if axis else z.real


def with_part(z, axis, value):
    return complex(z.real, value) if axis else complex(value, z.imag)


def bounce(wall, x, v):
    """None if the wall does not act."""
    place, speed = part(x, wall.axis), part(v, wall.axis)
    if wall.side * (place - wall.at) <= 0 or (wall.rule == "inward" and wall.side * speed <= 0):
        return None
    put = {"clamp": wall.at, "late": wall.at, "mirror": 2 * wall.at - place}.get(wall.rule, place)
    return with_part(x, wall.axis, put), with_part(v, wall.axis, -wall.restitution * speed)


def exact_step(program, force, x, v):
    left = program.dt
    for _ in range(4):
        ahead = step(program.method, force, x, v, left)[0]
        hit = [w for w in program.walls if w.side * (part(ahead, w.axis) - w.at) > 0]
        if not hit:
            return step(program.method, force, x, v, left)
        low, high = 0, left
        for _ in range(60):
            middle = (low + high) / 2
            place = step(program.method, force, x, v, middle)[0]
            beyond = [w for w in hit if w.side * (part(place, w.axis) - w.at) > 0]
            low, high, hit = (low, middle, beyond) if beyond else (middle, high, hit)
        x, v = step(program.method, force, x, v, low)
        v = with_part(v, hit[0].axis, -hit[0].restitution * part(v, hit[0].axis))
        left -= low
    return x + with_part(v, 1, 0) * left, with_part(v, 1, 0)


def simulate(program, force, x, v, steps, keep):
    """Returns the longest run of steps that all reversed it beyond one wall."""
    streaks, longest = [0] * len(program.walls), 0
    program.states = [(x, v)]
    for _ in range(steps):
        before = x
        if program.walls and program.walls[0].rule == "exact":
            x, v = exact_step(program, force, x, v)
        else:
            x, v = step(program.method, force, x, v, program.dt)
        x, v = complex(keep(x.real), keep(x.imag)), complex(keep(v.real), keep(v.imag))
        shown = x
        for i, wall in enumerate(program.walls):
            wall.longest_move = max(wall.longest_move, abs(part(x - before, wall.axis)))
            after = None if wall.rule == "exact" else bounce(wall, x, v)
            streaks[i] = streaks[i] + 1 if after and wall.rule in ("flip", "inward") else 0
            if after and abs(after[0] - x) > 0.03 * abs(part(x - before, wall.axis)):
                wall.has_put_back = True
            x, v = after or (x, v)
            shown = shown if wall.rule == "late" else x
        longest = max([longest, *streaks])
        program.states.append((shown, v))
    return longest


def nice(rng, value):
    """People type round numbers, but not always."""
    return float(f"%.{rng.choice([1, 2, 2, 3, 6])}g" % value)


def note_energy(program, energy, size):
    """`size` is that of the energy of motion."""
    values = [energy(*state) for state in program.states]
    tenth = len(values) // 10
    change = (sum(values[-tenth:]) - sum(values[:tenth])) / tenth / size
    if change > 0.002 or (change > 0 and program.method in ("euler", "midpoint")):
        program.may_have.add("gains-energy")
    if change > 0.1 and program.method == "euler":
        program.has.add("gains-energy")
    return change


def add_walls(program, rng, size, down, has_floor):
    rule = rng.choice(["flip", "flip", "inward", "clamp", "clamp", "late", "mirror", "exact"])
    if rule == "exact":
        program.method = "taylor"
    restitution = rng.choice([1, 1, 0.9, 0.8, 0.75, 0.6, round(rng.uniform(0.5, 0.99), 3)])
    places = [(1, down)] + [(0, -1), (0, 1)] * (rng.random() < 0.5)
    for axis, side in places + [(1, -down)] * (not has_floor):
        at = nice(rng, side * size * rng.uniform(0.8, 1.2))
        program.walls.append(Wall(axis, side, at, restitution, rule))


def ball(program, rng, size, keep):
    has_gravity = rng.random() < 0.8
    down = rng.choice([-1, -1, 1])
    fall = program.dt * rng.choice([15, 30, 60, 60, 150, 400])  # the time to cross the picture
    gravity = nice(rng, down * 2 * size / fall**2) * has_gravity
    drag = nice(rng, rng.uniform(0.02, 0.2) / fall) * (rng.random() < 0.25)
    program.law = "constant-force" if has_gravity else "straight"
    program.method = rng.choice(["euler", "semi", "semi", "taylor"])
    program.constants = {
        "ax": (0, 2, gravity),
        "ay": (gravity, 2, gravity),
        "drag": (drag, 1, drag),
    }
    if rng.random() < 0.9:
        add_walls(program, rng, size, down, has_gravity)
    x = complex(
        nice(rng, size * rng.uniform(-0.6, 0.6)), nice(rng, -down * size * rng.random() / 2)
    )
    v = complex(
        nice(rng, rng.uniform(-1, 1) * size / fall), nice(rng, rng.uniform(-1, 1) * size / fall)
    )
    steps = int(kept_between(fall / program.dt * rng.uniform(4, 30), 200, 2500))
    streak = simulate(program, lambda _, v: gravity * 1j - drag * v, x, v, steps, keep)
    program.may_have |= {"sticks"} if streak >= 4 else set()
    program.has |= {"sticks"} if streak >= 30 else set()
    if not (has_gravity and program.walls):
        return
    floor = program.walls[0]
    heights = [
        down * (floor.at - x.imag) + v.imag**2 / 2 / abs(gravity) for x, v in program.states
    ]
    change = heights[-1] / heights[0] - 1
    if floor.restitution == 1:
        program.may_have |= {"gains-energy"} if max(heights) > 1.005 * heights[0] else set()
        program.may_have |= (
            {"loses-energy"} if not drag and min(heights) < 0.995 * heights[0] else set()
        )
        if abs(change) > 0.25 and not drag:
            program.has.add("gains-energy" if change > 0 else "loses-energy")
    elif floor.rule != "exact":
        later = Program(0, method=program.method, walls=[floor], dt=program.dt)
        simulate(later, lambda _, v: gravity * 1j - drag * v, *program.states[-1], 2000, keep)
        if len({x.imag for x, _ in later.states[-100:]}) > 1:
            program.may_have.add("never-rests")


def kept_between(value, low, high):
    return max(low, min(high, value))


def oscillator_numbers(program, rng):
    period = rng.choice([40, 100, 200, 600, 2000])  # in steps
    rate = 2 * math.pi / period / program.dt
    drag = nice(rng, rate * rng.uniform(0.01, 0.2)) * (rng.random() < 0.3)
    program.method = rng.choice(
        ["euler", "euler", "semi", "semi", "move-first", "verlet", "midpoint", "rk4"]
    )
    turns = rng.uniform(0.3, 3 if program.method == "euler" and period < 200 else 8)
    return rate, drag, int(kept_between(period * turns, 100, 2000))


def spring(program, rng, size, keep):
    rate, drag, steps = oscillator_numbers(program, rng)
    k = nice(rng, rate**2)
    centre = complex(nice(rng, size * rng.uniform(-1, 1)), nice(rng, size * rng.uniform(-1, 1)))
    length = nice(rng, size) * (rng.random() < 0.5)
    slack = length and rng.random() < 0.5
    gravity = -nice(rng, k * size / 5) * 1j if length else 0

    def stretch(x):
        return max(abs(x - centre) - length, 0) if slack else abs(x - centre) - length

    def force(x, v):
        return gravity - k * stretch(x) * (x - centre) / abs(x - centre) - drag * v

    def energy(x, v):
        return abs(v) ** 2 / 2 + k * stretch(x) ** 2 / 2 - gravity.imag * x.imag

    program.law = "spring"
    program.constants = {
        "stiffness": (k, 2, k),
        "drag": (drag, 1, drag),
        "length": (length, 0, size),
        "cx": (centre.real, 0, size),
        "cy": (centre.imag, 0, size),
    }
    x = centre + size * complex(rng.uniform(0.4, 0.8), -rng.uniform(0.8, 1.3))
    simulate(program, force, x, size * rate * rng.choice([0, 0.3, -0.4j]), steps, keep)
    note_energy(program, energy, k * size**2 / 4)


def orbit(program, rng, size, keep):
    rate, _, steps = oscillator_numbers(program, rng)
    power = rng.choice([2, 2, 2, 1, 0, 2.5])
    strength = nice(rng, rate**2 * size ** (power + 1))
    centre = rng.choice([0, complex(nice(rng, 2 * size), nice(rng, 1.5 * size))])

    def energy(x, v):
        r = abs(x - centre)
        return abs(v) ** 2 / 2 + strength * (
            math.log(r) if power == 1 else r ** (1 - power) / (1 - power)
        )

    program.law = "central"
    program.constants = {
        "power": (power, 0, 2),
        "strength": (strength, 2, strength),
        "cx": (centre.real, 0, size),
        "cy": (centre.imag, 0, size),
    }
    program.may_have |= {"not-inverse-square"} if power != 2 else set()
    v = 1j * size * rate * rng.choice([0.8, 0.9, 1.1])
    simulate(
        program,
        lambda x, _: -strength * (x - centre) / abs(x - centre) ** (power + 1),
        centre + size,
        v,
        steps,
        keep,
    )
    if note_energy(program, energy, (size * rate) ** 2) < -0.002:
        program.may_have.add("loses-energy")


def hang(program, rng, size, keep):
    """Turns states that are angles into places."""
    length = nice(rng, size)
    pivot = complex(nice(rng, size * rng.random()), nice(rng, size * rng.random()))
    program.constants |= {
        "length": (length, 0, size),
        "radius": (length, 0, size),
        "cx": (pivot.real, 0, size),
        "cy": (pivot.imag, 0, size),
    }
    for i, (angle, spin) in enumerate(program.states):
        out = length * complex(math.sin(angle.real), -math.cos(angle.real))
        x = pivot + out
        program.states[i] = (complex(keep(x.real), keep(x.imag)), 1j * out * spin.real)


def pendulum(program, rng, size, keep):
    rate, drag, steps = oscillator_numbers(program, rng)
    k = nice(rng, rate**2)
    program.law = "pendulum"
    program.constants = {"g_over_length": (k, 2, k), "drag": (drag, 1, drag)}
    start = rng.choice([0.3, 0.5, 0.8, 1.5, 2.5])
    simulate(
        program, lambda x, v: -k * math.sin(x.real) - drag * v, complex(start), 0j, steps, keep
    )
    note_energy(program, lambda x, v: abs(v) ** 2 / 2 - k * math.cos(x.real), k * start**2 / 2)
    hang(program, rng, size, keep)


def script(program, rng, size, keep):
    rate = nice(rng, rng.uniform(0.005, 0.1) / program.dt)
    program.law, program.method = "steady-turn", "semi"
    program.constants = {"turn_rate": (rate, 1, rate)}
    program.may_have.add("no-dynamics")
    simulate(program, lambda *_: 0, 0j, complex(rate), rng.choice([200, 1000]), keep)
    hang(program, rng, size, keep)


def piling_up(program, rng, size, keep):
    steps = rng.choice([100, 400, 1500])
    gravity = nice(rng, -20 * size / steps**3 / program.dt**2)
    pulls = iter(gravity * 1j * (n + 1) for n in range(steps))
    program.law, program.method = "unknown", rng.choice(["euler", "semi"])
    program.may_have = {"force-accumulates"}
    program.has = {"force-accumulates"}
    simulate(
        program, lambda *_: next(pulls), size * 1j, size / steps / program.dt + 0j, steps, keep
    )


def lawless(program, rng, size, keep):
    """Motions that follow none of the laws."""
    rate = 0.03 / program.dt
    clock = iter(range(10**6))

    def sign(value):
        return (value > 0) - (value < 0)

    forces = [
        lambda x, v: size * rate**2 * complex(rng.uniform(-1, 1), rng.uniform(-1, 1) - 0.3),
        lambda x, v: -(rate**2) * complex(x.real, 2.3 * x.imag),
        lambda x, v: rate**2 * (size * math.sin(0.02 * next(clock)) - x),
        lambda x, v: -size * rate**2 / 9 * complex(sign(v.real), sign(v.imag)),
        lambda x, v: -(rate**2) * (x + complex(x.real**3, 0) / size**2),
    ]
    program.law, program.method = "unknown", "semi"
    simulate(
        program, rng.choice(forces), size * (0.9 + 0.4j), size * rate * (0.9 - 0.4j), 600, keep
    )


def print_table(program, rng, keep):
    form = rng.choice(FORMATS)
    counters = rng.choice([[], [], ["t"], ["t"], ["step"], ["step", "t"]])
    every = rng.choice([1] * 8 + [2, 5, 10] * bool(counters))
    names = counters + ["x", "y"] + ["vx", "vy"] * (rng.random() < 0.5)
    program.unit = 1 if "t" in names else program.dt
    lines, t = [",".join(names)], 0.0
    for n, (x, v) in enumerate(program.states):
        values = {"t": t, "x": x.real, "y": x.imag, "vx": v.real, "vy": v.imag}
        if n % every == 0:
            lines.append(",".join(str(n) if c == "step" else form % values[c] for c in names))
        t = keep(t + program.dt)
    program.every = every
    program.text = "\n".join(lines) + "\n"
    program.about += f" {form} {','.join(names)} every {every}, {len(lines) - 1} rows"


def generate(seed):
    rng = random.Random(seed)
    program = Program(seed, dt=rng.choice([1, 1, 0.1, 0.016, 0.01, 1 / 60, 0.001]))
    size = rng.choice([1, 1, 1, 10, 10, 300, 300, 0.05, 1e5])
    keep = rng.choice([to_float, float])
    kind = rng.choice([ball] * 8 + [spring, orbit, pendulum] * 2 + [script, piling_up, lawless])
    kind(program, rng, size, keep)
    program.about = f"seed {seed}: {kind.__name__} {program.method} {keep.__name__} size {size} dt {program.dt:g}"
    print_table(program, rng, keep)
    return program
