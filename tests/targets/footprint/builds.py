"""The configurations that make footprint builds, and the jobs of each."""

from dataclasses import dataclass

BOARDS = ("cortex-m0", "cortex-m3", "cortex-m4", "rv32imc")
PROFILES = ("fast", "small")

# One of each group of hashes that share their compression function.
HASH_NAMES = (
    *("sha256", "sha512", "sha3_256", "shake256", "blake2s_256"),
    *("sm3", "streebog512", "ripemd160", "sha1"),
)

# Each family's CURVES, HASHES and SCHEMES. The hashes use no curve, but a library needs one.
SELECTIONS = {
    "p256": ("secp256r1", "sha256", "ecdsa ecdh"),
    "p384": ("secp384r1", "sha256", "ecdsa"),
    "p521": ("secp521r1", "sha256", "ecdsa"),
    "25519": ("edwards25519 curve25519", "sha512", "ed25519 x25519"),
    "bls": ("bls12-381", "sha256", "bls_minsig_basic"),
    "ciphers": ("secp256r1", "sha256", "ecdsa ecdh"),
    "chain": ("secp256r1", "sha256", "ecdsa x509 rsa"),
    "hashes": ("secp128r1", "all", "ecdsa"),
}

# These families are built with CIPHERS=none, which is quicker.
WITHOUT_CIPHERS = ("p384", "p521", "25519", "bls", "chain", "hashes")

JOBS = {
    "p256": ("p256_keygen", "p256_sign", "p256_verify", "p256_ecdh"),
    "p384": ("p384_sign", "p384_verify"),
    "p521": ("p521_sign", "p521_verify"),
    "25519": ("ed25519_sign", "ed25519_sign_4k", "ed25519_verify", "x25519_agree"),
    "bls": ("bls_sign", "bls_verify"),
    "ciphers": (
        *("aes128_ctr", "aes128_gcm", "aes128_ccm", "aes128_cmac", "aes128_cbc_decrypt"),
        *("chacha20_poly1305", "hpke_open"),
    ),
    "chain": ("chain_verify", "rsa_verify"),
    "hashes": tuple(f"hash_{name}" for name in HASH_NAMES),
}

# These have no figures, and run only for the side-channel checks.
UNMEASURED_JOBS = {
    "25519": ("ed25519_keygen", "x25519_keygen"),
    "bls": ("bls_keygen",),
    "ciphers": ("every_mode", "kdfs", "hpke_export"),
}


@dataclass(frozen=True)
class Build:
    board: str
    profile: str
    family: str
    watchdog: bool = False
    blinding: bool = False
    hardened: bool = False
    narrow: bool = False
    verify_only: bool = False
    no_engines: bool = False
    clang: bool = False

    def __str__(self):
        options = " watchdog" * self.watchdog + " blinding" * self.blinding
        options += " hardened" * self.hardened
        options += " narrow" * self.narrow + " verify-only" * self.verify_only
        options += " no-engines" * self.no_engines + " clang" * self.clang
        return f"{self.board} {self.profile} {self.family}{options}"

    @property
    def selection(self):
        """CURVES, HASHES and SCHEMES."""
        curves, hashes, schemes = SELECTIONS[self.family]
        return curves, hashes, schemes.removesuffix(" ecdh" * self.verify_only)

    @property
    def asks_for_long_multiply(self):
        """RV32IMC is measured as a core whose long multiply takes a fixed time, which the library
        does not assume by default. A build that is marked narrow keeps the default."""
        return self.board == "rv32imc" and not self.narrow

    @property
    def jobs(self):
        boots = (self.board, self.family) == ("cortex-m4", "p256")
        jobs = JOBS[self.family] + ("mcuboot_verify",) * boots
        jobs += ("der_key_verify", "mcuboot_backend") * (self == MCUBOOT_BACKEND_BUILD)
        return tuple(job for job in jobs if job.endswith("verify") or not self.verify_only)

    @property
    def secret_jobs(self):
        """The jobs that run again with other keys, to show that they take the same time.

        The runner's watchdog reads the clock, and a blinded build verifies what it signs, so
        neither kind of build takes a fixed time. The hash jobs have no key, and a message
        opens with only one."""
        if self.watchdog or self.blinding or self.verify_only or self.family == "hashes":
            return ()
        measured = tuple(
            job for job in self.jobs if not job.endswith(("verify", "open", "backend"))
        )
        return measured + UNMEASURED_JOBS.get(self.family, ())


MCUBOOT_BACKEND_BUILD = Build("cortex-m4", "small", "p256")

# Flash that a job may never exceed, whatever budget.json records. Reading a DER key must add
# under 300 bytes to p256_verify.
FLASH_LIMITS = {
    (MCUBOOT_BACKEND_BUILD, "der_key_verify"): 2598 + 299,
    (MCUBOOT_BACKEND_BUILD, "mcuboot_backend"): 5000,
}

# What make footprint measures, and so what CI checks.
CHECKED = [
    *(Build(board, "fast", "p256") for board in BOARDS),
    *(Build(board, "small", "p256") for board in ("cortex-m0", "cortex-m4")),
    Build("cortex-m4", "fast", "p256", clang=True),
    Build("cortex-m3", "fast", "p256", verify_only=True),
    Build("cortex-m4", "fast", "25519"),
    Build("cortex-m4", "fast", "bls"),
    Build("cortex-m4", "small", "p521", watchdog=True),
    Build("cortex-m4", "fast", "ciphers"),
    Build("cortex-m4", "small", "chain"),
]

# What --survey measures instead. These builds are recorded too, but would take CI too long.
SURVEYED = [
    *(Build(board, "small", "p256") for board in ("cortex-m3", "rv32imc")),
    Build("cortex-m4", "small", "p256", verify_only=True, no_engines=True),
    Build("cortex-m4", "fast", "p384"),
    *(Build("cortex-m4", "fast", family, watchdog=True) for family in ("p256", "p521", "bls")),
    *(Build("cortex-m4", profile, "hashes") for profile in PROFILES),
    *(Build(board, "fast", "25519") for board in ("cortex-m0", "cortex-m3", "rv32imc")),
    *(Build(board, "fast", "bls") for board in ("cortex-m0", "rv32imc")),
    Build("rv32imc", "small", "25519"),
    *(Build(board, "fast", "ciphers") for board in ("cortex-m0", "cortex-m3", "rv32imc")),
    Build("cortex-m4", "fast", "chain"),
    *(Build(board, "small", "ciphers") for board in ("cortex-m0", "cortex-m4")),
    Build("cortex-m4", "small", "ciphers", watchdog=True),
    *(Build(board, "fast", "p256", clang=True) for board in ("cortex-m0", "cortex-m3", "rv32imc")),
    *(Build(board, "small", "p256", clang=True) for board in ("cortex-m0", "cortex-m4")),
    *(Build("cortex-m4", "fast", family, clang=True) for family in ("p384", "25519", "bls")),
    *(Build("cortex-m4", "small", family, clang=True) for family in ("25519", "ciphers")),
    Build("cortex-m4", "fast", "ciphers", clang=True),
    *(Build("rv32imc", profile, "p256", narrow=True) for profile in PROFILES),
    Build("cortex-m4", "small", "p256", no_engines=True),
    *(Build("cortex-m4", profile, "p256", hardened=True) for profile in PROFILES),
    Build("cortex-m4", "small", "p256", blinding=True),
    *(Build("cortex-m4", "fast", family, blinding=True) for family in ("p256", "25519", "bls")),
]
