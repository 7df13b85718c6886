"""MCUboot images without ecc99: imgtool within this process, and a decoder over PyCryptodome."""

import contextlib
import struct
import subprocess
import sys

from click.testing import CliRunner
from Crypto.Cipher import AES
from Crypto.Hash import HMAC, SHA256, SHA512
from Crypto.Protocol import DH, KDF
from Crypto.PublicKey import ECC
from imgtool.main import imgtool as entry_point

# For each type of wrapped key: the size of the one-time public key, and the hash.
ECIES = {0x32: (65, SHA256), 0x33: (32, SHA256), 0x34: (32, SHA512)}


def imgtool(folder, *words, status=0):
    """Runs imgtool in the folder, and gives what it printed. Starting Python would take longer."""
    with contextlib.chdir(folder.path):
        result = CliRunner().invoke(entry_point, " ".join(words[:1]).split() + list(words[1:]))
    assert result.exit_code == status, (words, result.output, result.exception)
    return result.output


def imgtool_output(folder, words):
    """For a command that prints to the stream that sys.stdout was when imgtool was imported."""
    command = [sys.executable, "-m", "imgtool.main", *words.split()]
    return subprocess.run(
        command, cwd=folder.path, capture_output=True, text=True, check=True
    ).stdout


def payload_span(image):
    header, _, size = struct.unpack_from("<HHI", image, 8)
    return slice(header, header + size)


def trailer_entries(image):
    """The type of each entry in the trailer, and the span of its value."""
    place = sum(struct.unpack_from("<HHI", image, 8))
    end = place + struct.unpack_from("<H", image, place + 2)[0]
    place += 4
    while place < end:
        kind, size = struct.unpack_from("<HH", image, place)
        yield kind, slice(place + 4, place + 4 + size)
        place += 4 + size


def wrapped_key_entry(image):
    (found,) = ((kind, span) for kind, span in trailer_entries(image) if kind in ECIES)
    return found


def ctr(key, data):
    return AES.new(key, AES.MODE_CTR, nonce=b"").decrypt(data)


def unwrap_key(image, device_pem):
    kind, span = wrapped_key_entry(image)
    (point_size, hash_module), value = ECIES[kind], image[span]
    point, rest = value[:point_size], value[point_size:]
    tag, wrapped = rest[: hash_module.digest_size], rest[hash_module.digest_size :]
    if kind == 0x32:
        one_time = ECC.import_key(point, curve_name="P-256")
    else:
        one_time = DH.import_x25519_public_key(point)
    shared = DH.key_agreement(static_priv=ECC.import_key(device_pem), eph_pub=one_time, kdf=bytes)
    keys = KDF.HKDF(shared, len(wrapped) + len(tag), b"", hash_module, context=b"MCUBoot_ECIES_v1")
    HMAC.new(keys[len(wrapped) :], wrapped, hash_module).verify(tag)
    return ctr(keys[: len(wrapped)], wrapped)


def decrypted(image, device_pem):
    """The image with its payload in the clear, as a bootloader installs it."""
    plain, span = bytearray(image), payload_span(image)
    plain[span] = ctr(unwrap_key(image, device_pem), image[span])
    return bytes(plain)
