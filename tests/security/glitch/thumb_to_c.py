"""Writes a Thumb instruction, as objdump prints it, as C statements over translation_runtime.h.

Branches are left to glitch_translation.py. Only the forms that compilers often use are known.
"""

import re

REGISTER = re.compile(r"r\d|sl|fp|ip|sp|lr")
SHIFTS = ("lsl", "lsr", "asr", "ror")
ACCESS_TYPES = {"": "uint32_t", "b": "uint8_t", "h": "uint16_t", "sb": "int8_t", "sh": "int16_t"}

# Each gives the value, and the call that also sets the flags. {a} and {b} are the operands.
ARITHMETIC = {
    "add": ("{a} + {b}", "add_with_flags({a}, {b}, 0)"),
    "adc": ("{a} + {b} + carry", "add_with_flags({a}, {b}, carry)"),
    "sub": ("{a} - {b}", "subtract_with_flags({a}, {b})"),
    "sbc": ("{a} + ~{b} + carry", "add_with_flags({a}, ~{b}, carry)"),
    "rsb": ("{b} - {a}", "subtract_with_flags({b}, {a})"),
}
LOGICAL = {
    "and": "{a} & {b}",
    "bic": "{a} & ~{b}",
    "orr": "{a} | {b}",
    "orn": "{a} | ~{b}",
    "eor": "{a} ^ {b}",
    "mov": "{b}",
    "mvn": "~{b}",
}
COMPARISONS = {"cmp": "sub", "cmn": "add", "tst": "and", "teq": "eor"}

# These set no flags. The numbers are the operands, of which the first receives the value.
OTHER_VALUES = {
    "movw": "{1}",
    "movt": "({0} & 0xffffu) | {1} << 16",
    "addw": "{1} + {2}",
    "subw": "{1} - {2}",
    "mla": "{3} + {1} * {2}",
    "mls": "{3} - {1} * {2}",
    "uxtb": "(uint8_t){1}",
    "uxth": "(uint16_t){1}",
    "sxtb": "(int8_t){1}",
    "sxth": "(int16_t){1}",
    "rev": "__builtin_bswap32({1})",
    "clz": "{1} == 0 ? 32 : __builtin_clz({1})",
    "ubfx": "{1} << (32 - {2} - {3}) >> (32 - {3})",
    "sbfx": "(int32_t)({1} << (32 - {2} - {3})) >> (32 - {3})",
    "bfi": "{0} ^ (({0} ^ {1} << {2}) & UINT32_MAX >> (32 - {3}) << {2})",
}

# The first two operands receive the low and the high half.
WIDE_VALUES = {
    "umull": "(uint64_t){2} * {3}",
    "umlal": "(uint64_t){2} * {3} + ((uint64_t){1} << 32 | {0})",
    "umaal": "(uint64_t){2} * {3} + {0} + {1}",
    "smull": "(int64_t)(int32_t){2} * (int32_t){3}",
    "smlal": "(int64_t)(int32_t){2} * (int32_t){3} + ((uint64_t){1} << 32 | {0})",
}


class UnknownInstruction(Exception):
    """The instruction has no translation, so Unicorn executes it."""


def register(operand):
    if not REGISTER.fullmatch(operand):
        raise UnknownInstruction
    return operand


def value(operand):
    return f"{operand[1:]}u" if re.fullmatch(r"#\d+", operand) else register(operand)


def shifted(operand, shift=None, sets_carry=False):
    """An operand, and the one after it if that is a shift such as "lsl #2"."""
    if shift is None:
        return value(operand)
    kind, _, count = shift.partition(" ")
    if kind not in SHIFTS:
        raise UnknownInstruction
    return f"{kind}({register(operand)}, {value(count)} & 255, {int(sets_carry)})"


def carry_of_constant(operand):
    """ThumbExpandImm_C: a rotated constant sets the carry, and a repeated byte leaves it alone."""
    if not operand.startswith("#"):
        return ""
    number = int(operand[1:])
    repeats = [(number & 255) * pattern for pattern in (1, 0x00010001, 0x01010101)]
    is_rotated = number not in (*repeats, (number >> 24) * 0x01000100)
    return f"carry = {number >> 31}; " if is_rotated else ""


def data_processing(name, sets_flags, operands):
    """The operands are a destination or None, an optional first source, and the second source."""
    shift = operands.pop() if " " in operands[-1] else None
    destination, first, second = operands[0], operands[-2], operands[-1]
    start = "" if destination is None else f"{register(destination)} = "
    if name in ARITHMETIC:
        formula = ARITHMETIC[name][sets_flags]
        return f"{start}{formula.format(a=register(first), b=shifted(second, shift))};"
    formula = LOGICAL[name].format(a=register(first), b=shifted(second, shift, sets_flags))
    if sets_flags:
        return f"{carry_of_constant(second)}{start}set_result({formula});"
    return f"{start}{formula};"


def accesses(is_load, kind, names, base, offset):
    """Consecutive accesses. Loading the pc leaves it in the variable of that name."""
    statements = [f"uint32_t base = {base};"]
    for index, name in enumerate(names):
        place = f"MEMORY({ACCESS_TYPES[kind]}, base, {offset + 4 * index})"
        name = name if is_load and name == "pc" else register(name)
        statements.append(f"{name} = {place};" if is_load else f"{place} = {name};")
    return " ".join(statements)


def load_or_store(is_load, kind, text, address):
    """The forms are [rn, #n], [rn, #n]!, [rn], #n and [rn, rm, lsl #n]."""
    form = re.fullmatch(r"(.*), \[(\w+)(?:, #(-?\d+)|, (.+))?\](!)?(?:, #(-?\d+))?", text)
    if not form:
        raise UnknownInstruction
    names, base, offset, index, writes_back, step = form.groups()
    base = f"{(address + 4) & ~3}u" if base == "pc" else register(base)
    start = f"{base} + {shifted(*index.split(', '))}" if index else base
    kind = "" if kind == "d" else kind
    code = accesses(is_load, kind, names.split(", "), start, int(offset or 0))
    return f"{code} {base} += {step or offset};" if writes_back or step else code


def load_or_store_multiple(is_load, is_descending, text):
    form = re.fullmatch(r"(\w+)(!)?, \{(.*)\}", text)
    if not form:
        raise UnknownInstruction
    base, names = register(form[1]), form[3].split(", ")
    step = -4 * len(names) if is_descending else 4 * len(names)
    code = accesses(is_load, "", names, base, min(step, 0))
    return f"{code} {base} += {step};" if form[2] else code


def filled(formula, operands):
    """Refuses an operand that the formula has no place for, such as a rotation."""
    if f"{{{len(operands) - 1}}}" not in formula:
        raise UnknownInstruction
    return formula.format(*map(value, operands))


def statements(mnemonic, text, address):
    """The mnemonic has neither a condition nor a width. Raises UnknownInstruction."""
    name, sets_flags, operands = mnemonic[:3], mnemonic[3:] == "s", text.split(", ")
    if mnemonic == "nop":
        return ""
    if mnemonic in ("push", "pop"):
        return load_or_store_multiple(mnemonic == "pop", mnemonic == "push", f"sp!, {text}")
    if re.fullmatch(r"(ld|st)m(ia|db)", mnemonic):
        return load_or_store_multiple(name == "ldm", mnemonic.endswith("db"), text)
    if name in ("ldr", "str") and mnemonic[3:] in (*ACCESS_TYPES, "d"):
        return load_or_store(name == "ldr", mnemonic[3:], text, address)
    if len(operands) < 2:
        raise UnknownInstruction
    if mnemonic in ("add", "addw") and len(operands) == 3 and operands[1] == "pc":  # adr
        return f"{register(operands[0])} = {(address + 4) & ~3}u + {value(operands[2])};"
    if mnemonic == "mrs" and operands[1] == "CPSR":  # objdump's name for the APSR
        return f"{register(operands[0])} = get_flags();"
    if mnemonic == "msr" and operands[0] == "CPSR_f":
        return f"set_flags({register(operands[1])});"
    if mnemonic in OTHER_VALUES:
        return f"{register(operands[0])} = {filled(OTHER_VALUES[mnemonic], operands)};"
    if mnemonic in WIDE_VALUES:
        wide = filled(WIDE_VALUES[mnemonic], operands)
        return f"uint64_t wide = {wide}; {operands[0]} = wide; {operands[1]} = wide >> 32;"
    if mnemonic in COMPARISONS:
        return data_processing(COMPARISONS[mnemonic], True, [None, *operands])
    if mnemonic not in (name, f"{name}s"):
        raise UnknownInstruction
    if name in ARITHMETIC or name in LOGICAL:
        return data_processing(name, sets_flags, operands)
    if name in SHIFTS:
        moved = [operands[0], operands[-2], f"{name} {operands[-1]}"]
        return data_processing("mov", sets_flags, moved)
    if name == "neg":
        return data_processing("rsb", sets_flags, [*operands, "#0"])
    if name == "mul":
        product = f"{register(operands[-2])} * {register(operands[-1])}"
        return f"{register(operands[0])} = {'set_result' * sets_flags}({product});"
    raise UnknownInstruction
