"""PSA's numbers, and the calls of psa_caller.c."""

import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from support.make import succeeded
from support.ports import compile_against_build, mbedtls_folder
from support.project import ROOT

HERE = Path(__file__).parent
DRIVER = ROOT / "src/ports/psa"

SUCCESS, NOT_SUPPORTED, INVALID_ARGUMENT, BUFFER_TOO_SMALL = 0, -134, -135, -138
INSUFFICIENT_ENTROPY, INVALID_SIGNATURE = -148, -149

PAIR, PUBLIC = 0x7100, 0x4100
SECP_R1, SECP_K1, BRAINPOOL, MONTGOMERY, EDWARDS = 0x12, 0x17, 0x30, 0x41, 0x42

ECDSA, DETERMINISTIC_ECDSA, ECDH = 0x06000600, 0x06000700, 0x09020000
PURE_EDDSA, ED25519PH, ED448PH = 0x06000800, 0x0600090B, 0x06000915

# The low byte of each hash's algorithm, by hashlib's name.
HASHES = {
    **{"ripemd160": 0x04, "sha1": 0x05, "sha224": 0x08, "sha256": 0x09, "sha384": 0x0A},
    **{"sha512": 0x0B, "sha512_224": 0x0C, "sha512_256": 0x0D},
    **{"sha3_224": 0x10, "sha3_256": 0x11, "sha3_384": 0x12, "sha3_512": 0x13},
}


@dataclass(frozen=True)
class Curve:
    name: str
    family: int
    bits: int

    @property
    def size(self):
        return (self.bits + 7) // 8 + (self.name == "edwards448")

    def __str__(self):
        return self.name


WEIERSTRASS_CURVES = [
    *(Curve(f"secp{bits}r1", SECP_R1, bits) for bits in (192, 224, 256, 384, 521)),
    *(Curve(f"secp{bits}k1", SECP_K1, bits) for bits in (192, 256)),
    *(Curve(f"brainpoolP{bits}r1", BRAINPOOL, bits) for bits in (256, 384, 512)),
]
P256 = WEIERSTRASS_CURVES[2]
MONTGOMERY_CURVES = [Curve("curve25519", MONTGOMERY, 255), Curve("curve448", MONTGOMERY, 448)]
EDWARDS_CURVES = [Curve("edwards25519", EDWARDS, 255), Curve("edwards448", EDWARDS, 448)]


class Answer(NamedTuple):
    status: int
    bits: int
    output: bytes


def compile_with_driver(version, *arguments):
    folder = mbedtls_folder(version)
    flags = [f"-I{DRIVER}", "-isystem", folder / "include", f"-Wl,-rpath,{folder}/lib"]
    libraries = [folder / "lib/libmbedcrypto.so"]
    succeeded(compile_against_build(*flags, *arguments, libraries=libraries))


def start_caller(version, program):
    sources = [*DRIVER.glob("*.c"), HERE / "psa_caller.c", HERE / "psa_reference.c"]
    compile_with_driver(version, *sources, "-Wl,--wrap=psa_generate_random", "-o", program)
    return subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


@dataclass(frozen=True)
class Party:
    """The driver, its p256-m names, or Mbed TLS, working on one curve."""

    caller: subprocess.Popen
    who: str
    curve: Curve

    def __call__(self, entry, key=b"", alg=0, data=b"", signature=b"", **changes):
        given = {"kind": PAIR, "bits": self.curve.bits, "room": 200, "random": "working", **changes}
        key_type = given.get("type", given["kind"] + self.curve.family)
        words = [self.who, entry, given["random"], key_type, given["bits"], alg, given["room"]]
        words += [f"={value.hex()}" for value in (key, data, signature)]
        print(*words, file=self.caller.stdin, flush=True)
        status, bits, output = self.caller.stdout.readline().split()
        return Answer(int(status), int(bits), bytes.fromhex(output[1:]))
