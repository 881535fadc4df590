"""Each cure in docs/troubleshooting.md passes the command that the page gives for it.

The page's own lines of C are compiled. A cure in words is written out here. Each has a twin without
the cure, which must fail.
"""
import re
import subprocess

import pytest

from kinema import ROOT, run

PAGE = (ROOT / "docs/troubleshooting.md").read_text()
COMMANDS = re.findall(r"`\./run ([^`]*) --check mine\.csv`", PAGE)
MIRROR, STOP, SPLIT, FRICTION, _ = re.findall(r"```c\n(.*?)```", PAGE, re.S)

# In these pieces of C, `cured` is false for the twin.
THROW = "dt = 0.01, x = y = -1.5, vx = 0.3, vy = 0.75, ay = -0.2; const double floor = -1.5;"
SIDE_WALLS = """
    if (fabs(x) > 1.8 && x * vx > 0) { x = copysign(3.6, x) - x; vx *= -restitution; }"""
ORBIT = "dt = 0.004, y = 5, vx = 5, force = pull;"
BALLOON = "dt = 1.0 / 60, x = 400, y = 500;"

# For each command: the number of steps, the start, and one step.
CURES = {
    "bounce --classic --contacts mirror": (
        4000,
        THROW,
        f"step(dt); if (cured) {{ {MIRROR} }} else if (y <= floor) vy = -vy; {SIDE_WALLS}",
    ),
    "bounce --classic --contacts mirror --restitution 0.5 --stop-speed 0.01": (
        3000,
        THROW + "restitution = 0.5;",
        f"step(dt); {MIRROR.rstrip()[:-1]} if (cured) {{ {STOP} }} }} {SIDE_WALLS}",
    ),
    "bounce": (
        1000,
        THROW,
        """const double impact = (vy + sqrt(vy * vy - 2 * ay * fmax(y - floor, 0))) / -ay;
        if (cured && impact < dt) { verlet(impact); vy = -vy; verlet(dt - impact); }
        else { verlet(dt); if (y < floor - 1e-9) vy = -vy, y = floor; }""",
    ),
    "orbit --classic": (1000, ORBIT, "(cured ? step : euler)(dt);"),
    "orbit --refine off": (1000, ORBIT, "(cured ? verlet : euler)(dt);"),
    "orbit --integrator semi-implicit --vx 0.1": (
        1000,
        ORBIT + "vx = 0.1;",
        f"if (cured) {{ {SPLIT} }} else step(dt);",
    ),
    "pendulum --classic --stiffness 2000 --dt 1/600": (
        60,
        "dt = 1.0 / 60, x = 600, y = 200, vx = 100, force = band;",
        "for (int i = 0; i < (cured ? 10 : 1); i++) step(cured ? dt / 10 : dt);",
    ),
    "swing --integrator rk4": (
        4800,
        'dt = 1.0 / 480, header = "t,x,y"; double theta = acos(-0.5), omega = 0;'
        "x = sin(theta), y = -cos(theta), force = rod_of_spring;",
        """if (!cured) verlet(dt);
        else {
            omega -= 9.81 * sin(theta) * dt / 2, theta += omega * dt;
            omega -= 9.81 * sin(theta) * dt / 2, x = sin(theta), y = -cos(theta);
        }""",
    ),
    "slope --integrator semi-implicit --angle 15": (
        300,
        """dt = 1.0 / 240, header = "t,distance,velocity";
        const double angle = acos(-1) / 12, mu = 0.3, mass = 1, N = 9.81 * cos(angle);
        double v = 0;""",
        f"""const double sign = (v > 0) - (v < 0);
        v += 9.81 * sin(angle) * dt;
        if (cured) {{ {FRICTION} }} else v -= mu * N / mass * sign * dt;
        x += v * dt, y = v;""",
    ),
    "newton --law 3 --classic --contacts mirror --y2 235": (
        100,
        """dt = 1.0 / 60, x = 320, y = 220, vx = 200, header = "t,x1,y1";
        double x2 = 620, y2 = 235, vx2 = -100, vy2 = 0;""",
        """step(dt), x2 += vx2 * dt, y2 += vy2 * dt;
        const double d = hypot(x2 - x, y2 - y);
        const double nx = cured ? (x2 - x) / d : 1, ny = cured ? (y2 - y) / d : 0;
        const double closing = (vx2 - vx) * nx + (vy2 - vy) * ny;
        const double j = d < 40 && (closing < 0 || !cured) ? 2 * closing / (1.0 / 5 + 1.0 / 10) : 0;
        vx += j * nx / 5, vy += j * ny / 5, vx2 -= j * nx / 10, vy2 -= j * ny / 10;""",
    ),
    "balloon --classic --wind 0": (
        300,
        BALLOON,
        "if (cured) ax = ay = 0; ay -= 90, ax += 5; step(dt); if (y < 30) vy = -vy;",
    ),
    "balloon --integrator semi-implicit --contacts mirror --wind 0": (
        1500,
        BALLOON,
        """ay = -90 - (cured ? 0.6 * vy : 0); step(dt);
        if (y < 30 && vy < 0) { y = 60 - y; vy *= cured ? -0.5 : -1; }""",
    ),
}

SHARED = """
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static double dt, x, y, vx, vy, ax, ay, restitution = 1;
static const char *header = "t,x,y,vx,vy";
static void steady(void) {}
static void (*force)(void) = steady;
static void pull(void) {
    const double r = hypot(x, y), a = r > 0 ? -12.5 / fmax(r, 0.1) / r : 0;
    ax = a * x, ay = a * y;
}
static void band(void) {
    const double r = hypot(x - 512, y - 300), a = -2000 * (r - 200) / r / 0.1;
    ax = a * (x - 512), ay = a * (y - 300) + 98;
}
static void rod_of_spring(void) {
    const double r = hypot(x, y), a = -400 * (r - 1) / r;
    ax = a * x, ay = a * y - 9.81;
}
static void kick(double h) { force(); vx += ax * h, vy += ay * h; }
static void drift(double h) { x += vx * h, y += vy * h; }
static void step(double h) { kick(h), drift(h); }
static void euler(double h) { force(), drift(h); vx += ax * h, vy += ay * h; }
static void verlet(double h) { kick(h / 2), drift(h), kick(h / 2); }
static void print(int n) {
    printf(strstr(header, "vx") ? "%.9f,%f,%f,%f,%f\\n" : "%.9f,%f,%f\\n", n * dt, x, y, vx, vy);
}
"""


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    source = SHARED + "int main(int argc, char **argv) { const int cured = atoi(argv[2]);\n"
    for command, (steps, start, step) in CURES.items():
        source += f'if (strcmp(argv[1], "{command}") == 0) {{ {start} puts(header);\n'
        source += f"for (int n = 1; n <= (cured ? {steps} : {min(steps, 2600)}); n++) "
        source += f"{{ {step}\nprint(n); }} }}\n"
    path = tmp_path_factory.mktemp("cures") / "cures"
    command = ["cc", "-ffp-contract=off", "-xc", "-", "-o", path, "-lm"]
    subprocess.run(command, input=source + "}", text=True, check=True)
    return path


def test_every_fix_has_a_check_or_says_why_not():
    assert set(COMMANDS) == set(CURES)
    for section in PAGE.split("\n## ")[1:]:
        assert "**Check.**" in section or "A table cannot show" in section, section


@pytest.mark.parametrize("command", CURES)
@pytest.mark.parametrize("cured, status", [(1, 0), (0, 1)])
def test_the_cure_passes_and_the_fault_does_not(program, command, cured, status):
    table = subprocess.check_output([program, command, str(cured)], text=True)
    verdict = run(command, "--check", "-", input=table, status=status).stdout
    assert not cured or ("Note: ignored" not in verdict and "stuck" not in verdict)
