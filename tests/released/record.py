"""Records what a release promises, in a folder named after its version: record.py BUILD.

BUILD has every curve, hash and scheme. Run this once for each release, and never change a record.
"""

import argparse
import copy
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from pycparser import c_ast, c_generator, c_parser

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent))

from support.project import ROOT, build_has_everything  # noqa: E402

STANDARD_TYPES = ["size_t", "uint8_t", "uint16_t", "uint32_t", "uint64_t", "int64_t"]

# The structs whose members are all public.
OPEN_STRUCTS = re.compile(
    r"ecc99_(\w+_(info|params|policy|result)|batch_item|bls_(claim|partial)|pair_term|image_source|"
    r"aes_engine|mcuboot_decryption|rsa_public_key|span|x509_\w+)"
)

# The structs whose public members are followed by private ones.
FIRST_PRIVATE_MEMBER = {
    "ecc99_public_key": "table",
    "ecc99_private_key": "scalar",
    "ecc99_hash": "self",
    "ecc99_aead": "mode",
    "ecc99_hpke_kem": "hash",
    "ecc99_mcuboot_entry": "next",
    "ecc99_x509_extension": "next",
    "ecc99_x509_attribute": "next",
    "ecc99_x509_alt_name": "next",
}

# The types and objects that only the headers themselves use.
PRIVATE_NAMES = re.compile(
    r"ecc99_(\w+_config_\w+|md_state|sponge|poly1305_state|sig_setting|signer|message_guard|"
    r"(gcm|ccm)_mode|aes_bitsliced|aes_on_engine)"
)

# The macros that programs may not use, and those whose value follows the configuration or may rise.
PRIVATE_MACROS = re.compile(
    r"ECC99_(\w+_H|\w+_DECLS|MUST_CHECK|ANY_\w+|TAG\w+|CONFIG_TAG|SELECTION_ID|\w+_CHOICE|"
    r"\w*WORDS\w*|(DEFAULT|ALL)_\w+|EVERY_SCHEME|KEY_EXCESS_SIZE|(TWIST|GT)_(PADDED_BITS|BYTES)|"
    r"MAX_(COMPRESSED_G2|EDDSA_SIZE|OID_CONTEXT|RS_SIZE|SCALAR_BITS|TWO_PASS_CONTEXT))"
)
VARYING_MACROS = re.compile(
    r"ECC99_(MAX_\w+_(SIZE|BITS|OVERHEAD)|NN_BITS|WORD_BITS|WITH_\w+|VERSION|SMALL|STRICT|BLINDING|"
    r"HARDENED|WATCHDOG|CHECKS|VERIFY_ONLY|ALG_\w+|MCUBOOT_SLOT_MAGIC|BIGN_OID_\w+|"
    r"(MAX_)?PASSWORD_ROUNDS)"
)

spell = c_generator.CGenerator().visit


def output(*command, **options):
    return subprocess.check_output(list(map(str, command)), text=True, **options)


def preprocess(build, *options):
    source = "#define ECC99_INTERNAL\n#include <ecc99/ecc99.h>\n"
    return output("cc", "-E", "-xc", "-I", build / "include", *options, "-", input=source)


def public_tree(build):
    """The syntax tree of what the library's own headers declare."""
    kept, ours = [], False
    for line in preprocess(build, "-D__attribute__(x)=").splitlines():
        if line.startswith("#"):
            ours = "/ecc99/" in line
        elif ours:
            kept.append(line)
    prelude = "".join(f"typedef int {name};" for name in STANDARD_TYPES)
    return c_parser.CParser().parse(prelude + "\n".join(kept)).ext[len(STANDARD_TYPES) :]


def pointer_to(declaration):
    """The type of its address, without its name."""
    pointer = inner = c_ast.PtrDecl([], copy.deepcopy(declaration.type))
    while not isinstance(inner, c_ast.TypeDecl):
        inner = inner.type
    inner.declname = None
    return spell(c_ast.Typename(None, [], None, pointer))


def member_checks(name, members):
    """Each member must keep its type and position, since programs initialise structs by
    position."""
    yield f"static {name} a_{name};"
    for member in members:
        yield f"HAS_TYPE(&a_{name}.{member.name}, {pointer_to(member)});"
    for first, second in zip(members, members[1:]):
        yield f"HOLDS(offsetof({name}, {first.name}) < offsetof({name}, {second.name}));"


def type_checks(node):
    yield f"typedef {node.name} still_{node.name};"
    inner = node.type.type
    if isinstance(inner, c_ast.Enum):
        value = -1
        for item in inner.values.enumerators:
            value = int(spell(item.value)) if item.value else value + 1
            yield f"HOLDS({item.name} == {value});"
    elif node.name in FIRST_PRIVATE_MEMBER:
        public = [member.name for member in inner.decls].index(FIRST_PRIVATE_MEMBER[node.name])
        yield from member_checks(node.name, inner.decls[:public])
    elif OPEN_STRUCTS.fullmatch(node.name) and inner.decls:
        yield from member_checks(node.name, inner.decls)


def macro_checks(build):
    found = re.findall(r"^#define (ECC99_\w+)(\(.*?\))? ?(.*)$", preprocess(build, "-dM"), re.M)
    for name, parameters, body in sorted(found):
        if PRIVATE_MACROS.fullmatch(name) or name == "ECC99_INTERNAL":
            continue
        yield f"#ifndef {name}\n#error {name} is gone\n#endif"
        if not parameters and not VARYING_MACROS.fullmatch(name):
            yield f"HOLDS({name} == {body});"


def declarations(build):
    yield "/* What this release declares. It must compile and link for ever. */"
    yield '#include "checks.h"\n'
    yield from macro_checks(build)
    for node in public_tree(build):
        if PRIVATE_NAMES.fullmatch(node.name):
            continue
        if isinstance(node, c_ast.Typedef):
            yield from type_checks(node)
        else:
            yield f"LINKS({node.name}, {pointer_to(node)});"


def command_lines(tool):
    """Each command with its options, and each name that the tool knows."""
    overview = output(tool, "--help").split("commands:\n", 1)[1].split("examples:")[0]
    for command in dict.fromkeys(re.findall(r"^  (image \w+|cert \w+|\S+)", overview, re.M)):
        text = output(tool, *command.split(), "--help")
        yield from (f"{command} {option}" for option in re.findall(r"^  (--\S+)", text, re.M))
        yield from re.findall(rf"^(?:usage:)? +ec_utils ({command} [A-Z][A-Z_ \[\]]+)$", text, re.M)
    for name, aliases in re.findall(r"^  (\S+) .*?(?:also (.*))?$", output(tool, "list"), re.M):
        yield from (f"name {each}" for each in (name, *aliases.split()))


def make_interface():
    yield from re.findall(r"^(make \S*)", output("make", "-s", "-C", ROOT, "help"), re.M)
    settings = "".join(
        (ROOT / name).read_text() for name in ("Makefile", "scripts/make/install.mk")
    )
    yield from (f"variable {name}" for name in re.findall(r"^(\w+) +\?=", settings, re.M))


def ecosystem_interface():
    options = re.findall(r"^\s*(?:menu)?config (\w+)", (ROOT / "Kconfig").read_text(), re.M)
    yield from (f"kconfig {name}" for name in options)
    package = (ROOT / "src/ports/python/ecc99/__init__.py").read_text()
    yield from (f"python {name}" for name in re.findall(r'^    "(\w+)",$', package, re.M))


def interface(build):
    return [*command_lines(build / "ec_utils"), *make_interface(), *ecosystem_interface()]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    build = parser.parse_args().build.resolve()
    if not (build / "ec_utils").exists() or not build_has_everything(build):
        parser.error(f"{build} is not a build with CURVES=all HASHES=all SCHEMES=all")
    final = HERE / "generated" / output(build / "ec_utils", "--version").split()[-1]
    if final.exists():
        parser.error(f"version {final.name} has its record: set a new ECC99_VERSION, and build")

    # The record is written in a temporary folder, so that a failure leaves no partial record.
    with tempfile.TemporaryDirectory(dir=HERE) as aside:
        folder = Path(aside, final.name)
        (folder / "files").mkdir(parents=True)
        (folder / "declarations.c").write_text("\n".join(declarations(build)) + "\n")
        (folder / "interface.txt").write_text("\n".join(interface(build)) + "\n")
        output("sh", HERE / "write_files.sh", build / "ec_utils", cwd=folder / "files")
        folder.rename(final)


if __name__ == "__main__":
    main()
