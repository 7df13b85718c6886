"""ec_utils exchanges key files, signatures and secrets with the openssl command, both ways."""

import hashlib
import itertools

import pytest
from ecdsa import der
from ecdsa.util import sigdecode_der, sigdecode_string, sigencode_der, sigencode_string
from support.curves import WEIERSTRASS, each_weierstrass
from support.parameters import OPENSSL_MAX_FIELD_BITS, explicit
from support.tool import Folder, require
from support.verifiers import Key

# Each turns key.pem into the named form, and the options that make ec_utils write the same.
PRIVATE_FORMS = {
    "pkey": "",
    "pkcs8 -topk8 -nocrypt -outform DER": "--format der",
    "ec": "--sec1",
    "ec -outform DER": "--sec1 --format der",
    "ec -conv_form compressed": "--sec1 --compressed",
    "ec -no_public": None,
    "ec -param_enc explicit": None,
    "pkey -text": None,
}
PUBLIC_FORMS = {
    "ec -pubout": "",
    "ec -pubout -outform DER": "--format der",
    "ec -pubout -conv_form compressed": "--compressed",
    "ec -pubout -param_enc explicit": None,
}


def on_curves(*names):
    return pytest.mark.parametrize("curve", [c for c in WEIERSTRASS if c.name in names], ids=str)


def openssl_curve_name(folder, curve):
    """Its name there, or None."""
    other_names = {"secp192r1": "prime192v1", "secp256r1": "prime256v1", "sm2p256v1": "SM2"}
    name = other_names.get(str(curve), str(curve))
    listing = folder.run("openssl ecparam -list_curves").replace(b":", b" ")
    return name if f" {name} ".encode() in listing else None


def with_openssl_key(path, curve):
    """A folder with OpenSSL's key.pem (parameters first, as it writes them) and public.pem.

    OpenSSL gets the numbers of a curve that it does not know.
    """
    folder = Folder(path)
    name = openssl_curve_name(folder, curve)
    if name is None:
        if curve.p.bit_length() > OPENSSL_MAX_FIELD_BITS:
            pytest.skip("the field is too large for OpenSSL")
        folder["parameters"] = explicit(curve.listed)
    source = f"-name {name}" if name else "-inform DER -in parameters"
    folder.run(f"openssl ecparam {source} -genkey -out key.pem")
    folder.run("openssl pkey -in key.pem -pubout -out public.pem")
    folder["message"] = b"a release"
    folder.is_named = name is not None
    return folder


def default_hash(curve):
    bits = curve.n.bit_length()
    name = "sha256" if bits <= 256 else "sha384" if bits <= 384 else "sha512"
    require("ecdsa", name)
    return name


@each_weierstrass
def test_key_forms(tmp_path, curve):
    require("ecdsa")
    folder = with_openssl_key(tmp_path, curve)
    # If only one of ecc99 and OpenSSL knows the curve by name, the other writes explicit
    # parameters, and the files differ.
    same_form = folder.is_named == bool(curve.oid)
    point = folder.run("openssl ec -in key.pem -pubout -outform DER")[-1 - 2 * curve.field_size :]
    for command, forms in (("convert --out -", PRIVATE_FORMS), ("pubkey", PUBLIC_FORMS)):
        for theirs, ours in forms.items():
            folder["form"] = folder.run(f"openssl {theirs} -in key.pem")
            assert (
                folder.run(f"ec_utils pubkey --curve {curve} --format raw --key form") == point
            ), theirs
            # OpenSSL compresses a spelled-out generator too, and has a label of its own for SM2.
            if ours is not None and same_form and (folder.is_named or "compressed" not in ours):
                expected = folder["form"].replace(b"SM2 PRIVATE", b"EC PRIVATE")
                assert folder.run(f"ec_utils {command} {ours} --key key.pem") == expected, theirs


@each_weierstrass
def test_our_keys_and_secrets(tmp_path, curve):
    require("ecdsa")
    folder = with_openssl_key(tmp_path, curve)
    if curve.oid and not folder.is_named:  # OpenSSL could not read the name that ours would have
        folder.run("openssl ecparam -inform DER -in parameters -genkey -out ours.pem")
        folder.run("openssl pkey -in ours.pem -pubout -out ours.pub")
    else:
        folder.run(f"ec_utils keygen --curve {curve} --sec1 --out ours.pem")
        folder.run("ec_utils pubkey --key ours.pem --out ours.pub")
        assert b"Key is valid" in folder.run("openssl pkey -in ours.pem -check -noout")
        assert folder.run("openssl pkey -in ours.pem -pubout") == folder["ours.pub"]

    require("ecdh")
    if str(curve) == "sm2p256v1":
        return  # OpenSSL uses these keys for SM2 only
    secret = folder.run(
        "openssl pkeyutl -derive -inkey key.pem -peerkey ours.pub -pkeyopt ecdh_cofactor_mode:1"
    )
    assert folder.run("ec_utils derive --key ours.pem --peer public.pem --out -") == secret
    assert folder.run("ec_utils derive --key key.pem --peer ours.pub --out -") == secret


@each_weierstrass
def test_signatures(tmp_path, curve):
    if str(curve) == "sm2p256v1":
        pytest.skip("OpenSSL uses these keys for SM2 only")
    folder, digest = with_openssl_key(tmp_path, curve), default_hash(curve)
    folder.run(f"openssl dgst -{digest} -sign key.pem -out theirs message")
    folder.run("ec_utils verify --key public.pem --sig theirs message")
    folder.run("ec_utils verify --key public.pem --sig theirs key.pem", status=1)
    folder.run("ec_utils sign --key key.pem --out ours message")
    folder.run(f"openssl dgst -{digest} -verify public.pem -signature ours message")

    # OpenSSL plays the HSM.
    folder.run("ec_utils sign --key public.pem --digest-out digest message")
    folder.run("openssl pkeyutl -sign -inkey key.pem -in digest -out hsm")
    assert folder.run("ec_utils sign --key public.pem --sig hsm --out - message") == folder["hsm"]


def shapes(curve, r, s):
    """What is unusual in the DER of this signature."""
    for name, value in (("r", r), ("s", s)):
        size = (value.bit_length() + 7) // 8
        if size < curve.order_size:
            yield f"short {name}"
        if value.bit_length() % 8 == 0:
            yield f"top bit of {name}"


@on_curves("secp256r1", "secp521r1")  # both lengths of a DER header
def test_short_and_signed_numbers(tmp_path, curve, rng):
    folder, digest = Folder(tmp_path), default_hash(curve)
    folder["key.raw"] = curve.scalar_bytes(rng.randrange(1, curve.n))
    folder.run(f"ec_utils convert --curve {curve} --key key.raw --out key.pem")
    folder.run("openssl pkey -in key.pem -pubout -out public.pem")
    wanted = {"short r", "short s", "top bit of r", "top bit of s"}
    for attempt in itertools.count():
        assert attempt < 5000, wanted
        folder["message"] = b"%d" % attempt
        raw = folder.run("ec_utils sign --key key.pem --deterministic --format raw --out - message")
        numbers = sigdecode_string(raw, curve.n)
        if wanted & set(shapes(curve, *numbers)):
            wanted -= set(shapes(curve, *numbers))
            folder.run("ec_utils sign --key key.pem --deterministic --out sig message")
            assert folder["sig"] == sigencode_der(*numbers, curve.n)
            folder.run(f"openssl dgst -{digest} -verify public.pem -signature sig message")
            folder.run("ec_utils verify --key public.pem --sig sig message")
        if not wanted:
            break


@on_curves("secp256r1")
@pytest.mark.parametrize("true_reading", ["der", "raw", "raw that only begins like der"])
def test_a_file_that_is_both_der_and_raw(tmp_path, curve, rng, true_reading):
    folder, nonce_point = Folder(tmp_path), None
    digest = hashlib.new(default_hash(curve), b"message").digest()
    while nonce_point is None:
        halves = (der.encode_integer(1 << 230 | rng.getrandbits(230)) for _ in range(2))
        file = der.encode_sequence(*halves)
        if true_reading.endswith("like der"):
            file = file[:4] + rng.randbytes(60)
        numbers = (sigdecode_der if true_reading == "der" else sigdecode_string)(file, curve.n)
        nonce_point = curve.solve(numbers[0])
    point = Key.that_signed(curve, nonce_point, int.from_bytes(digest, "big"), *numbers).point
    assert len(file) == len(sigencode_string(*numbers, curve.n))
    folder["key"], folder["sig"], folder["message"] = curve.encode(point), file, b"message"
    folder["plain"] = sigencode_der(*numbers, curve.n)
    folder.run("ec_utils pubkey --curve P-256 --key key --out public.pem")
    folder.run("openssl dgst -sha256 -verify public.pem -signature plain message")

    folder.run("ec_utils verify --key public.pem --sig sig message")
    folder.run(f"ec_utils verify --key public.pem --sig sig --digest {digest.hex()}")
    folder.run("ec_utils verify --key public.pem --sig sig key", status=1)


@pytest.mark.parametrize(
    "making",
    [
        "req -x509 -key key.pem -subj /CN=test",
        "req -x509 -key key.pem -subj /CN=test -outform DER",
    ],
)
def test_the_advised_command_works(tmp_path, making):
    require("secp256r1", "ecdsa")
    folder = with_openssl_key(tmp_path, "secp256r1")
    folder["my file"] = folder.run(f"openssl {making}")
    advice = folder.run("ec_utils convert", "my file", status=2).decode().splitlines()[-1]
    command = advice.split(" | ")[0].split(" > ")[0]
    folder["converted"] = folder.shell(command)
    assert folder.run("ec_utils pubkey --key converted") == folder["public.pem"]
