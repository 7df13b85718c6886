"""Encryption, images and chains, against pyca/cryptography, pyhpke and imgtool."""

import ssl
import uuid
from datetime import UTC, datetime

import pyhpke
import pytest
from cryptography.hazmat.primitives.ciphers import aead
from support import certificates
from support.mcuboot import imgtool

FIRMWARE = bytes(range(1, 200))


@pytest.mark.parametrize(
    ("name", "size", "model"),
    [
        ("AES-128-GCM", 16, aead.AESGCM),
        ("aes256ccm", 32, aead.AESCCM),
        ("ChaCha20-Poly1305", 32, aead.ChaCha20Poly1305),
    ],
)
def test_aead(ecc99, refused, rng, name, size, model):
    key, nonce = rng.randbytes(size), rng.randbytes(12)
    cipher = ecc99.Aead(name, key)
    for plaintext in (b"", rng.randbytes(1000)):
        message = model(key).encrypt(nonce, plaintext, b"aad")
        assert cipher.seal(nonce, plaintext, aad=b"aad") == message
        assert cipher.open(nonce, memoryview(message), aad=b"aad") == plaintext
    with refused("NOT_AUTHENTIC"):
        cipher.open(nonce, message)
    with refused("KEY_LENGTH"):
        ecc99.Aead(name, key[1:])


@pytest.mark.parametrize(
    ("curve", "kem", "kdf"),
    [
        ("X25519", "DHKEM_X25519_HKDF_SHA256", "HKDF_SHA256"),
        ("P-384", "DHKEM_P384_HKDF_SHA384", "HKDF_SHA384"),
    ],
)
def test_hpke(ecc99, refused, rng, curve, kem, kdf):
    suite = pyhpke.CipherSuite.new(
        pyhpke.KEMId[kem], pyhpke.KDFId[kdf], pyhpke.AEADId.CHACHA20_POLY1305
    )
    key, sender = (ecc99.PrivateKey.generate(curve) for _ in range(2))
    shared = {"info": b"info", "psk": rng.randbytes(32), "psk_id": b"id"}

    enc, context = suite.create_sender_context(
        suite.kem.deserialize_public_key(key.public_key.to_raw())
    )
    assert ecc99.hpke_open(key, enc + context.seal(b"secret")) == b"secret"

    message = ecc99.hpke_seal(key.public_key, b"secret", aad=b"aad", sender=sender, **shared)
    keys = {"skr": suite.kem.deserialize_private_key(key.to_raw())}
    keys["pks"] = suite.kem.deserialize_public_key(sender.public_key.to_raw())
    context = suite.create_recipient_context(message[: len(enc)], **keys, **shared)
    assert context.open(message[len(enc) :], b"aad") == b"secret"
    assert (
        ecc99.hpke_open(key, message, aad=b"aad", sender=sender.public_key, **shared) == b"secret"
    )
    with refused("NOT_AUTHENTIC"):
        ecc99.hpke_open(key, message, aad=b"aad", sender=key.public_key, **shared)


def saved_key(ecc99, folder, name, curve):
    key = ecc99.PrivateKey.generate(curve)
    folder[name], folder[f"{name}.pub"] = key.to_pem(password=None), key.public_key.to_pem()
    return key


def by_imgtool(folder, *options):
    folder["app.bin"] = FIRMWARE
    usual = "sign --key key --version 1.2.3+4 --header-size 512 --pad-header --slot-size 65536"
    imgtool(folder, usual, *options, "app.bin", "app.img")
    return folder["app.img"]


def test_an_image_equals_imgtool_s(ecc99, folder):
    key = saved_key(ecc99, folder, "key", "Ed25519")
    ours = ecc99.sign_image(
        FIRMWARE, key, version="1.2.3+4", security_counter=7, load_address=0x2000
    )
    assert ours == by_imgtool(folder, "--security-counter", "7", "--load-addr", "0x2000")
    for options in (["--sha", "512"], ["--pure"]):
        assert ecc99.verify_image(by_imgtool(folder, *options), key.public_key).payload == FIRMWARE


@pytest.mark.parametrize("curve", ["P-256", "P-384", "Ed25519"])
def test_an_image_must_meet_each_requirement(ecc99, folder, refused, curve):
    key, other = (
        saved_key(ecc99, folder, "key", curve).public_key,
        ecc99.PrivateKey.generate(curve).public_key,
    )
    vendor = uuid.UUID(int=5)
    image = by_imgtool(folder, "--security-counter", "7", "--vid", str(vendor))
    met = {"min_version": "1.2.3", "min_security_counter": 7, "vendor_id": vendor}
    assert ecc99.verify_image(image, [other, key], **met) == ecc99.Image(
        FIRMWARE, (1, 2, 3, 4), 7, 0, key
    )
    for status, unmet in {
        "IMAGE_VERSION": {"min_version": "1.2.3+5"},
        "IMAGE_COUNTER": {"min_security_counter": 8},
        "IMAGE_VENDOR": {"vendor_id": None},
        "IMAGE_CLASS": {"class_id": vendor},
        "IMAGE_LOAD_ADDRESS": {"load_address": 4096},
    }.items():
        with refused(status):
            ecc99.verify_image(image, key, **met | unmet)
    with refused("IMAGE_KEY"):
        ecc99.verify_image(image, other, **met)
    with refused("SIGNATURE"):
        ecc99.verify_image(image.replace(FIRMWARE, FIRMWARE[::-1]), key, **met)


@pytest.mark.parametrize(("signing", "curve"), [("P-256", "P-256"), ("Ed25519", "X25519")])
def test_encrypted_images(ecc99, folder, refused, signing, curve):
    key, device = (
        saved_key(ecc99, folder, "key", signing),
        saved_key(ecc99, folder, "device", curve),
    )
    theirs = by_imgtool(folder, "--encrypt", "device.pub")
    assert (
        ecc99.verify_image(theirs, key.public_key, decrypt_with=device).payload.rstrip(b"\0")
        == FIRMWARE
    )
    with refused("IMAGE_ENCRYPTED"):
        ecc99.verify_image(theirs, key.public_key)

    folder["ours"] = ecc99.sign_image(FIRMWARE, key, version="1", encrypt_for=device.public_key)
    folder.run("ec_utils image verify --key key.pub --decrypt device --extract plain ours")
    assert FIRMWARE not in folder["ours"] and folder["plain"].rstrip(b"\0") == FIRMWARE


def test_trusted_keys_may_differ_in_curve_and_scheme(ecc99, folder, refused):
    keys, images = [], []
    for curve in ("P-256", "Ed25519", "P-384"):
        keys.append(saved_key(ecc99, folder, "key", curve).public_key)
        images.append(by_imgtool(folder))
    for key, image in zip(keys, images):
        assert ecc99.verify_image(image, keys).key == key
        with refused("IMAGE_VERSION"):
            ecc99.verify_image(image, keys, min_version="2")
        with refused("SIGNATURE"):
            ecc99.verify_image(image.replace(FIRMWARE, FIRMWARE[::-1]), keys)
        with refused("IMAGE_KEY"):
            others = [x for x in keys if x != key]
            ecc99.verify_image(image, [*others, ecc99.PrivateKey.generate(key.curve).public_key])


def test_a_factory_s_clear_image_needs_no_decryption_key(ecc99, folder):
    key = saved_key(ecc99, folder, "key", "P-256").public_key
    image = by_imgtool(folder, "--encrypt", "key.pub", "--clear")
    assert ecc99.verify_image(image, key).payload.rstrip(b"\0") == FIRMWARE


def test_a_payload_that_the_tool_would_not_take_as_it_is_is_refused(ecc99, folder):
    key = saved_key(ecc99, folder, "key", "P-256")
    hex_file = ":0400000001020304F2\r\n:00000001FF\r\n"
    for message, payload in [
        *(("Intel HEX", hex_file.encode(x)) for x in ("ascii", "utf-8-sig", "utf-16")),
        ("S-record", b"S107000001020304EE\n"),
        ("ELF", b"\x7fELF" + FIRMWARE),
        ("reserved", bytes(512) + FIRMWARE),
    ]:
        with pytest.raises(ValueError, match=message):
            ecc99.sign_image(payload, key, version="1")
        image = ecc99.sign_image(payload, key, version="1", as_is=True)
        assert ecc99.verify_image(image, key.public_key).payload == payload

    forms = ("pem", "der", "raw", "hex", "raw-base64")
    secrets = [folder.run(f"ec_utils convert --key key --format {x} --out -") for x in forms]
    secrets.append(folder.run("openssl pkey -in key -aes256 -passout pass:word"))
    secrets.append(folder.run("openssl genrsa -traditional 1024"))
    for payload in secrets:
        with pytest.raises(ValueError, match="private key"):
            ecc99.sign_image(payload, key, version="1", as_is=True)
    for payload in (folder["key.pub"], FIRMWARE + folder["key"]):
        assert payload in ecc99.sign_image(payload, key, version="1")


@pytest.mark.parametrize("version", ["1.256", "1.2.3.4", "v1", "", "1.2.65536"])
def test_a_bad_version_is_refused(ecc99, version):
    with pytest.raises(ValueError, match="version"):
        ecc99.sign_image(FIRMWARE, ecc99.PrivateKey.generate("P-256"), version=version)


@pytest.mark.parametrize("kind", ["secp384r1", "edwards25519", 2048])
def test_chains(ecc99, refused, kind):
    parties = [
        certificates.end_entity("leaf"),
        certificates.authority("CA"),
        certificates.authority("root", kind),
    ]
    *chain, root = certificates.chain_of(parties)
    pem = "".join(map(ssl.DER_cert_to_PEM_cert, chain))
    then = {"purpose": "code-signing", "time": datetime.fromtimestamp(certificates.NOW, UTC)}

    for saved in (
        b"".join(chain),
        pem,
        pem.replace("\n", "\r\n").encode("utf-16"),
        pem.replace("\n", r"\n"),
        pem.replace("CERTIFICATE", "X509 CERTIFICATE"),
    ):
        leaf = ecc99.verify_chain(saved, ssl.DER_cert_to_PEM_cert(root), **then)
        assert (leaf.path, leaf.serial) == ((*chain, root), 0x8001)
    assert leaf.public_key.to_der() == certificates.spki_of(parties[0].key)
    assert leaf.not_after.timestamp() == parties[0].not_after

    with refused("CERT_UNTRUSTED"):
        ecc99.verify_chain(chain[0], root, **then)
    with refused("CERT_PURPOSE"):
        ecc99.verify_chain(pem, root, **then | {"purpose": "server"})
    with refused("CERT_EXPIRED"):
        ecc99.verify_chain(pem, root, **then | {"time": datetime(2100, 1, 1, tzinfo=UTC)})
    root_pem = ssl.DER_cert_to_PEM_cert(root)
    for message, files in {
        "cut short": (pem[:-40], root),
        "damaged": (pem.replace("MII", "M*II", 1), root),
        "trust settings": (pem, root_pem.replace("CERTIFICATE", "TRUSTED CERTIFICATE")),
        "chain holds no certificate": ("chain.pem", root),
        "trusted holds no certificate": (pem, b""),
    }.items():
        with pytest.raises(ValueError, match=message):
            ecc99.verify_chain(*files, **then)
    assert ecc99.verify_chain(pem, certificates.spki_of(parties[2].key), **then).serial == 0x8001
