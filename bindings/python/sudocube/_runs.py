"""The results that can also be told as text or drawn. Each of those does the work again."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeVar

from ._engine import call
from ._fields import DraftFields, Head, HintFields, RatingFields, ReportFields

A = TypeVar("A", bound="_Answer")


class _Answer(Head):
    _input: bytes
    _options: Mapping[str, object]

    @classmethod
    def _to(cls: type[A], text: bytes, options: Mapping[str, object], record: str) -> A:
        answer = cls()
        answer._input, answer._options, answer._json = text, options, record
        return answer

    def _again(self, name: str, **changes: object) -> str:
        return call(name, {**self._options, "fields": None, **changes}, self._input)


class Rating(_Answer, RatingFields):
    """The results of a strategy on a puzzle. A notebook shows a page to step through them."""

    _CALL = "rate"

    def html(self) -> str:
        """The page of `sudocube solve -f html`, which needs no other file."""
        return self._again(self._CALL, format="html", show=None)

    def __str__(self) -> str:
        return self._again("rate", format="text").rstrip("\n")

    def _repr_html_(self) -> str:
        return _framed(self.html())


class Report(Rating, ReportFields):
    """A rating with its steps. `print` shows the trace."""

    _CALL = "solve"

    def trace(self, *, brief: bool = False) -> str:
        """What `sudocube solve` prints. If `brief`, each run of singles is one line."""
        return self._again("solve", format="text", brief=brief)

    def forum_post(self) -> str:
        """The post of `sudocube solve -f forum`."""
        return self._again("solve", format="forum", show=None, words=None)

    def __str__(self) -> str:
        return self.trace().rstrip("\n")


class Hint(_Answer, HintFields):
    """The next step, or in `message` why there is none. `print` tells it, and a notebook draws it."""

    def svg(self) -> str:
        """The picture of `sudocube hint -f svg`. For `all=True` there is only `html`."""
        return self._again("hint", format="svg")

    def html(self) -> str:
        """The page of `sudocube hint -f html`, with every step."""
        return self._again("hint", format="html")

    def __str__(self) -> str:
        return self._again("hint", format="text").rstrip("\n")

    def _repr_svg_(self) -> str | None:
        return None if self._needs_page() else self.svg()

    def _repr_html_(self) -> str | None:
        return _framed(self.html()) if self._needs_page() else None

    def _needs_page(self) -> bool:
        return len(self.steps) > 1 or bool(self._options["all"])


class Draft(_Answer, DraftFields):
    """What a setter asks of an unfinished puzzle. `print` tells it, and a notebook draws it."""

    def svg(self) -> str:
        """The picture of `sudocube draft -f svg`."""
        return self._again("draft", format="svg")

    def __str__(self) -> str:
        return self._again("draft", format="text").rstrip("\n")

    def _repr_svg_(self) -> str:
        return self.svg()


def _framed(page: str) -> str:
    """A frame keeps the page's styles and keys apart from the notebook's."""
    escaped = page.replace("&", "&amp;").replace('"', "&quot;").replace("<", "&lt;")
    style = "width: 100%; height: 46em; border: 0"
    return f'<iframe title="Sudocube" sandbox="allow-scripts" style="{style}" srcdoc="{escaped}"></iframe>'
