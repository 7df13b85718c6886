"""A hashlib-style constructor for each of ecc99's hashes, using hashlib itself where possible."""

from __future__ import annotations

import functools
import hashlib
from typing import Any, Callable

from generator.curves.curve_list import GeneratorError
from generator.emit.hash_constants import LISTED
from generator.models import stb_hashes

Hash = Callable[..., Any]


@functools.cache
def _digest_size(function: Callable[[bytes], bytes]) -> int:
    return len(function(b""))


class _Buffered:
    """Makes a function of the whole message look like one of hashlib's objects."""

    def __init__(self, function: Callable[[bytes], bytes], block_size: int, data: bytes = b""):
        self._function, self.block_size, self._data = function, block_size, bytes(data)

    @property
    def digest_size(self) -> int:
        return _digest_size(self._function)

    def update(self, data: bytes) -> None:
        self._data += data

    def digest(self) -> bytes:
        return self._function(self._data)

    def copy(self) -> _Buffered:
        return _Buffered(self._function, self.block_size, self._data)


def _from_hashlib(name: str, data: bytes = b"") -> Any:
    # algorithms_available can list a hash that OpenSSL then refuses, as it may RIPEMD-160.
    try:
        return hashlib.new(name, data)
    except ValueError as error:
        raise GeneratorError(f"the known answers need a Python whose hashlib has {name}") from error


@functools.cache
def _streebog_columns() -> list[list[int]]:
    """A table, by byte position in a 64-bit word and by byte value, of Streebog's S-box followed by
    its linear map."""
    pi = [value for row in LISTED["streebog"]["pi"] for value in row]
    rows = [int(word, 16) for line in LISTED["streebog"]["a"] for word in line]
    columns = [[0] * 256 for _ in range(8)]
    for bit, row in enumerate(reversed(rows)):
        for value in range(256):
            columns[bit // 8][value] ^= row * (pi[value] >> bit % 8 & 1)
    return columns


def _lps(state: int) -> int:
    data, result = state.to_bytes(64, "little"), 0
    for word in range(8):
        total = 0
        for column, byte in zip(_streebog_columns(), data[word::8]):
            total ^= column[byte]
        result |= total << 64 * word
    return result


def _streebog_compress(chain: int, block: int, count: int) -> int:
    key, state = _lps(chain ^ count), block
    for constant in LISTED["streebog"]["c"]:
        key, state = _lps(key ^ int(constant, 16)), _lps(state ^ key)
    return state ^ key ^ chain ^ block


def _streebog(size: int, data: bytes) -> bytes:
    """Streebog (RFC 6986), which hashlib lacks."""
    chain = int.from_bytes(b"\1" * 64, "little") if size == 32 else 0
    padded, total = data + b"\1", 0
    for start in range(0, len(padded), 64):
        block = int.from_bytes(padded[start : start + 64], "little")
        chain = _streebog_compress(chain, block, 8 * start)
        total += block
    for block in (8 * len(data), total % 2**512):
        chain = _streebog_compress(chain, block, 0)
    return chain.to_bytes(64, "little")[-size:]


def _stand_in(data: bytes) -> bytes:
    state, output = 1, []
    for byte in data + bytes(32):
        state = (state ^ byte) * 0x2F0B4C47 % 2**32
        state ^= state >> 15
        output.append(state >> 24)
    return bytes(output[-32:])


def _model(function: Callable[[bytes], bytes], block_size: int) -> Hash:
    return functools.partial(_Buffered, function, block_size)


def _shake(constructor: Hash, size: int) -> Hash:
    return _model(lambda data: constructor(data).digest(size), constructor().block_size)


# The model of ecc99_stand_in_hash in src/self_test/known_answer.c. That is not a cryptographic
# hash: it lets the self-tests sign whichever hashes the build has.
STAND_IN = _model(_stand_in, 64)

# The keys are ecc99's names. SHA-256 is first because ecc99_self_test tests the first hash that the
# build has.
HASHES: dict[str, Hash] = {
    **{
        name: functools.partial(_from_hashlib, name)
        for name in (
            *("sha256", "sha224", "sha384", "sha512", "sha512_224", "sha512_256"),
            *("sha3_224", "sha3_256", "sha3_384", "sha3_512", "sm3", "ripemd160", "sha1"),
        )
    },
    "shake128": _shake(hashlib.shake_128, 32),
    "shake256": _shake(hashlib.shake_256, 114),
    "blake2s_256": hashlib.blake2s,
    "blake2s_160": functools.partial(hashlib.blake2s, digest_size=20),
    "streebog256": _model(functools.partial(_streebog, 32), 64),
    "streebog512": _model(functools.partial(_streebog, 64), 64),
    "belt_hash": _model(stb_hashes.belt_hash, 32),
    **{
        f"bash{8 * size}": _model(
            functools.partial(stb_hashes.bash, size), stb_hashes.bash_rate(size)
        )
        for size in (28, 32, 48, 64)
    },
}
