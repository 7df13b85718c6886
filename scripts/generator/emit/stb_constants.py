"""The constants of belt (STB 34.101.31) and bash (STB 34.101.77), from their defining rules."""

from __future__ import annotations

# belt's S-box is 0 at one index. From the next index on, it lists every 116th state of a register.
_ZERO_AT, _FIRST_STATE, _STRIDE = 10, 0x8E, 116


def _stepped(state: int, steps: int) -> int:
    for _ in range(steps % 255):
        state = state >> 1 | bin(state & 0x63).count("1") % 2 << 7
    return state


def belt_sbox() -> bytes:
    states = [_FIRST_STATE]
    while len(states) < 255:
        states.append(_stepped(states[-1], _STRIDE))
    wrapped = 255 - _ZERO_AT
    return bytes([*states[wrapped:], 0, *states[:wrapped]])


def belt_low_nibble_states() -> list[int]:
    """This and the next are the two tables that belt_block.c describes."""
    return [_stepped(_FIRST_STATE, _STRIDE * low) for low in range(16)]


def belt_high_nibble_polynomials() -> list[int]:
    """Bit i of each is the coefficient of T^i. The register passes through every state but 0, so
    a polynomial in T is determined by what it does to one state."""
    images = [0]
    for degree in range(8):
        images += [image ^ _stepped(1, degree) for image in images]
    return [images.index(_stepped(1, _STRIDE * 16 * high)) for high in range(16)]


def bash_round_constants() -> list[int]:
    constants = [0x3BF5080AC8BA94B1]
    while len(constants) < 24:
        constants.append(constants[-1] >> 1 ^ constants[-1] % 2 * 0xDC2BE1997FE0D8AE)
    return constants


# For each column, the counts m1, n1, m2 and n2.
BASH_ROTATIONS = [[count * 7**column % 64 for count in (8, 53, 14, 1)] for column in range(8)]

# For each lane after a round, the lane that it came from.
BASH_SOURCES = (
    *(15, 10, 9, 12, 11, 14, 13, 8),
    *(17, 16, 19, 18, 21, 20, 23, 22),
    *(6, 3, 0, 5, 2, 7, 4, 1),
)
