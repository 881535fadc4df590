"""Holding an explanation against the truth about a generated program."""
from generated import INTEGRATOR_OF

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
    near = [
        w
        for w in near
        if abs(w.at - wall["at"]) < 1.5 * program.every * w.longest_move + 0.02 * abs(w.at)
    ]
    return near[0] if near else None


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
