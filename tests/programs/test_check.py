"""--check, against tables from programs that share no code with kinema."""
import csv
import os
import random
import re
import subprocess
from pathlib import Path

import pytest

from kinema import BIN, BUILD, DEMOS, PILES, ROOT
from kinema import patch, picture, refused, rows, run, scene, wait_for

CHECKERS = {
    "bounce": "bounce --classic",
    "uneven": "bounce --classic --vx 0.317 --vy 0.7531",
    "orbit": "orbit --classic",
    "pendulum": "pendulum --classic",
    "newton": "newton --classic",
    "balloon": "balloon --classic --wind 0",
}
TEN_SECONDS = {"bounce": 1000, "uneven": 1000, "orbit": 2500}


def learner(exercise, mistake="none", style="%f", real="double", steps=None):
    steps = steps or TEN_SECONDS.get(exercise, 600)
    command = [BUILD / f"tests/learner-{real}", exercise, mistake, style, str(steps)]
    return subprocess.check_output(command, text=True)


def check(command, text, *more, status=0):
    Path("mine.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
    done = run(CHECKERS.get(command, command), "--check", "mine.csv", *more, status=status)
    return done.stderr if status == 2 else done.stdout


def columns(text, *keep):
    return "".join(",".join(line.split(",")[i] for i in keep) + "\n" for line in text.splitlines())


@pytest.mark.parametrize("style", ["%f", "%g"])
@pytest.mark.parametrize("exercise", CHECKERS)
def test_a_correct_program_passes(exercise, style):
    verdict = check(exercise, learner(exercise, style=style, steps=3000))
    assert "matches: 3000 rows" in verdict and "worst error" in verdict and "stuck" not in verdict


def test_ten_seconds_in_float_pass():
    check("orbit", learner("orbit", real="float"))
    pendulum = learner("pendulum", real="float")
    check("pendulum", columns(pendulum, 0, 1, 2))
    # A float near 600 moves in steps of 6e-5, which shows where a velocity passes through zero.
    verdict = check("pendulum", pendulum, status=1)
    assert "If your program uses float" in verdict and "Diagnosis" not in verdict
    check("pendulum", pendulum, "--tolerance", 1e-3)


@pytest.mark.parametrize("with_steps", [True, False])
@pytest.mark.parametrize(
    "exercise, mistake, diagnosis",
    [
        ("orbit", "euler", ["--integrator euler"]),
        ("pendulum", "euler", ["--integrator euler"]),
        ("balloon", "overwrite", ["--accumulate overwrite"]),
        ("balloon", "keep", ["--accumulate keep"]),
        ("newton", "corner", ["offset of -20 in x: one radius", "offset of -20 in y: one radius"]),
        ("newton", "mirror", ["mirrored y axis: your y is 600 minus ours"]),
        ("pendulum", "mirror", ["mirrored y axis: your y is 600 minus ours"]),
        ("pendulum", "dt", ["--dt 0.016:"]),
        ("orbit", "dt", ["--dt 0.016:"]),
        ("uneven", "dt", ["--dt 0.016:"]),
    ],
)
def test_a_planted_mistake_is_named_and_no_other(exercise, mistake, diagnosis, with_steps):
    text = learner(exercise, mistake)
    verdict = check(exercise, text if with_steps else columns(text, 1, 2, 3, 4), status=1)
    found = re.findall("^    .*", verdict.split("Diagnosis: the whole table fits")[1], re.M)
    assert len(found) == len(diagnosis), verdict
    assert all(words in line for words, line in zip(diagnosis, found))


def test_flip_contacts_and_the_whole_classic_rule_are_named():
    verdict = check("newton", learner("newton"), "--classic", "off", status=1)
    assert "--contacts flip" in verdict and "integrator" not in verdict
    verdict = check("uneven", learner("uneven"), "--classic", "off", status=1)
    assert "--contacts flip" in verdict and "--integrator semi-implicit" in verdict
    assert "--classic on" in check("balloon --wind 0", learner("balloon"), status=1)


def test_two_mistakes_and_early_numbering():
    verdict = check("pendulum", learner("pendulum", "mirror"), "--classic", "off", status=1)
    assert "mirrored y" in verdict and "semi-implicit" in verdict
    assert "one step early" in check("orbit", learner("orbit", "numbering"), status=1)


@pytest.mark.parametrize("keep", [(0, 1, 2, 3, 4), (0, 2)])
def test_a_stuck_ball_is_recognised(keep):
    for exercise, text in [
        ("bounce", learner("bounce", real="float")),
        ("uneven", learner("uneven", "damped")),
    ]:
        verdict = check(exercise, columns(text, *keep), status=1)
        assert re.search(r"stuck from about step 7(49|5\d)", verdict), verdict


@pytest.mark.parametrize("keep", [(0, 1, 2, 3, 4), (0, 2), (0, 2, 4)])
@pytest.mark.parametrize("restitution", [0.3, 0.75])
def test_a_ball_at_rest_is_not_stuck_though_its_velocity_flickers(restitution, keep):
    lines, y, vy = ["step,x,y,vx,vy"], 0.5, 0
    for step in range(900):
        lines.append(f"{step},0,{y:f},0,{vy:f}")
        vy -= 0.5
        y += vy * 0.01
        if y < -0.4:
            y, vy = -0.4, -restitution * vy
    verdict = check("bounce", columns("\n".join(lines), *keep), status=1)
    assert "stuck" not in verdict and "Fault" not in verdict


def test_the_verdict_names_few_digits_a_missing_floor_and_the_classic_rule():
    text = learner("bounce")
    rounded = re.sub(r"-?\d+\.\d+", lambda number: f"{float(number[0]):.2f}", text)
    assert "prints few digits" in check("bounce", rounded, status=1)
    assert "which --classic gives" in check(
        "bounce --classic off", learner("bounce", steps=3000), status=1
    )
    falling = run("bounce --classic --floor -99 --steps 1000 --csv -").stdout
    assert "or any number beyond that" in check("bounce", columns(falling, 0, 2, 3), status=1)


def test_when_no_suspect_fits_the_table_is_explained():
    verdict = check("bounce", run("swing --steps 600 --csv -").stdout, status=1)
    assert "None of the usual" in verdict and re.search("Law +a rigid pendulum", verdict)
    verdict = check("uneven", learner("uneven", "drag"), status=1)
    assert re.search("Law +a constant force, and a drag", verdict)


def test_locked_balls_are_stuck_and_a_blow_up_is_not():
    locked = run("newton --load balls-lock --time 5 --csv -").stdout
    assert "stuck" in check("newton --load balls-lock --classic off", locked, status=1)
    unstable = run("pendulum --stiffness 1441 --time 5 --csv -").stdout
    assert "stuck" not in check("pendulum", unstable, status=1)


@pytest.mark.parametrize(
    "exercise, mistake, step, column",
    [
        ("uneven", "drag", 2, "vy"),
        ("uneven", "rough", 753, "vx"),
        ("orbit", "unit", 1, "vy"),
        ("pendulum", "weight+stiff", 1, "x"),
    ],
)
def test_another_mistake_gets_its_first_step_and_no_diagnosis(exercise, mistake, step, column):
    verdict = check(exercise, learner(exercise, mistake), status=1)
    assert re.search(rf"first at step {step} .*, in {column}\n +yours \S+\n +ours +\S+", verdict)
    assert "None of the usual" in verdict and "Diagnosis" not in verdict and "stuck" not in verdict


def diagnosis_of(verdict):
    return verdict.split("Diagnosis: the whole table fits\n")[1].split("The body")[0].splitlines()


@pytest.mark.parametrize("keep", [(0, 1, 2, 3, 4), (1, 2)])
@pytest.mark.parametrize(
    "exercise, mistake, diagnosis",
    [
        ("uneven", "sign", ["--gravity -0.2: our 0.2 with the wrong sign"]),
        ("uneven", "half", ["--gravity 0.1: half of our 0.2"]),
        ("uneven", "gravity", ["--gravity 0.21: in place of our 0.2"]),
        ("uneven", "floor", ["--floor -1.8: or a number near that"]),
        ("uneven", "clamp", ["--contacts clamp: it puts the body back on the wall"]),
        (
            "uneven",
            "kick-without-dt",
            ["--gravity 20: our 0.2 divided by dt, so a dt is forgotten"],
        ),
        ("uneven", "move-without-dt", ["a forgotten dt in the move"]),
        ("uneven", "gravity+euler", ["--gravity 0.21:", "--integrator euler"]),
        ("uneven", "floor+clamp", ["--contacts clamp", "--floor -1.8: in place of our -1.5"]),
        ("uneven", "centre", ["--radius 0: ", "or just as well", "walls in x ignore the radius"]),
        ("newton", "centre", ["the walls ignore the radius"]),
        ("pendulum", "9.81", ["--weight 9.81: only 0.1% from our 9.8"]),
        ("pendulum", "9.81+euler", ["--weight 9.81:", "--integrator euler"]),
        ("pendulum", "stiff", ["--stiffness 5: 10 times our 0.5"]),
        ("pendulum", "weight", ["--weight 0.98: our 9.8 divided by 10; as if times the mass"]),
        ("pendulum", "pivot", ["--pivot-y 384: in place of our 300"]),
        ("pendulum", "kick-without-dt", ["--mass 0.00166666667: our 0.1 times dt, so a dt is"]),
        ("orbit", "kick-without-dt", ["--strength 250: our 1 divided by dt"]),
    ],
)
def test_a_wrong_number_is_fitted_and_nothing_else_is_named(exercise, mistake, diagnosis, keep):
    text = learner(exercise, mistake, steps=1200 if exercise == "uneven" else 300)
    verdict = check(exercise, columns(text, *keep), status=1)
    found = diagnosis_of(verdict)
    assert len(found) == len(diagnosis) and all(map(str.__contains__, found, diagnosis)), verdict
    assert "at step 0 " not in verdict and "uses float" not in verdict


def test_a_wrong_number_is_found_when_classic_is_left_out_too():
    verdict = check("uneven", learner("uneven", "gravity"), "--classic", "off", status=1)
    assert "--gravity 0.21:" in verdict and "--contacts flip" in verdict


def test_no_number_is_named_that_plays_only_part_of_the_table():
    lines = learner("pendulum", "9.81", steps=300).splitlines(keepends=True)
    spoilt = "".join(lines[:-1]) + "300,1,2,3,4\n"
    assert "--weight" not in check("pendulum", spoilt, status=1)
    assert "--weight" not in check("pendulum", "".join(lines[:6]), status=1)
    assert "Diagnosis" not in check("bounce", learner("bounce", real="float"), status=1)


def test_a_wrong_force_is_not_taken_for_a_wrong_number_but_float_hides_none():
    dragged = columns(learner("uneven", "drag", steps=100), 1, 2)
    assert "Diagnosis" not in check("uneven", dragged, status=1)
    in_float = columns(learner("pendulum", "9.81", real="float"), 1, 2)
    assert "--weight 9.81:" in check("pendulum", in_float, status=1)


def test_what_fits_up_to_the_departure_is_reported():
    verdict = check("uneven", learner("uneven", "rough"), status=1)
    assert "\nIt fits up to step 752, where our body first reaches the floor.\n" in verdict
    verdict = check("uneven", learner("uneven", "rough+euler"), status=1)
    assert "With --integrator euler, it fits up to step 754, where our body first" in verdict
    assert "fits up to" not in check("orbit", learner("orbit", "unit", steps=50), status=1)


def test_step_0_is_blamed_only_in_a_table_that_starts_there():
    from_1 = columns(learner("pendulum", "weight+stiff", steps=9), 1, 2, 3, 4)
    assert "first at step 1 " in check("pendulum", from_1, status=1)
    assert "first at step 1 " in check("pendulum", "y,vy\n200,7\n", status=1)
    assert "first at step 1 " in check("pendulum", "t,x\n0.001,600.1\n", status=1)
    assert "first at step 0 " in check("pendulum", "x,y,vx,vy\n7,200,100,0\n", status=1)


def test_either_side_of_a_tie_passes():
    sides = [
        learner("bounce", mistake, steps=4000) for mistake in ("early-wall", "late-wall", "late")
    ]
    assert len(set(sides)) == 3
    verdicts = [check("bounce", text) for text in sides]
    assert "stuck" in verdicts[2]
    for vy in (0.75, -0.75):
        check("bounce --classic off", f"t,y,vy\n7.5,-1.5,{vy}\n15,-1.5,{-vy}\n16,-0.85,0.55\n")
    check("bounce --classic off", "t,y,vy\n7.51,-1.49251,-0.748\n", status=1)


def test_a_tie_of_bounding_boxes_passes_either_way():
    for x2 in (620 - 1e-8, 620 + 1e-8):
        check(
            "newton --law 3 --classic",
            run(f"newton --law 3 --classic --x2 {x2} --time 2 --csv -").stdout,
        )


@pytest.mark.parametrize("demo", [demo for demo in DEMOS if demo not in ("swarm", "gas", *PILES)])
def test_a_demos_own_rows_pass_exactly_from_standard_input(demo):
    events = scene("5 = press 1 1", "60 = release 2 3")
    text = run(f"{demo} --steps 400 --every 3 --csv -", *events).stdout
    assert "135 rows" in run(f"{demo} --check - --tolerance 0", *events, input=text).stdout


@pytest.mark.parametrize(
    "demo, slip",
    [
        ("swing --kind double", "--integrator euler"),
        ("beads", "--integrator semi-implicit"),
        ("swing", "--classic"),
        ("slope --angle 10", "--classic"),
    ],
)
def test_a_slip_is_named_in_a_demo_with_constraints(demo, slip):
    assert slip in check(demo, run(f"{demo} {slip} --time 1 --every 8 --csv -").stdout, status=1)


def test_the_tolerance_is_relative_above_one_and_nan_never_matches():
    check("pendulum", "step,x,vy\n0,600.059,0.00009\n")
    check("pendulum", "step,x,vy\n0,600.061,0\n", status=1)
    check("pendulum", "step,x,vy\n0,600,0.00011\n", status=1)
    check("pendulum", "step,x,vy\n0,605,0\n", "--tolerance", 0.01)
    for word in ("nan", "-nan(ind)", "inf", "1.#INF00", "oops"):
        assert "yours nan" in check(
            "pendulum", f"step,x,vy\n0,600,{word}\n", "--tolerance", 1, status=1
        )


@pytest.mark.parametrize(
    "text, message",
    [
        ("", "empty"),
        ("\n \n,,\n", "empty"),
        ("x,y\n", "no rows"),
        ("1,2,3\n4,5,6\n", "no header"),
        ("name,age\nann,3\n", "no header"),
        ("the x and y of it\nare not here\n", "no rows"),
        ("step,t\n0,0\n1,0.01\n", "no column to compare"),
        ("x1,y1,v3,22x2,\n", "no column to compare"),
        ("step,x\n0,\n1,\n", "nothing to compare"),
        ("x,y,x\n1,2,3\n", "twice"),
        ("step,x\n0.5,1\n", "mine.csv:2: step must be a whole number"),
        ("t,x\n1.7e9,1\n", "limit"),
        ("step,x\n0,-1.5\n1,2,3\n2,3,4\n", "do not have the 2 values"),
        ("PK\3\4\0\0", "not a text file"),
    ],
    ids=lambda value: value[:12].replace("\0", ""),
)
def test_nothing_checked_is_never_a_pass(text, message):
    assert message in check("bounce", text, status=2)


def test_an_unrelated_table_differs_with_no_diagnosis():
    pick = random.Random(1)
    text = "x,y\n" + "".join(f"{pick.random()},{pick.random()}\n" for _ in range(5000))
    verdict = check("bounce", text, status=1)
    assert "Diagnosis" not in verdict and "stuck" not in verdict


def each_line(change):
    return lambda text: "".join(change(line) + "\n" for line in text.splitlines())


def semicolons(text):
    return text.replace(",", ";").replace(".", ",")


FORMS = {
    "semicolons": semicolons,
    "excel": lambda text: ("sep=;\n" + semicolons(text)).replace("\n", "\r\n").encode("utf-8-sig"),
    "tabs": lambda text: text.replace(",", "\t"),
    "tabs and decimal commas": lambda text: semicolons(text).replace(";", "\t"),
    "spaces and decimal commas": lambda text: semicolons(text).replace(";", " "),
    "aligned": each_line(lambda line: "".join(f"{cell:>14}" for cell in line.split(","))),
    "comma and space": lambda text: text.replace(",", ", "),
    "quotes": each_line(lambda line: '"' + line.replace(",", '","') + '"'),
    "quoted decimal commas": each_line(
        lambda line: '"' + semicolons(line).replace(";", '","') + '"'
    ),
    "trailing commas": each_line(lambda line: line + ","),
    "utf-16": lambda text: text.replace(",", "\t").encode("utf-16"),
    "cr": lambda text: text.replace("\n", "\r"),
    "no last newline": str.rstrip,
    "unicode minus": lambda text: text.replace("-", "−"),
    "upper case": str.upper,
    "units": lambda text: text.replace("step,x,y,", "# step,x (px),y [px],"),
    "reordered": lambda text: columns(text, 1, 2, 4, 3, 0),
    "consecutive from 1": lambda text: columns(text, 1, 2, 3, 4),
    "by t": each_line(
        lambda l: re.sub(r"^\d+", lambda m: f"{int(m[0]) / 60:f}", l.replace("step", "t"))
    ),
    "titles": lambda text: "My pendulum: x and y\nRun 2, 25 December\n\n" + text,
    "empty rows": lambda text: text.replace("\n", "\n,,,,\n\n"),
    "chatter": lambda text: text.replace(
        "\n50,", "\nThere is a collision here\n3 hits so far\n50,"
    ),
    "header again": lambda text: text.replace("\n50,", "\nstep,x,y,vx,vy\n50,"),
    "other columns": each_line(lambda line: ("colour," if "x" in line else '"red, dark",') + line),
    "backwards": lambda text: "\n".join(text.splitlines()[:1] + text.splitlines()[:0:-1]),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("mistake, status", [("none", 0), ("euler", 1)])
def test_every_form_gives_the_clean_files_verdict(form, mistake, status):
    def without_notes(verdict):
        return re.sub(r"Note: .*\n", "", verdict)

    text = learner("pendulum", mistake)
    clean = check("pendulum", text, status=status)
    assert without_notes(check("pendulum", FORMS[form](text), status=status)) == clean


def test_what_was_left_out_is_reported():
    assert "'(3)' on line 2 is not" in check("pendulum", "step,x,y\n0,600,(3)\n", status=1)
    text = learner("pendulum")
    assert "2 stray lines of text, the first at line 51" in check(
        "pendulum", FORMS["chatter"](text)
    )
    assert "of no use here: colour" in check("pendulum", FORMS["other columns"](text))


def test_a_million_rows():
    assert "1000000 rows" in check("newton", learner("newton", steps=10**6))


def test_their_path_is_drawn_over_ours():
    theirs = (0xD5, 0x5E, 0x00)
    Path("mine.csv").write_text(learner("orbit", "euler", steps=100) + "101,8,-6,0,0\n")
    image = picture("orbit --classic --check mine.csv --show none", status=1)
    assert patch(image.crop((590, 440, 609, 460)), theirs)
    assert not patch(picture("orbit --classic --steps 101 --show none"), theirs)
    assert "overwrite" in refused("orbit --check mine.csv --csv mine.csv")


def test_a_window_shows_the_check_and_keeps_its_verdict(desktop):
    Path("mine.csv").write_text(learner("orbit", "euler", steps=200))
    run("orbit --classic --check mine.csv --window", status=1, env=desktop.env)


def test_the_bare_glut_program_builds_with_one_line_and_passes(desktop):
    source = ROOT / "demos/minimal/bounce.c"
    line = re.search(r"cc bounce.c .*", source.read_text())[0]
    subprocess.run(line.replace("bounce.c", str(source)).split(), check=True)
    with open("ball.csv", "w") as out:
        ball = subprocess.Popen("./ball", stdout=out, env=desktop.env)
    try:
        wait_for(lambda: "\n1200," in Path("ball.csv").read_text(), "a floor and a wall")
        before = Path("ball.csv").read_text().rsplit("\n", 1)[0]
        window = desktop.call("xdotool", "search", "--name", "^bounce$").strip()
        desktop.call("xdotool", "mousemove", "--window", window, 99, 99, "click", 1)
        first_step = ",-1.497000,-1.492520,"
        wait_for(lambda: Path("ball.csv").read_text().count(first_step) == 2, "the relaunch")
    finally:
        ball.kill()
    assert "matches" in check("bounce", before)


def test_the_marking_script():
    Path("class").mkdir()
    work = learner("uneven", steps=2000)
    Path("class/a b.csv").write_text(work)
    Path("class/b.txt").write_text(learner("uneven", "euler", steps=2000))
    Path("class/c.csv").write_text(learner("uneven", steps=5))
    Path("class/d.csv").write_text(columns(work, 0, 1))
    Path("class/e.csv").write_text("sorry")
    env = {**os.environ, "BOUNCE": str(BIN / "bounce")}
    marks = subprocess.check_output([ROOT / "docs/mark.sh", "class"], env=env, text=True)
    assert sorted(marks.splitlines()[1:]) == [
        '"a b.csv",right',
        '"b.txt",wrong',
        '"c.csv",incomplete',
        '"d.csv",incomplete',
        '"e.csv",unreadable',
    ]
    assert "--integrator euler" in Path("class/b.txt.feedback").read_text()


def marks_for(files):
    for name, text in files.items():
        path = Path("class") / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    env = {**os.environ, "BOUNCE": str(BIN / "bounce")}
    sheet = subprocess.check_output([ROOT / "docs/mark.sh", "class"], env=env, text=True)
    return dict(list(csv.reader(sheet.splitlines(keepends=True)))[1:])


def test_marking_counts_the_steps_covered_and_not_the_values():
    header, *lines = learner("uneven", steps=2100).splitlines(keepends=True)
    ours = "bounce --classic --vx 0.317 --vy 0.7531 --csv - --steps"
    holed = [line if i % 50 else line.rsplit(",", 1)[0] + ",\n" for i, line in enumerate(lines, 1)]
    short = {
        "pasted": header + "".join(lines[:700] * 3),
        "wide": run(ours, 1000).stdout,
        "sparse": run(ours, 8000, "--every", 4).stdout,
        "gap": header + "".join(lines[:900] + lines[901:]),
        "late": header + "".join(lines[50:]),
        "holed": header + "".join(holed),
        "one short": header + "".join(lines[:1999]),
    }
    whole = {"ours": run(ours, 2000).stdout, "reversed": header + "".join(lines[::-1])}
    assert marks_for({**short, **whole}) == {
        **dict.fromkeys(short, "incomplete"),
        **dict.fromkeys(whole, "right"),
    }
    assert "Incomplete: " in Path("class/gap.feedback").read_text()
    assert "Incomplete: " not in Path("class/ours.feedback").read_text()


def test_every_file_handed_in_gets_one_row_and_its_name_stays_text():
    work = learner("uneven", steps=2000)
    plain = ["B.CSV", "c.dat", "d", ".e.csv", "f/table.csv", 'g "1".csv', "h\n.csv"]
    formulas = ["=1+1.csv", "+1.csv", "-1.csv", "@SUM(1).csv", "\t=1.csv"]
    wanted = dict.fromkeys(plain + ["'" + name for name in formulas], "right")
    for _ in range(2):  # the second time, the feedback is there too
        assert marks_for(dict.fromkeys(plain + formulas, work)) == wanted


@pytest.mark.parametrize("decimals", range(7))
@pytest.mark.parametrize("demo", ["bounce --vx 0.317 --vy 0.7531", "newton --fy 7 --vx1 3.3"])
def test_few_digits_or_repeated_rows_are_no_stuck_ball(demo, decimals):
    names = run(f"{demo} --steps 0").stdout.split(",")[2:6]
    lines = [
        ",".join([f"{row.step:.0f}", *(f"{row[name]:.{decimals}f}" for name in names)])
        for row in rows(f"{demo} --classic --steps 2000")
    ]
    Path("mine.csv").write_text("\n".join([",".join(["step", *names]), *lines, *lines]))
    assert "stuck" not in run(f"{demo} --classic --tolerance 1 --check mine.csv").stdout


def test_a_stuck_ball_shows_even_with_two_decimals():
    path = rows("bounce --load ball-sticks --time 20")
    Path("mine.csv").write_text("step,vy\n" + "".join(f"{r.step},{r.vy:.2f}\n" for r in path))
    assert "stuck" in run("bounce --load ball-sticks --tolerance 1 --check mine.csv").stdout


def test_the_scene_that_sticks_at_the_first_landing():
    path = rows("bounce --load ball-sticks --time 40")
    landing = next(row for row in path if row.bounces)
    assert all(row.y <= -1.5 for row in path[int(landing.step) :])
