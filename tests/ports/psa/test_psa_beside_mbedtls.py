"""Each entry point gives the results and statuses that Mbed TLS gives for the same request."""

import hashlib
from dataclasses import dataclass

import pytest
from psa_calls import (
    BUFFER_TOO_SMALL,
    DETERMINISTIC_ECDSA,
    ECDH,
    ECDSA,
    HASHES,
    INSUFFICIENT_ENTROPY,
    INVALID_ARGUMENT,
    INVALID_SIGNATURE,
    MONTGOMERY,
    MONTGOMERY_CURVES,
    NOT_SUPPORTED,
    P256,
    PAIR,
    PUBLIC,
    PURE_EDDSA,
    SUCCESS,
    WEIERSTRASS_CURVES,
    Party,
)
from support.parameters import BUILT_IN
from support.ports import built, skip_unless_built

SHA256 = HASHES["sha256"]
DIGEST = hashlib.sha256(b"message").digest()

# Mbed TLS 4 dropped these.
ONLY_IN_3 = ("secp192r1", "secp224r1", "secp192k1")


def on(curves, p256m=True):
    cases = [("ecc99", curve) for curve in curves] + [("p256", P256)] * p256m
    return pytest.mark.parametrize("both", cases, indirect=True, ids=lambda c: f"{c[0]}-{c[1]}")


on_every_curve = on(WEIERSTRASS_CURVES + MONTGOMERY_CURVES)


@dataclass
class Both:
    ours: Party
    theirs: Party
    private: bytes
    public: bytes

    @property
    def curve(self):
        return self.ours.curve

    def agree(self, status, *request, **changes):
        """Both give this status, so that a request which both refuse by mistake does not pass."""
        answer = self.ours(*request, **changes)
        assert answer == self.theirs(*request, **changes), (request, changes)
        assert answer.status == status, (request, changes)
        return answer.output

    def passes_on(self, their_statuses, *request, **changes):
        """The driver leaves the request to the core."""
        assert self.ours(*request, **changes).status == NOT_SUPPORTED, (request, changes)
        assert self.theirs(*request, **changes).status in their_statuses, (request, changes)

    def number(self, value):
        return value.to_bytes(self.curve.size, "big")


def seeded_private(curve, rng):
    if curve.family == MONTGOMERY:
        return rng.randbytes(curve.size)
    return rng.randrange(1, BUILT_IN[curve.name].order).to_bytes(curve.size, "big")


@pytest.fixture
def both(request, caller, version, rng):
    who, curve = request.param
    schemes = {"curve25519": ["X25519"], "curve448": ["X448"]}.get(
        curve.name, ["ECDSA", "ECDH", "SHA256"]
    )
    skip_unless_built(curve.name.upper(), *schemes)
    if curve.name in ONLY_IN_3 and not version.startswith("3."):
        pytest.skip(f"Mbed TLS {version} lacks {curve}")
    theirs, private = Party(caller, "mbedtls", curve), seeded_private(curve, rng)
    public = theirs("export_public_key", private).output
    return Both(Party(caller, who, curve), theirs, private, public)


def flipped(data, place):
    changed = bytearray(data)
    changed[place] ^= 1
    return bytes(changed)


def invalid_points(both):
    """Each has the length of a valid one."""
    parameters, y = BUILT_IN[both.curve.name], both.public[1 + both.curve.size :]
    yield flipped(both.public, -1)
    yield b"\4" + bytes(2 * both.curve.size)
    yield b"\4" + both.number(parameters.p) + y


@on_every_curve
def test_import(both):
    for kind, key in ((PAIR, both.private), (PUBLIC, both.public)):
        for bits in (0, both.curve.bits):
            both.agree(SUCCESS, "import_key", key, kind=kind, bits=bits, room=len(key))
        both.agree(BUFFER_TOO_SMALL, "import_key", key, kind=kind, room=len(key) - 1)
        for wrong in (b"", key[:-1], key[1:], key + b"\0", key + b"\0\0"):
            both.agree(INVALID_ARGUMENT, "import_key", wrong, kind=kind)
        both.passes_on((NOT_SUPPORTED, INVALID_ARGUMENT), "import_key", key[:11], kind=kind, bits=0)


@on(WEIERSTRASS_CURVES)
def test_import_checks_ranges_and_points(both):
    order = BUILT_IN[both.curve.name].order
    for value in (1, order - 1):
        both.agree(SUCCESS, "import_key", both.number(value))
    for value in (0, order, 256**both.curve.size - 1):
        both.agree(INVALID_ARGUMENT, "import_key", both.number(value))
    compressed = bytes([2 + both.public[-1] % 2]) + both.public[1 : 1 + both.curve.size]
    for point in (*invalid_points(both), compressed, b"\0", b"\5" + both.public[1:]):
        both.agree(INVALID_ARGUMENT, "import_key", point, kind=PUBLIC)


@on(MONTGOMERY_CURVES, p256m=False)
def test_import_forces_the_bits_of_rfc_7748(both):
    for key in (bytes(both.curve.size), b"\xff" * both.curve.size):
        assert both.agree(SUCCESS, "import_key", key) != key


@on_every_curve
def test_export_public_key(both):
    for kind, key in ((PAIR, both.private), (PUBLIC, both.public)):
        both.agree(SUCCESS, "export_public_key", key, kind=kind, room=len(both.public))
        for room in (0, len(both.public) - 1):
            both.agree(BUFFER_TOO_SMALL, "export_public_key", key, kind=kind, room=room)


@on_every_curve
def test_generate_key(both):
    keys = {both.ours("generate_key", room=both.curve.size).output for _ in range(3)}
    assert len(keys) == 3
    for key in keys:
        assert both.agree(SUCCESS, "import_key", key) == key
    both.agree(BUFFER_TOO_SMALL, "generate_key", room=both.curve.size - 1)
    both.agree(INVALID_ARGUMENT, "generate_key", kind=PUBLIC)
    both.passes_on([NOT_SUPPORTED], "generate_key", bits=100)
    for random in ("failing", "stuck"):
        assert both.ours("generate_key", random=random).status == INSUFFICIENT_ENTROPY


def shared_hashes():
    """Mbed TLS has no SHA-512/t, and Python may have no RIPEMD-160."""
    names = (name for name in HASHES if name.upper() in built() and "512_" not in name)
    return {name: 20 if name == "ripemd160" else hashlib.new(name).digest_size for name in names}


@on(WEIERSTRASS_CURVES)
def test_deterministic_signatures_are_equal(both, rng):
    for name, size in shared_hashes().items():
        alg = DETERMINISTIC_ECDSA + HASHES[name]
        both.agree(SUCCESS, "sign_hash", both.private, alg, rng.randbytes(size))
    alg = DETERMINISTIC_ECDSA + SHA256
    for digest in (b"\xff" * 32, DIGEST[:20]):
        both.agree(SUCCESS, "sign_hash", both.private, alg, digest, room=2 * both.curve.size)


@on(WEIERSTRASS_CURVES)
def test_random_signatures_verify_on_the_other_side(both, rng):
    """ECDSA without a hash takes a digest of any length."""
    longest = max(shared_hashes().values())
    for alg, size in ((ECDSA + SHA256, 32), *((ECDSA, size) for size in (20, 31, 33, 48, 64, 70))):
        digest = rng.randbytes(size)
        if min(size, both.curve.size) > longest:
            both.passes_on([SUCCESS], "sign_hash", both.private, alg, digest)
            signers = [both.theirs]
        else:
            signers = [both.theirs, both.ours]
        for signer in signers:
            signature = signer("sign_hash", both.private, alg, digest).output
            both.agree(SUCCESS, "verify_hash", both.public, alg, digest, signature, kind=PUBLIC)
    twice = {both.ours("sign_hash", both.private, ECDSA, DIGEST).output for _ in range(2)}
    assert len(twice) == 2


@on(WEIERSTRASS_CURVES, p256m=False)
def test_messages(both):
    for name in shared_hashes() if both.curve == P256 else ["sha256"]:
        alg = DETERMINISTIC_ECDSA + HASHES[name]
        for message in (b"", b"message"):
            signature = both.agree(SUCCESS, "sign_message", both.private, alg, message)
            both.agree(SUCCESS, "verify_message", both.public, alg, message, signature, kind=PUBLIC)
        both.agree(INVALID_SIGNATURE, "verify_message", both.private, alg, b"other", signature)
    signature = both.ours("sign_message", both.private, ECDSA + SHA256, b"message").output
    both.agree(SUCCESS, "verify_message", both.private, ECDSA + SHA256, b"message", signature)
    both.agree(BUFFER_TOO_SMALL, "sign_message", both.private, alg, room=2 * both.curve.size - 1)
    both.passes_on([INVALID_ARGUMENT], "sign_message", both.private, ECDSA, b"message")


@on(WEIERSTRASS_CURVES)
def test_signing_refusals(both):
    alg = ECDSA + SHA256
    for room in (0, 2 * both.curve.size - 1):
        both.agree(BUFFER_TOO_SMALL, "sign_hash", both.private, alg, DIGEST, room=room)
    both.agree(INVALID_ARGUMENT, "sign_hash", both.public, alg, DIGEST, kind=PUBLIC)
    failed = both.ours("sign_hash", both.private, alg, DIGEST, random="failing")
    assert failed.status == INSUFFICIENT_ENTROPY


@on(WEIERSTRASS_CURVES)
def test_verification(both):
    alg, order, size = ECDSA + SHA256, BUILT_IN[both.curve.name].order, both.curve.size
    signature = both.theirs("sign_hash", both.private, alg, DIGEST).output
    r, s = signature[:size], signature[size:]
    other_s = both.number(order - int.from_bytes(s, "big"))
    for valid in (signature, r + other_s):
        both.agree(SUCCESS, "verify_hash", both.private, alg, DIGEST, valid)
    both.agree(INVALID_SIGNATURE, "verify_hash", both.private, alg, flipped(DIGEST, 0), signature)
    for wrong in (
        *(flipped(signature, -1), s + r, b"", signature[:-1], signature + b"\0"),
        *(both.number(value) + s for value in (0, order)),
        *(r + both.number(value) for value in (0, order)),
    ):
        both.agree(INVALID_SIGNATURE, "verify_hash", both.public, alg, DIGEST, wrong, kind=PUBLIC)


@on([P256])
def test_digests_that_allow_forgery_are_left_to_the_core(both):
    for digest in (DIGEST[:19], bytes(32)):
        both.passes_on([SUCCESS], "sign_hash", both.private, ECDSA, digest)
        signature = both.theirs("sign_hash", both.private, ECDSA, digest).output
        both.passes_on([SUCCESS], "verify_hash", both.private, ECDSA, digest, signature)


@on_every_curve
def test_key_agreement(both, rng):
    own = seeded_private(both.curve, rng)
    both.agree(SUCCESS, "key_agreement", own, ECDH, both.public, room=both.curve.size)
    both.agree(BUFFER_TOO_SMALL, "key_agreement", own, ECDH, both.public, room=both.curve.size - 1)
    both.agree(INVALID_ARGUMENT, "key_agreement", both.public, ECDH, both.public, kind=PUBLIC)
    if both.curve.family == MONTGOMERY:
        invalid = [bytes(both.curve.size), b"\1".ljust(both.curve.size, b"\0")]
    else:
        invalid = invalid_points(both)
    for peer in (*invalid, b"", both.public[1:], both.public + b"\0"):
        both.agree(INVALID_ARGUMENT, "key_agreement", own, ECDH, peer)


@on(MONTGOMERY_CURVES, p256m=False)
def test_montgomery_keys_that_are_not_reduced(both):
    p = BUILT_IN[both.curve.name].p
    for u in (p + 9, 256**both.curve.size - 1):
        peer = u.to_bytes(both.curve.size, "little")
        both.agree(SUCCESS, "key_agreement", both.private, ECDH, peer)
        both.agree(SUCCESS, "import_key", peer, kind=PUBLIC)


@on(MONTGOMERY_CURVES, p256m=False)
def test_a_montgomery_key_of_small_order(both):
    p = BUILT_IN[both.curve.name].p
    for u in (0, 1, p - 1, p, p + 1):
        both.agree(
            INVALID_ARGUMENT, "import_key", u.to_bytes(both.curve.size, "little"), kind=PUBLIC
        )


@on([P256, *MONTGOMERY_CURVES])
def test_foreign_keys_and_algorithms_are_left_to_the_core(both):
    aes, rsa_pair, dh_pair, sect_k1_pair, rsa_pss, ffdh = (
        0x2400,
        0x7001,
        0x7203,
        0x7127,
        0x06000309,
        0x09010000,
    )
    entries = ["import_key", "export_public_key", "generate_key", "sign_hash", "verify_hash"]
    entries += ["sign_message", "verify_message", "key_agreement"]
    for entry in entries:
        alg = ECDH if entry == "key_agreement" else ECDSA + SHA256
        for foreign in (aes, rsa_pair, dh_pair, sect_k1_pair):
            assert both.ours(entry, both.private, alg, DIGEST, type=foreign).status == NOT_SUPPORTED
    for entry in entries[3:]:
        misplaced = ECDSA + SHA256 if entry == "key_agreement" else ECDH
        for alg in (0, rsa_pss, ffdh, PURE_EDDSA, misplaced):
            assert both.ours(entry, both.private, alg, DIGEST).status == NOT_SUPPORTED, (entry, alg)


@on([curve for curve in WEIERSTRASS_CURVES + MONTGOMERY_CURVES if curve != P256], p256m=False)
def test_the_p256m_names_serve_no_other_curve(both):
    p256m = Party(both.ours.caller, "p256", both.curve)
    for entry in ("export_public_key", "generate_key", "sign_hash", "verify_hash"):
        assert p256m(entry, both.private, ECDSA, DIGEST).status == NOT_SUPPORTED
    assert p256m("key_agreement", both.private, ECDH, both.public).status == NOT_SUPPORTED
    assert p256m("import_key", both.private, bits=0).status == NOT_SUPPORTED
