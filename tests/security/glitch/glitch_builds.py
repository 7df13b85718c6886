"""Builds the driver and the firmware, and lays out each boot that the glitch test makes."""

import os
import re
import shlex
import struct
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import glitch_images as images
import unicorn
from glitch_images import Ecdsa, Mcuboot, counter, signer
from glitch_translation import Translator

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
EXAMPLE = ROOT / "examples/secure_boot"
TOOLS = "arm-none-eabi-"
CLANG = os.environ.get("CLANG", "clang-19")
TRANSLATION_FLAGS = ["-O2", "-march=native", "-fno-tree-vectorize", "-shared", "-fPIC"]

SELECTION = [
    "CURVES=secp256r1 edwards25519",
    "HASHES=sha256 sha512",
    "SCHEMES=ecdsa ed25519 ecdh rsa",
    "CIPHERS=aes",
]

# As in glitch.ld and in the example's memory.ld.
RAM, RAM_SIZE, SCENARIO = 0x20000000, 0x8000, 0x30000
SLOT, SLOT_SIZE, HEADER_SIZE, SYSTEM_REGISTERS = 0x8000, 0x20000, 512, 0xE000E000


def run(*command, text=True, about=None, **options):
    result = subprocess.run(list(map(str, command)), capture_output=True, text=text, **options)
    if result.returncode != 0:
        sys.exit(f"{about or shlex.join(result.args)}\n{os.fsdecode(result.stderr)}")
    return result.stdout


def build_driver(folder):
    """Links the library in Python's package. Debian 12's lacks the hook that makes it fast."""
    package, driver = Path(unicorn.__file__).parent, folder / "glitch_driver"
    sources = [HERE / f"{name}.c" for name in ("glitch_driver", "emulated_core", "accelerator")]
    library = [package / "lib/libunicorn.so.2", f"-Wl,-rpath,{package / 'lib'}"]
    flags = ["-O2", "-Wall", "-Wextra", "-isystem", package / "include"]
    run("cc", *flags, *sources, *library, "-o", driver)
    return driver


@dataclass(frozen=True)
class Build:
    core: str
    profile: str
    compiler: str  # gcc, clang or lto, which is GCC with -flto
    is_hardened: bool

    def __str__(self):
        kind = "hardened" if self.is_hardened else "plain"
        return f"{self.core}-{self.profile}-{self.compiler}-{kind}"

    @property
    def suits_example(self):
        return (self.core, self.profile, self.is_hardened) == ("cortex-m4", "small", True)


class Program:
    """A linked firmware, with its symbols, its disassembly and its translation for the host."""

    def __init__(self, elf, core):
        run(f"{TOOLS}objcopy", "-O", "binary", elf, elf.with_suffix(".bin"))
        self.code = elf.with_suffix(".bin").read_bytes()
        rows = (line.split() for line in run(f"{TOOLS}nm", "--defined-only", elf).splitlines())
        self.symbols = {name: int(address, 16) for address, _, name in rows}
        self.listing, function = {}, ""
        for line in run(f"{TOOLS}objdump", "-d", "--no-show-raw-insn", elf).splitlines():
            if label := re.fullmatch(r"\w+ <(.*)>:", line):
                function = label[1]
            elif instruction := re.match(r" *(\w+):\t([^@;]*)", line):
                self.listing[int(instruction[1], 16)] = (function, " ".join(instruction[2].split()))
        self.translation = self.translate(elf.with_suffix(".so"), core)

    def translate(self, library, core):
        source = library.with_suffix(".translated.c")
        source.write_text(Translator(self).source(needs_alignment=core == "cortex-m0"))
        run("cc", *TRANSLATION_FLAGS, f"-I{HERE}", source, "-o", library)
        return library

    def calls_of(self, function):
        return {
            at for at, (_, text) in self.listing.items() if re.match(rf"bl \w+ <{function}>", text)
        }


@dataclass(frozen=True)
class Boot:
    """One run from reset. An ending is a kind and an address, as the driver prints them."""

    title: str
    program: Program
    regions: tuple  # (start, permissions, bytes); the code is first, and the RAM last
    begin: int = 0
    first_skippable: int = 0
    expected: tuple = None  # the ending without a skip
    is_deceived: Callable = None  # of an ending; no skip may cause such a one
    verdict: int = None  # if the call has a verdict word, the value that accepts
    untrusted: bytes = b""  # what the attacker wrote
    genuine: "Boot" = None  # an accepting boot, whose length bounds this one's
    earlier: "Boot" = None  # a boot whose RAM this one starts with
    forged_for: set = None  # the calls of which one, when skipped, must deceive a plain build


class Workshop:
    """One build's library, and the firmware that is linked with it."""

    def __init__(self, build, top):
        self.build, self.folder = build, top / str(build)
        self.target = [f"-mcpu={build.core}", "-mthumb"]
        options = [f"BUILD={self.folder}", f"CROSS_COMPILE={TOOLS}", f"PROFILE={build.profile}"]
        options += [f"HARDENED={int(build.is_hardened)}", f"TARGET_FLAGS={' '.join(self.target)}"]
        options += {
            "gcc": [],
            "clang": [f"CC={CLANG} --target=arm-none-eabi", "CFLAGS=-fshort-enums"],
            "lto": ["CFLAGS=-flto", f"AR={TOOLS}gcc-ar"],
        }[build.compiler]
        run("make", "-s", *options, *SELECTION, self.folder / "libsign.a")
        self.compiler = shlex.split((self.folder / "compile.flags").read_text())
        self.optimisation = "-Os" if build.profile == "small" else "-O2"

        # Without -ffunction-sections, so that glitch.ld can tell this code from the library's.
        own = [
            self.gcc(
                "-c",
                HERE / name,
                "-o",
                self.object(name),
                "-Os",
                f"-I{self.folder}/include",
                *(f"-ffixed-r{number}" for number in range(8, 12)),
            )
            for name in ("glitch_start.S", "glitch_firmware.c")
        ]
        self.firmware = self.link("firmware", own, "-T", HERE / "glitch.ld")

    def object(self, name):
        return self.folder / Path(name).with_suffix(".o").name

    def gcc(self, *words):
        """Gives the output's path."""
        run(f"{TOOLS}gcc", *self.target, "-ffreestanding", *words)
        return words[words.index("-o") + 1]

    def compile(self, source, *flags):
        run(*self.compiler, *flags, "-c", source, "-o", self.object(source))
        return self.object(source)

    def link(self, name, objects, *script):
        string = self.compile(ROOT / "tests/boards/string.c", "-fno-lto")
        flags = [self.optimisation, "-nostdlib", "-Wl,--gc-sections", *script]
        libraries = [string, self.folder / "libsign.a", "-lgcc"]
        elf = self.gcc(*flags, *objects, *libraries, "-o", self.folder / f"{name}.elf")
        return Program(elf, self.build.core)

    def library_boot(self, scenario, seed):
        program, symbols = self.firmware, self.firmware.symbols
        is_genuine = scenario.status == "OK"
        return Boot(
            title=str(scenario),
            program=program,
            regions=(
                (0, "rx", program.code.ljust(SCENARIO, b"\xff")),
                (SCENARIO, "r", scenario.flash(SCENARIO, seed).ljust(0x1000, b"\xff")),
                (RAM, "rw", bytes(RAM_SIZE)),
            ),
            begin=symbols["glitches_begin"],
            first_skippable=symbols["skippable_start"],
            expected=("stopped", symbols["end_as_expected"] | 1),
            is_deceived=lambda *ending: ending == ("stopped", symbols["end_deceived"] | 1),
            verdict=scenario.verdict,
            untrusted=bytes(scenario.input),
            genuine=None if is_genuine else self.library_boot(scenario.genuine(), seed),
            forged_for=program.calls_of(scenario.forged_for) if scenario.forged_for else None,
        )

    def example_boots(self):
        """examples/secure_boot, in which every instruction from reset on can be skipped."""
        keys = {
            "release_key": signer(Ecdsa).public,
            "device_key": int(signer(Ecdsa, "device").key.d).to_bytes(32, "big"),
        }
        (self.folder / "keys.c").write_text(
            "".join(
                f"const unsigned char {k}[] = {{{','.join(map(str, v))}}};\n"
                for k, v in keys.items()
            )
        )
        sources = [EXAMPLE / f"{name}.c" for name in ("bootloader", "update", "flash", "platform")]
        objects = [self.compile(source) for source in (*sources, self.folder / "keys.c")]
        program = self.link("bootloader", objects, f"-L{EXAMPLE}", "-T", "bootloader.ld")

        # The slots are not executable here, so starting the application ends the run at its entry.
        entry = SLOT + HEADER_SIZE + 9
        vectors = struct.pack("<II", RAM + RAM_SIZE, entry)
        started = ("crashed", entry)

        def runs_untrusted_code(kind, pc):
            is_exposed = pc - SLOT in range(2 * SLOT_SIZE) or pc - RAM in range(RAM_SIZE)
            return kind == "crashed" and is_exposed and pc % 2 == 1

        def image(key="release", header_size=HEADER_SIZE, count=2, **changes):
            # The vectors lie where the bootloader looks, even if the header is too short.
            payload = bytes(HEADER_SIZE - header_size) + vectors + images.PAYLOAD[:24]
            protected = (counter(count),)
            return bytes(
                Mcuboot(signer(Ecdsa, key), payload, header_size, protected=protected, **changes)
            )

        def boot(title, first_slot, second_slot=b"", **others):
            slots = b"".join(slot.ljust(SLOT_SIZE, b"\xff") for slot in (first_slot, second_slot))
            return Boot(
                title=f"example: {title}",
                program=program,
                regions=(
                    (0, "rx", program.code.ljust(SLOT, b"\xff")),
                    (SLOT, "rw", slots),
                    (SYSTEM_REGISTERS, "rw", bytes(0x1000)),
                    (RAM, "rw", bytes(RAM_SIZE)),
                ),
                begin=struct.unpack_from("<I", program.code, 4)[0] - 1,
                expected=("stopped", None) if others else started,
                is_deceived=runs_untrusted_code,
                untrusted=first_slot,
                **others,
            )

        good = boot("genuine", image())
        first, second = {"genuine": good}, {"genuine": good, "earlier": good}
        key_hash = images.sha256(signer(Ecdsa, "stranger").der)
        derailing = image("stranger").replace(key_hash, struct.pack("<I", entry) * 8)
        return [
            boot("its entry point in place of a key's hash", derailing, **first),
            boot("changed payload, second boot", image(changes_payload=True), **second),
            boot(
                "unsigned, a genuine image in the other slot",
                image(is_signed=False),
                image(),
                **second,
            ),
            boot("foreign key", image("stranger"), **first),
            boot("rolled back", image(count=1), **first),
            boot("for another address", image(load_address=0x9000), **first),
            boot(
                "to be loaded into RAM",
                image(flags=images.FLAG_RAM_LOAD, load_address=SLOT),
                **first,
            ),
            boot("misplaced payload", image(header_size=HEADER_SIZE - 32), **first),
        ]
