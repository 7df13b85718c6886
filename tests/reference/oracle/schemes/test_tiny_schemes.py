"""The schemes on curves so small that r and s are sometimes zero, and a nonce must be replaced."""

import hashlib

import pytest
from support import verifiers
from support.curves import define
from support.driver import Status, call, outcome
from support.signers import signer
from support.verifiers import Key

# On each of these curves, some multiple of G has x = 0, and another has x equal to the order.
CURVES = {
    "prime": {"p": 193, "a": 7, "b": 147, "order": 181, "cofactor": 1},
    "cofactor": {"p": 353, "a": 7, "b": 136, "order": 191, "cofactor": 2},
}

# When a nonce proves unusable, these schemes have already read the message for the last time. So
# they cannot retry, and must return an error.
TWO_PASS = ("ecsdsa", "ecosdsa", "ecfsdsa")

each_scheme = pytest.mark.parametrize("name", verifiers.NAMES)
each_size = pytest.mark.parametrize("numbers", CURVES.values(), ids=CURVES)


@each_size
@each_scheme
def test_every_nonce(rng, name, numbers):
    curve = define(numbers)
    x, message, refused = rng.randrange(1, curve.n - 1), rng.randbytes(8), 0
    model, request = signer(name, curve, hashlib.sha256, x), (name, curve, "SHA256", b"")
    for k in range(1, curve.n):
        operands = curve.scalar_bytes(x), message, curve.scalar_bytes(k)
        signature = outcome(call, "sign_with_nonce", *request, *operands)
        assert signature == (model.sign_with_nonce(message, k) or Status.NONCE), k
        if signature != Status.NONCE:
            assert call("verify", *request, model.public, message, signature) == (), k
        refused += signature == Status.NONCE
    assert refused >= 4 or name not in ("ecdsa", "ecgdsa", "ecrdsa", "ecrdsa_iso")  # r = 0


@each_size
@each_scheme
def test_a_nonce_that_fails_is_replaced(rng, name, numbers):
    curve = define(numbers)
    x = rng.randrange(1, curve.n - 1)
    model = signer(name, curve, hashlib.sha256, x)
    messages = (rng.randbytes(8) for _ in range(20 * curve.n))
    message = next(m for m in messages if model.sign_with_nonce(m, model.nonce(m)) is None)
    key, expected = curve.scalar_bytes(x), Status.NONCE if name in TWO_PASS else model.sign(message)
    assert outcome(call, "sign_deterministic", name, curve, "SHA256", b"", key, message) == expected
    if name == "ecdsa":
        operands = "SHA256", key, hashlib.sha256(message).digest()
        assert call("ecdsa_sign_digest_deterministic", name, curve, *operands) == expected


@each_size
@each_scheme
def test_every_s_and_every_last_byte_of_r(rng, name, numbers):
    """Between them, the verifier's sum goes through every point of the group, and infinity."""
    curve = define(numbers)
    scheme, key, verdicts = verifiers.scheme(name, curve), Key(curve, 5), set()
    for _ in range(100):
        u, v = rng.randrange(1, curve.n), rng.randrange(1, curve.n)
        h, r, s = scheme.forge(w := key.sum(u, v) or curve.g, u, v)
        message = scheme.message(key, h, r, w)
        if scheme.verify(key, message, r, s) == Status.OK:
            break
    for byte in range(256):
        verdicts.add(scheme.verify(key, message, r, byte))
        verdicts.add(scheme.verify(key, message, r >> 8 << 8 | byte, s))
    assert verdicts == {Status.OK, Status.SIGNATURE, Status.SIGNATURE_RANGE}


def test_a_table_with_an_infinite_entry_is_refused():
    """A comb of eight teeth one bit apart has an entry for each odd number below 256, so also for
    the order."""
    curve = define(CURVES["prime"])
    refusal = outcome(call, "key_table", "ECDSA", curve, curve.encode(curve.g), 8)
    assert refusal == Status.POINT_INFINITY


def test_every_prepared_key(rng):
    curve = define(CURVES["prime"])
    for d in range(1, curve.n):
        key, u, v = Key(curve, d), rng.randrange(curve.n), rng.randrange(curve.n)
        operands = curve.encode(key.point), 6, curve.scalar_bytes(u), curve.scalar_bytes(v)
        expected = curve.encode(key.sum(u, v)) if key.sum(u, v) else Status.POINT_INFINITY
        assert outcome(call, "prepared_mul2", "ECDSA", curve, *operands) == expected
