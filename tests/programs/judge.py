"""Holding explanations against the truth about generated programs.

For a longer trial than the tests make: python3 judge.py FIRST_SEED LAST_SEED
"""
import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from generated import INTEGRATOR_OF, generate
from kinema import words

RULE_OF = {"inward": "flip", "late": "clamp"}


def wrong_constants(program, body):
    for name, value in body["constants"].items():
        if name in program.constants and value is not None:
            truth, power, size = program.constants[name]
            scale = program.unit**power
            if abs(value - truth * scale) > 0.07 * abs(size) * scale:
                yield f"{name} is {truth * scale:g}, not {value}"


def true_wall(program, wall):
    axis = "xy".index(wall["axis"])
    near = [w for w in program.walls if w.axis == axis]
    for truth in near:
        allowed = 1.5 * program.every * truth.longest_move + 0.02 * abs(truth.at)
        if abs(truth.at - wall["at"]) < allowed:
            return truth
    return None


def wrong_walls(program, body):
    for wall in body["walls"]:
        truth = true_wall(program, wall)
        if not truth:
            yield f"there is no wall {wall}"
        elif wall["rule"] not in (
            None,
            RULE_OF.get(truth.rule, truth.rule),
            not truth.has_put_back and "flip",
        ):
            yield f"the rule is {truth.rule}, not {wall['rule']}"
        elif abs((wall["restitution"] or truth.restitution) - truth.restitution) > 0.06:
            yield f"the restitution is {truth.restitution}, not {wall['restitution']}"


def wrong_answers(program, answer):
    (body,) = answer["bodies"]
    wrong = [*wrong_walls(program, body)]
    if body["law"] not in ("unknown", program.law):
        wrong.append(f"the law is {program.law}, not {body['law']}")
    elif body["law"] != "unknown":
        wrong += wrong_constants(program, body)
    if body["integrator"] not in (None, INTEGRATOR_OF[program.method]):
        wrong.append(f"the integrator is {program.method}, not {body['integrator']}")
    return wrong + [f["text"] for f in answer["findings"] if f["kind"] not in program.may_have]


def decisions(program, answer):
    """For each thing that could be told, whether it was."""
    (body,) = answer["bodies"]
    if program.law != "unknown":
        yield "law", body["law"] != "unknown"
    if program.law in ("constant-force", "spring", "central", "pendulum"):
        yield "integrator", body["integrator"] is not None
    for wall in body["walls"]:
        yield "rule", wall["rule"] is not None
    for kind in program.has:
        yield "fault", kind in [finding["kind"] for finding in answer["findings"]]


def trial(seeds, folder):
    """Explains the program of each seed. Returns the wrong answers, and the share that was told."""
    programs = [generate(seed) for seed in seeds]
    files = [Path(folder, f"{program.seed}.csv") for program in programs]
    for program, file in zip(programs, files):
        file.write_text(program.text)
    done = subprocess.run(words("explain --json", *files), capture_output=True, text=True)
    assert done.returncode in (0, 1), done.stderr
    wrong, told = [], defaultdict(list)
    for program, line in zip(programs, done.stdout.splitlines(), strict=True):
        answer = json.loads(line)
        wrong += [f"{program.about}: {text}" for text in wrong_answers(program, answer)]
        for question, is_told in decisions(program, answer):
            told[question].append(is_told)
    return wrong, {question: mean(answers) for question, answers in told.items()}


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        mistakes, shares = trial(range(int(sys.argv[1]), int(sys.argv[2])), scratch)
    print(*mistakes, f"{len(mistakes)} wrong", sep="\n")
    print(*(f"{question}: {share:.0%} told" for question, share in shares.items()), sep="\n")
    sys.exit(bool(mistakes))
