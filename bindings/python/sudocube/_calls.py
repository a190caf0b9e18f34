"""The package's functions. Each is one call of the engine."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import Literal

from ._engine import call
from ._record import lines
from ._results import Bundled, Converted, Count, Invalid, Puzzle, Technique, Verified, is_invalid
from ._runs import Hint, Rating, Report
from ._strategy import StrategyLike, as_option
from ._values import PuzzleLike, encode

Form = Literal["line", "grid", "candidates", "marks", "hodoku", "minlex", "fpuzzles", "sudokupad"]
Symmetry = Literal[
    "none", "rotate180", "rotate90", "mirror", "flip", "mirrors", "diagonal", "antidiagonal", "diagonals", "dihedral"
]


def solve(
    puzzle: PuzzleLike,
    strategy: StrategyLike | None = None,
    *,
    words: bool = False,
    prune: bool = False,
    show: Sequence[str] | None = None,
    check_proofs: bool = False,
    fields: Sequence[str] | None = None,
    rules: Sequence[str] | None = None,
    timeout: float | None = None,
) -> Report:
    """Solves a puzzle step by step. One that is not solved is no error: see `outcome`.

    `words` explains each step in plain sentences, and `prune` drops the eliminations that no later step needs.
    The rest is as in `rate`, but the default strategy for a classic puzzle is `human`.
    """
    text = encode(puzzle)
    options = {
        "strategy": as_option(strategy),
        "words": words,
        "prune": prune,
        "show": show,
        "check_proofs": check_proofs,
        "fields": fields,
        "rules": rules,
        "timeout": timeout,
    }
    return Report._to(text, options, call("solve", options, text)[:-1])


def rate(
    puzzle: PuzzleLike,
    strategy: StrategyLike | None = None,
    *,
    show: Sequence[str] | None = None,
    check_proofs: bool = False,
    fields: Sequence[str] | None = None,
    rules: Sequence[str] | None = None,
    timeout: float | None = None,
) -> Rating:
    """Rates and grades a puzzle: the run of `solve` without its steps, which is much faster.

    `strategy` is the name of a bundled one, a path or a `Strategy`. With none, the ratings are Sudoku Explainer's and
    the grade is that of `solve`; other sizes and rules go to `variant`. `show` has numbers to add, such as
    `"Backdoor(Singles)"`. `rules` are those that plain text cannot carry, such as `"x,antiknight"`. After `timeout`
    seconds the outcome is `limit`.
    """
    text = encode(puzzle)
    options = {
        "strategy": as_option(strategy),
        "show": show,
        "check_proofs": check_proofs,
        "fields": fields,
        "rules": rules,
        "timeout": timeout,
    }
    return Rating._to(text, options, call("rate", options, text)[:-1])


def hint(
    position: PuzzleLike,
    strategy: StrategyLike | None = None,
    *,
    techniques: Sequence[str] | None = None,
    level: Literal["technique", "where", "step"] = "step",
    digit: int | None = None,
    all: bool = False,
    to_digit: bool = False,
    one_step: bool = False,
    givens: PuzzleLike | None = None,
    words: bool = False,
    fields: Sequence[str] | None = None,
    rules: Sequence[str] | None = None,
    timeout: float | None = None,
) -> Hint:
    """The next step from a position, pencil marks included, or else the player's mistakes.

    It is the first step of `strategy` (by default `human`), or of `techniques` such as `["XYWing", "Fish(3)"]`.
    If the strategy's step would erase no pencil mark, the hint goes on to the first placement; `to_digit` always
    does, and `one_step` never. `all` lists every step. `givens` is the puzzle that the position started from, so that
    a wrong entry can be named.
    """
    text = encode(position)
    options = {
        "strategy": as_option(strategy),
        "techniques": techniques,
        "level": level,
        "digit": digit,
        "all": all,
        "to_digit": to_digit,
        "one_step": one_step,
        "givens": None if givens is None else encode(givens).decode(errors="replace"),
        "words": words,
        "fields": fields,
        "rules": rules,
        "timeout": timeout,
    }
    return Hint._to(text, options, call("hint", options, text)[:-1])


def count(
    puzzle: PuzzleLike,
    limit: int = 2,
    *,
    list: bool = False,
    rules: Sequence[str] | None = None,
    timeout: float | None = None,
) -> Count:
    """Counts the solutions of a puzzle up to `limit`, by search. `list` also gives them."""
    options = {"limit": limit, "list": list, "rules": rules, "timeout": timeout}
    return Count._of(call("count", options, encode(puzzle))[:-1])


def convert(
    puzzle: PuzzleLike,
    to: Form = "line",
    *,
    shuffle: int | None = None,
    solution: bool = False,
    format: Literal["svg"] | None = None,
    rules: Sequence[str] | None = None,
) -> str:
    """A puzzle, or its `solution`, in another form or as a picture. It warns if the form loses any rules.

    With a seed in `shuffle`, it is an equivalent puzzle. A picture has pencil marks if `to` is `marks`.
    """
    options = {"to": to, "shuffle": shuffle, "solution": solution, "format": format, "rules": rules}
    answer = call("convert", options, encode(puzzle))
    return answer if format else Converted._of(answer).converted


def read(
    text: str | bytes | os.PathLike[str],
    to: Form = "line",
    *,
    shuffle: int | None = None,
    rules: Sequence[str] | None = None,
) -> list[Converted | Invalid]:
    """Each puzzle of a text or a file, in any mix of formats. The other functions take these records as puzzles."""
    records = lines(call("read", {"to": to, "shuffle": shuffle, "rules": rules}, encode(text)))
    return [Invalid._of(line) if is_invalid(line) else Converted._of(line) for line in records]


def generate(
    count: int = 1,
    *,
    seed: int | None = None,
    symmetry: Symmetry = "none",
    givens: int | tuple[int, int] | None = None,
    pattern: str | None = None,
    rules: Sequence[str] | None = None,
    strategy: StrategyLike | None = None,
    grade: str | None = None,
    needs: Sequence[str] | None = None,
    where: str | None = None,
    not_solved_by: StrategyLike | Sequence[StrategyLike] = (),
    position: bool = False,
    show: Sequence[str] | None = None,
    max_time: float | None = None,
    timeout: float | None = None,
) -> list[Puzzle]:
    """Makes new puzzles, each with one solution: those of `sudocube generate` with the same seed and options.

    `givens` is their number, or the least and the most, and `pattern` draws their cells with `x` and `.`. `strategy`
    judges the `grade`, the techniques that a puzzle `needs`, and a condition such as `where="Rating >= 8.3"`. With
    none, they are judged as `rate` does. After `max_time` seconds, or by default a minute without a find (ten for
    `Extreme`), it raises `GaveUpError`.
    `rules` such as `"6x6,jigsaw"` order another size or other rules, which `variant` judges.
    """
    too_weak = not_solved_by if isinstance(not_solved_by, (list, tuple)) else [not_solved_by]
    options = {
        "count": count,
        "seed": int.from_bytes(os.urandom(4), "big") if seed is None else seed,
        "symmetry": symmetry,
        "givens": givens,
        "pattern": pattern,
        "rules": rules,
        "strategy": as_option(strategy),
        "grade": grade,
        "needs": needs,
        "where": where,
        "not_solved_by": [as_option(other) for other in too_weak],
        "position": position,
        "show": show,
        "max_time": max_time,
        "timeout": timeout,
    }
    return [Puzzle._of(line) for line in lines(call("generate", options))]


def verify(trace: Report | Hint | dict[str, object] | str | bytes | os.PathLike[str]) -> Verified:
    """Checks the record of `solve` or `hint` with no technique code involved. A false one raises `TraceError`."""
    return Verified._of(call("verify", {}, encode(trace))[:-1])


def techniques(name: str | None = None) -> list[Technique]:
    """All the techniques, or just the one of this name."""
    return [Technique._of(line) for line in lines(call("techniques", {"name": name}))]


def strategies() -> list[Bundled]:
    """The bundled strategies and units, with their texts."""
    return [Bundled._of(line) for line in lines(call("strategies", {}))]
