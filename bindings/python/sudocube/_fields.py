# Made from api/src/requests and render/src/json/schema.rs by `UPDATE_BINDINGS=1 cargo test generated`.
"""The fields of each record. Rows, columns and digits count from 1."""

from __future__ import annotations

import builtins
from typing import Any, Literal

from ._record import Record, field, or_dict, or_list, tuples

Outcome = Literal["solved", "stuck", "ambiguous", "contradiction", "limit", "unsound"]


class Head(Record):
    """What the record of any puzzle has."""

    puzzle: str = field()
    """A character a cell, with `.` for an empty one."""
    start: str | None = field()
    """The position, if it has pencil marks."""
    source: str = field()
    label: str | None = field()
    """The title or comment that came with the puzzle."""
    reading: str | None = field()
    """The rules that were read from its prose and drawings, and what was not read."""
    message: str | None = field()
    """The cause, where there is one to give."""
    rules: dict[str, Any] | None = field()
    """If the puzzle is not classic, its f-puzzles JSON."""


class InvalidFields(Record):
    """Stands in a list for a puzzle that cannot be read."""

    _SUMMARY = ("source", "message")

    puzzle: None = field()
    source: str = field()
    label: str | None = field()
    outcome: Literal["invalid"] = field()
    message: str = field()


class Step(Record):
    """A placement or some eliminations, with the reason."""

    _SUMMARY = ("technique", "place", "eliminate", "text")

    technique: str = field()
    place: list[tuple[int, int, int]] = field(tuples)
    eliminate: list[tuple[int, int, int]] = field(tuples)
    truths: list[str] = field(or_list)
    """The blocks that prove it: `r1c2` is a cell, and `r1n5` digit 5 in row 1."""
    assumes_unique: bool = field()
    rating: float = field()
    text: str = field()
    """Why it holds, in the community's notation."""
    words: str | None = field()
    """The same in plain sentences, under the option `words`."""
    line: str | None = field()
    """The line of the script that took it, as `human.pas:12`."""
    covers: list[str] = field(or_list)
    """Blocks to shade."""
    roles: dict[str, list[list[int]]] = field(or_dict)
    """The candidates that are `pattern`, `extra`, `on` or `off`."""
    links: list[dict[str, Any]] = field(or_list)
    inner: list[Step] = field(lambda records: Step._all_of(records))
    """For an assumption, the steps on the copy."""
    highlight: list[tuple[int, int]] = field(tuples)
    """In a hint, the cells to highlight at its level."""
    board: str | None = field()
    """The position before it. Like `candidates`, only if the option `fields` names it."""
    candidates: str | None = field()


class Run(Record):
    """The results of a strategy."""

    outcome: Outcome = field()
    two_solutions: list[str] = field(or_list)
    """If the outcome is `ambiguous`."""
    board: str = field()
    """Where the run ended, a character a cell."""
    rating: float = field()
    pearl: float = field()
    """The hardest step up to the first placement."""
    diamond: float = field()
    """The first step."""
    grade: str | None = field()
    counts: dict[str, int] = field(or_dict)
    """The number of steps of each name."""
    shown: dict[str, float | None] = field(or_dict)
    """The value of each number in the option `show`."""


class RatingFields(Head, Run):
    """The results of a strategy on a puzzle."""

    _SUMMARY = ("outcome", "rating", "grade", "message")


class Clue(Record):
    """A given, a cell's pencil marks, an item such as a cage, or a rule over the whole grid."""

    _SUMMARY = ("name", "cells")

    name: str = field()
    """As a player would say it."""
    cells: list[tuple[int, int]] = field(tuples)
    """A rule over the whole grid has none."""


class Suspect(Clue):
    """A given or clue without which a broken puzzle has a solution."""

    unique: bool = field()
    """Whether it then has exactly one."""
    instead: list[int] = field(or_list)
    """For a given, each digit that leaves exactly one solution in its place."""


class ReportFields(RatingFields):
    """A rating with its steps."""

    format: int = field()
    """The version of this layout."""
    candidates: str = field()
    """The pencil marks where the run ended: for each cell, each digit or `.`."""
    steps: list[Step] = field(lambda records: Step._all_of(records))
    suspects: list[Suspect] = field(lambda records: Suspect._all_of(records))
    """If there is no solution. The likeliest come first."""
    incomplete: list[str] = field(or_list)
    """It holds `suspects` if their search was cut short."""


class Mistake(Record):
    """What a player must put right."""

    _SUMMARY = ("kind", "cell", "digit")

    kind: Literal["wrong_entry", "erased_mark", "stale_mark"] = field()
    cell: tuple[int, int] = field(lambda cell: cell and tuple(cell))
    digit: int | None = field()
    """That of a stale mark."""


class StatementCount(Record):
    """A statement of a pattern, and the matches that it leaves."""

    _SUMMARY = ("line", "text", "matches", "complete")

    line: int = field()
    text: str = field()
    matches: int = field()
    """The choices of the variables named so far that meet it and all before it."""
    complete: bool = field()
    """False if counting stopped early, so that there may be more."""


class BodyCounts(Record):
    """How one body of a pattern fares. The last four fields divide the matches of its last statement."""

    _SUMMARY = ("pattern", "line", "give_a_step")

    pattern: str = field()
    file: str = field()
    line: int = field()
    """That of its `begin`."""
    statements: list[StatementCount] = field(lambda records: StatementCount._all_of(records))
    give_a_step: int = field()
    rule_out_nothing: int = field()
    fewer_truths_suffice: int = field()
    same_truths: int = field()
    """Those with the truths of an earlier match."""


class HintFields(Head):
    """The next step, or in `message` why there is none."""

    _SUMMARY = ("steps", "mistakes", "message")

    format: int = field()
    steps: list[Step] = field(lambda records: Step._all_of(records))
    """Below the level `step`, each has only its technique, its rating, its highlight and at `where` a text."""
    sequence: bool = field(bool)
    """Whether each step builds on those before it."""
    mistakes: list[Mistake] = field(lambda records: Mistake._all_of(records))
    """What the player must put right first."""
    suspects: list[Suspect] = field(lambda records: Suspect._all_of(records))
    """If there is no solution. The likeliest come first."""
    incomplete: list[str] = field(or_list)
    """It holds `suspects` if their search was cut short."""
    why: list[BodyCounts] = field(lambda records: BodyCounts._all_of(records))
    """Under the option `why`, one for each body of each pattern."""


class Count(Head):
    """The number of solutions."""

    _SUMMARY = ("solutions", "complete", "message")

    solutions: int = field()
    complete: bool = field()
    """False if the count reached its limit or ran out of time."""
    list: builtins.list[str] = field(or_list)


class Suggestion(Clue):
    """A cage or a dot that leaves a puzzle exactly one solution."""

    key: str = field()
    """That of its kind in f-puzzles JSON."""
    item: dict[str, Any] = field()
    """What to add to the list under that key."""


class DraftFields(Head):
    """What a setter asks of an unfinished puzzle. A list that does not apply is empty."""

    _SUMMARY = ("solutions", "complete", "message", "incomplete")

    solutions: int = field()
    complete: bool = field()
    """False if the count reached its limit or ran out of time."""
    possible: list[list[int]] = field(or_list)
    """For each cell, row by row, the digits that it has in some solution."""
    undecided: list[tuple[int, int, int]] = field(tuples)
    """The candidates that the time ran out on, which may be possible too."""
    unique_by: list[tuple[int, int, int]] = field(tuples)
    """With several solutions, each given that leaves exactly one."""
    suggestions: list[Suggestion] = field(lambda records: Suggestion._all_of(records))
    """With several, a few clues that each leave exactly one."""
    redundant: list[Clue] = field(lambda records: Clue._all_of(records))
    """With one solution, each given or clue that can go by itself."""
    clash: list[Clue] = field(lambda records: Clue._all_of(records))
    """With none, some that have no solution together, and none of which can be left out."""
    suspects: list[Suspect] = field(lambda records: Suspect._all_of(records))
    """With none, the likeliest first."""
    incomplete: list[str] = field(or_list)
    """The names of the fields that the time ran out on."""


class Converted(Head):
    """A puzzle in another form."""

    _SUMMARY = ("puzzle", "label")

    converted: str = field()


class GeneratedFields(Head):
    """A new puzzle. It has the results of a run if a strategy judged it."""

    outcome: Outcome | None = field()
    two_solutions: list[str] = field(or_list)
    """If the outcome is `ambiguous`."""
    board: str | None = field()
    """Where the run ended, a character a cell."""
    rating: float | None = field()
    pearl: float | None = field()
    """The hardest step up to the first placement."""
    diamond: float | None = field()
    """The first step."""
    grade: str | None = field()
    counts: dict[str, int] = field(or_dict)
    """The number of steps of each name."""
    shown: dict[str, float | None] = field(or_dict)
    """The value of each number in the option `show`."""
    solution: str = field()
    givens: int = field()
    steps: list[Step] = field(lambda records: Step._all_of(records))
    """Under the option `position`, the step to be found in `start`."""


class Technique(Record):
    """An entry of the reference."""

    _SUMMARY = ("name", "family")

    name: str = field()
    family: str = field()
    other_names: list[str] = field(or_list)
    description: str = field()
    parameters: list[dict[str, Any]] = field(or_list)
    steps: list[dict[str, Any]] = field(or_list)
    assumes_unique: bool = field()
    examples: list[str] = field(or_list)
    """Positions in which it has a step."""


class Verified(Record):
    """How many steps were accepted, and on what grounds."""

    _SUMMARY = ("proved", "by_solution", "from_trusted_marks")

    proved: int = field()
    """The steps that follow from their truths."""
    by_solution: int = field()
    """The uniqueness steps, which only agree with the one solution."""
    from_trusted_marks: bool = field()
    """Whether the trace starts from pencil marks, which nothing proves."""


class Bundled(Record):
    """A script that comes with the package."""

    _SUMMARY = ("name", "summary")

    name: str = field()
    summary: str = field()
    unit: bool = field()
    """Whether it is a unit, which scripts use, rather than a strategy."""
    text: str = field()


class Tested(Record):
    """What came of one example of a script."""

    _SUMMARY = ("file", "line", "call", "passed")

    file: str = field()
    line: int = field()
    call: str | None = field()
    """What it runs, unless that is the whole program."""
    passed: bool = field()
    expected: str = field()
    """What stands after `gives` or `where`."""
    got: list[str] = field(or_list)
    """The step that fits, or else all steps. For `where`, the outcome and the values of the condition's parts."""
    message: str | None = field()
    """What else there is to know, such as that the time ran out."""


class Change(Record):
    """One difference between a script and the tuned one."""

    _SUMMARY = ("kind", "line", "text")

    kind: Literal["dropped", "moved", "set", "removed"] = field()
    line: int = field()
    """In the old script."""
    text: str = field()
    """What it has happened to, and how."""


class Tuned(Record):
    """A tuned script, with its figures before and after."""

    _SUMMARY = ("goal", "before", "after")

    text: str = field()
    """The new script."""
    goal: str = field()
    """`time`, `size`, `rank correlation`, or the number as it was given."""
    before: float = field()
    """The goal's figure: seconds, calls, the correlation or the sum."""
    after: float = field()
    puzzles: int = field()
    solved_before: int = field()
    solved_after: int = field()
    calls_before: int = field()
    calls_after: int = field()
    ratings_changed: int = field()
    """How many of the puzzles that were solved get another rating."""
    grades_changed: int = field()
    """How many of them get another grade."""
    held_out: int = field()
    """How many puzzles a fit has held out."""
    held_out_before: float | None = field()
    """The correlation on those."""
    held_out_after: float | None = field()
    changes: list[Change] = field(lambda records: Change._all_of(records))
    runs: float = field()
    """The work: how often a puzzle was run, on average."""
    stopped: bool = field()
    """Whether the search was stopped, so that this is only the best so far."""
    failure: str | None = field()
    """Why a fit has failed. The script then has its old constants."""
    warnings: list[str] = field(or_list)
    """What to keep in mind about the new script."""
