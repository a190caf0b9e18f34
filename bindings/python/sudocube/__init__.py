"""A Sudoku solver that reasons as a person does, by a script that you can edit, with a proof for every step.

The functions are the commands of `sudocube`, their keywords are its flags, and their results hold its JSON records.
"""

from ._answers import strategies, techniques, test, verify
from ._calls import convert, count, draft, generate, hint, rate, rate_many, read, solve, tune
from ._errors import GaveUpError, PuzzleError, ScriptError, TraceError
from ._fields import (
    BodyCounts,
    Bundled,
    Change,
    Clue,
    Converted,
    Count,
    Mistake,
    Step,
    Suggestion,
    Suspect,
    Technique,
    Tested,
    Tuned,
    Verified,
)
from ._native import VERSION as _VERSION
from ._record import Record
from ._results import Invalid, Puzzle
from ._runs import Draft, Hint, Rating, Report
from ._strategy import Strategy
from ._values import PuzzleLike, from_parts

__version__ = _VERSION

__all__ = [
    "BodyCounts",
    "Bundled",
    "Change",
    "Clue",
    "Converted",
    "Count",
    "Draft",
    "GaveUpError",
    "Hint",
    "Invalid",
    "Mistake",
    "Puzzle",
    "PuzzleError",
    "PuzzleLike",
    "Rating",
    "Record",
    "Report",
    "ScriptError",
    "Step",
    "Strategy",
    "Suggestion",
    "Suspect",
    "Technique",
    "Tested",
    "TraceError",
    "Tuned",
    "Verified",
    "convert",
    "count",
    "draft",
    "from_parts",
    "generate",
    "hint",
    "rate",
    "rate_many",
    "read",
    "solve",
    "strategies",
    "techniques",
    "test",
    "tune",
    "verify",
]

# So that tracebacks give the names by which these are caught.
GaveUpError.__module__ = PuzzleError.__module__ = ScriptError.__module__ = TraceError.__module__ = __name__
