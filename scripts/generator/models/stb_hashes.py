"""belt and bash (STB 34.101.31 and .77), as the standards write them. Not constant-time.

`make conformance` checks these models against the standards' examples.
"""

from __future__ import annotations

import struct

from generator.emit import stb_constants

SBOX = stb_constants.belt_sbox()
_BASH_CONSTANTS = stb_constants.bash_round_constants()
_WORD, _LANE = 2**32 - 1, 2**64 - 1


def xor(*strings: bytes) -> bytes:
    """The exclusive or of strings of 16 bytes."""
    total = 0
    for string in strings:
        total ^= int.from_bytes(string, "little")
    return total.to_bytes(16, "little")


def _g(x: int, count: int) -> int:
    x = int.from_bytes((x & _WORD).to_bytes(4, "little").translate(SBOX), "little")
    return (x << count | x >> 32 - count) & _WORD


def belt_block(block: bytes, key: bytes) -> bytes:
    a, b, c, d = struct.unpack("<4I", block)
    words = struct.unpack("<8I", key) * 7
    for i in range(8):
        k = words[7 * i : 7 * i + 7]
        b ^= _g(a + k[0], 5)
        c ^= _g(d + k[1], 21)
        a -= _g(b + k[2], 13)
        e = _g(b + c + k[3], 21) ^ i + 1
        b, c = b + e, c - e
        d += _g(c + k[4], 13)
        b ^= _g(a + k[5], 21)
        c ^= _g(d + k[6], 5)
        a, b, c, d = b & _WORD, d & _WORD, a & _WORD, c & _WORD
    return struct.pack("<4I", b, d, a, c)


def _belt_compress(x: bytes, h: bytes) -> tuple[bytes, bytes]:
    x1, x2, h1, h2 = x[:16], x[16:], h[:16], h[16:]
    t = xor(belt_block(xor(h1, h2), x), h1, h2)
    return t, xor(belt_block(x1, t + h2), x1) + xor(belt_block(x2, xor(t, b"\xff" * 16) + h1), x2)


def belt_hash(data: bytes) -> bytes:
    h, total = SBOX[:32], bytes(16)
    for start in range(0, len(data), 32):
        t, h = _belt_compress(data[start : start + 32].ljust(32, b"\0"), h)
        total = xor(total, t)
    return _belt_compress((8 * len(data)).to_bytes(16, "little") + total, h)[1]


def bash_f(state: bytes) -> bytes:
    s = list(struct.unpack("<24Q", state))
    for constant in _BASH_CONSTANTS:
        for j, (m1, n1, m2, n2) in enumerate(stb_constants.BASH_ROTATIONS):
            w0, w1, w2 = s[j::8]
            a = w0 ^ w1 ^ w2
            t = w1 ^ (a << n1 | a >> 64 - n1) & _LANE
            b = t ^ (w0 << m1 | w0 >> 64 - m1) & _LANE
            c = w2 ^ ((w2 << m2 | w2 >> 64 - m2) ^ (t << n2 | t >> 64 - n2)) & _LANE
            s[j::8] = a ^ (b | c ^ _LANE), b ^ (a | c), c ^ (a & b)
        s = [s[source] for source in stb_constants.BASH_SOURCES]
        s[23] ^= constant
    return struct.pack("<24Q", *s)


def bash_rate(size: int) -> int:
    return 192 - 2 * size


def bash(size: int, data: bytes) -> bytes:
    rate, padded = bash_rate(size), data + b"\x40"
    state = bytes(184) + size.to_bytes(8, "little")
    for start in range(0, len(padded), rate):
        state = bash_f(padded[start : start + rate].ljust(rate, b"\0") + state[rate:])
    return state[:size]
