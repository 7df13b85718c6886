"""Keys under a password, against OpenSSL and pyca. Each key that the tool encrypts costs 600,000
rounds, so there are few."""

import os
import pty
import signal
import subprocess
import termios

import pytest
from cryptography.hazmat.primitives import serialization
from ecdsa import der
from support.peers import Key, advice_in, saved_variously
from support.tool import Folder, require

PASSWORD = "hunter2 é"
OPEN = "ec_utils pubkey --key locked --passin"


@pytest.fixture
def key(rng):
    return Key(rng, "P-256")


@pytest.fixture
def folder(tmp_path, key):
    require("SHA256")
    folder = Folder(tmp_path)
    folder["key.pem"], folder["message"] = key.pem, b"sample"
    lock(folder, "pkcs8 -topk8 -iter 2")
    with folder.start(OPEN, f"pass:{PASSWORD}") as process:
        if b"CIPHERS=aes" in process.communicate()[1]:
            pytest.skip("the build lacks AES")
    return folder


def lock(folder, command, password=PASSWORD):
    folder.run(f"openssl {command} -in key.pem -out locked -passout", f"pass:{password}")


@pytest.mark.parametrize(
    "command",
    [
        "pkey -aes256",
        "pkcs8 -topk8 -v2 aes-128-cbc -v2prf hmacWithSHA1 -outform der",
        "pkcs8 -topk8 -v2 aes-192-cbc -v2prf hmacWithSHA512",
        "pkcs8 -topk8 -scrypt",
        *(f"ec -aes{bits}" for bits in (128, 192, 256)),
    ],
)
def test_openssl_s_keys_open(folder, key, command):
    lock(folder, command)
    assert folder.run(OPEN, f"pass:{PASSWORD}") == key.public_pem
    message = folder.run(OPEN, "pass:hunter3", status=2)
    assert b"wrong password" in message and b"hunter" not in message


def test_md5_at_each_length_around_its_blocks(folder, key):
    for length in (31, 32, 39, 40, 47, 48, 55, 56, 200):
        lock(folder, "ec -aes256", "p" * length)
        assert folder.run(OPEN, "pass:" + "p" * length) == key.public_pem


@pytest.mark.parametrize("command", ["pkcs8 -topk8 -iter 2", "ec -aes128"])
def test_however_the_key_was_saved(folder, key, command):
    lock(folder, command)
    text = folder["locked"].decode()
    with_public = (text + key.public_pem.decode()).encode()
    for saved in (*saved_variously(text), text.replace("\n", " ").encode(), with_public):
        folder["locked"] = saved
        assert folder.run(OPEN, f"pass:{PASSWORD}") == key.public_pem, saved
    lock(folder, command)
    folder["locked"] = key.public_pem + folder["locked"] + text.encode()
    assert b"several different" in folder.run(OPEN, f"pass:{PASSWORD}", status=2)


def test_each_source(folder, key):
    assert folder.run(OPEN, "env:WORDS", env={"WORDS": PASSWORD}) == key.public_pem
    for ending in ("", "\n", "\r\n", "\nmore\n"):
        for encoding in ("utf-8", "utf-8-sig"):
            folder["words"] = (PASSWORD + ending).encode(encoding)
            assert folder.run(OPEN, "file:words") == key.public_pem
    for source in ("fd:3 3<words", "fd:0 <words", "stdin <words"):
        assert folder.shell(f"{OPEN} {source}") == key.public_pem
    folder["words"] = f"{PASSWORD}\n".encode("utf-16")
    assert b"as UTF-8" in folder.run(OPEN, "file:words", status=2)

    lock(folder, "pkey -aes128", "ascii")
    for encoding in ("utf-16", "utf-16-be"):
        folder["words"] = ("\ufeff" * (encoding != "utf-16") + "ascii\r\n").encode(encoding)
        assert folder.run(OPEN, "file:words") == key.public_pem
    folder["words"] = b"ascii\r\n"  # OpenSSL keeps the carriage return
    folder.run("openssl pkey -aes128 -in key.pem -out locked -passout file:words")
    assert folder.run(OPEN, "file:words") == key.public_pem


def test_a_pipe_that_stays_open_is_not_waited_for(folder, key):
    reader, writer = os.pipe()
    assert b"give --passin" in folder.run("ec_utils pubkey --key locked", stdin=reader, status=2)
    os.write(writer, f"{PASSWORD}\n".encode())
    assert folder.run(OPEN, "stdin", stdin=reader) == key.public_pem
    os.close(reader)
    os.close(writer)


def test_mistakes_show_no_password(folder):
    folder["empty"], folder["long"] = b"", b"hunter" * 200
    for words in (
        [OPEN, "hunter2"],
        [OPEN, "env:hunter2"],
        [OPEN, "fd:hunter2"],
        [OPEN, "file:hunter2"],
        [OPEN, "pass:", "hunter2"],
        [OPEN, "pass", "hunter2"],
        ["ec_utils sign --key key.pem --out - --passin=pass:my", "hunter2"],
        ["ec_utils keygen --curve P-256 --out new --passout pass:my", "hunter2"],
        ["ec_utils pubkey --key locked", "--passin:hunter2"],
        ["ec_utils pubkey --key locked", "passin=pass:hunter2"],
        [OPEN, "file:empty"],
        [OPEN, "file:long"],
        ["ec_utils pubkey --key locked", "pass:hunter2"],
        ["ec_utils pubkey --key locked", "--password=hunter2"],
        ["ec_utils pubkey --key", "pass:hunter2"],
        ["ec_utils keygen --curve P-256 --out new --passout", "hunter2"],
        ["ec_utils keygen --curve P-256 --out new --passout", "pass:"],
        ["ec_utils keygen --curve P-256 --out new --format raw --passout", "pass:hunter2"],
    ):
        assert b"hunter" not in folder.run(*words, status=2)
    assert "new" not in folder.names()
    assert b"spaces at its start and end" in folder.run(OPEN, f"pass:{PASSWORD} ", status=2)
    folder["words"] = PASSWORD.encode()
    folder.run(OPEN, "file:words", "--out=words", "--force", status=2)
    assert folder["words"] == PASSWORD.encode()


def test_json_shows_no_secret_given_as_a_file(folder, key):
    for command in ("verify --key key.pem --sig message", "cert verify --root key.pem"):
        for secret in ("pass:hunter2", key.secret.hex()):
            with folder.start(f"ec_utils {command} --json", secret) as process:
                assert secret.encode() not in b"".join(process.communicate())
            assert process.returncode == 2


def test_no_slip_leaves_a_key_unprotected(folder):
    convert = "ec_utils convert --out new key.pem"
    assert b"give --passout" in folder.run(convert, "--passin=pass:example", status=2)
    assert b"PEM file" in folder.run(convert, "--passout=file:key.pem", status=2)
    for words, cause in (
        (b"\0", b"zero byte"),
        ("example\n".encode("utf-16-be"), b"zero byte"),
        ("\u4e2d\n".encode("utf-16"), b"outside ASCII"),  # its two bytes are ASCII's - and N
    ):
        folder["words"] = words
        assert cause in folder.run(convert, "--passout=file:words", status=2)
    assert "new" not in folder.names()


@pytest.mark.parametrize(
    ("text", "encoding", "new"),
    [("old\r\n", "utf-16-le", "old"), ("old\r\nnew\r\n", "utf-16-be", "new")],
)
def test_both_passwords_from_one_file_in_utf16(folder, key, text, encoding, new):
    lock(folder, "pkcs8 -topk8 -iter 2", "old")
    folder["words"] = f"\ufeff{text}".encode(encoding)
    folder.run("ec_utils convert --passin file:words --passout file:./words --out new.pem locked")
    assert folder.run("openssl pkey -in new.pem -passin", f"pass:{new}") == key.pem


def test_every_command_takes_the_password(folder):
    for command in (
        "sign --key locked --out sig message",
        "verify --key locked --sig sig message",
        "derive --key locked --peer key.pem --out secret",
        "image sign --format libecc --version 1 --key locked --out image message",
        "image verify --key locked image",
        "sign SECP256R1 ECDSA SHA256 message locked raw.sig",
        "inspect locked",
    ):
        folder.run(f"ec_utils {command} --passin", f"pass:{PASSWORD}")
    folder.run("ec_utils verify --key key.pem --sig raw.sig message")
    operands = ["SECP256R1", "ECDSA", "SHA256", "message", "locked", "raw.sig"]
    folder.run("ec_utils verify --passin", f"pass:{PASSWORD}", *operands)


def test_written_keys_open_elsewhere(folder, key):
    folder["words"] = f"{PASSWORD}\nnew one\n".encode()
    folder.run("ec_utils convert --passin file:words --passout file:words --out new.pem locked")
    assert folder.run("openssl pkey -in new.pem -passin", "pass:new one") == key.pem
    fields = folder.run("openssl asn1parse -in new.pem").decode()
    assert all(word in fields for word in ("PBKDF2", ":0927C0", "hmacWithSHA256", "aes-256-cbc"))
    assert (folder.path / "new.pem").stat().st_mode & 0o777 == 0o600


def test_converting_keeps_the_password(folder, key):
    convert = ["ec_utils convert locked --out - --passin", f"pass:{PASSWORD}"]
    written = folder.run(*convert, "--format=der")
    assert key.secret not in written
    opened = serialization.load_der_private_key(written, PASSWORD.encode())
    assert opened.public_key() == key.public
    for option in ("--sec1", *(f"--format={x}" for x in ("raw", "hex", "jwk", "c", "libecc"))):
        assert b"--unencrypted" in folder.run(*convert, option, status=2)
    assert folder.run(*convert, "--unencrypted") == key.pem


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("pkcs8 -topk8 -v2 des3", "3DES"),
        ("pkcs8 -topk8 -v1 PBE-SHA1-3DES -outform der", "3DES"),
        ("ec -des3", "3DES"),
        ("ec -camellia128", "CAMELLIA-128-CBC"),
        ("pkcs8 -topk8 -v1 PBE-MD5-DES -provider legacy -provider default", "other than AES"),
    ],
)
def test_other_ciphers_are_named_with_advice(folder, key, command, words):
    lock(folder, command, "example")
    message = folder.run("ec_utils pubkey --key locked", status=2)
    assert words in message.decode()
    folder.shell(advice_in(message)[0] + " -passin pass:example -passout pass:example")
    assert folder.run("ec_utils pubkey --key aes.pem --passin pass:example") == key.public_pem


def test_a_high_cost_is_refused_before_asking(folder):
    for command, usual, high in (
        ("-iter 70000", 70000, 1 << 24),
        ("-scrypt -scrypt_N 1024", 1024, 1 << 21),
    ):
        lock(folder, f"pkcs8 -topk8 -outform der {command}")
        folder["locked"] = with_integer(folder["locked"], usual, high)
        assert b"too much work" in folder.run("ec_utils pubkey --key locked", status=2)


def with_integer(elements, old, new):
    """Replaces an INTEGER at any depth."""
    if not elements:
        return b""
    length, size = der.read_length(elements[1:])
    first, rest = elements[: 1 + size + length], elements[1 + size + length :]
    if first == der.encode_integer(old):
        first = der.encode_integer(new)
    elif first[0] == 0x30:
        first = der.encode_sequence(with_integer(first[1 + size :], old, new))
    return first + with_integer(rest, old, new)


def on_a_terminal(folder, command, *answers):
    """Answers each question with a line or a signal. Gives the status, output and screen."""
    ours, theirs = pty.openpty()
    screen = b""
    with folder.start(command, stdin=theirs, stderr=theirs, stdout=subprocess.PIPE) as process:
        for count, answer in enumerate(answers, 1):
            while screen.count(b": ") < count:
                screen += os.read(ours, 1000)
            if isinstance(answer, str):
                os.write(ours, f"{answer}\n".encode())
            else:
                process.send_signal(answer)
        out, _ = process.communicate()
    assert termios.tcgetattr(theirs)[3] & termios.ECHO
    os.write(theirs, b"$")
    while not screen.endswith(b"$"):
        screen += os.read(ours, 1000)
    os.close(ours)
    os.close(theirs)
    return process.returncode, out, screen


def test_a_terminal_is_asked_without_echo(folder, key):
    for option in ("", " --passin stdin"):
        status, out, screen = on_a_terminal(
            folder, f"ec_utils pubkey --key locked{option}", PASSWORD
        )
        assert (status, out, screen.split()) == (
            0,
            key.public_pem,
            b"Password of locked: $".split(),
        )
    assert (
        on_a_terminal(folder, "ec_utils pubkey --key locked", signal.SIGTERM)[0] == -signal.SIGTERM
    )

    keygen = "ec_utils keygen --curve P-256 --passout ask --out new.pem"
    assert b"differ" in on_a_terminal(folder, keygen, "one", "other")[2]
    assert on_a_terminal(folder, keygen, "example", "example")[0] == 0
    serialization.load_pem_private_key(folder["new.pem"], b"example")


def test_shares_are_as_protected_as_their_key(folder):
    require("BLS12-381", "BLS_MINPK_BASIC")
    folder.run("ec_utils keygen --curve BLS12-381 --scheme BLS_MINPK_BASIC --out clear")
    folder.run("ec_utils convert --passout pass:old --out locked --force clear")
    split = "ec_utils split --threshold 2 --shares 2"
    check = "ec_utils check-share --commitments {0}.commitments --key {0}_2.pem"

    folder.run(f"{split} --key locked --passin pass:old --out kept")
    folder.run(f"{split} --key clear --passout pass:new --out fresh")
    for prefix, password in (("kept", "old"), ("fresh", "new")):
        assert b"BEGIN ENCRYPTED PRIVATE KEY" in folder[f"{prefix}_1.pem"]
        assert b"is encrypted" in folder.run(check.format(prefix), status=2)
        assert b"OK" in folder.run(check.format(prefix), "--passin", f"pass:{password}")

    folder.run(f"{split} --key locked --passin pass:old --unencrypted --out open")
    assert b"OK" in folder.run(check.format("open"))
    assert b"--passout" in folder.run(f"{split} --key clear --passin pass:new --out x", status=2)
