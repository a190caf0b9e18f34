"""The command, Python and Node get the same puzzles, scripts and seeds, and must give the same records.

SUDOCUBE names the command as Cargo builds it. Node must find the npm package from the current folder.
"""

import json
import os
import re
import subprocess
import warnings

import pytest
from samples import EASY, EMPTY, HARD, ROOT

import sudocube

COMMAND = os.environ.get("SUDOCUBE", ROOT / "target/debug/sudocube")
MEASURING = """program Mine; const Weight = 1.0 in 0.0..5.0; Along = Row; var effort: Real; rating effort;
begin repeat effort := effort + Weight * Empty / Available(Single(Along)); NakedSingle; HiddenSingle until Stuck end."""
SCRIPT = {"file": "mine.pas", "text": MEASURING}
XWING = ".8.9........35..........185.....2.4.6.1.....95...8..1..9...67..2.6.34.......7...."
CHAINS = ".6....54.3......9...82.....5...624....6.3.1....249...5.....78...1......4.95....6."
CLASSIC = [EASY, f"{HARD} # Zoë's", XWING, CHAINS, "1" + HARD[1:], "5" + EASY[:-1], EASY[:60] + "." * 21, EASY[1:]]
SET = "puzzle Steps; uses Lines; begin Grid(4); Given(1, r1c1); ParityLine([r1c1..r1c4]); TenLine([r2c1..r2c4]) end."
DRAWN = (ROOT / "fuzz/seeds/links/sudokupad-shortened").read_text().strip()
VARIANTS = ["2x2:1e2b3e4", "1.3.5..5.1.3.1...4..4.1.3.1....4.3.2", DRAWN, SET]

ON_PUZZLES = [
    *((name, {}) for name in ("solve", "rate", "hint", "count", "draft", "convert")),
    ("solve", {"strategy": SCRIPT, "words": True, "check_proofs": True}),
    ("solve", {"strategy": "hodoku", "prune": True, "show": "Steps", "fields": "all"}),
    ("solve", {"strategy": "original", "fields": ["outcome", "steps.candidates"]}),
    ("rate", {"strategy": "qqwing", "show": ["Givens", "Backdoor(Singles)"], "timeout": 600}),
    ("rate", {"strategy": SCRIPT, "set": {"Weight": 2.5, "Along": "Box"}, "show": ["effort", "Label"]}),
    *(("hint", {"level": level}) for level in ("technique", "where", "step")),
    ("hint", {"techniques": ["Pointing", "Fish(2)"], "all": True, "digit": 3}),
    ("hint", {"one_step": True}),
    ("hint", {"strategy": "sets", "techniques": "AnyFish", "why": True}),
    ("hint", {"to_digit": True, "words": True, "strategy": "original"}),
    ("hint", {"givens": HARD}),
    ("count", {"limit": 5, "list": True}),
    ("draft", {"limit": 5, "rules": "x"}),
    ("count", {"rules": "x"}),
    ("hint", {"rules": "latin", "techniques": "HiddenSingle"}),
    ("convert", {"shuffle": 7}),
    ("convert", {"solution": True}),
    ("convert", {"to": "pascal"}),
    *(("convert", {"to": to}) for to in ("grid", "candidates", "marks", "hodoku", "minlex", "fpuzzles", "sudokupad")),
]
ORDERS = [
    {"seed": 1},
    {"seed": 2, "grade": "Hard"},
    {"seed": 3, "symmetry": "rotate180", "givens": 30, "show": "Steps"},
    {"seed": 4, "strategy": "basics", "needs": "Pointing", "position": True},
    {"seed": 6, "pattern": "x." * 40 + "x"},
    {"seed": 7, "rules": "6x6,killer", "grade": "Easy", "symmetry": "mirrors"},
    {"seed": 7, "rules": "killer", "grade": "Medium", "symmetry": "rotate180"},
    {"seed": 8, "layout": "1" + "." * 35, "rules": "x"},
    {"seed": 9, "layout": EASY[:27] + "." * 54, "grade": "Easy"},
    {"seed": 5, "where": "Rating >= 4", "not_solved_by": SCRIPT, "max_time": 600},
]

NODE = """
import { readFileSync } from "node:fs";
import * as sudocube from "sudocube";

const [name, inputs, given] = JSON.parse(readFileSync(0, "utf8"));
const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const option = (value) => (value.text ? new sudocube.Strategy(value.text, { file: value.file }) : value);
const options = Object.fromEntries(Object.entries(given).map(([name, value]) => [camel(name), option(value)]));
console.log(JSON.stringify(inputs.map((input) => {
  try {
    return sudocube[name](input ?? undefined, options);
  } catch (error) {
    if (error instanceof sudocube.PuzzleError) return { refused: error.message };
    throw error;
  }
})));
"""


def output(*command, text="", folder=None):
    run = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", cwd=folder)
    assert run.stdout, run.stderr
    return run.stdout


def by_node(name, inputs, options):
    return json.loads(output("node", "--input-type=module", "-e", NODE, text=json.dumps([name, inputs, options])))


def by_python(name, argument, options):
    options = {key: sudocube.Strategy(**value) if value is SCRIPT else value for key, value in options.items()}
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return getattr(sudocube, name)(argument, **options)
    except sudocube.PuzzleError as error:
        return {"refused": str(error)}


@pytest.fixture
def by_command(tmp_path):
    (tmp_path / SCRIPT["file"]).write_text(SCRIPT["text"])

    def run(name, options, text=""):
        flags = []
        for key, values in {"format": "json", **options}.items():
            flag = "--" + {"techniques": "technique"}.get(key, key).replace("_", "-")
            if key == "set":
                values = [f"{constant}={value}" for constant, value in values.items()]
            for value in values if isinstance(values, list) else [values]:
                flags += [flag] if value is True else [flag, SCRIPT["file"] if value is SCRIPT else str(value)]
        return (
            output(COMMAND, name, *flags, text=text, folder=tmp_path)
            .replace("<stdin>", "<puzzle>")
            .replace("&lt;stdin&gt;", "&lt;puzzle&gt;")
        )

    return run


def plain(result):
    return result.to_dict() if isinstance(result, sudocube.Record) else result


@pytest.mark.parametrize(("name", "options"), ON_PUZZLES)
def test_calls_on_puzzles(by_command, name, options):
    def expected(puzzle):
        record = json.loads(by_command(name, options, puzzle))
        if record.get("outcome") == "invalid":
            return {"refused": record.get("message") or by_python(name, puzzle, {})["refused"]}
        return record["converted"] if name == "convert" else record

    puzzles = [*CLASSIC, *VARIANTS, sudocube.convert(HARD, "marks")]
    records = [expected(puzzle) for puzzle in puzzles]
    assert [plain(by_python(name, puzzle, options)) for puzzle in puzzles] == records
    assert by_node(name, puzzles, options) == records


@pytest.mark.parametrize("options", ORDERS)
def test_generating(by_command, options):
    records = [json.loads(line) for line in by_command("generate", {"count": 3, **options}).splitlines()]
    assert [puzzle.to_dict() for puzzle in by_python("generate", 3, options)] == records
    assert by_node("generate", [3], options) == [records]


def test_collections(by_command):
    puzzles = [*CLASSIC, *VARIANTS, EMPTY]
    text = "\n".join(puzzles)

    def records(name):
        return [json.loads(line) for line in by_command(name, {}, text).replace("<puzzle>", "<puzzles>").splitlines()]

    assert [it.to_dict() for it in sudocube.read(text)] == by_node("read", [text], {})[0] == records("convert")
    assert [it.to_dict() for it in sudocube.rate_many(puzzles)] == records("rate")


@pytest.mark.parametrize(
    ("name", "options", "method"),
    [
        ("solve", {"format": "text"}, lambda report: report.trace()),
        ("solve", {"format": "text", "brief": True}, lambda report: report.trace(brief=True)),
        ("solve", {"format": "forum"}, sudocube.Report.forum_post),
        ("solve", {"format": "html"}, sudocube.Report.html),
        ("rate", {"format": "text"}, lambda rating: f"{rating}\n"),
        ("hint", {"format": "text"}, lambda hint: f"{hint}\n"),
        ("hint", {"format": "svg"}, sudocube.Hint.svg),
        ("hint", {"format": "html"}, sudocube.Hint.html),
        ("draft", {"format": "text"}, lambda draft: f"{draft}\n"),
        ("draft", {"format": "svg"}, sudocube.Draft.svg),
        ("convert", {"format": "svg"}, lambda line: sudocube.convert(line, format="svg")),
    ],
)
def test_texts_and_pictures(by_command, name, options, method):
    text = by_command(name, options, XWING)
    assert method(by_python(name, XWING, {})) == text
    assert by_node(name, [XWING], options) == [text]


def test_the_reference_and_verifying(by_command):
    techniques = [json.loads(line) for line in by_command("techniques", {}).splitlines()]
    assert [it.to_dict() for it in sudocube.techniques()] == by_node("techniques", [None], {})[0] == techniques
    scripts = [it.to_dict() for it in sudocube.strategies()]
    assert [scripts] == by_node("strategies", [None], {})
    assert [it["text"] for it in scripts] == [output(COMMAND, "strategies", it["name"]) for it in scripts]

    trace = by_command("solve", {}, CHAINS)
    verified = sudocube.verify(trace)
    assert by_node("verify", [trace], {}) == [verified.to_dict()]
    assert verified.proved == int(re.search(r"\d+", output(COMMAND, "verify", text=trace))[0])


def test_examples(tmp_path):
    text = f"program P; example Single on '{EASY}' gives nothing; example on '{EASY}' where Stuck; begin end."
    (tmp_path / "p.pas").write_text(text)
    records = [
        json.loads(line) for line in output(COMMAND, "test", "-f", "json", "p.pas", folder=tmp_path).splitlines()
    ]
    assert [record["passed"] for record in records] == [False, True]
    assert [it.to_dict() for it in sudocube.test(sudocube.Strategy(text, file="p.pas"))] == records
    assert by_node("test", [{"file": "p.pas", "text": text}], {}) == [records]


@pytest.mark.parametrize("options", [{"minimize": "size"}, {"minimize": "Steps", "seed": 2}])
def test_tuning(by_command, options):
    puzzles = [EASY, HARD, XWING, CHAINS]
    options = {"strategy": "qqwing", **options}
    record = json.loads(by_command("tune", options, "\n".join(puzzles)))
    assert by_python("tune", puzzles, options).to_dict() == record
    assert by_python("tune", "\n".join(puzzles), options).to_dict() == record
    assert by_node("tune", [puzzles], options) == [record]
