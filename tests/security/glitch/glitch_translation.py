"""Translates a firmware to C, which the host runs several times faster than Unicorn does.

Each function's start, and each address that a call returns to, is an entry point. An entry point
becomes one C function, which holds all the code that it reaches before the next call or return. The
function returns the address at which execution goes on: a return address, or an instruction that
has no translation.
"""

import functools
import re
from dataclasses import dataclass

from thumb_to_c import UnknownInstruction, register, statements

CONDITIONS = {
    "eq": "result == 0",
    "ne": "result != 0",
    "cs": "carry",
    "cc": "!carry",
    "mi": "IS_NEGATIVE",
    "pl": "!IS_NEGATIVE",
    "vs": "IS_OVERFLOW",
    "vc": "!IS_OVERFLOW",
    "hi": "carry && result != 0",
    "ls": "!carry || result == 0",
    "ge": "IS_NEGATIVE == IS_OVERFLOW",
    "lt": "IS_NEGATIVE != IS_OVERFLOW",
    "gt": "IS_NEGATIVE == IS_OVERFLOW && result != 0",
    "le": "IS_NEGATIVE != IS_OVERFLOW || result == 0",
}
END_OF_BLOCK = "blocks_left--;"


@dataclass(frozen=True)
class Step:
    """An instruction, or a whole IT block, in C."""

    code: str
    successors: tuple = ()  # where it may go within its C function; it falls through to the last


def branch_target(text):
    if not (found := re.search(r"(\w+) <", text)):
        raise UnknownInstruction
    return int(found[1], 16)


class Translator:
    def __init__(self, program):
        self.program = program
        self.step = functools.cache(self.step)

    def after(self, address):
        is_wide = self.program.code[address + 1] >= 0xE8
        return address + (4 if is_wide else 2)

    def parts(self, address):
        """The mnemonic without its width, and the operands."""
        mnemonic, _, text = self.program.listing.get(address, ("", ""))[1].partition(" ")
        return re.sub(r"\.[nw]$", "", mnemonic), text

    def branch(self, address, text, condition):
        """Every loop has a backward branch, so that is where a run that hangs is stopped."""
        target = branch_target(text)
        check = f"if (blocks_left < 0) return {target | 1}; " * (target <= address)
        return f"{END_OF_BLOCK} if ({condition}) {{ {check}goto at_{target:x}; }}", target

    def call(self, address, callee):
        """The host's own call and return are used, because it predicts them well."""
        back = self.after(address)
        return (
            f"{END_OF_BLOCK} lr = {back | 1}; pc = {callee}; "
            f"return pc == {back | 1} ? from_{back:x}() : pc;"
        )

    def instruction(self, address, mnemonic, text):
        following = self.after(address)
        if mnemonic == "b":
            code, target = self.branch(address, text, "1")
            return Step(code, (target,))
        if mnemonic in ("cbz", "cbnz") or (mnemonic[:1] == "b" and mnemonic[1:] in CONDITIONS):
            tested = text.partition(",")[0]
            conditions = {**CONDITIONS, "bz": f"{tested} == 0", "bnz": f"{tested} != 0"}
            code, target = self.branch(address, text, conditions[mnemonic[1:]])
            return Step(code, (target, following))
        if mnemonic == "bl":
            return Step(self.call(address, f"from_{branch_target(text):x}()"))
        if mnemonic == "blx":
            return Step(f"pc = {register(text)}; {self.call(address, 'call(pc)')}")
        if mnemonic == "bx":
            return Step(f"{END_OF_BLOCK} return {register(text)};")
        code = statements(mnemonic, text, address)
        if re.search(r"^pc,|pc\}", text):  # a load, since nothing else that writes the pc is known
            return Step(f"{code} {END_OF_BLOCK} return pc;")
        return Step(code, (following,))

    def it_block(self, address, length):
        """objdump appends its condition to each of the block's mnemonics."""
        code = ""
        for _ in range(length):
            address = self.after(address)
            mnemonic, text = self.parts(address)
            if mnemonic[-2:] not in CONDITIONS:
                raise UnknownInstruction
            last = self.instruction(address, mnemonic[:-2], text)
            code += f"if ({CONDITIONS[mnemonic[-2:]]}) {{ {last.code} }} "
        return Step(code, (*last.successors, self.after(address)))

    def step(self, address):
        mnemonic, text = self.parts(address)
        try:
            if not mnemonic:
                raise UnknownInstruction
            if re.fullmatch(r"it[te]*", mnemonic):
                return self.it_block(address, len(mnemonic) - 1)
            return self.instruction(address, mnemonic, text)
        except UnknownInstruction:
            return Step(f"return {address | 1};")

    def function(self, entry):
        reached, waiting = set(), [entry]
        while waiting:
            if (address := waiting.pop()) not in reached:
                reached.add(address)
                waiting += self.step(address).successors
        lines = [f"static uint32_t from_{entry:x}(void) {{", f"uint32_t pc; goto at_{entry:x};"]
        for address in sorted(reached):
            step = self.step(address)
            onward = f"goto at_{step.successors[-1]:x};" if step.successors else ""
            lines.append(f"at_{address:x}: {{ {step.code} }} {onward}")
        return "\n".join([*lines, "}"])

    def source(self, needs_alignment):
        starts = {}
        for address, (function, _) in self.program.listing.items():
            starts.setdefault(function, address)
        code = "".join(self.step(address).code for address in self.program.listing)
        called = {int(address, 16) for address in re.findall(r"from_(\w+)", code)}
        entries = sorted(called | {start for start in starts.values() if start % 2 == 0})
        return "\n".join(
            [
                f"#define CODE_SIZE {len(self.program.code) // 2 * 2 + 2}",
                f"#define NEEDS_ALIGNMENT {int(needs_alignment)}",
                '#include "translation_runtime.h"',
                *(f"static entry_point from_{entry:x};" for entry in entries),
                *map(self.function, entries),
                "static entry_point *const entries[] = {",
                *(f"[{entry // 2}] = from_{entry:x}," for entry in entries),
                "};\n",
            ]
        )
