import copy
import json
import pickle
import re
import subprocess
import sys
from html.parser import HTMLParser
from itertools import count, islice
from xml.etree import ElementTree

import numpy as np
import pytest
from samples import EASY, EMPTY, HARD, HARDEST, SINGLES

import sudocube

CELLS = [0 if cell == "." else int(cell) for cell in EASY]
GRID = np.array(CELLS).reshape(9, 9)
UNIT = "unit Mine; procedure Easy; begin repeat NakedSingle; HiddenSingle until Stuck end; end."


def test_a_puzzle_may_be_text_a_file_a_list_an_array_or_a_result(tmp_path):
    path = tmp_path / "puzzle.txt"
    path.write_text(sudocube.convert(EASY, "grid"), encoding="utf-16")
    forms = [
        path,
        path.read_bytes(),
        sudocube.convert(EASY, "sudokupad"),
        json.loads(sudocube.convert(EASY, "fpuzzles")),
        CELLS,
        tuple(EASY),
        [[cell or None for cell in row] for row in GRID.tolist()],
        GRID,
        GRID.astype(np.uint8).ravel(),
        np.asfortranarray(GRID),
        np.where(GRID == 0, np.nan, GRID),
        list(GRID),
        [list(row) for row in GRID],
        np.str_(EASY),
        sudocube.rate(EASY),
        sudocube.solve(EASY).to_dict(),
    ]
    assert [sudocube.rate(form).puzzle for form in forms] == [EASY] * len(forms)


def test_numpy_is_not_imported():
    script = f"import sys, sudocube; sudocube.rate({CELLS}); sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_rules_of_a_variant_travel_with_its_record():
    (record,) = sudocube.read("1" + "." * 15, rules=["4x4", "x"])
    assert sudocube.count(record, np.int64(1000)).solutions == 12
    assert sudocube.count(np.diag([1, 0, 0, 0]), 1000).solutions == 72


@pytest.mark.parametrize("blank", [0, np.nan])
def test_an_array_of_a_large_board_is_solved(blank):
    rows, columns = np.indices((16, 16))
    solution = (rows % 4 * 4 + rows // 4 + columns) % 16 + 1
    puzzle = np.where(rows == columns, blank, solution)
    board = "".join("123456789ABCDEFG"[digit - 1] for digit in solution.ravel())
    assert sudocube.solve(puzzle).board == sudocube.rate(puzzle.ravel()).board == board


def test_a_conversion_that_loses_rules_warns_at_the_callers_line():
    with pytest.warns(UserWarning, match="only its givens are written") as caught:
        assert sudocube.convert(EASY, rules="x") == EASY
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    ("call", "kind"),
    [(sudocube.solve, sudocube.Report), (sudocube.rate, sudocube.Rating), (sudocube.hint, sudocube.Hint)],
)
def test_each_field_that_a_record_can_have_is_an_attribute(call, kind):
    with pytest.raises(ValueError, match="the fields are") as refusal:
        call(EASY, fields=["?"])
    paths = re.search(r"the fields are (.*)\)", str(refusal.value))[1].split(", ")
    inside = {
        "": kind,
        "steps": sudocube.Step,
        "mistakes": sudocube.Mistake,
        "why": sudocube.BodyCounts,
        "suspects": sudocube.Suspect,
    }
    missing = [path for path in paths if not hasattr(inside[path.rpartition(".")[0]], path.rpartition(".")[2])]
    # Only an unreadable position has an outcome in `hint`, and that raises an error.
    assert missing == (["outcome"] if kind is sudocube.Hint else [])


def test_a_hint_names_a_wrong_entry():
    hint = sudocube.hint("592" + EASY[3:], givens=GRID)
    assert hint.steps == []
    assert [(mistake.kind, mistake.cell) for mistake in hint.mistakes] == [("wrong_entry", (1, 3))]


def test_a_new_puzzle_is_a_string_with_a_record():
    (puzzle,) = sudocube.generate(seed=2**64 - 1, grade="Hard")
    assert (puzzle, puzzle.grade, puzzle.source) == (puzzle.puzzle, "Hard", f"seed {2**64 - 1}:1")
    assert sudocube.solve(str(puzzle)).board == puzzle.solution
    assert puzzle._repr_svg_() == sudocube.convert(str(puzzle), format="svg")
    assert sudocube.generate() != sudocube.generate()


def test_results_and_strategies_pickle_and_can_still_be_drawn(tmp_path):
    (tmp_path / "mine.pas").write_text(UNIT)
    script = tmp_path / "p.pas"
    script.write_text("program P; uses Mine; begin Easy end.")
    results = [
        sudocube.solve(HARD, script),
        sudocube.rate(HARD, str(script)),
        sudocube.hint(HARD, script),
        *sudocube.rate_many([HARD, ""], script),
        *sudocube.generate(seed=1, needs="Pointing", position=True),
        sudocube.count(HARD),
        sudocube.Strategy.load(script),
    ]
    texts = [str(result) for result in results]
    script.unlink()
    for twins in [copy.deepcopy(results), *(pickle.loads(pickle.dumps(results, protocol)) for protocol in (2, 5))]:
        assert twins == results
        assert [str(twin) for twin in twins] == texts
        assert twins[0].steps[0].line == "mine.pas:1"
        assert twins[5].steps[0].technique == "Pointing"


def test_a_script_is_read_again_after_a_change(tmp_path):
    script = tmp_path / "p.pas"
    for rating in (1.0, 2.0):
        script.write_text(f"program P; begin HiddenSingle rated {rating} end.")
        assert sudocube.rate(HARD, script).rating == rating


def test_a_strategy_has_units_grades_and_warnings():
    text = "program P; uses Mine; const Idle = 1; grades Only; begin Easy end."
    strategy = sudocube.Strategy(text, units={"Mine": UNIT})
    assert (strategy.name, strategy.grades, strategy.text) == ("P", ["Only"], text)
    assert "Idle" in strategy.warnings[0]
    (puzzle,) = sudocube.generate(seed=1, not_solved_by=strategy)
    assert sudocube.rate(puzzle, strategy).outcome == "stuck"


class Tags(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))


def test_a_notebook_gets_pages_and_pictures_in_which_a_label_stays_text():
    labelled = f'{HARD} # "></iframe><img src=x> &amp; \u2028 more'
    for result in (
        sudocube.solve(labelled),
        *sudocube.rate_many([labelled]),
        sudocube.hint(labelled, "basics", all=True),
    ):
        ((tag, frame),) = Tags(result._repr_html_()).tags
        assert (tag, frame["sandbox"], frame["srcdoc"]) == ("iframe", "allow-scripts", result.html())
        assert "img" not in dict(Tags(result.html()).tags)
    hint = sudocube.hint(labelled)
    assert hint._repr_html_() is None
    assert hint.label in "".join(ElementTree.fromstring(hint._repr_svg_()).itertext())


@pytest.mark.parametrize("threads", [1, 3])
def test_rate_many_keeps_the_order_and_goes_on_after_a_bad_puzzle(threads):
    good = sudocube.generate(200, seed=1)
    bad = [EASY[1:], None, float("nan"), object(), "\ud800", f"{EASY}\n{HARD}"]
    results = list(sudocube.rate_many([*good, *bad, GRID], threads=threads))
    assert [result.puzzle for result in results] == [*good, *[None] * len(bad), EASY]
    assert [result.source for result in results] == [f"<puzzles>:{number + 1}" for number in range(len(results))]
    assert [isinstance(result, sudocube.Invalid) for result in results[199:]] == [False, *[True] * len(bad), False]
    assert (results[200].outcome, results[200].message) == ("invalid", "80 cells where 81 are needed")
    assert [result.rating for result in results[:20]] == [sudocube.rate(puzzle).rating for puzzle in good[:20]]


def test_rate_many_streams_an_endless_iterable():
    taken = count()
    assert len(list(islice(sudocube.rate_many((EASY for _ in taken), threads=2), 50))) == 50
    assert next(taken) < 3000


def test_timeouts_end_each_kind_of_long_work():
    assert sudocube.solve(HARDEST, timeout=0.01).outcome == "limit"
    assert next(sudocube.rate_many([HARDEST], timeout=0.01)).outcome == "limit"
    assert not sudocube.count(EMPTY, 10**15, timeout=0.01).complete
    with pytest.raises(sudocube.GaveUpError, match="the time is up") as gave_up:
        sudocube.generate(10**9, seed=1, max_time=0.5)
    assert pickle.loads(pickle.dumps(gave_up.value)).puzzles[:1] == sudocube.generate(seed=1)


def test_verify_takes_a_trace_or_a_hint_and_refuses_a_false_one():
    report = sudocube.solve(EASY)
    assert sudocube.verify(report).proved == len(report.steps)
    assert sudocube.verify(sudocube.hint(EASY, sudocube.Strategy(SINGLES)).to_json()).proved == 1
    trace = report.to_dict()
    del trace["steps"][0]
    with pytest.raises(sudocube.TraceError):
        sudocube.verify(trace)


def test_a_puzzle_is_built_from_its_parts() -> None:
    givens = [1, 0, 0, 0, 0, 0, 2, 0, 0, 3, 0, 0, 0, 0, 0, 4]
    wrong = sudocube.from_parts(givens, [None, 4, *[0] * 14])
    assert [mistake.cell for mistake in sudocube.hint(wrong).mistakes] == [(1, 2)]
    assert sudocube.count(wrong).solutions == 1
    assert sudocube.count(sudocube.from_parts([0] * 16, rules="x"), limit=100).solutions == 48
    assert len(sudocube.hint(sudocube.from_parts(givens), level="where").steps[0].highlight) == 4
