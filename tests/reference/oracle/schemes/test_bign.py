"""BIGN and DBIGN, against the model of scripts/generator/models/bign_model.py."""

import itertools

import pytest
from generator.models.bign_model import SCHEMES, Signer, can_sign
from support import built_hashes, curves
from support.curves import each_weierstrass
from support.driver import Status, call, outcome

each_scheme = pytest.mark.parametrize("scheme", SCHEMES)


class Party:
    """One key, in the library and in the model."""

    def __init__(self, rng, scheme, curve, hash_name, d=None):
        contents = rng.randbytes(rng.randint(1, 40))
        oid = bytes([6, len(contents)]) + contents
        t = rng.randbytes(rng.randrange(60)) if scheme == "dbign" else b""
        d = d or rng.randrange(1, curve.n)
        self.curve, self.key = curve, curve.scalar_bytes(d)
        self.request = (scheme, curve, hash_name, oid + t)
        call("digest", hash_name, b"")  # skips the test in a build without this hash
        self.model = Signer(scheme, curve.listed, built_hashes.reference(hash_name), d, oid, t)

    def sign(self, command, *arguments):
        return outcome(call, command, *self.request, self.key, *arguments)

    def verify(self, message, signature):
        answer = outcome(call, "verify", *self.request, self.model.public, message, signature)
        return answer or Status.OK

    def check(self, message):
        """Where the library refuses to sign, it still verifies."""
        model = self.model
        signed = self.sign("sign_deterministic", message)
        signature = model.sign(message)
        is_allowed = can_sign(model.scheme, model.curve, model.hash)
        assert signed == (signature if is_allowed else Status.UNSUPPORTED)
        assert self.verify(message, signature) == Status.OK
        assert self.verify(message + b"!", signature) == Status.SIGNATURE


@each_weierstrass
@each_scheme
def test_every_curve(rng, scheme, curve):
    d = rng.choice((1, curve.n - 1, None))
    Party(rng, scheme, curve, rng.choice(built_hashes.NAMES), d).check(rng.randbytes(50))


# The orders have 14, 21, 32, 40 and 66 bytes, and the second is wider than its field.
@pytest.mark.parametrize(
    "name", ["secp112r2", "secp160r1", "BIGN256V1", "brainpoolP320r1", "secp521r1"]
)
@each_scheme
def test_every_digest_size(rng, scheme, name):
    by_size = {built_hashes.reference(each)().digest_size: each for each in built_hashes.NAMES}
    for hash_name in by_size.values():
        Party(rng, scheme, curves.by_name(name), hash_name).check(rng.randbytes(50))


@pytest.mark.parametrize("hash_name", ["SHA256", "SHA384", "SHA512"])
def test_a_rejected_candidate_leaves_no_block_in_the_nonce(rng, hash_name):
    """A third of the candidates exceed this order. With a digest longer than the order, the round
    after a rejection would move the large top block into the low half of the nonce."""
    party = Party(rng, "dbign", curves.by_name("brainpoolP256r1"), hash_name)
    n, model, rejections = party.curve.n, party.model, 0
    for message in (bytes([i]) for i in range(30)):
        signature = party.sign("sign", message)
        digest = model.hash(message).digest()
        s0, s1 = (int.from_bytes(part, "little") for part in (signature[:16], signature[16:]))
        k = (s1 + int.from_bytes(digest, "little") + (s0 + 2**128) * model.d) % n
        rejected = list(itertools.takewhile(lambda c: c >= n, model.candidates(digest)))
        assert k % 2**128 not in [candidate >> 128 for candidate in rejected]
        assert k == model.nonce(message)
        rejections += len(rejected)
    assert rejections > 0


def test_bign_is_hedged(rng):
    party, fresh = Party(rng, "bign", curves.by_name("BIGN256V1"), "BELT_HASH"), rng.randbytes(32)
    assert party.sign("sign_with_fresh", b"m", fresh) == party.model.sign(b"m", fresh)


def solved_for(rng, s1_of_digest):
    """A party, a nonce and a signature whose S1 is that function of the digest. S0 does not depend
    on the key, so the key can be solved for."""
    curve = curves.by_name("BIGN256V1")
    seed, k = rng.random(), rng.randrange(1, curve.n)
    first = Party(type(rng)(seed), "bign", curve, "BELT_HASH", 1).model
    digest = first.hash(b"m").digest()
    h, s0 = int.from_bytes(digest, "little"), first.first_part(k, digest)
    s1 = s1_of_digest(h) % curve.n
    d = (k - h - s1) * pow(int.from_bytes(s0, "little") + 2**128, -1, curve.n) % curve.n
    return Party(type(rng)(seed), "bign", curve, "BELT_HASH", d), k, s0 + s1.to_bytes(32, "little")


@pytest.mark.parametrize("s1", [lambda h: 0, lambda h: -1, lambda h: -h], ids=["0", "q-1", "-H"])
def test_every_s1_below_the_order_is_valid(rng, s1):
    party, k, signature = solved_for(rng, s1)
    assert party.sign("sign_with_nonce", b"m", party.curve.scalar_bytes(k)) == signature
    assert party.verify(b"m", signature) == Status.OK


def test_s1_plus_the_order_is_refused(rng):
    party, _, signature = solved_for(rng, lambda h: 5)
    too_large = signature[:16] + (party.curve.n + 5).to_bytes(32, "little")
    assert party.verify(b"m", too_large) == Status.SIGNATURE_RANGE


def test_a_sum_at_infinity_is_refused(rng):
    """S0 is the hash of all-zero coordinates, which a careless verifier would take for R."""
    party = Party(rng, "bign", curves.by_name("BIGN256V1"), "BELT_HASH")
    model = party.model
    digest = model.hash(b"m").digest()
    s0 = model.hash(model.oid + bytes(32) + digest).digest()[:16]
    s1 = -int.from_bytes(digest, "little") - (int.from_bytes(s0, "little") + 2**128) * model.d
    signature = s0 + (s1 % party.curve.n).to_bytes(32, "little")
    assert party.verify(b"m", signature) == Status.SIGNATURE
