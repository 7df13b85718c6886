"""The manual's samples work as they stand. The porting guide's and CMake's run elsewhere."""

import re
import shlex

import pytest
from Crypto.Hash import SHA256
from Crypto.PublicKey import ECC
from Crypto.Signature import DSS
from intelhex import IntelHex
from support import certificates
from support.manual import PAGES, samples, text_of
from support.mcuboot import decrypted, imgtool
from support.project import BUILD, ROOT
from support.tool import Folder, require, require_encryption, require_linked

BOOT_MAIN = """
#include <stdio.h>
int main(void)
{
    static uint8_t slot[4096];
    size_t len = fread(slot, 1, sizeof slot, stdin);
    return verified_application(slot, len, 3) != slot + 512 || verified_application(slot, len, 4);
}
"""

ZEPHYR_HEADING = "\n## A Zephyr release\n"
PRODUCT_HEADING = "\n## A whole product, under QEMU\n"

# What the release guide says to change for Ed25519.
FOR_ED25519 = {
    "P-256": "Ed25519",
    "ecc99_secp256r1": "ecc99_edwards25519",
    "ECC99_ALG_ECDSA": "ECC99_ALG_ED25519",
    "ecc99_mcuboot_verify(": "ecc99_mcuboot_verify_ed25519(",
    "pkeyutl": "pkeyutl -rawin",
}


def c_samples(name):
    return samples(text_of(name), "c")


def compile_and_run(folder, source, redirection=""):
    folder["sample.c"] = source.encode()
    link = (BUILD / "link.flags").read_text().strip()
    folder.run("sh -c", f'{link} -w -I"$0/include" sample.c "$0/libsign.a" -o sample', BUILD)
    folder.shell(f"./sample {redirection}")


def run_fragment(folder, before, fragment, result="status == ECC99_OK"):
    main = f"int main(void) {{\n{before}\n{fragment}\nreturn !({result});\n}}\n"
    compile_and_run(folder, f"#include <ecc99/ecc99.h>\n#define start(at) (started = (at))\n{main}")


def array(name, data):
    return f"static const uint8_t {name}[] = {{{','.join(map(str, data))}}};"


@pytest.fixture
def folder(tmp_path):
    folder = Folder(tmp_path)
    folder["app.bin"] = b"an application"
    return folder


def import_key(folder, target, curve, algorithm, name):
    raw = folder.run(f"ec_utils pubkey --key {name} --format raw")
    arguments = f"&{target}, &ecc99_{curve}, ECC99_ALG_{algorithm}, raw, sizeof raw"
    return f"{{ {array('raw', raw)} if (ecc99_public_key_import({arguments})) return 2; }}"


def test_every_c_sample_has_a_test():
    counts = {page.name: page.read_text().count("```c\n") for page in PAGES}
    single = ("README.md", "certificates.md", "pairings.md", "porting.md", "release.md")
    tested = {
        "api.md": 2,
        "encryption.md": 2,
        "formats.md": 4,
        "hardening.md": 1,
        "hashes.md": 2,
        "libecc.md": 4,  # in test_libecc_page.py
        "threshold.md": 1,
        **dict.fromkeys(single, 1),
    }
    assert {name: count for name, count in counts.items() if count} == tested


def test_the_api_samples(folder):
    require("ed25519", "x25519", "sha256")
    for source in c_samples("api.md"):
        compile_and_run(folder, source)


AES_ENGINE_MAIN = """
static ecc99_aes_key chip;

int aes_hw_load_key(const uint8_t *key, size_t len) { return ecc99_aes_key_init(&chip, key, len); }
int aes_hw_encrypt(uint8_t block[16])
{
    static const uint8_t zeros[16];
    size_t len;
    return ecc99_aes_cbc_encrypt_unpadded(block, 16, &len, &chip, zeros, 16, block, 16);
}

int main(void)
{
    static const uint8_t key[16] = {1};
    uint8_t data[56] = {0};
    size_t len;
    return ecc99_aead_seal(data, 56, &len, &hardware_gcm, key, 16, key, 12, NULL, 0, data, 40) ||
        ecc99_aead_open(data, 56, &len, &ecc99_aes128_gcm, key, 16, key, 12, NULL, 0, data, 56);
}
"""


def test_the_encryption_samples(folder):
    require("x25519", "sha256")
    if not re.search("ECC99_(DEFAULT|ALL)_CIPHERS", (BUILD / "include/ecc99/config.h").read_text()):
        pytest.skip("the build may lack a cipher")
    hpke, engine = c_samples("encryption.md")
    compile_and_run(folder, hpke)
    compile_and_run(folder, engine + AES_ENGINE_MAIN)


def test_the_certificate_sample(folder):
    require("secp256r1", "secp384r1", "sha256", "sha384")
    require_linked("ecc99_x509_verify")
    parties = [certificates.end_entity("signer"), certificates.authority("root")]
    leaf, root = certificates.chain_of(parties)
    main = f"""{array("leaf", leaf)} {array("root", root)}
    int main(void) {{
        ecc99_public_key key;
        ecc99_span trusted = {{root, sizeof root}};
        return signer_key(&key, trusted, leaf, sizeof leaf, {certificates.NOW}) != ECC99_OK ||
               signer_key(&key, trusted, leaf, sizeof leaf, 1) == ECC99_OK;
    }}"""
    compile_and_run(folder, c_samples("certificates.md")[0] + main)


def test_the_hash_sample(folder):
    require("sha256")
    before = "const uint8_t *data = NULL; size_t data_len = 0;"
    run_fragment(folder, before, c_samples("hashes.md")[0], "status == ECC99_OK && len == 32")


ENGINE_MAIN = """
#include <ecc99/ecc99.h>

static ecc99_hash_ctx chip;
static int broken;

int sha_hw_start(void) { return ecc99_hash_init(&chip, &ecc99_sha256); }
int sha_hw_feed(const uint8_t *data, size_t len)
{
    return broken || ecc99_hash_update(&chip, data, len);
}
int sha_hw_read(uint8_t digest[32])
{
    size_t len;
    return ecc99_hash_final(digest, 32, &len, &chip);
}

int main(void)
{
    uint8_t ours[32], theirs[32];
    ecc99_hash_ctx first, second;
    size_t len;

    if (ecc99_hash_digest(ours, 32, &len, &ecc99_sha256, NULL, 0) ||
        ecc99_hash_digest(theirs, 32, &len, &hardware_sha256, NULL, 0) ||
        !ecc99_equal(ours, theirs, 32))
        return 1;
    /* A second stream takes the chip's one context from the first, which must then fail. */
    if (ecc99_hash_init(&first, &hardware_sha256) || ecc99_hash_init(&second, &hardware_sha256) ||
        ecc99_hash_update(&first, ours, 32) != ECC99_ERR_HASH ||
        ecc99_hash_final(theirs, 32, &len, &second) || !ecc99_equal(ours, theirs, 32))
        return 1;
    broken = 1;
    return ecc99_hash_digest(theirs, 32, &len, &hardware_sha256, ours, 32) != ECC99_ERR_HASH;
}
"""


def test_the_hash_engine_sample(folder):
    require("sha256")
    compile_and_run(folder, c_samples("hashes.md")[1] + ENGINE_MAIN)


def test_the_key_and_image_samples(folder):
    require("secp256r1", "sha256", "ecdsa")
    reading, _, verifying, _ = c_samples("formats.md")
    for name in "ab":
        folder.run(f"ec_utils keygen --curve P-256 --out {name}.pem")
    run_fragment(folder, array("file", folder["a.pem"]) + "size_t file_len = sizeof file;", reading)

    image = folder.run(
        "ec_utils image sign --format mcuboot --key b.pem --version 1.4.0 --out - app.bin"
    )
    before = array("slot", image) + "size_t slot_size = sizeof slot; const uint8_t *started = 0;"
    before += "ecc99_public_key trusted_keys[2];"
    for index, name in enumerate("ab"):
        before += import_key(folder, f"trusted_keys[{index}]", "secp256r1", "ECDSA", f"{name}.pem")
    run_fragment(folder, before, verifying, "started == slot + 512")


def test_the_password_sample(folder):
    require("secp256r1", "sha256", "ecdsa")
    folder.run("ec_utils keygen --curve P-256 --out key.pem")
    before = array("file", folder.run("openssl pkey -aes256 -in key.pem -passout pass:example"))
    before += array("password", b"example") + "ecc99_private_key key;"
    before += "size_t file_len = sizeof file, password_len = sizeof password;"
    run_fragment(folder, before, c_samples("formats.md")[1])


def test_the_dependency_sample(folder):
    require("secp256r1", "sha256", "ecdsa")
    folder.run("ec_utils keygen --curve P-256 --out key.pem")
    folder.run("imgtool sign -k key.pem -v 1 -H 32 --pad-header -S 65536 -d (1,9.0.0) app.bin slot")
    main = f"""int main(void) {{
        {array("slot", folder["slot"])}
        ecc99_public_key key;
        {import_key(folder, "key", "secp256r1", "ECDSA", "key.pem")}
        ecc99_image_policy policy = {{.keys = &key, .key_count = 1, .params.hash = &ecc99_sha256}};
        uint64_t recent[] = {{0, ECC99_MCUBOOT_VERSION(9, 0, 0, 0)}}, old[] = {{0, recent[1] - 1}};
        return !may_boot(policy, slot, sizeof slot, recent, 2) ||
               may_boot(policy, slot, sizeof slot, recent, 1) ||
               may_boot(policy, slot, sizeof slot, old, 2);
    }}"""
    compile_and_run(folder, f"#include <ecc99/ecc99.h>\n{c_samples('formats.md')[3]}\n{main}")


VERDICT_PROGRAM = """
#include <stdlib.h>

static uint8_t digest[32], again[32];

static void hash_image(uint8_t *out)
{
    const uint8_t *bytes = out == digest ? first_reading : second_reading;
    size_t len;
    if (ecc99_hash_digest(out, 32, &len, &ecc99_sha256, bytes, sizeof first_reading))
        exit(2);
}
static void refuse(void) { exit(3); }
static void start(const uint32_t *verdict) { exit(*verdict != ECC99_ACCEPTED); }
"""


@pytest.mark.parametrize(
    ("readings", "status"), [(b"aa", 0), (b"bb", 3), (b"ab", 3), (b"ba", 3)], ids=str
)
def test_the_verdict_sample(folder, readings, status):
    require("secp256r1", "sha256", "ecdsa")
    key = ECC.generate(curve="P-256")
    folder["key.pem"] = key.public_key().export_key(format="PEM").encode()
    source = "#include <ecc99/ecc99.h>\n"
    source += array("sig", DSS.new(key, "fips-186-3").sign(SHA256.new(b"a")))
    source += array("first_reading", readings[:1]) + array("second_reading", readings[1:])
    source += VERDICT_PROGRAM + "int main(void) { ecc99_public_key key;"
    source += import_key(folder, "key", "secp256r1", "ECDSA", "key.pem")
    source += c_samples("hardening.md")[0] + "return 4; }"
    compile_and_run(folder, source, f"&& status=0 || status=$?; [ $status = {status} ]")


def test_the_table_sample(folder):
    require("secp256r1", "sha256", "ecdsa")
    folder.run("ec_utils keygen --curve P-256 --out public.pem")
    page = text_of("schemes.md")
    folder.shell(samples(page, "sh")[1])
    call = re.search(r"`(ecc99_public_key_prepare\(.*?)`", page)[1]
    before = '#include "root_table.c"\necc99_public_key key;'
    before += import_key(folder, "key", "secp256r1", "ECDSA", "public.pem")
    run_fragment(folder, before, f"ecc99_status status = {call};")


def test_the_bls_sample(folder):
    require("BLS12-381", "BLS_MINSIG_POP")
    suite = "--curve BLS12-381 --scheme BLS_MINSIG_POP"
    before = "ecc99_public_key keys[3];"
    for i in range(3):
        folder.run(f"ec_utils keygen {suite} --out {i}.pem")
        folder.run(f"ec_utils sign --key {i}.pem --out {i}.sig app.bin")
        before += import_key(folder, f"keys[{i}]", "bls12_381", "BLS_MINSIG_POP", f"{i}.pem")
        before += array(f"proof{i}", folder.run(f"ec_utils prove --key {i}.pem --out -"))
    before += array("sig", folder.run(f"ec_utils aggregate {suite} --out - 0.sig 1.sig 2.sig"))
    before += (
        array("image", folder["app.bin"]) + "const uint8_t *proofs[] = {proof0, proof1, proof2};"
    )
    before += "size_t proof_len = sizeof proof0, image_len = sizeof image, sig_len = sizeof sig;"
    run_fragment(folder, before, c_samples("pairings.md")[0])


def test_the_threshold_samples(folder):
    require("BLS12-381", "BLS_MINSIG_POP")
    report = folder.shell(samples(text_of("threshold.md"), "sh")[0])
    assert report.endswith(b"Signature check of app.bin OK\n")

    before = "".join(array(name, folder[f"{name}.sig"]) for name in "abc")
    before += array("image", folder["app.bin"])
    before += "uint8_t sig[sizeof a]; size_t len = sizeof a, image_len = sizeof image, sig_len;"
    before += "ecc99_sig_params params = {&ecc99_sha256}; ecc99_public_key key;"
    before += import_key(folder, "key", "bls12_381", "BLS_MINSIG_POP", "public.pem")
    run_fragment(folder, before, c_samples("threshold.md")[0])


def test_the_readme(folder):
    require("secp256r1", "sha256", "ecdsa")
    page = text_of("README.md")
    tool, compiler = (
        next(sample for sample in samples(page, "sh") if sample.startswith(start))
        for start in ("ec_utils", "cc ")
    )
    folder["firmware.bin"], folder["program.c"] = b"firmware", samples(page, "c")[0].encode()
    report = folder.shell(tool + compiler.replace("build/", shlex.quote(f"{BUILD}/")) + "./a.out")
    assert report.endswith(b"Signature check of firmware.bin OK\n")


@pytest.mark.parametrize(
    ("curve", "scheme", "changes"),
    [("secp256r1", "ecdsa", {}), ("edwards25519", "ed25519", FOR_ED25519)],
)
def test_the_release_guide(folder, curve, scheme, changes):
    require(curve, "sha256", scheme)
    guide = text_of("release.md").partition(ZEPHYR_HEADING)[0]
    for old, new in changes.items():
        guide = guide.replace(old, new)
    report = folder.shell("".join(samples(guide, "sh")))
    assert report.endswith(b"Signature check of app.img OK\n")
    source = folder.run("ec_utils pubkey --key public.pem --format mcuboot")
    assert f"{scheme}_pub_key[]".encode() in source
    compile_and_run(folder, samples(guide, "c")[0] + BOOT_MAIN, "<app.img")


def test_the_zephyr_release(folder, rng):
    require_encryption("secp256r1", "sha256", "ecdsa", "ecdh")
    firmware, build = rng.randbytes(4096), IntelHex()
    build.frombytes(bytes(0x400) + firmware, 0x08040000)
    build.tofile(str(folder.path / "zephyr.hex"), "hex")
    section = text_of("release.md").partition(ZEPHYR_HEADING)[2].partition(PRODUCT_HEADING)[0]
    commands = samples(section, "sh")
    report = folder.shell("export RELEASE_PASSWORD=example\n" + "".join(commands))
    assert report.count(b" OK\n") == 3
    assert b"ENCRYPTED PRIVATE KEY" in folder["signing.pem"]
    assert folder["check.bin"] == firmware and firmware[:16] not in folder["update-both.bin"]

    assert IntelHex(str(folder.path / "factory.hex")).gets(0x08040400, 4096) == firmware
    imgtool(folder, "verify --key signing.pub factory.hex")
    folder["installed.bin"] = decrypted(folder["update-both.bin"], folder["device.pem"])
    folder.run("openssl pkey -in next.pem -passin pass:example -pubout -out next.pub")
    for key in ("signing.pub", "next.pub"):
        imgtool(folder, f"verify --key {key} installed.bin")


def test_the_whole_product_boots(folder):
    require_encryption("secp256r1", "sha256", "ecdsa", "ecdh")
    require_linked("ecc99_x509_verify")
    example, library = ROOT / "examples/secure_boot", BUILD / "secure_boot"
    if not (library / "libsign.a").exists():
        pytest.skip("needs make secure-boot")
    section = text_of("release.md").partition(PRODUCT_HEADING)[2]
    _set_up, *commands = samples(section, "sh")
    variables = {"example": example, "library": library, "RELEASE_PASSWORD": "a b"}
    exports = shlex.join(["export", *(f"{name}={value}" for name, value in variables.items())])
    report = folder.shell(f"exec 2>&1; {exports}\n" + "".join(commands)).decode()
    assert report.endswith(samples(section, "text")[0]) and "warning" not in report
    assert b"running" not in IntelHex(str(folder.path / "update.hex")).tobinstr()


def test_the_bls_walk_through(folder):
    require("BLS12-381", "BLS_MINSIG_POP")
    section = text_of("tool.md").partition("## BLS\n")[2]
    assert folder.shell(samples(section, "sh")[0]) == b"Signature check of app.bin OK\n"
