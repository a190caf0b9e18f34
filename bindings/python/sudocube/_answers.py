"""What each of the package's functions does with its options. Each is one call of the engine."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping

from ._engine import call
from ._fields import Bundled, Converted, Count, Technique, Tested, Tuned, Verified
from ._many import rate_many as rate_many
from ._record import lines
from ._results import Invalid, Puzzle, is_invalid
from ._runs import Draft, Hint, Rating, Report
from ._strategy import Strategy, StrategyLike
from ._values import PuzzleLike, encode


def solve(puzzle: PuzzleLike, options: Mapping[str, object]) -> Report:
    text = encode(puzzle)
    return Report._to(text, options, call("solve", options, text)[:-1])


def rate(puzzle: PuzzleLike, options: Mapping[str, object]) -> Rating:
    text = encode(puzzle)
    return Rating._to(text, options, call("rate", options, text)[:-1])


def hint(position: PuzzleLike, options: Mapping[str, object]) -> Hint:
    text = encode(position)
    return Hint._to(text, options, call("hint", options, text)[:-1])


def count(puzzle: PuzzleLike, options: Mapping[str, object]) -> Count:
    return Count._of(call("count", options, encode(puzzle))[:-1])


def draft(puzzle: PuzzleLike, options: Mapping[str, object]) -> Draft:
    text = encode(puzzle)
    return Draft._to(text, options, call("draft", options, text)[:-1])


def convert(puzzle: PuzzleLike, options: Mapping[str, object]) -> str:
    answer = call("convert", options, encode(puzzle))
    return Converted._of(answer).converted if options["format"] in (None, "json") else answer


def read(text: str | bytes | os.PathLike[str], options: Mapping[str, object]) -> list[Converted | Invalid]:
    records = lines(call("read", options, encode(text)))
    return [Invalid._of(line) if is_invalid(line) else Converted._of(line) for line in records]


def generate(options: Mapping[str, object]) -> list[Puzzle]:
    seed = int.from_bytes(os.urandom(4), "big") if options["seed"] is None else options["seed"]
    return [Puzzle._of(line) for line in lines(call("generate", {**options, "seed": seed}))]


def tune(puzzles: str | bytes | os.PathLike[str] | Iterable[PuzzleLike], options: Mapping[str, object]) -> Tuned:
    text = encode(puzzles) if isinstance(puzzles, (str, bytes, os.PathLike)) else b"\n".join(map(encode, puzzles))
    return Tuned._of(call("tune", options, text)[:-1])


def verify(trace: Report | Hint | dict[str, object] | str | bytes | os.PathLike[str]) -> Verified:
    """Checks the record of `solve` or `hint` with no technique code involved. A false one raises `TraceError`."""
    return Verified._of(call("verify", {}, encode(trace))[:-1])


def test(script: StrategyLike, *, timeout: float | None = None) -> list[Tested]:  # noqa: PT028
    """Runs the examples of a bundled script, of the program or unit in a file, or of a `Strategy`.

    One that fails is no error: see `passed`. It also fails if it takes longer than `timeout` seconds.
    """
    named = script._script if isinstance(script, Strategy) else os.fspath(script)
    return [Tested._of(line) for line in lines(call("test", {"strategy": named, "timeout": timeout}))]


# So that pytest does not take it for a test where it is imported.
test.__test__ = False  # type: ignore[attr-defined]


def techniques(name: str | None = None) -> list[Technique]:
    """All the techniques, or just the one of this name."""
    return [Technique._of(line) for line in lines(call("techniques", {"name": name}))]


def strategies() -> list[Bundled]:
    """The bundled strategies and units, with their texts."""
    return [Bundled._of(line) for line in lines(call("strategies", {}))]
