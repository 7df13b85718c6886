"""MCUboot's back end, through backend_caller.c, on images and keys that imgtool makes."""

import functools
import hashlib
import itertools
import struct
from dataclasses import dataclass
from pathlib import Path

import ecdsa
import pytest
from Crypto.PublicKey import ECC
from support import mcuboot
from support.make import run, succeeded
from support.ports import compile_against_build, skip_unless_built
from support.project import ROOT

HERE = Path(__file__).parent
BACK_END = ROOT / "src/ports/mcuboot"
PAYLOAD = hashlib.shake_128(b"firmware").digest(1000)
ECDSA_SIGNATURE, ED25519_SIGNATURE = 0x22, 0x24

# For each of imgtool's key types, what the library needs.
NEEDS = {
    "ecdsa-p256": "SECP256R1 ECDSA",
    "ecdsa-p384": "SECP384R1 ECDSA",
    "ed25519": "ED25519",
    "x25519": "X25519",
    None: "",
}


@dataclass(frozen=True)
class Product:
    """A bootloader's options without their prefix MCUBOOT_, and how imgtool makes its images."""

    options: str
    signer: str
    hash: str
    signing: str = ""
    device: str | None = None

    def __str__(self):
        return self.options.replace(" ", "+")


P256 = Product("SIGN_EC256", "ecdsa-p256", "sha256")
P384 = Product("SIGN_EC384", "ecdsa-p384", "sha384")
PLAIN = [
    P256,
    P384,
    Product("SIGN_ED25519", "ed25519", "sha256"),
    Product("SIGN_ED25519 SHA512 SIGN_PURE", "ed25519", "sha512", "--pure"),
]
ENCRYPTED = [
    Product("SIGN_EC256 ENC_IMAGES ENCRYPT_EC256", "ecdsa-p256", "sha256", "", "ecdsa-p256"),
    Product(
        "SIGN_EC256 ENC_IMAGES ENCRYPT_EC256 AES_256 SWAP_SAVE_ENCTLV SWAP_USING_OFFSET",
        *("ecdsa-p256", "sha256", "--encrypt-keylen 256", "ecdsa-p256"),
    ),
    Product("SIGN_ED25519 ENC_IMAGES ENCRYPT_X25519", "ed25519", "sha256", "", "x25519"),
    Product(
        "SIGN_ED25519 SHA512 ENC_IMAGES ENCRYPT_X25519 HMAC_SHA512",
        *("ed25519", "sha512", "--sha 512 --hmac-sha 512", "x25519"),
    ),
]


def on(*products):
    return pytest.mark.parametrize("boot", products, indirect=True, ids=str)


def compile_back_end(options, *arguments):
    defines = [f"-DMCUBOOT_{option}" for option in options.split()]
    return compile_against_build(f"-I{BACK_END}", f"-I{HERE}/stand_ins", *defines, *arguments)


class Bootloader:
    """The caller, built for one product, in a folder with that product's keys."""

    def __init__(self, product, path):
        self.product, self.path = product, path
        (path / "payload.bin").write_bytes(PAYLOAD)
        for name in ("signer", "stranger"):
            mcuboot.imgtool(self, f"keygen -k {name}.pem -t {product.signer}")
        sources = [*BACK_END.glob("*.c"), *HERE.glob("*.c")]
        if product.device:
            sources.append(self.make_device_keys())
        succeeded(
            compile_back_end(product.options, *sources, "-Wl,--gc-sections", "-o", path / "caller")
        )

    def make_device_keys(self):
        for name in ("device", "other_device"):
            mcuboot.imgtool(self, f"keygen -k {name}.pem -t {self.product.device}")
        # Both forms of a P-256 key are used: with its public key, and without.
        minimal = "--minimal" * ("AES_256" in self.product.options)
        source = self.path / "device_key.c"
        source.write_text(mcuboot.imgtool_output(self, f"getpriv -k device.pem {minimal}"))
        return source

    def public_key(self, name="signer"):
        mcuboot.imgtool(self, f"getpub -k {name}.pem -e raw -o public.der")
        return (self.path / "public.der").read_bytes()

    def sign(self, more="", device="device"):
        words = "sign -k signer.pem -v 1.2.3 -s 7 -H 64 --pad-header -S 0x10000 --align 4"
        encrypting = f"-E {device}.pem" if self.product.device else ""
        words += f" {self.product.signing} {encrypting} {more} payload.bin image.bin"
        mcuboot.imgtool(self, words)
        return (self.path / "image.bin").read_bytes()

    def report(self, image, key=None):
        start = 512 * ("SWAP_USING_OFFSET" in self.product.options)
        (self.path / "slot.bin").write_bytes(b"\xff" * start + image)
        (self.path / "key.der").write_bytes(self.public_key() if key is None else key)
        output = run(self.path / "caller", self.path / "slot.bin", start, self.path / "key.der")
        *lines, verdict = output.splitlines()
        return verdict, {name: bytes.fromhex(value) for name, value in map(str.split, lines)}

    def verdict(self, image, key=None):
        return self.report(image, key)[0]


@pytest.fixture(scope="module")
def build_bootloader(tmp_path_factory):
    return functools.cache(lambda product: Bootloader(product, tmp_path_factory.mktemp("boot")))


@pytest.fixture
def boot(request, build_bootloader):
    product = request.param
    needs = f"{NEEDS[product.signer]} {product.hash.upper()}"
    if product.device:
        needs += f" AES {NEEDS[product.device].replace('ECDSA', 'ECDH')}"
    skip_unless_built(*needs.split())
    return build_bootloader(product)


def signed_part(image):
    return image[: sum(struct.unpack_from("<HHI", image, 8))]


def signature_span(image):
    entries = dict(mcuboot.trailer_entries(image))
    return entries.get(ECDSA_SIGNATURE) or entries[ED25519_SIGNATURE]


def flipped(data, place, bit=1):
    return data[:place] + bytes([data[place] ^ bit]) + data[place + 1 :]


def with_trailer(image, entries):
    area = b"".join(struct.pack("<HH", kind, len(value)) + value for kind, value in entries.items())
    return signed_part(image) + struct.pack("<HH", 0x6907, 4 + len(area)) + area


def entries_of(image):
    return {kind: image[span] for kind, span in mcuboot.trailer_entries(image)}


@on(*PLAIN)
def test_imgtools_image_is_accepted(boot):
    image = boot.sign()
    verdict, shown = boot.report(image)
    assert verdict == "accepted"
    assert shown["digest"] == hashlib.new(boot.product.hash, signed_part(image)).digest()
    assert not any(shown["dropped_hash"])


@on(*PLAIN, *ENCRYPTED)
def test_a_changed_image_or_another_key_is_refused(boot):
    image = boot.sign()
    signature = signature_span(image)
    version, payload, counter = 20, 500, len(signed_part(image)) - 1
    for place in (version, payload, counter, signature.start + 10, signature.stop - 1):
        assert boot.verdict(flipped(image, place)) == "bad_signature", place
    assert boot.verdict(image, boot.public_key("stranger")) == "bad_signature"


@on(P256)
def test_the_hardened_verification_is_used_when_it_is_built(boot, build):
    is_hardened = "ECC99_HARDENED 1" in (build / "include/ecc99/config.h").read_text()
    assert ("ecc99_ecdsa_verdict" in run("nm", boot.path / "caller")) == is_hardened


@on(PLAIN[2])
def test_an_ed25519_key_of_small_order_is_refused(boot):
    """Under the neutral point, R = neutral and S = 0 satisfy the equation for every message."""
    neutral = b"\1".ljust(32, b"\0")
    forged = with_trailer(boot.sign(), {ED25519_SIGNATURE: neutral + bytes(32)})
    assert boot.verdict(forged, boot.public_key()[:-32] + neutral) == "bad_signature"


@on(P256, P384)
def test_only_the_exact_der_of_a_valid_key_is_read(boot):
    image, key = boot.sign(), boot.public_key()
    parsed = ECC.import_key(key)
    other_curve = "P-384" if boot.product is P256 else "P-256"
    for wrong in (
        *(flipped(key, place) for place in (0, 1, 12, 19, len(key) - 1)),
        *(b"", key[:-1], key + b"\0"),
        parsed.export_key(format="SEC1"),
        parsed.export_key(format="DER", compress=True),
        ECC.construct(curve=other_curve, d=2).public_key().export_key(format="DER"),
    ):
        assert boot.verdict(image, wrong) == "bad_key", wrong.hex()


@on(P256, P384)
def test_imgtools_padding_is_accepted(boot):
    """A signature of the greatest length gets no padding, so it may take several to see some."""
    images = (boot.sign("--pad-sig") for _ in range(100))
    padded = next(image for image in images if (sig := image[signature_span(image)])[2 + sig[1] :])
    assert boot.verdict(padded) == "accepted"
    assert boot.verdict(flipped(padded, signature_span(padded).stop - 1)) == "bad_signature"


@on(P256)
def test_only_zeros_after_the_der_are_padding(boot):
    image = boot.sign()
    key = ecdsa.SigningKey.from_pem((boot.path / "signer.pem").read_text())
    signatures = (
        key.sign(signed_part(image), None, hashlib.sha256, ecdsa.util.sigencode_der, k=nonce)
        for nonce in itertools.count(1)
    )
    sig = next(sig for sig in signatures if sig[-1] == 0)  # this zero is not padding
    for value, verdict in {
        sig: "accepted",
        sig + bytes(1): "accepted",
        sig + bytes(300): "accepted",
        sig[:-1]: "bad_signature",
        sig + b"\1\0": "bad_signature",
        sig + b"\0\1": "bad_signature",
        bytes([sig[0], sig[1] + 1]) + sig[2:] + b"\0": "bad_signature",
        **dict.fromkeys((b"", b"\x30", b"\x30\0", bytes(72)), "bad_signature"),
    }.items():
        assert boot.verdict(with_trailer(image, {ECDSA_SIGNATURE: value})) == verdict, value.hex()


@on(*ENCRYPTED)
def test_imgtools_encrypted_image_is_opened(boot):
    image = boot.sign()
    verdict, shown = boot.report(image)
    assert verdict == "accepted"
    assert shown["image_key"] == mcuboot.unwrap_key(image, (boot.path / "device.pem").read_text())
    assert shown["decrypted"] == PAYLOAD + bytes(8)
    assert shown["encrypted"] == image[mcuboot.payload_span(image)]
    assert [name for name in ("dropped", "zeroized", "without_key") if any(shown[name])] == []
    if "SWAP_SAVE_ENCTLV" in boot.product.options:
        assert shown["saved_entry"] == image[mcuboot.wrapped_key_entry(image)[1]] + b"\xff" * 7


@on(*ENCRYPTED)
def test_a_bad_key_entry_gives_no_key(boot):
    image = boot.sign()
    (kind, span), entries = mcuboot.wrapped_key_entry(image), entries_of(image)
    wrapped = entries.pop(kind)
    one_time_key, tag, encrypted_key = span.start + 5, span.start + 50 + 20 * (kind == 0x32), -1
    for wrong in (
        boot.sign(device="other_device"),
        *(flipped(image, place % len(image)) for place in (one_time_key, tag, encrypted_key)),
        with_trailer(image, entries),
        with_trailer(image, {**entries, kind: wrapped[:-1]}),
        with_trailer(image, {**entries, kind: wrapped + b"\0"}),
        image[:-1],
    ):
        verdict, shown = boot.report(wrong)
        assert verdict == "cannot_decrypt" and not any(shown["image_key"])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("SIGN_RSA", "has no RSA"),
        ("SIGN_EC256 BUILTIN_KEY", "turn off MCUBOOT_BUILTIN_KEY"),
        ("SIGN_EC256 ENC_IMAGES ENCRYPT_KW", "needs MCUBOOT_ENCRYPT_EC256"),
    ],
)
def test_an_unsupported_option_stops_the_build(options, cause, program):
    result = compile_back_end(options, BACK_END / "backend_sha.c", "-o", program)
    assert result.returncode != 0 and cause in result.stderr
