"""Expands a C file's includes, and drops the branches that its configuration rules out."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from .conditions import Macros

LINE = re.compile(r"(?:.*\\\n)*.*\n")
DIRECTIVE = re.compile(r"#(\w+)\s*(.*)", re.DOTALL)
COMMENT_OR_SPLICE = re.compile(r"/\*.*?\*/|\\\n", re.DOTALL)
OWN_INCLUDE = re.compile(r'#include (?:<(ecc99/.+?)>|"(.+?)")')
MACRO = re.compile(r"(\w+)(\(?)(.*)", re.DOTALL)
GUARD = re.compile(r"^#ifndef (ECC99_\w+_H)\n#define \1$", re.MULTILINE)


@dataclass
class _Chain:
    """One #if, with its #elif and #else branches."""

    keeping: bool = False  # whether the current branch is kept
    finished: bool = False  # whether an earlier branch is sure to be taken
    undecided: bool = False  # whether the output has an #if for this chain


class Pruner:
    """Reads files in the order in which the compiler will see their text.

    A header under folder is expanded in place, and only once if it has an include guard. Any other
    include of ecc99's is dropped.
    """

    def __init__(self, folder: Path, macros: Macros) -> None:
        self.folder, self.macros = folder, macros
        self.guarded: set[Path] = set()  # the guarded headers expanded so far
        self._chains: list[_Chain] = []

    def copy(self) -> Pruner:
        other = Pruner(self.folder, self.macros.copy())
        other.guarded = set(self.guarded)
        return other

    def read(self, path: Path) -> str:
        return "".join(line for _, line in self.lines(path))

    def lines(self, path: Path) -> Iterator[tuple[Path, str]]:
        """Yields each line that is kept, with the file that it comes from."""
        if path in self.guarded:
            return
        text, guards = GUARD.subn("#if 1", path.read_text(encoding="utf-8"))
        if guards:
            self.guarded.add(path)
        for line in LINE.findall(text):
            if not (include := OWN_INCLUDE.match(line)):
                yield path, self._pruned(line)
            elif self._keeping() and (header := self.folder / (include[1] or include[2])).exists():
                yield from self.lines(header)

    def _pruned(self, line: str) -> str:
        match = DIRECTIVE.match(line)
        name, rest = (match[1], COMMENT_OR_SPLICE.sub(" ", match[2]).strip()) if match else ("", "")
        if name in ("if", "ifdef", "ifndef"):
            self._chains.append(_Chain(finished=not self._keeping()))
            prefix = {"if": "", "ifdef": "defined ", "ifndef": "!defined "}[name]
            return self._branch(line, prefix + rest)
        if name in ("elif", "else"):
            return self._branch(line, rest or "1")
        if name == "endif":
            return line if self._chains.pop().undecided else ""
        if not self._keeping():
            return ""
        if name in ("define", "undef") and (macro := MACRO.match(rest)):
            if name == "undef" or macro[2] or any(chain.undecided for chain in self._chains):
                self.macros.forget(macro[1])
            else:
                self.macros.define(macro[1], macro[3])
        return line

    def _keeping(self) -> bool:
        return not self._chains or self._chains[-1].keeping

    def _branch(self, line: str, condition: str) -> str:
        """Enters a branch of the innermost chain, and returns the directive to write."""
        chain = self._chains[-1]
        value = 0 if chain.finished else self.macros.evaluate(condition)
        chain.keeping = value != 0
        if value is not None:
            chain.finished = chain.finished or chain.keeping
            return "#else\n" if chain.keeping and chain.undecided else ""
        was_undecided, chain.undecided = chain.undecided, True
        return line if was_undecided else line.replace("#elif", "#if", 1)
