"""Checks the translation of each form of instruction that some firmware holds, against Unicorn.

A boot gives most instructions only the values that they usually see, and a skip can give them any.
So here each runs from many states, with values at the edges.
"""

import random
import re
import struct
import sys

from glitch_builds import HERE, RAM, RAM_SIZE, TOOLS, Boot, Program, run
from glitch_translation import CONDITIONS, END_OF_BLOCK, Translator
from thumb_to_c import REGISTER, carry_of_constant

STATE_COUNT = 64
LAYOUT = {
    "CHECKSUMS": RAM,
    "STACK": RAM + 0x5000,
    "DATA": RAM + 0x5080,  # what a load or a store through any other register than sp reaches
    "NEXT_STATE": RAM + 0x7000,
    "STATES": RAM + 0x7004,
}
EDGE_VALUES = (0, 1, 2, 31, 32, 33, 255, 256, 2**15, 2**31 - 1, 2**31, 2**32 - 1)

# What uses the pc, computes sp from a register, or may compute an address within an IT block. The
# firmware's own mrs and msr are checked only in the boots.
NEEDS_ITS_PLACE = re.compile(r"\bpc\b|\bsp, (sp, )?[a-z]|^it.*[\[{]|CPSR")

BRANCHES = [
    *(f"b{condition} 1f; mvn r0, r0; 1:" for condition in CONDITIONS),
    *(f"{name} r1, 1f; mvn r0, r0; 1:" for name in ("cbz", "cbnz")),
]


def straight_instructions(program):
    """Each instruction or IT block that has a translation, and that can run on its own."""
    translator, end = Translator(program), 0
    for start in program.listing:
        step = translator.step(start)
        if start >= end and step.successors and END_OF_BLOCK not in step.code:
            end = step.successors[-1]
            lines = [program.listing[at][1] for at in range(start, end) if at in program.listing]
            if not NEEDS_ITS_PLACE.search(text := "; ".join(lines)):
                yield text


def one_of_each_form(instructions):
    """A form leaves open which registers are used, and the value of a large constant."""

    def kind_of_constant(found):
        return found[0] if int(found[1]) <= 32 else f"#<{carry_of_constant(found[0])}>"

    forms = {}
    for text in instructions:
        text = re.sub(r"(\[\w+, #-?)\d+", r"\g<1>8", text)
        form = re.sub(r"#(\d+)", kind_of_constant, text)
        for index, name in enumerate(dict.fromkeys(REGISTER.findall(text))):
            form = form if name == "sp" else re.sub(rf"\b{name}\b", f"<{index}>", form)
        forms.setdefault(form, text)
    return list(forms.values())


def with_valid_addresses(text):
    accesses = re.findall(r"\[(\w+)(?:, ([a-z]\w))?", text) + re.findall(r"(\w+)!?, \{()", text)
    setup = [f"constant {base}, DATA" for base, _ in accesses if base != "sp"]
    setup += [f"movw {index}, #4" for _, index in accesses if index]
    return "; ".join([*setup, text])


def initial_ram():
    rng = random.Random(1)
    ram = bytearray(rng.randbytes(RAM_SIZE))
    words = [LAYOUT["STATES"]]
    for _ in range(STATE_COUNT):
        words.append(rng.randrange(12) << 28)  # N and Z are never both set
        words += [rng.choice([rng.choice(EDGE_VALUES), rng.getrandbits(32)]) for _ in range(13)]
    struct.pack_into(f"<{len(words)}I", ram, LAYOUT["NEXT_STATE"] - RAM, *words)
    return bytes(ram)


def mistranslated(driver, programs, folder):
    """The instructions whose translation is wrong. The driver must be one for Cortex-M4."""
    cases = BRANCHES + one_of_each_form(x for each in programs for x in straight_instructions(each))
    (folder / "cases.inc").write_text(
        "".join(
            f"begin_case; {with_valid_addresses(text)}; end_case {number}\n"
            for number, text in enumerate(cases)
        )
    )
    elf = folder / "translation_check.elf"
    flags = ["-mcpu=cortex-m4", "-nostdlib", "-Wl,-Ttext=0,-e,0", f"-I{folder}"]
    flags += [f"-D{name}={value}" for name, value in {**LAYOUT, "STATE_COUNT": STATE_COUNT}.items()]
    run(f"{TOOLS}gcc", *flags, HERE / "translation_check.S", "-o", elf)
    program = Program(elf, "cortex-m4")
    code = program.code + bytes(-len(program.code) % 0x1000)
    boot = Boot("translation check", program, ((0, "rx", code), (RAM, "rw", initial_ram())))
    expected, got = (driver(mode, boot, text=False) for mode in ("dump", "dump-translated"))
    last = slice(4 * len(cases) - 4, 4 * len(cases))
    if expected[last] == initial_ram()[last]:
        sys.exit(f"{elf} did not reach its last case under Unicorn")
    return [text for i, text in enumerate(cases) if expected[4 * i :][:4] != got[4 * i :][:4]]
