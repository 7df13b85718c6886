"""Keys, signatures and key agreement, against ec_utils and pyca/cryptography."""

import copy
import gc
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from support.make import attempt
from support.manual import samples, text_of
from support.project import ROOT

KEYS = [
    *(
        f"--curve {x}"
        for x in ("P-224", "P-256", "P-384", "P-521", "sm2p256v1", "Ed25519", "Ed448")
    ),
    *(f"--curve P-384 --scheme {x}" for x in ("ECKCDSA", "ECGDSA", "ECSDSA", "ECFSDSA", "SM2")),
    "--curve P-256 --scheme DECDSA",
    *("--scheme BIP340", "--scheme Ed25519ph", "--curve BLS12-381 --scheme BLS_MINSIG_POP"),
]


def from_tool(folder, name, options):
    folder.run(f"ec_utils keygen {options} --out {name}.pem")
    folder.run(f"ec_utils pubkey --key {name}.pem --out {name}.pub")
    return folder[f"{name}.pem"], folder[f"{name}.pub"]


@pytest.mark.parametrize("options", KEYS)
def test_the_defaults_and_files_are_the_tool_s(ecc99, folder, refused, options):
    private_pem, public_pem = from_tool(folder, "key", options)
    key, public = ecc99.PrivateKey.load(private_pem), ecc99.PublicKey.load(public_pem)
    assert key.public_key == public
    assert (key.to_pem(password=None), public.to_pem()) == (private_pem, public_pem)

    folder["m"], folder["ours"] = b"m", key.sign(b"m")
    folder.run("ec_utils verify --key key.pub --sig ours m")
    folder.run("ec_utils sign --key key.pem --deterministic --out theirs m")
    assert key.sign(b"m", deterministic=True) == folder["theirs"]
    public.verify(b"m", folder["theirs"])
    with refused("SIGNATURE"):
        public.verify(b"n", folder["theirs"])


def test_a_key_for_decdsa_signs_as_the_tool_does_without_being_asked(ecc99, folder):
    key = ecc99.PrivateKey.load(from_tool(folder, "key", "--curve P-256 --scheme DECDSA")[0])
    folder["m"] = b"m"
    assert key.sign(b"m") == folder.run("ec_utils sign --key key.pem --out - m")
    image = folder.run("ec_utils image sign --format mcuboot --key key.pem --version 1 --out - m")
    assert ecc99.sign_image(b"m", key, version="1") == image


@pytest.mark.parametrize("gap", [b"", b"  ", b"\t", b"\xc2\xa0", b"\xa0"])
def test_a_scheme_s_record_may_have_other_spacing(ecc99, folder, gap):
    record, block = from_tool(folder, "key", "--scheme BIP340")[0].split(b"\n", 1)
    folder["respaced.pem"] = record.replace(b" ", gap) + b"\n" + block
    assert b"scheme: BIP340" in folder.run("ec_utils inspect respaced.pem")
    assert ecc99.PrivateKey.load(folder["respaced.pem"]).scheme == "BIP340"


def test_openssl_s_library_agrees(ecc99):
    theirs = ec.generate_private_key(ec.SECP384R1())
    forms = serialization.Encoding, serialization.PrivateFormat
    locked = theirs.private_bytes(
        forms[0].DER, forms[1].PKCS8, serialization.BestAvailableEncryption(b"pw")
    )
    key, other = ecc99.PrivateKey.load(locked, password="pw"), ecc99.PrivateKey.generate("P-384")
    theirs.public_key().verify(key.sign(b"", hash="sha-512"), b"", ec.ECDSA(hashes.SHA512()))
    key.public_key.verify(bytearray(b"m"), theirs.sign(b"m", ec.ECDSA(hashes.SHA384())))
    peer = serialization.load_der_public_key(other.public_key.to_der())
    assert key.agree(other.public_key) == theirs.exchange(ec.ECDH(), peer)

    again = serialization.load_pem_private_key(key.to_pem(password="é"), "é".encode())
    assert again.private_numbers().private_value.to_bytes(48) == key.to_raw()
    compressed = peer.public_bytes(forms[0].X962, serialization.PublicFormat.CompressedPoint)
    assert ecc99.PublicKey.from_raw(compressed, "P-384") == other.public_key
    assert ecc99.PrivateKey.from_raw(key.to_raw(), "P-384").public_key == key.public_key


@pytest.mark.parametrize("curve", ["P-256", "sm2p256v1", "X25519", "X448"])
def test_agreement_is_the_tool_s(ecc99, folder, curve):
    own, peer = (
        from_tool(folder, "a", f"--curve {curve}")[0],
        from_tool(folder, "b", f"--curve {curve}")[1],
    )
    folder.run("ec_utils derive --key a.pem --peer b.pub --out secret")
    assert ecc99.PrivateKey.load(own).agree(ecc99.PublicKey.load(peer)) == folder["secret"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_as_windows_saves_it_keeps_its_scheme(ecc99, folder, encoding):
    text = from_tool(folder, "key", "--scheme BIP340")[0].decode().replace("\n", "\r\n")
    assert ecc99.PrivateKey.load(text.encode(encoding)).scheme == "BIP340"
    with pytest.raises(ValueError, match="both BIP340 and ECDSA"):
        ecc99.PrivateKey.load(text, scheme="ecdsa")


def test_mistakes_are_named(ecc99, refused):
    key, other = (ecc99.PrivateKey.generate("P-256") for _ in range(2))
    locked = key.to_pem(password="right")
    for status, mistake in {
        "KEY_ENCRYPTED": lambda: ecc99.PrivateKey.load(locked),
        "PASSWORD": lambda: ecc99.PrivateKey.load(locked, password="wrong"),
        "KEY_IS_PUBLIC": lambda: ecc99.PrivateKey.load(key.public_key.to_pem()),
        "NOT_A_KEY": lambda: ecc99.PrivateKey.load("key.pem"),
        "SIGNATURE_ENCODING": lambda: key.public_key.verify(b"m", key.sign(b"m", raw=True)),
        "WRONG_CURVE": lambda: key.agree(ecc99.PrivateKey.generate("P-384").public_key),
        "WRONG_ALGORITHM": lambda: ecc99.PrivateKey.generate("P-256", scheme="ECDSA").agree(
            other.public_key
        ),
    }.items():
        with refused(status) as caught:
            mistake()
        assert pickle.loads(pickle.dumps(caught.value)).status == f"ECC99_ERR_{status}"
    for message, mistake in {
        "several keys": lambda: ecc99.PrivateKey.load(
            key.to_pem(password=None) + other.to_pem(password=None)
        ),
        "no curve 'P-255'": lambda: ecc99.PrivateKey.generate("P-255"),
        "name a curve": lambda: ecc99.PrivateKey.generate(scheme="ECDSA"),
        "not be empty": lambda: key.to_pem(password=""),
    }.items():
        with pytest.raises(ValueError, match=message):
            mistake()
    for message, mistake in {
        "bytes-like object is required, not 'str'": lambda: key.sign("m"),
        "expected an ecc99.PublicKey": lambda: key.agree(other),
        "cannot be pickled or copied": lambda: copy.copy(key),
        "call PrivateKey.load": lambda: ecc99.PrivateKey(locked),
        "name of a curve must be of type str, not int": lambda: ecc99.PrivateKey.generate(256),
        "name of an AEAD": lambda: ecc99.Aead(bytes(16), "AES-128-GCM"),
        "version must be": lambda: ecc99.sign_image(b"x", key, version=1),
        "type UUID": lambda: ecc99.verify_image(b"", key.public_key, vendor_id="acme"),
        "type datetime": lambda: ecc99.verify_chain(b"", b"", purpose="any", time=0),
    }.items():
        with pytest.raises(TypeError, match=message):
            mistake()
    assert repr(key) == "<ecc99.PrivateKey for ECDSA on secp256r1>"


def test_a_weak_curve_or_hash_gives_a_warning(ecc99):
    with pytest.warns(UserWarning, match="alt_bn128 is too weak"):
        ecc99.PrivateKey.generate("alt_bn128")
    with pytest.warns(UserWarning, match="RIPEMD160 is too weak") as caught:
        ecc99.PrivateKey.generate("P-256").sign(b"m", hash="ripemd160")
    assert [x.filename for x in caught] == [__file__]


def test_threads_share_a_key(ecc99):
    key, messages = ecc99.PrivateKey.generate("Ed25519"), [bytes([x]) * 9999 for x in range(32)]
    theirs = serialization.load_pem_private_key(key.to_pem(password=None), None)
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(key.sign, messages)) == list(map(theirs.sign, messages))


def test_pip_refuses_a_library_that_could_not_be_imported(tmp_path):
    command = ["cmake", "-S", ROOT / "src/ports/python", "-B", tmp_path, "-DECC99_CURVES=P-256"]
    assert "needs 'default' or 'all' in ECC99_CURVES" in attempt(*command).stderr


def test_a_key_is_wiped_when_it_is_collected(ecc99, monkeypatch):
    ffi, kept = ecc99._native.ffi, []

    class Keeper:
        """Holds on to each allocation, so that it can be read after its key has gone."""

        def __getattr__(self, name):
            return getattr(ffi, name)

        def new(self, *arguments):
            kept.append(ffi.new(*arguments))
            return kept[-1]

    monkeypatch.setattr(ecc99._calls, "ffi", Keeper())
    key = ecc99.PrivateKey.generate("Ed25519")
    key.to_pem(password=None)
    assert any(bytes(ffi.buffer(kept[0])))
    del key
    gc.collect()
    secrets = [x for x in kept if ffi.typeof(x) is not ffi.typeof("size_t *")]
    assert len(secrets) == 3 and not any(b"".join(bytes(ffi.buffer(x)) for x in secrets))


def test_the_manual_s_sample_runs_and_has_the_right_types(ecc99, folder):
    folder["sample.py"] = samples(text_of("python.md"), "python")[0].encode()
    environment = {"PYTHONPATH": str(Path(ecc99.__file__).parents[1])}
    for command in (["sample.py"], ["-m", "mypy", "--strict", "sample.py"]):
        subprocess.run([sys.executable, *command], cwd=folder.path, env=environment, check=True)
    assert ecc99.__version__ in folder.run("ec_utils --version").decode()
