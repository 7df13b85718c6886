"""The one list of the hashes, and what follows from it: their selection, sizes and names."""

from __future__ import annotations

from dataclasses import dataclass

from . import c_text


@dataclass(frozen=True)
class Hash:
    name: str
    digest_size: int
    block_size: int
    libecc_id: int = 0
    aliases: tuple[str, ...] = ()
    state: str = ""  # the family, if it needs room of its own in ecc99_hash_state
    default: bool = True

    @property
    def macro(self) -> str:
        return f"ECC99_WITH_{self.name}"


HASHES = (
    Hash("SHA224", 28, 64, 1, ("SHA2-224",)),
    Hash("SHA256", 32, 64, 2, ("SHA2-256",)),
    Hash("SHA384", 48, 128, 3, ("SHA2-384",), "SHA512"),
    Hash("SHA512", 64, 128, 4, ("SHA2-512",), "SHA512"),
    Hash("SHA512_224", 28, 128, 9, ("SHA512/224", "SHA2-512/224"), "SHA512"),
    Hash("SHA512_256", 32, 128, 10, ("SHA512/256", "SHA2-512/256"), "SHA512"),
    Hash("SHA3_224", 28, 144, 5, state="KECCAK"),
    Hash("SHA3_256", 32, 136, 6, state="KECCAK"),
    Hash("SHA3_384", 48, 104, 7, state="KECCAK"),
    Hash("SHA3_512", 64, 72, 8, state="KECCAK"),
    Hash("SHAKE128", 32, 168, state="KECCAK"),
    Hash("SHAKE256", 114, 136, 12, state="KECCAK"),
    Hash("BLAKE2S_256", 32, 64, aliases=("BLAKE2S",)),
    Hash("BLAKE2S_160", 20, 64),
    Hash("SM3", 32, 64, 11),
    Hash("STREEBOG256", 32, 64, 13, state="STREEBOG"),
    Hash("STREEBOG512", 64, 64, 14, state="STREEBOG"),
    Hash("RIPEMD160", 20, 64, 15, ("RMD160",)),
    Hash("SHA1", 20, 64, default=False),
)

# Collisions of a shorter digest cost under 2^112.
LEAST_STRONG_SIZE = 28


def _digest_room(hash_: Hash) -> int:
    """Rounded up, so that a program's own hash of a common size fits."""
    return next((room for room in (32, 64) if hash_.digest_size <= room), hash_.digest_size)


def _block_room(hash_: Hash) -> int:
    """The stack wipers are sized by this, and a sponge's frames are large whatever its rate."""
    return max(hash_.block_size, 144) if hash_.state == "KECCAK" else hash_.block_size


def _selection_header() -> str:
    lines = [
        "#if defined(ECC99_DEFAULT_HASHES) || defined(ECC99_ALL_HASHES)",
        *(f"#define {x.macro}" for x in HASHES if x.default),
        "#endif",
        *c_text.when("ECC99_ALL_HASHES", (f"#define {x.macro}" for x in HASHES if not x.default)),
        "",
    ]
    for state in dict.fromkeys(x.state for x in HASHES if x.state):
        lines += c_text.flag(f"ECC99_ANY_{state}", (x.macro for x in HASHES if x.state == state))
    lines += c_text.largest("ECC99_MAX_DIGEST_SIZE", {x.macro: _digest_room(x) for x in HASHES})
    lines += c_text.largest("ECC99_MAX_BLOCK_SIZE", {x.macro: _block_room(x) for x in HASHES})
    summary = "The hashes of this configuration and the sizes that follow from them."
    return c_text.header(summary, "ECC99_GENERATED_HASH_SELECTION_H", lines)


def _info_row(hash_: Hash) -> list[str]:
    flags = "ECC99_HASH_WEAK" if hash_.digest_size < LEAST_STRONG_SIZE else 0
    names = f'"{hash_.name}", "{" ".join(hash_.aliases)}"'
    row = f"    {{&ecc99_{hash_.name.lower()}, {names}, {hash_.libecc_id}, {flags}}},"
    return c_text.when(hash_.macro, [row])


def render() -> dict[str, str]:
    rows = [line for hash_ in HASHES for line in _info_row(hash_)]
    return {
        "include/ecc99/generated/hash_selection.h": _selection_header(),
        "src/hash/generated/hash_table.h": c_text.source(
            "The names and identifiers of the configured hashes.",
            ["static const ecc99_hash_info hash_table[] = {", *rows, "};"],
        ),
        "scripts/make/generated/hash_names.txt": "".join(
            " ".join((x.name.lower(), *x.aliases)) + "\n" for x in HASHES
        ),
    }
