"""Keys, images and forged signatures for the glitch test, made without ecc99 and from one seed."""

import hashlib
import random
import struct
from dataclasses import dataclass
from functools import cache

from Crypto.Cipher import AES
from Crypto.Hash import HMAC, SHA256
from Crypto.Protocol import DH, KDF
from Crypto.PublicKey import ECC, RSA
from Crypto.Signature import DSS, eddsa, pss
from Crypto.Util.asn1 import DerSequence
from ecdsa.curves import Ed25519 as ED25519_GROUP
from ecdsa.curves import NIST256p as P256_GROUP

MCUBOOT_HEADER = struct.Struct("<IIHHIIBBHI4x")
FLAG_AES128, FLAG_NON_BOOTABLE, FLAG_RAM_LOAD, FLAG_ROM_FIXED = 0x4, 0x10, 0x20, 0x100
DEPENDENCY, COUNTER, UNKNOWN, VENDOR, CLASS = 0x40, 0x50, 0x7F, 0x74, 0x75

# Erased flash. A loop that skips its load or its store then finds the same byte already in place.
PAYLOAD = b"\xff" * 96


def seeded(label):
    return random.Random(label).randbytes


def sha256(data):
    return hashlib.sha256(data).digest()


def with_last_bit_flipped(data):
    return data[:-1] + bytes([data[-1] ^ 1])


class Prehashed:
    """A SHA-256 object whose digest is already known, as PyCryptodome's signers take one."""

    oid, digest_size, block_size, new = SHA256.SHA256Hash.oid, 32, 64, staticmethod(SHA256.new)

    def __init__(self, digest):
        self.digest = lambda: digest


class Ecdsa:
    """sign takes a digest, and gives r || s. entry turns that into the value of MCUboot's entry."""

    number, name, entry_type, libecc_ids = 0, "ECDSA", 0x22, (1, 2, 4)

    def __init__(self, label):
        self.key = ECC.generate(curve="P-256", randfunc=seeded(label))
        self.der = self.key.public_key().export_key(format="DER")
        self.public = self.key.public_key().export_key(format="SEC1")
        self.compressed = self.key.public_key().export_key(format="SEC1", compress=True)

    def sign(self, digest):
        return DSS.new(self.key, "deterministic-rfc6979").sign(Prehashed(digest))

    def sign_message(self, message):
        return self.sign(sha256(message))

    @staticmethod
    def entry(sig):
        return DerSequence(
            [int.from_bytes(sig[:32], "big"), int.from_bytes(sig[32:], "big")]
        ).encode()

    def x_of_sum(self, u, v):
        """r for the point u * G + v * Q, which needs only the public key."""
        base = ECC.construct(curve="P-256", d=1).pointQ
        return int((base * u + self.key.pointQ * v).x) % P256_GROUP.order

    def forge_without_r_over_s(self, digest):
        """Passes if v = r / s is not multiplied out, and stays 1 / s in Montgomery form."""
        n, e, s = P256_GROUP.order, int.from_bytes(digest, "big"), 3**150
        r = self.x_of_sum(e * pow(s, -1, n) % n, 2**256 * pow(s, -1, n) % n)
        return r.to_bytes(32, "big") + s.to_bytes(32, "big")

    def forge_without_e_over_s(self, digest):
        """Passes if u = e / s is not multiplied out, and stays e."""
        n, v = P256_GROUP.order, 3**150
        r = self.x_of_sum(int.from_bytes(digest, "big") % n, v)
        return r.to_bytes(32, "big") + (r * pow(v, -1, n) % n).to_bytes(32, "big")


class Ed25519:
    number, name, entry_type, libecc_ids = 1, "Ed25519", 0x24, (9, 4, 14)

    def __init__(self, label):
        self.key = ECC.construct(curve="Ed25519", seed=seeded(label)(32))
        self.der = self.key.public_key().export_key(format="DER")
        self.public = self.key.public_key().export_key(format="raw")

    def sign(self, message):
        return eddsa.new(self.key, "rfc8032").sign(message)

    sign_message = sign
    entry = staticmethod(bytes)

    def forge_without_hashing_r(self, message):
        """Passes if R is left out of the challenge, so that R = S * B - e * A can be solved."""
        n, s, base = ED25519_GROUP.order, 3**150, ED25519_GROUP.generator
        e = int.from_bytes(hashlib.sha512(self.public + message).digest(), "little")
        key = type(base).from_bytes(base.curve(), self.public)
        return bytes((base * s + key * (-e % n)).to_bytes()) + s.to_bytes(32, "little")


class Rsa:
    number, name, entry_type, libecc_ids = 2, "RSA", 0x20, (0, 0, 0)
    entry = staticmethod(bytes)

    def __init__(self, label):
        self.key = RSA.generate(2048, randfunc=seeded(label))
        self.der = DerSequence([self.key.n, self.key.e]).encode()
        self.public = self.key.n.to_bytes(256, "big")

    def sign(self, digest):
        return pss.new(self.key, rand_func=seeded("salt")).sign(Prehashed(digest))


@cache
def signer(scheme, label="release"):
    return scheme(label)


def area(magic, entries):
    body = b"".join(struct.pack("<HH", kind, len(value)) + value for kind, value in entries)
    return struct.pack("<HH", magic, 4 + len(body)) + body


def counter(value):
    return COUNTER, struct.pack("<I", value)


def ctr(key, data):
    return AES.new(key, AES.MODE_CTR, nonce=b"").encrypt(data)


def wrap(image_key, device):
    """The value of MCUboot's ECIES-P256 entry: a one-time key, a tag and the wrapped key."""
    one_time = signer(Ecdsa, "one-time")
    shared = DH.key_agreement(eph_priv=one_time.key, static_pub=device.key.public_key(), kdf=bytes)
    keys = KDF.HKDF(shared, 48, b"", SHA256, context=b"MCUBoot_ECIES_v1")
    wrapped = ctr(keys[:16], image_key)
    return one_time.public + HMAC.new(keys[16:], wrapped, SHA256).digest() + wrapped


@dataclass(frozen=True)
class Mcuboot:
    """An MCUboot image. By default it is genuine; the last five members make it otherwise."""

    key: object
    payload: bytes = PAYLOAD
    header_size: int = 32
    version: int = 2
    flags: int = 0
    load_address: int = 0
    protected: tuple = ()
    is_pure: bool = False
    changes_payload: bool = False  # after signing
    corrects_digest: bool = True  # for the changed payload
    changes_tag: bool = False  # of the wrapped key
    is_signed: bool = True
    forge: object = None  # takes the digest, and gives the signature

    def __bytes__(self):
        protected = area(0x6908, self.protected) if self.protected else b""
        sizes = (self.header_size, len(protected), len(self.payload))
        header = MCUBOOT_HEADER.pack(
            0x96F3B83D, self.load_address, *sizes, self.flags, self.version, 0, 0, 0
        ).ljust(self.header_size, b"\0")
        payload = with_last_bit_flipped(self.payload) if self.changes_payload else self.payload
        signed = header + self.payload + protected
        stated = header + payload + protected if self.corrects_digest else signed

        digest = (lambda data: hashlib.sha512(data).digest()) if self.is_pure else sha256
        entries = [(0x12 if self.is_pure else 0x10, digest(stated))]
        entries += [(0x25, b"\1")] * self.is_pure
        if self.is_signed:
            sig = (self.forge or self.key.sign)(signed if self.is_pure else digest(signed))
            entries += [(0x01, digest(self.key.der)), (self.key.entry_type, self.key.entry(sig))]
        if self.flags & FLAG_AES128:
            image_key = seeded("image key")(16)
            value = bytearray(wrap(image_key, signer(Ecdsa, "device")))
            value[65] ^= self.changes_tag
            entries.append((0x32, bytes(value)))
            payload = ctr(image_key, payload)
        return header + payload + protected + area(0x6907, entries)


def libecc_image(key, kind=1, version=2, changes_payload=False):
    header = struct.pack("<5I", 0x34215609, kind, version, len(PAYLOAD), 3 + 64)
    payload = with_last_bit_flipped(PAYLOAD) if changes_payload else PAYLOAD
    return header + payload + bytes(key.libecc_ids) + key.sign_message(header + PAYLOAD)
