# Made from api/src/requests and render/src/json/schema.rs by `UPDATE_BINDINGS=1 cargo test generated`.
"""The package's functions, with a keyword for each option."""

from __future__ import annotations

import os
from collections.abc import Generator, Iterable, Mapping, Sequence
from typing import Literal

from . import _answers
from ._fields import Converted, Count, Tuned
from ._results import Invalid, Puzzle
from ._runs import Draft, Hint, Rating, Report
from ._strategy import StrategyLike, as_option, as_options
from ._values import PuzzleLike, as_text


def solve(
    puzzle: PuzzleLike,
    strategy: StrategyLike | None = None,
    *,
    set: Mapping[str, float | str] | None = None,
    prune: bool = False,
    words: bool = False,
    fields: Sequence[str] | None = None,
    show: Sequence[str] | None = None,
    timeout: float | None = None,
    check_proofs: bool = False,
    rules: Sequence[str] | None = None,
) -> Report:
    """Solves a puzzle step by step. One that is not solved is no error: see `outcome`.

    strategy: A bundled strategy, or a script. Default: human, or variant for other sizes and rules.
    set: Give a constant of the script another value.
    prune: Drop the eliminations that no later step needs.
    words: Explain each step in plain sentences.
    fields: Keep only these fields of JSON records; a dot leads inside one, as in steps.text.
    show: Add this number to each record, such as 'Backdoor(Singles)' or 'Steps - Count(Single)'.
    timeout: Give up on a puzzle after this many seconds.
    check_proofs: Pass each step through the proof checker, and name the technique of one that fails.
    rules: Rules that plain text cannot carry, with commas between them: a size such as 6x6, x, windoku, disjoint,
        antiknight, antiking, nonconsecutive, latin, boxes such as box3x2, and the alphabet 1-G, 0-F or A-P.
    """
    options = {
        "strategy": as_option(strategy),
        "set": set,
        "prune": prune,
        "words": words,
        "fields": fields,
        "show": show,
        "timeout": timeout,
        "check_proofs": check_proofs,
        "rules": rules,
    }
    return _answers.solve(puzzle, options)


def rate(
    puzzle: PuzzleLike,
    strategy: StrategyLike | None = None,
    *,
    set: Mapping[str, float | str] | None = None,
    fields: Sequence[str] | None = None,
    show: Sequence[str] | None = None,
    timeout: float | None = None,
    check_proofs: bool = False,
    rules: Sequence[str] | None = None,
) -> Rating:
    """Rates and grades a puzzle: the run of `solve` without its steps, which is much faster.

    strategy: A bundled strategy, or a script. Default: explainer's ratings and human's grades, or variant for other
        sizes and rules.
    set: Give a constant of the script another value.
    fields: Keep only these fields of JSON records; a dot leads inside one, as in steps.text.
    show: Add this number to each record, such as 'Backdoor(Singles)' or 'Steps - Count(Single)'.
    timeout: Give up on a puzzle after this many seconds.
    check_proofs: Pass each step through the proof checker, and name the technique of one that fails.
    rules: Rules that plain text cannot carry, with commas between them: a size such as 6x6, x, windoku, disjoint,
        antiknight, antiking, nonconsecutive, latin, boxes such as box3x2, and the alphabet 1-G, 0-F or A-P.
    """
    options = {
        "strategy": as_option(strategy),
        "set": set,
        "fields": fields,
        "show": show,
        "timeout": timeout,
        "check_proofs": check_proofs,
        "rules": rules,
    }
    return _answers.rate(puzzle, options)


def rate_many(
    puzzles: Iterable[PuzzleLike],
    strategy: StrategyLike | None = None,
    *,
    threads: int | None = None,
    set: Mapping[str, float | str] | None = None,
    fields: Sequence[str] | None = None,
    show: Sequence[str] | None = None,
    timeout: float | None = None,
    check_proofs: bool = False,
    rules: Sequence[str] | None = None,
) -> Generator[Rating | Invalid, None, None]:
    """Yields what `rate` gives for each puzzle, in order, or an `Invalid` for one that cannot be read. It works on
    `threads`, by default one a core, and reads at most about a thousand puzzles ahead for each.

    strategy: A bundled strategy, or a script. Default: explainer's ratings and human's grades, or variant for other
        sizes and rules.
    set: Give a constant of the script another value.
    fields: Keep only these fields of JSON records; a dot leads inside one, as in steps.text.
    show: Add this number to each record, such as 'Backdoor(Singles)' or 'Steps - Count(Single)'.
    timeout: Give up on a puzzle after this many seconds.
    check_proofs: Pass each step through the proof checker, and name the technique of one that fails.
    rules: Rules that plain text cannot carry, with commas between them: a size such as 6x6, x, windoku, disjoint,
        antiknight, antiking, nonconsecutive, latin, boxes such as box3x2, and the alphabet 1-G, 0-F or A-P.
    """
    options = {
        "strategy": as_option(strategy),
        "set": set,
        "fields": fields,
        "show": show,
        "timeout": timeout,
        "check_proofs": check_proofs,
        "rules": rules,
    }
    return _answers.rate_many(puzzles, threads, options)


def hint(
    position: PuzzleLike,
    strategy: StrategyLike | None = None,
    *,
    set: Mapping[str, float | str] | None = None,
    techniques: Sequence[str] | None = None,
    why: bool = False,
    digit: int | None = None,
    all: bool = False,
    to_digit: bool = False,
    one_step: bool = False,
    level: Literal["technique", "where", "step"] = "step",
    givens: PuzzleLike | None = None,
    words: bool = False,
    fields: Sequence[str] | None = None,
    timeout: float | None = None,
    rules: Sequence[str] | None = None,
) -> Hint:
    """The next step from a position, pencil marks included, or else the player's mistakes. If that step would erase no
    pencil mark, the hint goes on to the first placement.

    strategy: A bundled strategy, or a script, whose first step is the hint. Default: human, or variant for other
        sizes and rules.
    set: Give a constant of the script another value.
    techniques: Ask only this technique, such as 'Fish(3)', or this pattern or procedure of the script.
    why: For the pattern that is asked, count the matches that each statement leaves, and say what became of the
        rest.
    digit: Keep to steps that place or eliminate this digit.
    all: List every step; of chains and the like, a shortest one for each conclusion.
    to_digit: Go on to the first placement, with only the steps that it needs, even if the position has pencil
        marks.
    one_step: Give just the first step, even if the position has no pencil marks for it to erase.
    level: How much to give away. Default: step.
    givens: The puzzle that the position started from, where its format does not tell entries from givens.
    words: Explain each step in plain sentences.
    fields: Keep only these fields of JSON records; a dot leads inside one, as in steps.text.
    timeout: Give up on a puzzle after this many seconds.
    rules: Rules that plain text cannot carry, with commas between them: a size such as 6x6, x, windoku, disjoint,
        antiknight, antiking, nonconsecutive, latin, boxes such as box3x2, and the alphabet 1-G, 0-F or A-P.
    """
    options = {
        "strategy": as_option(strategy),
        "set": set,
        "techniques": techniques,
        "why": why,
        "digit": digit,
        "all": all,
        "to_digit": to_digit,
        "one_step": one_step,
        "level": level,
        "givens": as_text(givens),
        "words": words,
        "fields": fields,
        "timeout": timeout,
        "rules": rules,
    }
    return _answers.hint(position, options)


def count(
    puzzle: PuzzleLike,
    limit: int = 2,
    *,
    list: bool = False,
    fields: Sequence[str] | None = None,
    timeout: float | None = None,
    rules: Sequence[str] | None = None,
) -> Count:
    """Counts the solutions of a puzzle, by search.

    limit: Stop at this many solutions. In text, a count that reaches it is shown with a +. Default: 2.
    list: Give the solutions too, up to the limit and a million at most.
    fields: Keep only these fields of JSON records; a dot leads inside one, as in steps.text.
    timeout: Give up on a puzzle after this many seconds.
    rules: Rules that plain text cannot carry, with commas between them: a size such as 6x6, x, windoku, disjoint,
        antiknight, antiking, nonconsecutive, latin, boxes such as box3x2, and the alphabet 1-G, 0-F or A-P.
    """
    options = {
        "limit": limit,
        "list": list,
        "fields": fields,
        "timeout": timeout,
        "rules": rules,
    }
    return _answers.count(puzzle, options)


def draft(
    puzzle: PuzzleLike,
    limit: int = 1000,
    *,
    fields: Sequence[str] | None = None,
    timeout: float | None = None,
    rules: Sequence[str] | None = None,
) -> Draft:
    """What a setter asks of an unfinished puzzle: its possible digits and what would make it unique, its needless
    clues, or its clash and suspects.

    limit: Count solutions up to this many. The other answers hold for all solutions, however many there are.
        Default: 1000.
    fields: Keep only these fields of JSON records; a dot leads inside one, as in steps.text.
    timeout: Give up on a puzzle after this many seconds.
    rules: Rules that plain text cannot carry, with commas between them: a size such as 6x6, x, windoku, disjoint,
        antiknight, antiking, nonconsecutive, latin, boxes such as box3x2, and the alphabet 1-G, 0-F or A-P.
    """
    options = {
        "limit": limit,
        "fields": fields,
        "timeout": timeout,
        "rules": rules,
    }
    return _answers.draft(puzzle, options)


def convert(
    puzzle: PuzzleLike,
    to: Literal[
        "line",
        "grid",
        "candidates",
        "marks",
        "hodoku",
        "minlex",
        "fpuzzles",
        "sudokupad",
        "pascal",
    ] = "line",
    *,
    shuffle: int | None = None,
    solution: bool = False,
    format: Literal["text", "line", "csv", "json", "svg"] = "json",
    rules: Sequence[str] | None = None,
) -> str:
    """A puzzle in another form or as a picture. It warns if the form loses any rules.

    to: The form to write. A picture has pencil marks if this is marks. Default: line.
    shuffle: Write an equivalent puzzle in place of each, with its digits, rows and columns shuffled by this seed.
    solution: Write each puzzle's solution in its place.
    format: How to print the results. text and line print the form alone; several pictures get a numbered file each.
    rules: Rules that plain text cannot carry, with commas between them: a size such as 6x6, x, windoku, disjoint,
        antiknight, antiking, nonconsecutive, latin, boxes such as box3x2, and the alphabet 1-G, 0-F or A-P.
    """
    options = {
        "to": to,
        "shuffle": shuffle,
        "solution": solution,
        "format": format,
        "rules": rules,
    }
    return _answers.convert(puzzle, options)


def read(
    text: str | bytes | os.PathLike[str],
    to: Literal[
        "line",
        "grid",
        "candidates",
        "marks",
        "hodoku",
        "minlex",
        "fpuzzles",
        "sudokupad",
        "pascal",
    ] = "line",
    *,
    shuffle: int | None = None,
    solution: bool = False,
    fields: Sequence[str] | None = None,
    rules: Sequence[str] | None = None,
) -> list[Converted | Invalid]:
    """Each puzzle of a text or a file, in any mix of formats. The other functions take these records as puzzles.

    to: The form to write. A picture has pencil marks if this is marks. Default: line.
    shuffle: Write an equivalent puzzle in place of each, with its digits, rows and columns shuffled by this seed.
    solution: Write each puzzle's solution in its place.
    fields: Keep only these fields of JSON records; a dot leads inside one, as in steps.text.
    rules: Rules that plain text cannot carry, with commas between them: a size such as 6x6, x, windoku, disjoint,
        antiknight, antiking, nonconsecutive, latin, boxes such as box3x2, and the alphabet 1-G, 0-F or A-P.
    """
    options = {
        "to": to,
        "shuffle": shuffle,
        "solution": solution,
        "fields": fields,
        "rules": rules,
    }
    return _answers.read(text, options)


def generate(
    count: int = 1,
    *,
    seed: int | None = None,
    rules: Sequence[str] | None = None,
    layout: PuzzleLike | None = None,
    symmetry: Literal[
        "none",
        "rotate180",
        "rotate90",
        "mirror",
        "flip",
        "diagonal",
        "mirrors",
        "antidiagonal",
        "diagonals",
        "dihedral",
    ] = "none",
    givens: int | tuple[int, int] | None = None,
    pattern: str | None = None,
    strategy: StrategyLike | None = None,
    set: Mapping[str, float | str] | None = None,
    grade: str | None = None,
    needs: Sequence[str] | None = None,
    where: str | None = None,
    not_solved_by: StrategyLike | Sequence[StrategyLike] | None = None,
    position: bool = False,
    max_time: float | None = None,
    fields: Sequence[str] | None = None,
    show: Sequence[str] | None = None,
    timeout: float | None = None,
) -> list[Puzzle]:
    """Makes new puzzles, each with one solution: those of `sudocube generate` with the same seed and options. If it
    gives up, it raises `GaveUpError`.

    count: How many puzzles to make. Default: 1.
    seed: The same seed and options give the same puzzles. Default: a random one, which is reported.
    rules: Another size or other rules, with commas between them: a size such as 6x6, x, windoku, disjoint,
        antiknight, antiking, nonconsecutive, latin, jigsaw, killer, and boxes such as box3x2.
    layout: A puzzle whose rules, clues and givens stay, and which gets further givens until it has one solution.
    symmetry: The pattern that the givens keep, and a killer's cages. Default: none.
    givens: How many givens a puzzle has, or the least and the most. Default: as few as it can do with, and none in
        a killer.
    pattern: Put the givens in exactly these cells: a drawing with x for a given and . for an empty cell, or
        r1c23,r2c147,….
    strategy: The bundled strategy or script that must solve the puzzles, and rates them. Default: explainer's
        ratings and human's grades, or variant for other sizes and rules.
    set: Give a constant of the script another value.
    grade: Keep only puzzles of this grade. With no strategy: Easy, Medium, Hard, Expert, Fiendish or Extreme.
    needs: Keep only puzzles on which the strategy is stuck, or rates higher, without this technique.
    where: Keep only puzzles for which this condition holds after the run, such as 'Rating >= 8.3'.
    not_solved_by: Keep only puzzles that this other strategy is stuck on.
    position: Give the position, with pencil marks, just before the wanted step, or else the hardest.
    max_time: Give up after this many seconds. Default: after a minute without a find, or ten for Extreme.
    fields: Keep only these fields of JSON records; a dot leads inside one, as in steps.text.
    show: Add this number to each record, such as 'Backdoor(Singles)' or 'Steps - Count(Single)'.
    timeout: Give up on a puzzle after this many seconds.
    """
    options = {
        "count": count,
        "seed": seed,
        "rules": rules,
        "layout": as_text(layout),
        "symmetry": symmetry,
        "givens": givens,
        "pattern": pattern,
        "strategy": as_option(strategy),
        "set": set,
        "grade": grade,
        "needs": needs,
        "where": where,
        "not_solved_by": as_options(not_solved_by),
        "position": position,
        "max_time": max_time,
        "fields": fields,
        "show": show,
        "timeout": timeout,
    }
    return _answers.generate(options)


def tune(
    puzzles: str | bytes | os.PathLike[str] | Iterable[PuzzleLike],
    strategy: StrategyLike | None = None,
    *,
    minimize: str | None = None,
    fit: bool = False,
    set: Mapping[str, float | str] | None = None,
    seed: int = 1,
    max_time: float | None = None,
    timeout: float | None = None,
    rules: Sequence[str] | None = None,
) -> Tuned:
    """Improves a script on some puzzles, on one thread, and gives its new `text` with the figures before and after. The
    puzzles are a text or a file of them, or a list. It needs `minimize` or `fit`.

    strategy: The script to improve, or a bundled strategy.
    minimize: What to lower: time, size (the calls), or the sum over the puzzles of a number such as 'Steps -
        Count(Single)'.
    fit: Move the constants so that the rating orders the puzzles as the numbers in their labels do.
    set: Give a constant of the script another value.
    seed: The same seed and puzzles give the same script, unless the goal is time. Default: 1.
    max_time: Stop after this many seconds, with the best script so far.
    timeout: Give up on a puzzle after this many seconds.
    rules: Rules that plain text cannot carry, with commas between them: a size such as 6x6, x, windoku, disjoint,
        antiknight, antiking, nonconsecutive, latin, boxes such as box3x2, and the alphabet 1-G, 0-F or A-P.
    """
    options = {
        "strategy": as_option(strategy),
        "minimize": minimize,
        "fit": fit,
        "set": set,
        "seed": seed,
        "max_time": max_time,
        "timeout": timeout,
        "rules": rules,
    }
    return _answers.tune(puzzles, options)
