"""The records that are nothing but their fields. Rows, columns and digits count from 1."""

from __future__ import annotations

import builtins
import json
from typing import Any, Literal

from ._record import Record, field

Outcome = Literal["solved", "stuck", "ambiguous", "contradiction", "limit", "unsound"]


def _tuples(values: list[list[int]] | None) -> list[tuple[int, ...]]:
    return [tuple(value) for value in values or ()]


def or_list(values: list[Any] | None) -> list[Any]:
    return values or []


def or_dict(values: dict[str, Any] | None) -> dict[str, Any]:
    return values or {}


class Step(Record):
    """A placement or some eliminations, each a `(row, column, digit)`, with the reason."""

    _SUMMARY = ("technique", "place", "eliminate", "text")

    technique: str = field()
    rating: float = field()
    text: str = field()
    """Why it holds, in the community's notation."""
    words: str | None = field()
    """The same in plain sentences, under `words=True`."""
    place: list[tuple[int, int, int]] = field(_tuples)
    eliminate: list[tuple[int, int, int]] = field(_tuples)
    truths: list[str] = field(or_list)
    """The blocks that prove it: `r1c2` is a cell, and `r1n5` digit 5 in row 1."""
    assumes_unique: bool = field()
    line: str | None = field()
    """The line of the script that took it, as `human.pas:12`."""
    covers: list[str] = field(or_list)
    roles: dict[str, list[list[int]]] = field(or_dict)
    links: list[dict[str, Any]] = field(or_list)
    inner: list[Step] = field(lambda steps: Step._all_of(steps))
    """For an assumption, the steps on the copy."""
    highlight: list[tuple[int, int]] = field(_tuples)
    """In a hint, the cells to highlight at its level."""
    board: str | None = field()
    """The position before it. Like `candidates`, only if `fields` names it."""
    candidates: str | None = field()


class Mistake(Record):
    """What a player must put right."""

    _SUMMARY = ("kind", "cell", "digit")

    kind: Literal["wrong_entry", "erased_mark", "stale_mark"] = field()
    cell: tuple[int, int] = field(lambda cell: cell and tuple(cell))
    digit: int | None = field()


class Head(Record):
    """What the record of any puzzle has."""

    puzzle: str = field()
    """A character a cell, with `.` for an empty one."""
    start: str | None = field()
    """The position, if it has pencil marks."""
    source: str = field()
    label: str | None = field()
    message: str | None = field()
    """The cause, where there is one to give."""
    rules: dict[str, Any] | None = field()
    """If the puzzle is not classic, its f-puzzles JSON."""


class Invalid(Record):
    """Stands in a list for a puzzle that cannot be read."""

    _SUMMARY = ("source", "message")

    puzzle: None = field()
    source: str = field()
    label: str | None = field()
    outcome: Literal["invalid"] = field()
    message: str = field()
    rating: None = field()
    grade: None = field()


def is_invalid(line: str) -> bool:
    # Within a string the quotation marks would be escaped, and `rules` have no such key.
    return '"outcome":"invalid"' in line


class Count(Head):
    """The number of solutions."""

    _SUMMARY = ("solutions", "complete", "message")

    solutions: int = field()
    complete: bool = field()
    """False if the count reached its limit or ran out of time."""
    list: builtins.list[str] = field(or_list)


class Converted(Head):
    """A puzzle of a collection."""

    _SUMMARY = ("puzzle", "label")

    converted: str = field()


class Puzzle(str, Head):
    """A new puzzle: the string of its cells, with its record. It has a rating if a strategy judged it."""

    solution: str = field()
    givens: int = field()
    outcome: Outcome | None = field()
    board: str | None = field()
    rating: float | None = field()
    pearl: float | None = field()
    diamond: float | None = field()
    grade: str | None = field()
    counts: dict[str, int] = field(or_dict)
    shown: dict[str, float | None] = field(or_dict)
    steps: list[Step] = field(Step._all_of)
    """Under `position=True`, the step to be found in `start`."""

    @classmethod
    def _of(cls, text: str) -> Puzzle:
        puzzle = cls(json.loads(text)["puzzle"])
        puzzle._json = text
        return puzzle

    def _repr_svg_(self) -> str:
        from ._calls import convert  # which imports this module

        return convert(self, "marks" if self.start else "line", format="svg")


class Verified(Record):
    """How many steps were accepted, and on what grounds."""

    _SUMMARY = ("proved", "by_solution", "from_trusted_marks")

    proved: int = field()
    by_solution: int = field()
    """The uniqueness steps, which only agree with the one solution."""
    from_trusted_marks: bool = field()
    """Whether the trace starts from pencil marks, which nothing proves."""


class Technique(Record):
    """An entry of the reference."""

    _SUMMARY = ("name", "family")

    name: str = field()
    family: str = field()
    other_names: list[str] = field()
    description: str = field()
    parameters: list[dict[str, str]] = field()
    steps: list[dict[str, Any]] = field()
    assumes_unique: bool = field()
    examples: list[str] = field()


class Bundled(Record):
    """A script that comes with the package."""

    _SUMMARY = ("name", "summary")

    name: str = field()
    summary: str = field()
    unit: bool = field()
    """Whether it is a unit, which scripts use, rather than a strategy."""
    text: str = field()
