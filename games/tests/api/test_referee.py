import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).parents[1] / "cases"
CASES = [
    pytest.param(case, id=f"{path.stem}-{line}")
    for path in (FOLDER / "rummy.jsonl", FOLDER / "thirteen-cards.jsonl")
    for line, case in enumerate(map(json.loads, path.read_text("utf-8").splitlines()), start=1)
]


@pytest.mark.parametrize("case", CASES)
def test_case(api, case):
    response = api("post", f"referee/{case['ask']}", case["body"])
    reply, expected = response.json(), dict(case["expect"])
    assert response.status_code == (422 if "error" in expected else 200), reply
    if "error" in reply:
        reply["error"] = reply["error"]["code"]
    if "warnings" in expected:
        reply["warnings"] = sorted(warning["code"] for warning in reply["warnings"])
        expected["warnings"] = sorted(expected["warnings"])
    assert {key: reply[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"round": 12}, "no_such_round"),
        ({"round": 0}, "no_such_round"),
        ({"rules": {"preset": "points"}}, "bad_rules"),
        ({"rules": {"buys": True}, "buys": 12}, "over_limit"),
        ({"cards": "JK zz", "buys": 1}, "unreadable_card"),
        ({"cards": "JK", "buys": 1}, "buys_not_allowed"),
        ({"cards": "JK 2 3 4 5"}, "not_in_deck"),
    ],
)
def test_the_first_refusal_that_applies(api, body, code):
    response = api("post", "referee/leftovers", {"round": 1, "cards": "K", **body})
    assert (response.status_code, response.json()["error"]["code"]) == (422, code)
