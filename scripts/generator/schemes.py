"""The one list of the signature and key agreement schemes."""

from __future__ import annotations

import enum
from collections.abc import Iterable
from dataclasses import dataclass

from .curves import GeneratorError


class Trait(enum.Flag):
    """The flags of src/sig/scheme.h, which says what each means."""

    NONE = 0
    TWO_PASS = enum.auto()
    HASHES_KEY = enum.auto()
    INVERSE_KEY = enum.auto()
    PREHASH = enum.auto()
    NEEDS_CONTEXT = enum.auto()
    VARIANT = enum.auto()
    AUGMENTED = enum.auto()
    NEEDS_PROOF = enum.auto()


@dataclass(frozen=True)
class Scheme:
    name: str
    family: str  # those that share their code, in src/sig/FAMILY.c; or AGREEMENT
    libecc_id: int = 0
    traits: Trait = Trait.NONE
    max_context: int = 0
    aliases: tuple[str, ...] = ()

    @property
    def symbol(self) -> str:
        return self.name.lower()

    @property
    def macro(self) -> str:
        return f"ECC99_WITH_{self.name.upper()}"


@dataclass(frozen=True)
class Group:
    """Schemes that need the same of a configuration."""

    subject: str  # begins the message for a configuration that lacks it
    schemes: tuple[Scheme, ...]
    curve: str = ""  # their only curve; or else the kinds that suit, as a key of CURVE_KINDS
    kind: str = ""
    hash: str = ""  # their only hash
    keys: str = ""  # whose ecc99_KEYS_decode_key and _encode_key they use in place of SEC 1's
    eddsa_size: int = 0


AGREEMENT = "agreement"

# A condition of the preprocessor for each.
CURVE_KINDS = {
    "a Weierstrass curve": "ECC99_ANY_WEIERSTRASS",
    "a Weierstrass or Edwards curve": "(ECC99_ANY_WEIERSTRASS || ECC99_ANY_EDWARDS)",
    "a BN or BLS12 curve": "ECC99_ANY_PAIRING",
}

# The families whose verification has an equation that a batch can sum.
BATCH_FAMILIES = ("bip340", "eddsa")

_PURE = Trait.HASHES_KEY | Trait.TWO_PASS
_PREHASHED = Trait.HASHES_KEY | Trait.PREHASH
_AUGMENTED = Trait.HASHES_KEY | Trait.AUGMENTED

GROUPS = (
    Group(
        "ECDSA, SM2 and the ISO 14888-3 schemes need",
        (
            Scheme("ECDSA", "ecdsa", 1),
            Scheme("ECKCDSA", "eckcdsa", 2, Trait.HASHES_KEY | Trait.INVERSE_KEY),
            Scheme("ECSDSA", "ecsdsa", 3, Trait.TWO_PASS),
            Scheme("ECOSDSA", "ecsdsa", 4, Trait.TWO_PASS | Trait.VARIANT),
            Scheme("ECFSDSA", "ecfsdsa", 5, Trait.TWO_PASS),
            Scheme("ECGDSA", "ecgdsa", 6, Trait.INVERSE_KEY),
            Scheme("ECRDSA", "ecrdsa", 7),
            Scheme("ECRDSA_ISO", "ecrdsa", 7, Trait.VARIANT),
            # The identity's length in bits must fit two bytes.
            Scheme("SM2", "sm2", 8, Trait.HASHES_KEY, 0xFFFF // 8),
        ),
        kind="a Weierstrass curve",
    ),
    Group(
        "BIP340 needs",
        (Scheme("BIP340", "bip340", 20, _PURE, aliases=("BIP0340",)),),
        curve="secp256k1",
        hash="sha256",
        keys="bip340",
    ),
    Group(
        "Ed25519 needs",
        (
            Scheme("Ed25519", "eddsa", 9, _PURE, 0, ("EDDSA25519",)),
            Scheme("Ed25519ctx", "eddsa", 10, _PURE | Trait.NEEDS_CONTEXT, 255, ("EDDSA25519CTX",)),
            Scheme("Ed25519ph", "eddsa", 11, _PREHASHED, 255, ("EDDSA25519PH",)),
        ),
        curve="edwards25519",
        hash="sha512",
        keys="eddsa",
        eddsa_size=32,
    ),
    Group(
        "Ed448 needs",
        (
            Scheme("Ed448", "eddsa", 12, _PURE, 255, ("EDDSA448",)),
            Scheme("Ed448ph", "eddsa", 13, _PREHASHED, 255, ("EDDSA448PH",)),
        ),
        curve="edwards448",
        hash="shake256",
        keys="eddsa",
        eddsa_size=57,
    ),
    Group(
        "BLS needs",
        (
            Scheme("BLS_MINPK_BASIC", "bls"),
            Scheme("BLS_MINPK_AUG", "bls", traits=_AUGMENTED),
            Scheme("BLS_MINPK_POP", "bls", traits=Trait.NEEDS_PROOF),
            Scheme("BLS_MINSIG_BASIC", "bls", traits=Trait.VARIANT),
            Scheme("BLS_MINSIG_AUG", "bls", traits=Trait.VARIANT | _AUGMENTED),
            Scheme("BLS_MINSIG_POP", "bls", traits=Trait.VARIANT | Trait.NEEDS_PROOF),
        ),
        kind="a BN or BLS12 curve",
        hash="sha256",
        keys="bls",
    ),
    Group(
        "ECDH needs",
        (Scheme("ECDH", AGREEMENT, 15, aliases=("ECCCDH",)),),
        kind="a Weierstrass or Edwards curve",
    ),
    Group("X25519 needs", (Scheme("X25519", AGREEMENT, 16),), curve="curve25519", keys="xdh"),
    Group("X448 needs", (Scheme("X448", AGREEMENT, 17),), curve="curve448", keys="xdh"),
)

SCHEMES = tuple(scheme for group in GROUPS for scheme in group.schemes)


def check(schemes: Iterable[Scheme]) -> None:
    """A nonce tells schemes apart by id and variant alone, and two with one nonce give the key
    away. BLS has no nonce, and no libecc file either."""
    owners: dict[tuple[int, bool], str] = {}
    for scheme in (x for x in schemes if x.family != "bls"):
        if not 1 <= scheme.libecc_id <= 255:
            raise GeneratorError(f"{scheme.name} needs an id from 1 to 255")
        owner = owners.setdefault((scheme.libecc_id, Trait.VARIANT in scheme.traits), scheme.name)
        if owner != scheme.name:
            raise GeneratorError(f"{scheme.name} has the id of {owner}, and would share its nonces")
