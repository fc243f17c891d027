import pytest

from games.tests.support.files import SHEETS
from games.tests.support.site import Site


def said(done):
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


@pytest.mark.process
def test_import_export_and_import_elsewhere(tmp_path):
    home, away = Site(tmp_path / "home"), Site(tmp_path / "away")
    sheet = SHEETS / "notebook.txt"
    tried = said(home.run("import_games", sheet, "--dry-run"))
    assert tried[0] == "2023-11-18, 3-13: Ann 109, Ben 145, Cleo 106"
    assert any(line.startswith("Differs") and "155" in line for line in tried)
    assert tried[-1] == "Would add 3 games."
    assert said(home.run("import_games", sheet))[-1] == "Added 3 games."
    for ending, outcome in [("json", "Added 3 games."), ("xlsx", "3 games were already here.")]:
        file = tmp_path / f"games.{ending}"
        said(home.run("export_games", "--format", ending, "--output", file))
        assert said(away.run("import_games", file))[-1].endswith(outcome)


@pytest.mark.process
@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [
        ("Date,Ann,Ben,Winner\n3/4/2019,50,70,Ann\n", [], "--dates dmy or --dates mdy"),
        ("Ann,Ben\n1,2\n", ["--rules", "chess"], "--rules must be one of"),
        ("Ann,Ben\n1,0\n0,7.5\n4,0\n", [], "--blank-unreadable"),
        ("Milk\nEggs\n", [], "No game"),
        (None, [], "No such file"),
    ],
)
def test_a_refusal_is_one_line_that_names_its_cause(tmp_path, text, flags, cause):
    file = tmp_path / "sheet.csv"
    if text:
        file.write_text(text)
    done = Site(tmp_path / "data").run("import_games", file, *flags)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert cause in done.stderr
