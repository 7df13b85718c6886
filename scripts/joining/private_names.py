"""Renames what is private to one C source, so that it cannot clash with the sources beside it."""

from __future__ import annotations

import re
from collections.abc import Iterator

DEFINE = re.compile(r"^#define (\w+)", re.MULTILINE)
TOKEN = re.compile(
    r"""/\*.*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|^\#include[^\n]*|\w+|->|\\\n|\s|.""",
    re.DOTALL | re.MULTILINE,
)
NAME = re.compile(r"[A-Za-z_]\w*")


def code_tokens(tokens: list[str]) -> Iterator[int]:
    """The indices of the tokens that are not white space, comments or preprocessor directives."""
    in_directive = False
    for index, token in enumerate(tokens):
        in_directive = token.startswith("#") or (in_directive and token != "\n")
        if not (in_directive or token.isspace() or token.startswith("/*")):
            yield index


def declarations(tokens: list[str]) -> tuple[set[str], set[int]]:
    """Returns the names declared at file scope, and the indices of the tokens that declare a member
    of a struct or union."""
    indices = list(code_tokens(tokens))
    code = ["", "", *(tokens[index] for index in indices), "", ""]
    names, members, scopes = set(), set(), [""]
    for index, second_last, last, token, following, second in zip(
        indices, code, code[1:], code[2:], code[3:], code[4:]
    ):
        is_pointer_to_function = (second_last, last, following, second) == ("(", "*", ")", "(")
        scope = scopes[-1 - is_pointer_to_function]
        if token in ("{", "(", "["):
            kinds = {last, second_last} & {"struct", "union", "enum"} if token == "{" else set()
            scopes.append(kinds.pop() if kinds else token)
        elif token in ("}", ")", "]"):
            scopes.pop()
        elif not NAME.fullmatch(token) or token in ("struct", "union", "enum"):
            continue
        elif scope in ("struct", "union"):
            if is_pointer_to_function or following in (";", ",", "["):
                members.add(index)
        elif scope == "enum":
            if last in ("{", ","):
                names.add(token)
        elif scope == "" and last != "=" and not token.isupper():
            ends_name = following in ("(", "[", "=", ";", ",", "{") and second != "*"
            if ends_name or is_pointer_to_function:
                names.add(token)
    return names, members


def isolate(text: str, prefix: str) -> str:
    """Prefixes one source's file-scope names, and appends an #undef for each of its macros."""
    tokens = TOKEN.findall(text)
    names, members = declarations(tokens)
    macros = {name for name in DEFINE.findall(text) if not name.startswith(("ECC99_", "_"))}
    private = {name for name in names if not name.startswith(("ecc99_", "ECC99_"))}

    def renamed(index: int, token: str) -> str:
        is_member = index in members or tokens[index - 1] in (".", "->")
        return f"{prefix}_{token}" if token in private and not is_member else token

    ends = (f"{prefix}_{name}" if name in private else name for name in sorted(macros))
    return "".join(map(renamed, range(len(tokens)), tokens)) + "".join(
        f"#undef {x}\n" for x in ends
    )
