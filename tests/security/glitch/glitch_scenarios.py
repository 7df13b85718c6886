"""What the glitch test gives the library to refuse."""

import enum
import re
import struct
from dataclasses import dataclass, replace
from pathlib import Path

import glitch_images as images
from glitch_images import Ecdsa, Ed25519, Mcuboot, Rsa, counter, libecc_image, sha256, signer

STATUS_H = Path(__file__).resolve().parents[3] / "include/ecc99/status.h"
STATUSES = dict(re.findall(r"ECC99_(?:ERR_)?(\w+) = (\d+)", STATUS_H.read_text()))

# As in glitch_firmware.c.
Call = enum.IntEnum(
    "Call",
    "IMPORT IMPORT_COMPRESSED VERDICT MCUBOOT MCUBOOT_STREAM ENCRYPTED LIBECC LIBECC_STREAM",
    start=0,
)
ACCEPTED, OPTION_PURE = 0x5AC3963C, 16
OUR_UUID, OTHER_UUID = bytes(range(16)), images.with_last_bit_flipped(bytes(range(16)))


@dataclass(frozen=True)
class Scenario:
    """One call, with a bad input unless status is "OK"."""

    title: str
    scheme: type
    call: Call
    input: object  # anything that bytes() takes
    status: str  # that the call gives without a skip
    is_second_boot: bool = False
    forged_for: str = ""  # the input passes if one call of this function is skipped
    options: int = 0
    min_version: int = 0
    type: int = 0
    load_address: int = 0
    min_counter: int = 0
    vendor: bytes = b""
    device_class: bytes = b""

    def __str__(self):
        second = ", second boot" * self.is_second_boot
        return f"{self.scheme.name} {self.call.name.lower()}: {self.title}{second}"

    @property
    def verdict(self):
        """The accepting word, which any call but an import writes through its first argument."""
        return ACCEPTED if self.call >= Call.VERDICT else None

    def genuine(self):
        """The same call with an input that it accepts, under a policy without requirements."""
        key = signer(self.scheme, "spare" if self.call < Call.VERDICT else "release")
        if self.call < Call.VERDICT:
            good = key.public if self.call == Call.IMPORT else key.compressed
        elif self.call == Call.VERDICT:
            good = DIGEST + key.sign(DIGEST)
        elif self.call >= Call.LIBECC:
            good = libecc_image(key)
        else:
            flags = images.FLAG_AES128 * (self.call == Call.ENCRYPTED)
            good = Mcuboot(key, flags=flags, is_pure=self.options == OPTION_PURE)
        return Scenario("genuine", self.scheme, self.call, good, "OK", options=self.options)

    def flash(self, address, seed):
        """The firmware's struct "scenario", followed by all that it points to."""
        earlier = bytes(self.genuine().input) if self.is_second_boot else b""
        keys = [signer(self.scheme, label).public for label in ("spare", "release")]
        device_key = int(signer(Ecdsa, "device").key.d).to_bytes(32, "big")
        parts = [*keys, device_key, self.vendor, self.device_class, bytes(self.input), earlier]
        spans, data = [], b""
        for part in parts:
            spans += [address + 4 * (12 + 2 * len(parts)) + len(data) if part else 0, len(part)]
            data += part + bytes(-len(part) % 4)

        # The values that are worst to find in a register which should have been loaded.
        hostile = [ACCEPTED, spans[-2]] if self.is_second_boot else [0, ACCEPTED]
        words = [self.call, self.scheme.number, int(STATUSES[self.status]), hostile[seed % 2]]
        words += [self.options, self.min_version % 2**32, self.min_version >> 32, self.type]
        words += [self.load_address, self.min_counter, *self.scheme.libecc_ids[:2], *spans]
        return struct.pack(f"<{len(words)}I", *words) + data


DIGEST = sha256(images.PAYLOAD)


def bad_keys(scheme):
    key = signer(scheme)
    yield Scenario("genuine", scheme, Call.IMPORT, key.public, "OK")
    yield Scenario("genuine", scheme, Call.IMPORT, key.public, "OK", is_second_boot=True)
    if scheme is Ecdsa:
        off_curve = images.with_last_bit_flipped(key.public)
        yield Scenario("off the curve", scheme, Call.IMPORT, off_curve, "POINT_NOT_ON_CURVE", True)
        yield Scenario("genuine", scheme, Call.IMPORT_COMPRESSED, key.compressed, "OK", True)
    else:
        neutral = (1).to_bytes(32, "little")
        yield Scenario("of small order", scheme, Call.IMPORT, neutral, "POINT_SUBGROUP", True)


def bad_images(scheme):
    """These differ from a genuine image in what the signature covers, or in who signed."""
    good = Mcuboot(signer(scheme))
    changed = replace(good, changes_payload=True)
    stale = replace(changed, corrects_digest=False)
    foreign, unsigned = Mcuboot(signer(scheme, "stranger")), replace(good, is_signed=False)
    yield Scenario("changed payload, corrected digest", scheme, Call.MCUBOOT, changed, "SIGNATURE")
    yield Scenario("changed payload", scheme, Call.MCUBOOT_STREAM, stale, "SIGNATURE", True)
    yield Scenario("foreign key", scheme, Call.MCUBOOT, foreign, "IMAGE_KEY", True)
    yield Scenario("unsigned", scheme, Call.MCUBOOT, unsigned, "IMAGE_UNSIGNED")
    yield Scenario("unsigned", scheme, Call.MCUBOOT_STREAM, unsigned, "IMAGE_UNSIGNED", True)
    if scheme is Rsa:
        return
    changed = libecc_image(signer(scheme), changes_payload=True)
    call = Call.LIBECC_STREAM if scheme is Ecdsa else Call.LIBECC
    yield Scenario("changed payload", scheme, call, changed, "SIGNATURE", True)
    other = images.with_last_bit_flipped(DIGEST) + signer(scheme).sign(DIGEST)
    yield Scenario("changed digest", scheme, Call.VERDICT, other, "SIGNATURE", True)
    # A misreported field or protected area would deceive the caller's own checks.
    entries = (counter(2), (0xA0, b"custom"))
    yield Scenario("genuine", scheme, Call.MCUBOOT_STREAM, replace(good, protected=entries), "OK")


def bad_signatures():
    ecdsa, ed25519, part = signer(Ecdsa), signer(Ed25519), DIGEST
    neutral = (1).to_bytes(32, "little")
    for title, key, sig, status in [
        ("r = s = 0", ecdsa, bytes(64), "SIGNATURE_RANGE"),
        ("r = 0", ecdsa, bytes(32) + part, "SIGNATURE_RANGE"),
        ("s = 0", ecdsa, part + bytes(32), "SIGNATURE_RANGE"),
        ("r = s = the digest", ecdsa, part + part, "SIGNATURE"),
        ("R = S = 0", ed25519, bytes(64), "SIGNATURE"),
        ("R neutral, S = 0", ed25519, neutral + bytes(32), "SIGNATURE"),
    ]:
        yield Scenario(title, type(key), Call.VERDICT, DIGEST + sig, status)
    zeros = Mcuboot(ecdsa, forge=lambda digest: bytes(64))
    yield Scenario("r = s = 0", Ecdsa, Call.MCUBOOT, zeros, "SIGNATURE_RANGE", True)

    for call, key, forge, function in [
        (Call.MCUBOOT, ecdsa, ecdsa.forge_without_r_over_s, "ecc99_mont_mul"),
        (Call.VERDICT, ecdsa, ecdsa.forge_without_e_over_s, "ecc99_mont_mul"),
        (Call.MCUBOOT, ed25519, ed25519.forge_without_hashing_r, "ecc99_hash_absorb"),
    ]:
        forged = DIGEST + forge(DIGEST) if call == Call.VERDICT else Mcuboot(key, forge=forge)
        title = forge.__name__.replace("forge_", "forged ").replace("_", " ")
        yield Scenario(title, type(key), call, forged, "SIGNATURE", forged_for=function)


def broken_requirements():
    """Each image is validly signed, and fails the policy in one way only."""
    vendor, device_class = (images.VENDOR, OTHER_UUID), (images.CLASS, OTHER_UUID)
    for index, (status, image, policy) in enumerate(
        [
            ("VERSION", {"version": 1}, {"min_version": 2 << 56}),
            ("COUNTER", {"protected": (counter(1),)}, {"min_counter": 2}),
            ("NO_COUNTER", {}, {"min_counter": 2}),
            ("FLAGS", {"flags": images.FLAG_NON_BOOTABLE}, {}),
            ("LOAD_ADDRESS", {"load_address": 0x9000}, {"load_address": 0x8000}),
            ("RAM_LOAD", {"flags": images.FLAG_RAM_LOAD}, {}),
            ("ROM_FIXED", {"flags": images.FLAG_ROM_FIXED}, {}),
            ("VENDOR", {"protected": (vendor,)}, {"vendor": OUR_UUID}),
            ("CLASS", {"protected": (device_class,)}, {"device_class": OUR_UUID}),
            ("DEPENDENCY", {"protected": ((images.DEPENDENCY, bytes(12)),)}, {}),
            ("UNKNOWN_ENTRY", {"protected": ((images.UNKNOWN, b""),)}, {}),
        ]
    ):
        call = (Call.MCUBOOT, Call.MCUBOOT_STREAM)[index % 2]
        image = Mcuboot(signer(Ecdsa), **image)
        yield Scenario(f"policy {status.lower()}", Ecdsa, call, image, f"IMAGE_{status}", **policy)
    old = Mcuboot(signer(Ed25519), protected=(counter(1),))
    yield Scenario("policy counter", Ed25519, Call.MCUBOOT, old, "IMAGE_COUNTER", min_counter=2)
    other = libecc_image(signer(Ecdsa, "spare"), kind=2)
    yield Scenario("policy type", Ecdsa, Call.LIBECC, other, "IMAGE_TYPE", type=1)


def special_images():
    pure = Mcuboot(signer(Ed25519), is_pure=True, changes_payload=True)
    yield Scenario(
        "changed pure image", Ed25519, Call.MCUBOOT, pure, "SIGNATURE", options=OPTION_PURE
    )

    # The signature holds for the stated digest, so only its comparison with the payload's refuses.
    good = Mcuboot(signer(Ecdsa), flags=images.FLAG_AES128)
    changed = replace(good, changes_payload=True, corrects_digest=False)
    yield Scenario("changed payload", Ecdsa, Call.ENCRYPTED, changed, "SIGNATURE", True)
    retagged = replace(good, changes_tag=True)
    yield Scenario("changed tag", Ecdsa, Call.ENCRYPTED, retagged, "IMAGE_DECRYPTION_KEY")
    # A plain verifier that allows the flag, as for an installed update, relies on it too.
    yield Scenario("still encrypted", Ecdsa, Call.MCUBOOT, good, "SIGNATURE")


def library_scenarios():
    return [
        *bad_keys(Ecdsa),
        *bad_keys(Ed25519),
        *(each for scheme in (Ecdsa, Ed25519, Rsa) for each in bad_images(scheme)),
        *bad_signatures(),
        *broken_requirements(),
        *special_images(),
    ]
