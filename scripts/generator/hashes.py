"""The list of hashes, and the files generated from it: hash objects, selection macros and names."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from generator.curves.curve_list import GeneratorError
from generator.emit import c_text


@dataclass(frozen=True)
class Hash:
    name: str
    source: str  # the file in src/hash/functions/ that implements it, without ".c"
    digest_size: int
    block_size: int
    libecc_id: int = 0
    aliases: tuple[str, ...] = ()
    default: bool = True

    @property
    def macro(self) -> str:
        return f"ECC99_WITH_{self.name}"


HASHES = (
    Hash("SHA224", "sha256", 28, 64, 1, ("SHA2-224",)),
    Hash("SHA256", "sha256", 32, 64, 2, ("SHA2-256",)),
    Hash("SHA384", "sha512", 48, 128, 3, ("SHA2-384",)),
    Hash("SHA512", "sha512", 64, 128, 4, ("SHA2-512",)),
    Hash("SHA512_224", "sha512", 28, 128, 9, ("SHA512/224", "SHA2-512/224")),
    Hash("SHA512_256", "sha512", 32, 128, 10, ("SHA512/256", "SHA2-512/256")),
    Hash("SHA3_224", "sha3", 28, 144, 5),
    Hash("SHA3_256", "sha3", 32, 136, 6),
    Hash("SHA3_384", "sha3", 48, 104, 7),
    Hash("SHA3_512", "sha3", 64, 72, 8),
    Hash("SHAKE128", "shake", 32, 168),
    Hash("SHAKE256", "shake", 114, 136, 12),
    Hash("BLAKE2S_256", "blake2s", 32, 64, aliases=("BLAKE2S",)),
    Hash("BLAKE2S_160", "blake2s", 20, 64),
    Hash("SM3", "sm3", 32, 64, 11),
    Hash("STREEBOG256", "streebog", 32, 64, 13),
    Hash("STREEBOG512", "streebog", 64, 64, 14),
    Hash("RIPEMD160", "ripemd160", 20, 64, 15, ("RMD160",)),
    Hash("SHA1", "sha1", 20, 64, default=False),
    Hash("BELT_HASH", "belt", 32, 32, 16, default=False),
    Hash("BASH224", "bash", 28, 136, 17, default=False),
    Hash("BASH256", "bash", 32, 128, 18, default=False),
    Hash("BASH384", "bash", 48, 96, 19, default=False),
    Hash("BASH512", "bash", 64, 64, 20, default=False),
)

# The OID of each hash that has one. BIGN signs it, and ec_utils supplies it. SHAKE256's OID is left
# out, because it stands for a digest of 64 bytes and not 114.
_NIST, _STB = "2.16.840.1.101.3.4.2", "1.2.112.0.2.0.34.101"
OIDS = {
    "SHA224": f"{_NIST}.4",
    "SHA256": f"{_NIST}.1",
    "SHA384": f"{_NIST}.2",
    "SHA512": f"{_NIST}.3",
    "SHA512_224": f"{_NIST}.5",
    "SHA512_256": f"{_NIST}.6",
    "SHA3_224": f"{_NIST}.7",
    "SHA3_256": f"{_NIST}.8",
    "SHA3_384": f"{_NIST}.9",
    "SHA3_512": f"{_NIST}.10",
    "SHAKE128": f"{_NIST}.11",
    "BLAKE2S_256": "1.3.6.1.4.1.1722.12.2.2.8",
    "SM3": "1.2.156.10197.1.401",
    "STREEBOG256": "1.2.643.7.1.1.2.2",
    "STREEBOG512": "1.2.643.7.1.1.2.3",
    "RIPEMD160": "1.3.36.3.2.1",
    "SHA1": "1.3.14.3.2.26",
    "BELT_HASH": f"{_STB}.31.81",
    "BASH256": f"{_STB}.77.11",
    "BASH384": f"{_STB}.77.12",
    "BASH512": f"{_STB}.77.13",
}

KECCAK = ("sha3", "shake")
SPONGES = (*KECCAK, "bash")

# The sources for which ecc99_hash_state grows. Every other hash must fit in a chaining value and a
# block of the PLAIN sizes.
WITH_OWN_ROOM = ("sha512", "streebog", *SPONGES)
PLAIN_CHAIN_SIZE, PLAIN_BLOCK_SIZE = 32, 64

# The arguments of each source's init function. A source that is not listed here takes its initial
# chaining value, CHAIN_START.
INIT_ARGUMENTS = {
    "sha3": "{block}",
    "shake": "{block}",
    "blake2s": "{size}",
    "streebog": "{size}",
    "bash": "{size}, {block}",
}
CHAIN_START = "{name}_start, sizeof {name}_start"

# A hash with a shorter digest is marked weak: finding a collision costs less than 2^112.
LEAST_STRONG_SIZE = 28


def check(hashes: Iterable[Hash]) -> None:
    for hash_ in (x for x in hashes if x.source not in WITH_OWN_ROOM):
        if hash_.digest_size > PLAIN_CHAIN_SIZE or hash_.block_size > PLAIN_BLOCK_SIZE:
            raise GeneratorError(f"{hash_.name} needs room of its own in ecc99_hash_state")


def _digest_room(hash_: Hash) -> int:
    """The digest size to reserve for a hash. It is rounded up to 32 or 64 bytes, so that a hash
    which the program supplies also fits if it has one of those sizes."""
    return next((room for room in (32, 64) if hash_.digest_size <= room), hash_.digest_size)


def _block_room(hash_: Hash) -> int:
    """The block size to reserve for a hash. The depth of stack wiping is derived from it, and
    a sponge has large stack frames whatever its rate, so it counts as at least 144 bytes.
    Any other hash counts as at least the plain block, which engines and the self tests need."""
    return max(hash_.block_size, 144 if hash_.source in SPONGES else PLAIN_BLOCK_SIZE)


def _selection_header() -> str:
    lines = [
        "#if defined(ECC99_DEFAULT_HASHES) || defined(ECC99_ALL_HASHES)",
        *(f"#define {x.macro}" for x in HASHES if x.default),
        "#endif",
        *c_text.when("ECC99_ALL_HASHES", (f"#define {x.macro}" for x in HASHES if not x.default)),
        "",
    ]
    for kind, sources in ({x.source: (x.source,) for x in HASHES} | {"keccak": KECCAK}).items():
        members = (x.macro for x in HASHES if x.source in sources)
        lines += c_text.flag(f"ECC99_ANY_{kind.upper()}", c_text.any_defined(members))
    for name, room in (("DIGEST", _digest_room), ("BLOCK", _block_room)):
        rooms = {x.macro: room(x) for x in HASHES}
        least = f"#define ECC99_MAX_{name}_SIZE {min(rooms.values())}"
        lines += c_text.largest(f"ECC99_MAX_{name}_SIZE", rooms, least)
    summary = "Which hashes this configuration has, and their largest digest and block sizes."
    return c_text.header(summary, "ECC99_GENERATED_HASH_SELECTION_H", lines)


def _object(hash_: Hash) -> list[str]:
    name, size, block = hash_.name.lower(), hash_.digest_size, hash_.block_size
    arguments = INIT_ARGUMENTS.get(hash_.source, CHAIN_START).format(
        name=name, size=size, block=block
    )
    update = "ecc99_sponge_update" if hash_.source in KECCAK else "update"
    lines = [
        f"static void ecc99_{name}_init(ecc99_hash_state *state)",
        "{",
        f"    init(state, {arguments});",
        "}",
        "",
        f"static void ecc99_{name}_final(uint8_t *digest, ecc99_hash_state *state)",
        "{",
        f"    final(digest, {size}, state);",
        "}",
        "",
        f"const ecc99_hash ecc99_{name} = {{",
        f"    {size}, {block}, ecc99_{name}_init, {update}, ecc99_{name}_final, NULL,",
        f"    &ecc99_{name}, ECC99_HASH_ID_{name},",
        "};",
    ]
    return ["", *c_text.when(hash_.macro, lines)]


def _object_files() -> dict[str, str]:
    return {
        f"src/hash/generated/{source}_hashes.h": c_text.source(
            f"The ecc99_hash objects of hash/functions/{source}.c, which includes this file.",
            [
                '#include "hash/generated/hash_ids.h"',
                *(line for x in HASHES if x.source == source for line in _object(x)),
            ],
        )
        for source in (x.source for x in HASHES)
    }


def _id_row(hash_: Hash) -> list[str]:
    """Tables are indexed by these numbers, so a hash outside the default set has one only in a
    build that has the hash. SHA-1 always has one, by which signing code refuses it."""
    row = [f"    ECC99_HASH_ID_{hash_.name.lower()},"]
    return row if hash_.default or hash_.name == "SHA1" else c_text.when(hash_.macro, row)


def _oid_table() -> str:
    rows = (f'    {{"{name}", "{oid}"}},' for name, oid in OIDS.items())
    return c_text.source(
        "The OID of each hash that has one, whether or not this build has the hash.",
        ["static const hash_oid hash_oids[] = {", *rows, "};"],
    )


def _ids_header() -> str:
    lines = [
        "typedef enum {",
        "    ECC99_HASH_ID_ENGINE, /* a hash that the program supplies */",
        *(line for x in HASHES for line in _id_row(x)),
        "    ECC99_HASH_ID_COUNT",
        "} ecc99_hash_id_value;",
    ]
    summary = "A number for each hash, so that code can tell them apart without linking them."
    return c_text.header(summary, "ECC99_HASH_GENERATED_HASH_IDS_H", lines)


def _info_row(hash_: Hash) -> list[str]:
    flags = "ECC99_HASH_WEAK" if hash_.digest_size < LEAST_STRONG_SIZE else 0
    names = f'"{hash_.name}", "{" ".join(hash_.aliases)}"'
    row = f"    {{&ecc99_{hash_.name.lower()}, {names}, {hash_.libecc_id}, {flags}}},"
    return c_text.when(hash_.macro, [row])


def render() -> dict[str, str]:
    check(HASHES)
    rows = [line for hash_ in HASHES for line in _info_row(hash_)]
    return {
        "include/ecc99/generated/hash_selection.h": _selection_header(),
        "src/hash/generated/hash_ids.h": _ids_header(),
        "src/hash/generated/hash_table.h": c_text.source(
            "The names and identifiers of the configured hashes.",
            ["static const ecc99_hash_info hash_table[] = {", *rows, "};"],
        ),
        "src/ec_utils/signing/generated/hash_oid_table.h": _oid_table(),
        "scripts/make/generated/hash_names.txt": c_text.name_table(
            (x.name.lower(), *x.aliases) for x in HASHES
        ),
        **_object_files(),
    }
