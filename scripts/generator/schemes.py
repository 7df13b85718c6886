"""The one list of the signature and key agreement schemes.

A scheme's row holds what must be known before its code is compiled: its names and numbers, the
curves and hash that it needs, the properties that decide the size of keys and contexts, and how
ec_utils treats it. The rest of the scheme's object is written in C, in its family's folder.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from generator.curves.curve_list import GeneratorError


@dataclass(frozen=True)
class ToolTraits:
    """How ec_utils treats a scheme. The defaults suit most schemes."""

    default_on_curves: tuple[str, ...] = ()  # their keys get the scheme when --scheme is left out
    is_general_default: bool = False  # the same, for all the curves that no row names
    # In place of SHA-2: the hashes for an order of up to 256 bits, up to 384 bits, and more.
    default_hashes: tuple[str, ...] = ()
    default_context: str = ""
    has_der: bool = False  # signatures can also be written as a DER sequence of r and s
    has_inverse_key: bool = False  # the public key is G / x, not x * G
    needs_proofs: bool = False  # keys in an aggregate need proofs of possession
    needs_distinct_messages: bool = False  # the messages in an aggregate must all differ
    libecc_refuses_context: bool = False  # libecc fails to sign with ADATA, rather than ignoring it
    mismatch_advice: str = ""  # a likely cause, shown when a signature does not verify
    hash_advice: str = ""  # the reason, shown when the scheme refuses to sign with a hash


@dataclass(frozen=True)
class Scheme:
    name: str
    family: str  # schemes of one family share their code and their ecc99_FAMILY_..._ops
    aliases: tuple[str, ...] = ()  # if libecc has another name for the scheme, that comes first
    libecc_id: int = 0  # in libecc's files; 0 if libecc lacks the scheme

    # These become members of struct ecc99_scheme, and src/keys/scheme.h explains each. A scheme
    # that takes its nonce from ecc99_nonce_separated needs a nonce_id that no other scheme has.
    # Changing a nonce_id changes the scheme's deterministic signatures.
    nonce_id: tuple[int, int] | None = None
    max_context: int = 0
    agrees: bool = False
    two_pass: bool = False
    prehashes: bool = False
    keeps_public_key: bool = False

    # Whether the family defines its key operations with ECC99_DEFINE_NUMBER_KEYS. A build that has
    # only such schemes calls those operations directly, without a dispatch table.
    number_keys: bool = False

    # Each mark M defines a macro ECC99_ANY_M, which is 1 if the build has a scheme with that mark.
    marks: tuple[str, ...] = ()

    tool: ToolTraits = ToolTraits()

    @property
    def symbol(self) -> str:
        return self.name.lower()

    @property
    def macro(self) -> str:
        return f"ECC99_WITH_{self.name.upper()}"


@dataclass(frozen=True)
class Group:
    """Schemes that need the same curves and hash in a build."""

    subject: str  # begins the #error for a build that lacks the curve or the hash
    schemes: tuple[Scheme, ...]
    curve: str = ""  # their only curve, if they have one
    kind: str = ""  # otherwise the curves that suit, as a key of CURVE_KINDS
    hash: str = ""  # their only hash, if they have one
    inner_hash: str = ""  # a hash that they use besides the one that the caller chooses
    eddsa_size: int = 0  # the size in bytes of the seed in their private keys


# For each kind of curve, the preprocessor condition that the build has one.
CURVE_KINDS = {
    "a Weierstrass curve": "ECC99_ANY_WEIERSTRASS",
    "a Weierstrass or Edwards curve": "(ECC99_ANY_WEIERSTRASS || ECC99_ANY_EDWARDS)",
    "a curve with a pairing": "ECC99_ANY_PAIRING",
}

# The length of SM2's identity, in bits, must fit two bytes.
_LONGEST_IDENTITY = 0xFFFF // 8

# Room for an OID and DBIGN's extra input. Within it, DER gives every length in one byte.
_BIGN_CONTEXT = 128

_BIGN_CURVES = ("BIGN256V1", "BIGN384V1", "BIGN512V1")
_BIGN_HASHES = ("BELT_HASH", "BASH384", "BASH512")
_BIGN_MARKS = ("BIGN", "OID_CONTEXT", "SETTING_CHECK")


def _eddsa(
    name: str, alias: str, libecc_id: int, max_context: int, default_on_curve: str = ""
) -> Scheme:
    prehashes = name.endswith("ph")
    return Scheme(
        name,
        "eddsa",
        (alias,),
        libecc_id,
        max_context=max_context,
        two_pass=not prehashes,
        prehashes=prehashes,
        keeps_public_key=True,
        marks=("BATCH",),
        tool=ToolTraits(default_on_curves=(default_on_curve,) if default_on_curve else ()),
    )


def _bls(variant: str, kind: str) -> Scheme:
    marks = ("BLS", f"BLS_{variant}")
    tool = ToolTraits(needs_proofs=kind == "POP", needs_distinct_messages=kind == "BASIC")
    return Scheme(
        f"BLS_{variant}_{kind}", "bls", keeps_public_key=kind == "AUG", marks=marks, tool=tool
    )


GROUPS = (
    Group(
        "ECDSA, SM2 and the ISO 14888-3 schemes need",
        (
            Scheme(
                "ECDSA",
                "ecdsa",
                libecc_id=1,
                number_keys=True,
                tool=ToolTraits(is_general_default=True, has_der=True),
            ),
            Scheme(
                "ECKCDSA",
                "eckcdsa",
                libecc_id=2,
                nonce_id=(2, 0),
                keeps_public_key=True,
                tool=ToolTraits(has_inverse_key=True),
            ),
            Scheme("ECSDSA", "ecsdsa", (), 3, nonce_id=(3, 0), two_pass=True, number_keys=True),
            Scheme("ECOSDSA", "ecsdsa", (), 4, nonce_id=(4, 1), two_pass=True, number_keys=True),
            Scheme("ECFSDSA", "ecfsdsa", (), 5, nonce_id=(5, 0), two_pass=True, number_keys=True),
            Scheme(
                "ECGDSA", "ecgdsa", (), 6, nonce_id=(6, 0), tool=ToolTraits(has_inverse_key=True)
            ),
            Scheme(
                "ECRDSA",
                "ecrdsa",
                libecc_id=7,
                nonce_id=(7, 0),
                number_keys=True,
                tool=ToolTraits(
                    mismatch_advice="if libecc made it before August 2021, the scheme is "
                    "ECRDSA_ISO; if OpenSSL's GOST engine did, it is GOST"
                ),
            ),
            Scheme("ECRDSA_ISO", "ecrdsa", (), 7, nonce_id=(7, 1), number_keys=True),
            Scheme(
                "GOST",
                "ecrdsa",
                nonce_id=(7, 2),
                number_keys=True,
                marks=("GOST",),
                tool=ToolTraits(default_hashes=("STREEBOG256", "STREEBOG512", "STREEBOG512")),
            ),
            Scheme(
                "SM2",
                "sm2",
                libecc_id=8,
                nonce_id=(8, 0),
                max_context=_LONGEST_IDENTITY,
                keeps_public_key=True,
                tool=ToolTraits(
                    default_on_curves=("sm2p256v1",),
                    default_hashes=("SM3", "SM3", "SM3"),
                    default_context="1234567812345678",  # the customary identity
                    has_der=True,
                ),
            ),
        ),
        kind="a Weierstrass curve",
    ),
    Group(
        "BIGN and DBIGN need",
        (
            Scheme(
                "BIGN",
                "bign",
                libecc_id=18,
                nonce_id=(18, 0),
                max_context=_BIGN_CONTEXT,
                number_keys=True,
                marks=_BIGN_MARKS,
                tool=ToolTraits(default_on_curves=_BIGN_CURVES, default_hashes=_BIGN_HASHES),
            ),
            Scheme(
                "DBIGN",
                "dbign",
                libecc_id=19,
                max_context=_BIGN_CONTEXT,
                number_keys=True,
                marks=_BIGN_MARKS,
                tool=ToolTraits(
                    default_hashes=_BIGN_HASHES,
                    hash_advice="its nonce would be shorter than the curve's order, which reveals "
                    "the key; use a hash as long as the order, or the scheme BIGN",
                ),
            ),
        ),
        kind="a Weierstrass curve",
        inner_hash="belt_hash",
    ),
    Group(
        "BIP340 needs",
        (
            Scheme(
                "BIP340",
                "bip340",
                ("BIP0340",),
                libecc_id=20,
                two_pass=True,
                keeps_public_key=True,
                number_keys=True,
                marks=("BATCH",),
                tool=ToolTraits(libecc_refuses_context=True),
            ),
        ),
        curve="secp256k1",
        hash="sha256",
    ),
    Group(
        "Ed25519 needs",
        (
            _eddsa(
                "Ed25519", "EDDSA25519", libecc_id=9, max_context=0, default_on_curve="edwards25519"
            ),
            _eddsa("Ed25519ctx", "EDDSA25519CTX", libecc_id=10, max_context=255),
            _eddsa("Ed25519ph", "EDDSA25519PH", libecc_id=11, max_context=255),
        ),
        curve="edwards25519",
        hash="sha512",
        eddsa_size=32,
    ),
    Group(
        "Ed448 needs",
        (
            _eddsa(
                "Ed448", "EDDSA448", libecc_id=12, max_context=255, default_on_curve="edwards448"
            ),
            _eddsa("Ed448ph", "EDDSA448PH", libecc_id=13, max_context=255),
        ),
        curve="edwards448",
        hash="shake256",
        eddsa_size=57,
    ),
    Group(
        "BLS needs",
        tuple(
            _bls(variant, kind)
            for variant in ("MINPK", "MINSIG")
            for kind in ("BASIC", "AUG", "POP")
        ),
        kind="a curve with a pairing",
        hash="sha256",
    ),
    Group(
        "ECDH needs",
        (
            Scheme(
                "ECDH",
                "ecdh",
                ("ECCCDH",),
                15,
                agrees=True,
                number_keys=True,
                tool=ToolTraits(is_general_default=True),
            ),
        ),
        kind="a Weierstrass or Edwards curve",
    ),
    Group(
        "X25519 needs",
        (
            Scheme(
                "X25519",
                "xdh",
                (),
                16,
                agrees=True,
                tool=ToolTraits(default_on_curves=("curve25519",)),
            ),
        ),
        curve="curve25519",
    ),
    Group(
        "X448 needs",
        (
            Scheme(
                "X448", "xdh", (), 17, agrees=True, tool=ToolTraits(default_on_curves=("curve448",))
            ),
        ),
        curve="curve448",
    ),
)

SCHEMES = tuple(scheme for group in GROUPS for scheme in group.schemes)

# SCHEMES also selects RSA verification and certificates. They have no scheme object, since they
# have no keys on a curve, and each only defines its ECC99_WITH_ macro.
WITHOUT_OBJECT = ("rsa", "x509")


def check(schemes: Sequence[Scheme]) -> None:
    _check_nonce_ids(schemes)
    _check_defaults(schemes)


def _check_defaults(schemes: Sequence[Scheme]) -> None:
    """The tool takes the first row that matches, so a second would be ignored silently."""
    general = sorted(x.agrees for x in schemes if x.tool.is_general_default)
    if general != [False, True]:
        raise GeneratorError("signatures and key agreement each need one general default")
    curves = [curve for x in schemes for curve in x.tool.default_on_curves]
    for curve in curves:
        if curves.count(curve) > 1:
            raise GeneratorError(f"{curve} has two default schemes")


def _check_nonce_ids(schemes: Sequence[Scheme]) -> None:
    """Two schemes must never derive the same nonce: their two signatures would reveal the key."""
    owners: dict[tuple[int, int], str] = {}
    for scheme in schemes:
        if scheme.nonce_id is None:
            continue
        if not (1 <= scheme.nonce_id[0] <= 255 and 0 <= scheme.nonce_id[1] <= 255):
            raise GeneratorError(f"{scheme.name} needs a nonce id of two bytes, the first not 0")
        owner = owners.setdefault(scheme.nonce_id, scheme.name)
        if owner != scheme.name:
            raise GeneratorError(f"{scheme.name} has the nonce id of {owner}")
