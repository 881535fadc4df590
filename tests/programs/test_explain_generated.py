"""explain, on programs made from seeds: it may say that it cannot tell, but never be wrong."""
import json

import pytest

from generated import generate
from judge import trial, wrong_answers
from kinema import run


# Each of these comes close to a wrong answer, in a way of its own.
HARD_SEEDS = [1016, 1194, 1398, 2330, 2551, 2615, 2865, 3206, 3290, 3605, 3761, 4155, 4170]
HARD_SEEDS += [4371, 20734, 20945, 21415, 21464]


def test_no_answer_is_wrong_and_most_are_told():
    wrong, told = trial([*range(80), *HARD_SEEDS], ".")
    assert wrong == []
    assert told["law"] > 0.9 and told["fault"] > 0.75
    assert told["integrator"] > 0.5 and told["rule"] > 0.45


@pytest.mark.parametrize(
    "spoil",
    [
        lambda body, _: body.update(law="spring"),
        lambda body, _: body.update(integrator="second-order"),
        lambda body, _: body["constants"].update(ay=1.1 * body["constants"]["ay"]),
        lambda body, _: body["walls"][0].update(rule="exact"),
        lambda body, _: body["walls"][0].update(at=3 * body["walls"][0]["at"]),
        lambda body, _: body["walls"][0].update(restitution=0.3),
        lambda _, findings: findings.append({"kind": "falls-through", "text": "It falls."}),
    ],
)
def test_the_judge_would_notice_a_wrong_answer(spoil):
    program = generate(28)
    answer = json.loads(run("explain --json -", input=program.text).stdout)
    assert wrong_answers(program, answer) == []
    spoil(answer["bodies"][0], answer["findings"])
    assert len(wrong_answers(program, answer)) == 1
