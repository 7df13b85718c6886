"""Evaluates the condition of an #if when only some macros are known.

A configuration fixes the curves, hashes and options, but not the compiler or the processor. So a
value here is a number, or None if it depends on a macro that is not known.
"""

from __future__ import annotations

import operator
import re
from collections.abc import Iterator
from typing import Callable, Optional

Value = Optional[int]

# The macros that are not defined unless ecc99's own text defines them: the selection of config.h.
# Any other may come from the compiler or from its command line.
ONLY_FROM_TEXT = re.compile(r"ECC99_(WITH|ALL|DEFAULT)_\w+")

TOKEN = re.compile(r"\w+|&&|\|\||[<>=!]=|<<|>>|\S")
NUMBER = re.compile(r"(0x[0-9a-f]+|[1-9][0-9]*|0)")


def _either(a: Value, b: Value) -> Value:
    return 1 if a or b else None if None in (a, b) else 0


def _both(a: Value, b: Value) -> Value:
    return 0 if 0 in (a, b) else None if None in (a, b) else 1


def _if_known(function: Callable[[int, int], int]) -> Callable[[Value, Value], Value]:
    return lambda a, b: None if a is None or b is None else int(function(a, b))


# From the loosest binding to the tightest. Conditions are not negative, so // is C's division.
LEVELS: list[dict[str, Callable[[Value, Value], Value]]] = [
    {"||": _either},
    {"&&": _both},
    {"==": _if_known(operator.eq), "!=": _if_known(operator.ne)},
    {"<": _if_known(operator.lt), "<=": _if_known(operator.le)}
    | {">": _if_known(operator.gt), ">=": _if_known(operator.ge)},
    {"+": _if_known(operator.add), "-": _if_known(operator.sub)},
    {"*": _if_known(operator.mul), "/": _if_known(operator.floordiv)},
]


class _Unsupported(Exception):
    """The condition has syntax that is left to the compiler, such as a macro with arguments."""


class Macros:
    """What is known of the macros at one point in the text."""

    def __init__(self) -> None:
        self.bodies: dict[str, str] = {}
        self.uncertain: set[str] = set()

    def copy(self) -> Macros:
        other = Macros()
        other.bodies, other.uncertain = dict(self.bodies), set(self.uncertain)
        return other

    def define(self, name: str, body: str) -> None:
        self.bodies[name] = body
        self.uncertain.discard(name)

    def forget(self, name: str) -> None:
        self.bodies.pop(name, None)
        self.uncertain.add(name)

    def is_defined(self, name: str) -> Value:
        if name in self.bodies:
            return 1
        return 0 if name not in self.uncertain and ONLY_FROM_TEXT.fullmatch(name) else None

    def evaluate(self, condition: str) -> Value:
        try:
            tokens = [*self._expanded(condition), ""][::-1]
            value = _parse(tokens, 0)
        except _Unsupported:
            return None
        return value if tokens == [""] else None

    def _expanded(self, text: str) -> Iterator[str]:
        def answer(match: re.Match[str]) -> str:
            value = self.is_defined(match[1] or match[2])
            return "unknown" if value is None else str(value)

        for token in TOKEN.findall(re.sub(r"\bdefined\s*(?:\((\w+)\)|(\w+))", answer, text)):
            if token in self.bodies:
                yield from self._expanded(self.bodies[token])
            else:
                yield token


def _parse(tokens: list[str], level: int) -> Value:
    """Pops one expression, whose operators bind at least as tightly as LEVELS[level]."""
    if level < len(LEVELS):
        value = _parse(tokens, level + 1)
        while tokens[-1] in LEVELS[level]:
            value = LEVELS[level][tokens.pop()](value, _parse(tokens, level + 1))
        return value
    token = tokens.pop()
    if token == "!":
        value = _parse(tokens, level)
        return None if value is None else int(not value)
    if token == "(":
        value = _parse(tokens, 0)
        if tokens.pop() == ")":
            return value
    elif NUMBER.fullmatch(token):
        return int(token, 0)
    elif token.isidentifier():
        return None
    raise _Unsupported
