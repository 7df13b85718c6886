"""The constant tables of the hash functions, computed wherever a standard says how.

Constants that a standard lists without a derivation are read from hash_tables.json.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from pathlib import Path

from generator.emit import c_text, stb_constants

LISTED = json.loads(Path(__file__).with_name("hash_tables.json").read_text(encoding="utf-8"))

PRIMES = [n for n in range(2, 410) if all(n % d for d in range(2, n))]


def integer_root(value: int, degree: int) -> int:
    root = 0
    for bit in reversed(range(value.bit_length() // degree + 1)):
        if (root | 1 << bit) ** degree <= value:
            root |= 1 << bit
    return root


def root_fractions(numbers: Sequence[int], degree: int, bits: int) -> list[int]:
    """The first `bits` bits of the fractional part of each number's square or cube root."""
    return [integer_root(number << (degree * bits), degree) % (1 << bits) for number in numbers]


def table(name: str, values: Sequence[int], bits: int) -> list[str]:
    suffix = "ull" if bits == 64 else ""
    items = [f"0x{value:0{bits // 4}x}{suffix}" for value in values]
    per_line = {8: 16, 32: 8, 64: 4}[bits]
    return [*c_text.array(f"static const uint{bits}_t {name}[{len(items)}]", items, per_line), ""]


def start(hash_name: str, values: Sequence[int], bits: int) -> list[str]:
    """The initial chaining value of one hash, compiled only if the build has that hash."""
    lines = table(f"{hash_name}_start", values, bits)[:-1]
    return [*c_text.when(f"ECC99_WITH_{hash_name.upper()}", lines), ""]


def sha256() -> list[str]:
    return [
        *table("round_constants", root_fractions(PRIMES[:64], 3, 32), 32),
        *start("sha224", [word % 2**32 for word in root_fractions(PRIMES[8:16], 2, 64)], 32),
        *start("sha256", root_fractions(PRIMES[:8], 2, 32), 32),
    ]


def _sha512_block(chain: Sequence[int], message: bytes, constants: Sequence[int]) -> list[int]:
    """SHA-512 of a one-block message from any initial chaining value, which hashlib does not offer.
    FIPS 180-4 section 5.3.6 derives the initial values of SHA-512/t this way."""

    def rotations(x: int, *counts: int) -> int:
        result = 0
        for count in counts:
            result ^= (x >> count | x << (64 - count)) % 2**64
        return result

    block = (message + b"\x80").ljust(112, b"\0") + (8 * len(message)).to_bytes(16, "big")
    w = [int.from_bytes(block[i : i + 8], "big") for i in range(0, 128, 8)]
    a, b, c, d, e, f, g, h = chain
    for t, constant in enumerate(constants):
        sigma0, sigma1 = (
            rotations(w[-15], 1, 8) ^ w[-15] >> 7,
            rotations(w[-2], 19, 61) ^ w[-2] >> 6,
        )
        w.append((w[-16] + sigma0 + w[-7] + sigma1) % 2**64)
        t1 = h + rotations(e, 14, 18, 41) + (e & f ^ ~e & g) + constant + w[t]
        t2 = rotations(a, 28, 34, 39) + (a & b ^ a & c ^ b & c)
        a, b, c, d, e, f, g, h = (t1 + t2) % 2**64, a, b, c, (d + t1) % 2**64, e, f, g
    return [(old + new) % 2**64 for old, new in zip(chain, (a, b, c, d, e, f, g, h))]


def sha512() -> list[str]:
    constants, first = root_fractions(PRIMES[:80], 3, 64), root_fractions(PRIMES[:8], 2, 64)
    altered = [word ^ int("a5" * 8, 16) for word in first]
    return [
        *table("round_constants", constants, 64),
        *start("sha384", root_fractions(PRIMES[8:16], 2, 64), 64),
        *start("sha512", first, 64),
        *start("sha512_224", _sha512_block(altered, b"SHA-512/224", constants), 64),
        *start("sha512_256", _sha512_block(altered, b"SHA-512/256", constants), 64),
    ]


def _counting_words() -> list[int]:
    """The initial chaining value of SHA-1 and RIPEMD-160. As little-endian bytes it is 01 23 .. ef,
    then fe dc .. 10, then f0 e1 d2 c3."""
    up = "0123456789abcdef"
    data = bytes.fromhex(up + up[::-1] + "".join(up[15 - i] + up[i] for i in range(4)))
    return [int.from_bytes(data[i : i + 4], "little") for i in range(0, 20, 4)]


def _scaled_roots(numbers: Sequence[int], degree: int) -> list[int]:
    """Each number's square or cube root, times 2^30 and rounded down."""
    return [integer_root(number << (30 * degree), degree) for number in numbers]


def sha1() -> list[str]:
    return [
        *table("round_constants", _scaled_roots((2, 3, 5, 10), 2), 32),
        *start("sha1", _counting_words(), 32),
    ]


def ripemd160() -> list[str]:
    """Each table lists RIPEMD-160's left line and then its right line. A rotation count depends
    only on the round and the message word, so the left line's counts give the right line's."""
    rho, shifts = LISTED["ripemd160"]["rho"], LISTED["ripemd160"]["left_shifts"]
    left, right = list(range(16)), [(9 * i + 5) % 16 for i in range(16)]
    for line in left, right:
        for i in range(64):
            line.append(rho[line[i]])
    shift_of = {(i // 16, word): shifts[i // 16][i % 16] for i, word in enumerate(left)}
    amounts = [shift_of[i // 16, word] for line in (left, right) for i, word in enumerate(line)]
    constants = [0, *_scaled_roots(PRIMES[:4], 2), *_scaled_roots(PRIMES[:4], 3), 0]
    return [
        *table("round_constants", constants, 32),
        *table("word_order", left + right, 8),
        *table("shifts", amounts, 8),
        *start("ripemd160", _counting_words(), 32),
    ]


def sm3() -> list[str]:
    return [
        *table("round_constants", [int(word, 16) for word in LISTED["sm3"]["t"]], 32),
        *start("sm3", [int(word, 16) for word in LISTED["sm3"]["iv"]], 32),
    ]


def blake2s() -> list[str]:
    return [
        *table("iv", root_fractions(PRIMES[:8], 2, 32), 32),
        *table("sigma", [index for row in LISTED["blake2s"]["sigma"] for index in row], 8),
    ]


def keccak() -> list[str]:
    """Three tables: the round constants of iota; for each lane after pi, the column that it came
    from; and the rotation that rho applies to that lane."""
    register, constants = 1, [0] * 24
    for i in range(24 * 7):
        constants[i // 7] |= (register & 1) << (2 ** (i % 7) - 1)
        register = register << 1 ^ (0b1_0111_0001 if register & 0x80 else 0)
    x, y, offsets = 1, 0, {(0, 0): 0}
    for t in range(24):
        offsets[x, y] = (t + 1) * (t + 2) // 2 % 64
        x, y = y, (2 * x + 3 * y) % 5
    sources = [((x + 3 * y) % 5, x) for y in range(5) for x in range(5)]
    return [
        *table("round_constants", constants, 64),
        *table("source_column", [column for column, _ in sources], 8),
        *table("rotation", [offsets[source] for source in sources], 8),
    ]


def _from_bits(bits: Iterable[int]) -> int:
    return sum((bit & 1) << position for position, bit in enumerate(bits))


def streebog() -> list[str]:
    """The standard's tables, rearranged for the bit planes that streebog.c describes."""
    pi = [value for row in LISTED["streebog"]["pi"] for value in row]
    rows = [int(word, 16) for line in LISTED["streebog"]["a"] for word in line][::-1]
    truth = [
        _from_bits(value >> plane for value in pi[first : first + 4])
        for plane in range(8)
        for first in range(0, 256, 4)
    ]
    masks = [
        _from_bits(
            rows[(i // 8 + turn) % 8 * 8 + source] >> (i // 8 * 8 + target) for i in range(64)
        )
        for source in range(8)
        for turn in range(8)
        for target in range(8)
    ]
    constants = [
        _from_bits(int(number, 16) >> (8 * byte + plane) for byte in range(64))
        for number in LISTED["streebog"]["c"]
        for plane in range(8)
    ]
    return [
        *table("pi_truth", truth, 8),
        *table("linear_masks", masks, 64),
        *table("round_constants", constants, 64),
    ]


def belt_block() -> list[str]:
    """belt_block.c works on the four bytes of a word at once, so each entry fills all four."""
    states = stb_constants.belt_low_nibble_states()
    polynomials = stb_constants.belt_high_nibble_polynomials()
    return [
        *table("low_nibble_states", [0x01010101 * byte for byte in states], 32),
        *table("high_nibble_polynomials", [0x01010101 * byte for byte in polynomials], 32),
    ]


def belt() -> list[str]:
    sbox = stb_constants.belt_sbox()
    words = [int.from_bytes(sbox[i : i + 4], "little") for i in range(0, 32, 4)]
    return start("belt_hash", words, 32)


def bash() -> list[str]:
    return [
        *table("round_constants", stb_constants.bash_round_constants(), 64),
        *table("rotations", [count for row in stb_constants.BASH_ROTATIONS for count in row], 8),
        *table("destination", [stb_constants.BASH_SOURCES.index(lane) for lane in range(24)], 8),
    ]


def render() -> dict[str, str]:
    families = (
        ("bash", "bash-f in STB 34.101.77", bash()),
        ("belt", "belt-hash in STB 34.101.31", belt()),
        ("belt_block", "belt-block's S-box in STB 34.101.31", belt_block()),
        ("blake2s", "RFC 7693 sections 2.6 and 2.7", blake2s()),
        ("keccak", "FIPS 202 section 3.2", keccak()),
        ("ripemd160", "RIPEMD-160", ripemd160()),
        ("sha1", "FIPS 180-4 sections 4.2.1 and 5.3.1", sha1()),
        ("sha256", "FIPS 180-4 sections 4.2.2 and 5.3", sha256()),
        ("sha512", "FIPS 180-4 sections 4.2.3 and 5.3", sha512()),
        ("sm3", "GB/T 32905-2016", sm3()),
        ("streebog", "RFC 6986 section 6, as bit planes", streebog()),
    )
    return {
        f"src/hash/generated/{name}_constants.h": c_text.header(
            f"The constants of {standard}.",
            f"ECC99_HASH_GENERATED_{name.upper()}_CONSTANTS_H",
            lines[:-1],
        )
        for name, standard, lines in families
    }
