"""The figures for microcontrollers. A build or job that has no record gets no row."""

from __future__ import annotations

import csv
import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from .regions import paragraph, table

BUDGET = "tests/targets/footprint/budget.json"
EIGHT_BIT_RECORDS = "docs/footprint"

# The lengths of the messages in tests/targets/footprint/inputs.py.
SHORT_MESSAGE, LONG_MESSAGE = 32, 4096

JOB_LABELS = {
    "p256_keygen": "P-256 key generation",
    "p256_sign": "P-256 sign",
    "p256_verify": "P-256 verify",
    "p256_ecdh": "P-256 ECDH",
    "p384_sign": "P-384 sign",
    "p384_verify": "P-384 verify",
    "mcuboot_verify": "MCUboot image of 256 KiB",
    "der_key_verify": "P-256 verify, with the key in DER",
    "mcuboot_backend": "MCUboot's back end, on 32 bytes",
    "ed25519_sign": "Ed25519 sign, 32 bytes",
    "ed25519_sign_4k": "Ed25519 sign, 4 KiB",
    "ed25519_import_and_sign": "Ed25519 key import and sign",
    "ed25519_verify": "Ed25519 verify",
    "x25519_agree": "X25519",
    "bls_sign": "BLS12-381 sign",
    "bls_verify": "BLS12-381 verify",
    "secp128r1_sign": "secp128r1 sign",
    "secp128r1_ecdh": "secp128r1 ECDH",
    "aes128_ctr": "AES-128-CTR",
    "aes128_gcm": "AES-128-GCM",
    "aes128_ccm": "AES-128-CCM",
    "aes128_cmac": "AES-128-CMAC",
    "aes128_cbc_decrypt": "AES-128-CBC decryption",
    "chacha20_poly1305": "ChaCha20-Poly1305",
    "every_mode": "A few blocks in every mode of the ciphers",
    "kdfs": "Two rounds of PBKDF2, and X9.63",
    "hpke_open": "Opening an HPKE message",
    "hpke_export": "HPKE set-up and export",
    "chain_verify": "A chain of three P-256 certificates",
    "rsa_verify": "RSA-2048 verify, PSS",
    "together": "Together",
}
OPTION_LABELS = {
    "narrow": "narrow multiply",
    "clang": "Clang",
    "verify-only": "`VERIFY_ONLY=1`",
    "no-engines": "no hash engines",
}

Figures = Mapping[str, int]


@dataclass(frozen=True)
class Build:
    """An entry of budget.json, whose name is the board, profile, family of jobs and options."""

    board: str
    profile: str
    family: str
    options: frozenset[str]

    @staticmethod
    def named(name: str) -> Build:
        board, profile, family, *options = name.split()
        return Build(board, profile, family, frozenset(options))

    @property
    def core(self) -> str:
        return self.board.title() if self.board.startswith("cortex") else self.board.upper()


Budget = Mapping[Build, Mapping[str, Figures]]


def label(job: str) -> str:
    return JOB_LABELS.get(job, f"`{job}`")


def count(figures: Figures, name: str) -> str:
    return f"{figures[name]:,}" if name in figures else ""


def millions(figures: Figures) -> str:
    return f"{figures['instructions'] / 1e6:.2f}" if "instructions" in figures else ""


def family_table(budget: Budget, family: str) -> str:
    def rows() -> Iterator[list[str]]:
        for build in sorted(budget, key=lambda b: (sorted(b.options), b.profile, b.board)):
            if build.family != family or build.options & {"watchdog", "blinding", "hardened"}:
                continue
            options = (OPTION_LABELS.get(option, option) for option in sorted(build.options))
            names = [build.core, ", ".join([f"`{build.profile}`", *options])]
            for job, figures in budget[build].items():
                sizes = (count(figures, name) for name in ("flash", "stack", "bound"))
                yield [*names, label(job), *sizes, millions(figures)]
                names = ["", ""]

    heading = ["Core", "Profile", "Job", "Flash", "Stack", "Stack bound", "Million instructions"]
    return table(heading, rows())


def on_cortex_m4(budget: Budget, profile: str, family: str) -> Mapping[str, Figures]:
    return budget.get(Build("cortex-m4", profile, family, frozenset()), {})


def headline_table(budget: Budget) -> str:
    titles = {"p256_verify": "Verify a P-256 signature", "mcuboot_verify": "Verify a 256 KiB image"}
    rows = [
        [title, f"`{profile}`", count(figures, "flash"), count(figures, "stack"), millions(figures)]
        for job, title in titles.items()
        for profile in ("small", "fast")
        if (figures := on_cortex_m4(budget, profile, "p256").get(job))
    ]
    heading = ["On Cortex-M4", "`PROFILE`", "Flash, bytes", "Stack, bytes", "Million instructions"]
    return table(heading, rows)


def hash_table(budget: Budget) -> str:
    def cells(figures: Figures) -> list[str]:
        per_byte = figures["instructions"] / LONG_MESSAGE
        return [count(figures, "flash"), count(figures, "stack"), f"{per_byte:,.0f}"]

    fast, small = (on_cortex_m4(budget, profile, "hashes") for profile in ("fast", "small"))
    rows = [
        [
            f"`{job.removeprefix('hash_')}`",
            *map(" / ".join, zip(cells(fast[job]), cells(small[job]))),
        ]
        for job in fast
        if job in small and job != "together"
    ]
    return table(["Hash", "Flash", "Stack", "Instructions per byte"], rows)


def cipher_table(budget: Budget) -> str:
    """Each cell gives both profiles. HPKE's message is short, so its cost is given whole."""

    def cells(job: str, figures: Figures) -> list[str]:
        per_byte = f"{figures['instructions'] / LONG_MESSAGE:,.0f}"
        cost = millions(figures) if job == "hpke_open" else per_byte
        return [count(figures, "flash"), count(figures, "stack"), cost]

    def rows() -> Iterator[list[str]]:
        for board in ("cortex-m0", "cortex-m4"):
            builds = [Build(board, each, "ciphers", frozenset()) for each in ("fast", "small")]
            fast, small = (budget.get(build, {}) for build in builds)
            core = builds[0].core
            for job in (job for job in fast if job in small and job != "together"):
                *sizes, cost = map(" / ".join, zip(cells(job, fast[job]), cells(job, small[job])))
                yield [
                    core,
                    label(job),
                    *sizes,
                    cost + (" million" if job == "hpke_open" else " a byte"),
                ]
                core = ""

    return table(["Core", "Job", "Flash", "Stack", "Instructions"], rows())


def long_message_cost(budget: Budget) -> str:
    jobs = {**on_cortex_m4(budget, "fast", "25519"), **on_cortex_m4(budget, "fast", "hashes")}
    needed = ("ed25519_sign", "ed25519_sign_4k", "hash_sha512")
    if not jobs.keys() >= set(needed):
        return "The jobs that give this cost have no record yet."
    short, long, sha512 = (jobs[job]["instructions"] for job in needed)
    signing, hashing = (long - short) / (LONG_MESSAGE - SHORT_MESSAGE), 2 * sha512 / LONG_MESSAGE
    return paragraph(
        f"On Cortex-M4 in `fast`, signing 4 KiB instead of 32 bytes adds {signing:.0f} "
        f"instructions for each further byte. Running SHA-512 twice accounts for about "
        f"{hashing:.0f} of them, and the guard for the other {round(signing) - round(hashing)}."
    )


def option_cost_table(budget: Budget, option: str, shows: Callable[[str], bool]) -> str:
    """The jobs that an option changes, beside their figures without it."""

    def beside(figures: Figures, plain: Figures, name: str, text: str) -> str:
        if name not in figures or name not in plain:
            return text
        return f"{text} ({figures[name] / plain[name]:.1f})"

    def rows() -> Iterator[list[str]]:
        for build, jobs in budget.items():
            if build.board != "cortex-m4" or build.options != {option}:
                continue
            for job, figures in jobs.items():
                if job == "together" or not shows(job):
                    continue
                plain = on_cortex_m4(budget, build.profile, build.family).get(job, {})
                texts = {name: count(figures, name) for name in ("flash", "stack")}
                texts["instructions"] = millions(figures)
                cells = (beside(figures, plain, name, text) for name, text in texts.items())
                yield [f"`{build.profile}`", label(job), *cells]

    return table(["Profile", "Job", "Flash", "Stack", "Million instructions"], rows())


def watchdog_gap(budget: Budget) -> str:
    gaps = [row["gap"] for jobs in budget.values() for row in jobs.values() if "gap" in row]
    return f"The longest stretch without a call is {max(gaps):,} instructions."


def avr_cycles(root: Path) -> str:
    record = json.loads((root / EIGHT_BIT_RECORDS / "avr_cycles.json").read_text())
    jobs = dict.fromkeys(job for cycles in record.values() for job in cycles)
    rows = [
        [
            label(job),
            *(f"{cycles[job] / 1e6:,.1f}" if job in cycles else "" for cycles in record.values()),
        ]
        for job in jobs
    ]
    return table(["Job", *(f"Million cycles, `{profile}`" for profile in record)], rows)


def eight_bit_sizes(root: Path) -> str:
    processors = {"avr": "ATmega1284P", "z80": "Z80"}
    programs = {
        "verifier": "A P-256 verifier",
        "known_answers": "Known-answer tests of three curves and four hashes",
    }
    rows = []
    for platform, processor in processors.items():
        lines = (root / EIGHT_BIT_RECORDS / f"{platform}_sizes.csv").read_text().splitlines()
        for row in csv.DictReader(lines):
            sizes = (f"{int(row[name]):,}" for name in ("flash", "constants_in_ram"))
            rows.append([processor, programs[row["program"]], *sizes])
    return table(["Processor", "Program", "Flash", "Constants in RAM"], rows)


def texts(root: Path) -> dict[str, str]:
    """The text of each region, by its name."""
    recorded = json.loads((root / BUDGET).read_text())
    budget = {Build.named(name): jobs for name, jobs in recorded.items()}
    return {
        "footprint-headline": headline_table(budget),
        **{
            f"footprint-{name}": family_table(budget, name)
            for name in ("p256", "p384", "25519", "bls", "chain")
        },
        "footprint-hashes": hash_table(budget),
        "footprint-ciphers": cipher_table(budget),
        "long-message": long_message_cost(budget),
        "blinding": option_cost_table(budget, "blinding", lambda job: not job.endswith("verify")),
        "hardening": option_cost_table(budget, "hardened", lambda job: job == "mcuboot_verify"),
        "watchdog": watchdog_gap(budget),
        "avr-cycles": avr_cycles(root),
        "eight-bit-sizes": eight_bit_sizes(root),
    }
