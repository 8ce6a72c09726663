"""Each folder of failing/ holds one mistake, and what sdec says about it."""

import shutil

import pytest
from golden_cases import TARGET, arguments_of, cases, require_expected, words_of
from sde_messages import headings
from sde_testing import sdec


def command_of(case):
    if (case / "command").exists():
        return words_of(case / "command")
    return ["generate", *arguments_of(case), *TARGET, "-o", "out"]


@pytest.mark.parametrize("case", cases("failing"), ids=lambda case: case.name)
def test_one_mistake_gives_one_error_and_no_output(case, tmp_path):
    folder = shutil.copytree(case, tmp_path / "case")
    before = sorted(folder.rglob("*"))
    result = sdec(*command_of(case), status=1, cwd=folder)
    require_expected(case, {"stderr.txt": result.stderr.encode()})
    severities = [severity for severity, _ in headings(result.stderr) if severity != "note"]
    assert severities == ["error"], result.stderr
    assert result.stdout == ""
    assert sorted(folder.rglob("*")) == before
