"""The ISO 14888-3 schemes and SM2, against the model of scripts/generator/models/iso_model.py."""

import itertools

import pytest
from generator.models.iso_model import SCHEMES, Signer
from support import built_hashes, curves
from support.curves import each_weierstrass
from support.driver import NotInBuild, Status, ask, call, outcome
from support.project import fold

AWKWARD = {
    "secp112r1": "the smallest",
    "secp112r2": "the smallest, with a cofactor",
    "secp160r1": "an order wider than the field",
    "secp224k1": "the same, and p = 1 mod 4",
    "secp224r1": "p = 1 mod 2^96",
    "secp521r1": "a last byte of one bit",
    "wei25519": "cofactor 8, and p = 1 mod 4",
    "BLS12-381": "a field much wider than the order",
}

TWO_PASS = ("ecsdsa", "ecosdsa", "ecfsdsa")
CONFIGURED = [name for name in SCHEMES if fold(name) in map(fold, ask("algorithms"))]
each_scheme = pytest.mark.parametrize("scheme", CONFIGURED)


class Party:
    """One key, in the library and in the model."""

    def __init__(self, scheme, curve, hash_name, x, identity=b""):
        identity = identity if scheme == "sm2" else b""
        self.curve, self.key = curve, curve.scalar_bytes(x)
        self.model = Signer(scheme, curve.listed, built_hashes.reference(hash_name), x, identity)
        self.request = (scheme, curve, hash_name, identity)

    def sign(self, command, *arguments):
        return outcome(call, command, *self.request, self.key, *arguments)

    def verify(self, message, signature):
        answer = outcome(call, "verify", *self.request, self.model.public, message, signature)
        return answer or Status.OK


def largest_key(scheme, curve):
    return curve.n - (2 if scheme == "sm2" else 1)


def random_party(rng, scheme, curve, hash_name=None):
    x, identity = rng.randrange(1, curve.n - 1), rng.randbytes(rng.randrange(40))
    return Party(scheme, curve, hash_name or rng.choice(built_hashes.NAMES), x, identity)


def usual_curve(rng):
    return rng.choice(
        [curve for curve in curves.WEIERSTRASS if curve.field_size <= 32] or curves.WEIERSTRASS
    )


def check_against_the_model(rng, party):
    message = rng.randbytes(rng.randrange(200))
    assert call("key_derive", *party.request[:2], party.key) == b"\4" + party.model.public
    signature = party.model.sign(message)
    scheme, _, hash_name, _ = party.request
    if scheme in TWO_PASS and fold(hash_name) == "sha1":
        # Colliding messages would share a nonce, so only hedged signing is allowed.
        fresh = rng.randbytes(32)
        assert party.sign("sign_deterministic", message) == Status.UNSUPPORTED
        assert party.sign("sign_with_fresh", message, fresh) == party.model.sign(message, fresh)
    else:
        assert party.sign("sign_deterministic", message) == signature
    assert party.verify(message, signature) == Status.OK
    assert party.verify(message + b"!", signature) == Status.SIGNATURE


@each_weierstrass
@each_scheme
def test_every_curve(rng, scheme, curve):
    for x in (1, largest_key(scheme, curve)):
        check_against_the_model(rng, Party(scheme, curve, rng.choice(built_hashes.NAMES), x, b"id"))


@pytest.mark.parametrize("name", AWKWARD)
@each_scheme
def test_every_hash_on_the_awkward_curves(rng, scheme, name):
    """Except bash, whose model is slow, and whose digests have the sizes of SHA-3's."""
    for hash_name in (each for each in built_hashes.NAMES if not each.startswith("BASH")):
        check_against_the_model(rng, random_party(rng, scheme, curves.by_name(name), hash_name))


@each_scheme
def test_extreme_hashes_on_the_largest_curve(rng, scheme):
    """Only a hash's sizes interact with the curve's, so the hashes with the extreme sizes
    suffice."""
    models = {name: built_hashes.reference(name)() for name in built_hashes.NAMES}
    by_digest = sorted(models, key=lambda name: models[name].digest_size)
    by_block = sorted(models, key=lambda name: models[name].block_size)
    for name in dict.fromkeys((by_digest[0], by_digest[-1], by_block[-1])):
        check_against_the_model(rng, random_party(rng, scheme, curves.by_name("SS_P1536"), name))


@each_scheme
def test_the_least_and_the_largest_nonce(rng, scheme):
    party = random_party(rng, scheme, usual_curve(rng))
    for k in (1, party.curve.n - 1):
        signature = party.model.sign_with_nonce(b"", k)
        assert party.sign("sign_with_nonce", b"", party.curve.scalar_bytes(k)) == signature
        assert party.verify(b"", signature) == Status.OK


@each_scheme
def test_fresh_bytes_end_the_extra_input(rng, scheme):
    party, fresh = random_party(rng, scheme, usual_curve(rng)), rng.randbytes(32)
    assert party.sign("sign_with_fresh", b"m", fresh) == party.model.sign(b"m", fresh)
    hedged = {party.sign("sign", b"m") for _ in range(2)}
    assert len(hedged - {party.model.sign(b"m")}) == 2
    assert {party.verify(b"m", signature) for signature in hedged} == {Status.OK}


def test_no_two_uses_of_a_key_share_a_nonce(rng):
    """With RFC 6979 alone, two curves of the same order, or two schemes with the same digest, would
    share one."""
    by_order = sorted(curves.WEIERSTRASS, key=lambda curve: curve.n)
    twins = [(a, b) for a, b in zip(by_order, by_order[1:]) if a.n == b.n and a.g != b.g]
    chosen = twins[0] if twins else by_order[:2]
    if not CONFIGURED:
        raise NotInBuild("these schemes")
    x, nonces = rng.randrange(1, chosen[0].n - 1), []
    for scheme, curve, name in itertools.product(CONFIGURED, chosen, built_hashes.NAMES[:2]):
        for identity in (b"", b"\0", b"other") if scheme == "sm2" else (b"",):
            party = Party(scheme, curve, name, x, identity)
            nonces.append(party.model.nonce(b"m"))
            assert party.sign("sign_deterministic", b"m") == party.model.sign_with_nonce(
                b"m", nonces[-1]
            )
    assert len(set(nonces)) == len(nonces)


@each_scheme
def test_s_out_of_range(rng, scheme):
    party = random_party(rng, scheme, usual_curve(rng))
    curve, signature = party.curve, party.model.sign(b"")
    r, s = signature[: -curve.order_size], int.from_bytes(signature[-curve.order_size :], "big")
    for bad in (0, curve.n, min(s + curve.n, 256**curve.order_size - 1)):
        assert party.verify(b"", r + curve.scalar_bytes(bad)) == Status.SIGNATURE_RANGE


@each_scheme
def test_no_other_scheme_accepts_a_signature(rng, scheme):
    party = random_party(rng, scheme, usual_curve(rng))
    signature = party.model.sign(b"m")
    for other in set(CONFIGURED) - {scheme}:
        request = (other, *party.request[1:3], b"", party.model.public)
        assert outcome(call, "verify", *request, b"m", signature) != ()


def test_a_nonce_that_makes_s_zero_is_refused(rng):
    """For ECRDSA s = r*x + k*e, so a key can be solved for that makes it zero."""
    if "ecrdsa_iso" not in CONFIGURED:
        raise NotInBuild("ECRDSA_ISO")
    curve, name = usual_curve(rng), built_hashes.NAMES[0]
    k, e = rng.randrange(1, curve.n), int.from_bytes(built_hashes.reference(name)().digest(), "big")
    x = -k * e * pow(curve.mul(k, curve.g)[0], -1, curve.n) % curve.n
    party = Party("ecrdsa_iso", curve, name, x)
    assert party.sign("sign_with_nonce", b"", curve.scalar_bytes(k)) == Status.NONCE


def test_sm2_at_its_limits(rng):
    if "sm2" not in CONFIGURED:
        raise NotInBuild("SM2")
    curve, name = usual_curve(rng), built_hashes.NAMES[0]
    for length in (0, 31, 32, 8191):  # 32 bytes reach the upper byte of the length in bits
        check_against_the_model(rng, Party("sm2", curve, name, 2, rng.randbytes(length)))
    assert (
        outcome(call, "key_derive", "SM2", curve, curve.scalar_bytes(curve.n - 1))
        == Status.KEY_RANGE
    )
    opposite_halves = curve.scalar_bytes(5) + curve.scalar_bytes(curve.n - 5)
    assert Party("sm2", curve, name, 2).verify(b"", opposite_halves) == Status.SIGNATURE_RANGE
