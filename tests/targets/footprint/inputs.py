"""The inputs of the jobs and a check of each result, from independent implementations."""

import functools
import hashlib
import re
import struct
import sys
from pathlib import Path

import cipher_results
import ecdsa
from builds import HASH_NAMES
from Crypto.Protocol import DH
from Crypto.PublicKey import RSA
from Crypto.Signature import eddsa

sys.path.append(str(Path(__file__).resolve().parents[3] / "scripts"))

from generator.models.hash_models import HASHES

DIGEST = hashlib.sha256(b"footprint").digest()
SECRET = hashlib.shake_256(b"footprint key").digest(66)
LONG_MESSAGE = DIGEST * 128
IMAGE_SIZE = 256 * 1024


def key_list(limit, size):
    """Keys below limit: nearly all zeros, nearly all ones, the largest, and two at random."""
    seeded = (hashlib.shake_256(bytes([seed])).digest(size + 8) for seed in range(2))
    numbers = [1, 2 ** (limit.bit_length() - 1) - 1, limit - 1]
    numbers += [int.from_bytes(seed, "big") % limit for seed in seeded]
    return [number.to_bytes(size, "big") for number in numbers]


def other_keys(limit, size):
    return b"".join(key_list(limit, size))


def mcuboot_image(key):
    """A signed image of IMAGE_SIZE bytes before its trailer."""
    header = struct.pack("<IIHHII", 0x96F3B83D, 0, 512, 0, IMAGE_SIZE - 512, 0) + b"\1"
    signed = header.ljust(512, b"\0") + hashlib.shake_128(b"payload").digest(IMAGE_SIZE - 512)
    entries = {
        0x10: hashlib.sha256(signed).digest(),
        0x01: hashlib.sha256(key.verifying_key.to_der()).digest(),
        0x22: key.sign_deterministic(signed, hashlib.sha256, ecdsa.util.sigencode_der),
    }
    area = b"".join(struct.pack("<HH", kind, len(value)) + value for kind, value in entries.items())
    return signed + struct.pack("<HH", 0x6907, 4 + len(area)) + area


def nist(prefix, curve):
    key, peer = (
        ecdsa.SigningKey.from_secret_exponent(int.from_bytes(seed, "big") % curve.order, curve)
        for seed in (SECRET, SECRET[::-1])
    )
    public = key.verifying_key
    shared = ecdsa.ECDH(curve, key, peer.verifying_key).generate_sharedsecret_bytes()

    def is_key_pair(out):
        derived = ecdsa.SigningKey.from_string(out[:32], curve).verifying_key
        return derived.to_string("uncompressed") == out[32:]

    inputs = {
        "private": key.to_string(),
        "keys": other_keys(curve.order, curve.baselen),
        "public": public.to_string(),
        "peer": peer.verifying_key.to_string(),
        "sig": key.sign_digest_deterministic(DIGEST, hashlib.sha256),
        "image": mcuboot_image(key),
        "spki": public.to_der(),
        "der_sig": key.sign_deterministic(DIGEST, hashlib.sha256, ecdsa.util.sigencode_der).ljust(
            72, b"\0"
        ),
    }
    checks = {
        f"{prefix}_keygen": is_key_pair,
        f"{prefix}_sign": lambda out: public.verify_digest(out, DIGEST),
        f"{prefix}_ecdh": shared.__eq__,
        "mcuboot_verify": struct.pack("<I", IMAGE_SIZE - 512).__eq__,
    }
    return inputs, checks


def curve25519():
    key = eddsa.import_private_key(SECRET[:32])
    sig = eddsa.new(key, "rfc8032").sign(DIGEST)
    peer = DH.import_x25519_private_key(SECRET[32:64]).public_key()
    own = DH.import_x25519_private_key(SECRET[:32])
    inputs = {
        "private": SECRET[:32],
        "keys": other_keys(2**256 - 1, 32),
        "public": key.public_key().export_key(format="raw"),
        "peer": peer.export_key(format="raw"),
        "long_message": LONG_MESSAGE,
        "sig": sig,
    }
    shared = DH.key_agreement(static_priv=own, static_pub=peer, kdf=bytes)
    checks = {
        "ed25519_sign": sig.__eq__,
        "ed25519_sign_4k": eddsa.new(key, "rfc8032").sign(LONG_MESSAGE).__eq__,
        "x25519_agree": shared.__eq__,
    }
    return inputs, checks


def bls_multiple(key, point):
    """The encoding of a blspy point times the big-endian number in key."""
    total = type(point)()
    for bit in f"{int.from_bytes(key, 'big'):b}":
        total = total + total + point if bit == "1" else total + total
    return bytes(total)


def bls_signature(key):
    import blspy

    tag = b"BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_"
    return bls_multiple(key, blspy.G1Element.from_message(DIGEST, tag))


def bls():
    import blspy
    from py_ecc import optimized_bls12_381

    key = bytes(blspy.BasicSchemeMPL.key_gen(SECRET))
    sig, public = bls_signature(key), bls_multiple(key, blspy.G2Element.generator())
    keys = other_keys(optimized_bls12_381.curve_order, 32)
    inputs = {"private": key, "keys": keys, "public": public, "sig": sig}
    return inputs, {"bls_sign": sig.__eq__}


def hashes():
    """The keys are only for the planted leak, which every firmware runs."""
    inputs = {"private": SECRET[:32], "keys": other_keys(2**256, 32), "long_message": LONG_MESSAGE}
    checks = {f"hash_{name}": HASHES[name](LONG_MESSAGE).digest().__eq__ for name in HASH_NAMES}
    return inputs, checks


def ciphers():
    key = ecdsa.SigningKey.from_string(SECRET[:32], ecdsa.NIST256p)
    inputs = {
        "private": SECRET[:32],
        "keys": other_keys(ecdsa.NIST256p.order, 32),
        "peer": cipher_results.ENC,
        "sealed": cipher_results.hpke_message(key.verifying_key.to_string("uncompressed"), DIGEST),
        "long_message": LONG_MESSAGE,
    }
    results = cipher_results.on_long_message(SECRET[:32], DIGEST[:16], LONG_MESSAGE)
    return inputs, {job: x.__eq__ for job, x in {**results, "hpke_open": DIGEST}.items()}


def fixtures(name):
    """The byte strings of a header of the unit tests, which pyca/cryptography wrote."""
    text = (Path(__file__).resolve().parents[2] / f"unit/fixtures/{name}.h").read_text()
    found = re.findall(r"#define (\w+) ((?:\\\n +\"\w+\" ?)+)", text)
    return {name: bytes.fromhex("".join(re.findall(r"\w+", lines))) for name, lines in found}


def chain():
    """The keys are only for the planted leak."""
    files = fixtures("certificate_files") | fixtures("rsa_samples")
    inputs = {
        "private": SECRET[:32],
        "keys": other_keys(2**256, 32),
        "chain": files["X509_LEAF"] + files["X509_CA"],
        "root": files["X509_ROOT"],
        "public": RSA.import_key(files["RSA_KEY_SPKI"]).n.to_bytes(256, "big"),
        "digest": files["RSA_DIGEST"],
        "sig": files["RSA_PSS_SIGNATURE"],
    }
    return inputs, {"chain_verify": b"\3".__eq__}


@functools.cache
def for_family(family):
    """The C arrays by name, and a test of the output for each job that has one."""
    inputs, checks = {
        "p256": lambda: nist("p256", ecdsa.NIST256p),
        "p384": lambda: nist("p384", ecdsa.NIST384p),
        "p521": lambda: nist("p521", ecdsa.NIST521p),
        "25519": curve25519,
        "bls": bls,
        "ciphers": ciphers,
        "chain": chain,
        "hashes": hashes,
    }[family]()
    return {"digest": DIGEST, **inputs}, checks
