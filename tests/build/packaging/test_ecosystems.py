"""Zephyr, ESP-IDF, PlatformIO and Arduino. Only Arduino's own builder is in a package, so the other
three are tested with their manifest and Kconfig tools, and with stand-ins for their build systems.
"""

import json
import os
import re
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import kconfiglib
import pytest
import yaml
from platformio.fs import match_src_files
from support.make import PROGRAMS, Build, attempt, run
from support.manual import samples, text_of

STAND_INS = Path(__file__).parent / "stand_ins"
TOOLS = Path(sys.executable).parent


def settings(kconfig, folder, *lines):
    """The variables that a build system gives CMake for these lines of prj.conf or sdkconfig."""
    (folder / "Kconfig").write_text(
        'config ENTROPY_GENERATOR\n\tbool "a"\nconfig TEST_RANDOM_GENERATOR\n\tbool "b"\n'
        "config CSPRNG_ENABLED\n\tbool\n\tdefault ENTROPY_GENERATOR\n"
        f'source "{kconfig}"\n'
    )
    (folder / "prj.conf").write_text("\n".join(lines) + "\n")
    options = kconfiglib.Kconfig(folder / "Kconfig", warn_to_stderr=False)
    options.load_config(folder / "prj.conf")
    assert options.warnings == []
    return {f"CONFIG_{x.name}": x.str_value for x in options.unique_defined_syms if x.config_string}


def stand_in(system, component, folder, options):
    """Builds use_sign.c, and returns the result of that build."""
    options = {name: value for name, value in options.items() if value != "n"}
    options |= {"COMPONENT": component, "PROGRAM": PROGRAMS / "use_sign.c"}
    definitions = (f"-D{name}={value}" for name, value in options.items())
    run("cmake", "-S", STAND_INS / system, "-B", folder / "out", "--fresh", *definitions)
    return attempt("cmake", "--build", folder / "out", "--parallel", 2)


def test_zephyr_builds_the_module_with_its_secure_generator_only(tree, tmp_path):
    module = yaml.safe_load((tree / "zephyr/module.yml").read_text())["build"]
    kconfig, component = tree / module["kconfig"], tree / module["cmake"]
    lines = samples(text_of("ecosystems.md"), "ini")[0].splitlines()

    built = stand_in("zephyr", component, tmp_path, settings(kconfig, tmp_path, *lines))
    assert built.returncode == 0, built.stderr
    assert run(tmp_path / "out/app") == "sys_csrand_get\n"
    config = (tmp_path / "out/module/include/ecc99/config.h").read_text()
    assert "ECC99_WITH_EDWARDS25519" in config and "ECC99_SMALL 1" in config

    predictable = settings(kconfig, tmp_path, *lines, "CONFIG_TEST_RANDOM_GENERATOR=y")
    refused = stand_in("zephyr", component, tmp_path, predictable)
    assert "undefined reference to `ecc99_ext_random'" in refused.stderr


def test_zephyr_builds_nothing_while_the_module_is_off(tree, tmp_path):
    options = settings(tree / "zephyr/Kconfig", tmp_path)
    built = stand_in("zephyr", tree / "zephyr", tmp_path, options)
    assert "ecc99/ecdsa.h: No such file" in built.stderr


def unpacked_archive(archive, folder):
    with tarfile.open(archive) as opened:
        opened.extractall(folder)
    return folder


def test_the_component_that_esp_idf_s_manager_packs_builds(tree, tmp_path):
    where = ["--project-dir", tree, "--dest-dir", tmp_path]
    run(TOOLS / "compote", "component", "pack", "--name", "ecc99", *where)
    component = unpacked_archive(*tmp_path.glob("ecc99_*.tgz"), tmp_path / "ecc99")
    assert not (component / "tests").exists()

    lines = ["CONFIG_ECC99_PROFILE_FAST=y", 'CONFIG_ECC99_CURVES="P-256"']
    built = stand_in(
        "esp_idf", component, tmp_path, settings(component / "Kconfig", tmp_path, *lines)
    )
    assert built.returncode == 0, built.stderr
    assert run(tmp_path / "out/app") == "own generator\n"
    assert "ECC99_SMALL 0" in (tmp_path / "out/component/include/ecc99/config.h").read_text()


def test_the_package_that_platformio_packs_builds(tree, tmp_path, program):
    """PlatformIO would download the list of licences to check that field, so it is left out."""
    manifest = json.loads((tree / "library.json").read_text())
    source = tmp_path / "source"
    run("cp", "-R", tree, source)
    (source / "library.json").write_text(
        json.dumps({k: v for k, v in manifest.items() if k != "license"})
    )
    offline = {
        "PLATFORMIO_CORE_DIR": str(tmp_path / "core"),
        "PLATFORMIO_SETTING_ENABLE_TELEMETRY": "no",
        "PLATFORMIO_DISABLE_UPGRADE_CHECK": "true",
    }
    pack = [TOOLS / "pio", "pkg", "pack", source, "--output", tmp_path / "package.tar.gz"]
    subprocess.run(pack, env=os.environ | offline, check=True)
    package = unpacked_archive(tmp_path / "package.tar.gz", tmp_path / "package")

    build = manifest["build"]
    folder = package / build["srcDir"]
    sources = [folder / name for name in match_src_files(str(folder), build["srcFilter"], ["c"])]
    chosen = Build(tmp_path / "chosen", CURVES="P-256", HASHES="sha256", PROFILE="small")
    config = chosen.make("headers").include / "ecc99/config.h"
    flags = ["-include", config, "-I", package / build["includeDir"], "-I", folder]
    flags += ["-DSIGN=ecc99_ecdsa_sign_deterministic", "-ffunction-sections", "-Wl,--gc-sections"]
    run("cc", *flags, *sources, PROGRAMS / "use_sign.c", "-o", program)
    run(program)


def make_arduino(tree, folder, **variables):
    variables |= {"PYTHON": sys.executable, "--directory": tree}
    Build(folder / "build", **variables).make("arduino")
    with zipfile.ZipFile(*(folder / "build").glob("ecc99-*-arduino.zip")) as archive:
        archive.extractall(folder / "libraries")
    (folder / "out").mkdir()
    return folder / "libraries"


@pytest.fixture(scope="module")
def arduino_libraries(tree, tmp_path_factory):
    return make_arduino(tree, tmp_path_factory.mktemp("arduino"))


@pytest.mark.parametrize(
    ("variables", "wanted", "unwanted"),
    [
        ({"CURVES": "Ed25519"}, {"ED25519", "SHA512"}, {"SECP256R1"}),
        ({"VERIFY_ONLY": 1}, {"SECP256R1", "ECDSA"}, {"ECDH", "ECKCDSA", "X509"}),
    ],
)
def test_arduino_s_defaults_follow_the_variables(tree, tmp_path, variables, wanted, unwanted):
    library = make_arduino(tree, tmp_path, **variables) / "ecc99"
    macros = run("cc", "-E", "-dM", library / "src/ecc99.h")
    has = set(re.findall(r"#define ECC99_WITH_(\w+)", macros))
    assert wanted <= has and not unwanted & has

    sketch = library / "examples/VerifySignature/VerifySignature.ino"
    errors = attempt("cc", "-E", "-xc", "-I", library / "src", sketch).stderr
    assert ("needs P-256" in errors) == ("SECP256R1" in unwanted)


def arduino_builder(libraries, sketch):
    return attempt(
        *("arduino-builder", "-compile", "-fqbn", "arduino:avr:mega:cpu=atmega2560"),
        *("-hardware", "/usr/share/arduino/hardware", "-hardware", "/usr/share/arduino-builder"),
        *("-tools", "/usr/share/arduino-builder", "-libraries", libraries),
        *("-prefs", "compiler.cpp.extra_flags=-DDECIMAL_DIG=9"),  # Debian's core lacks the macro
        *("-build-path", libraries.parent / "out", sketch),
    )


def test_the_arduino_example_accepts_one_message_and_refuses_the_other(arduino_libraries):
    sketch = arduino_libraries / "ecc99/examples/VerifySignature/VerifySignature.ino"
    built = arduino_builder(arduino_libraries, sketch)
    assert built.returncode == 0 and "warning" not in built.stderr.lower(), built.stderr

    image = arduino_libraries.parent / "out/VerifySignature.ino.elf"
    board = ["timeout", "300", "simavr", "-m", "atmega2560", "-f", "16000000", image]
    with subprocess.Popen(
        board, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as simavr:
        lines = [simavr.stderr.readline() for _ in range(2)]
        simavr.terminate()
    assert "sample: accepted" in lines[0] and "simple: refused" in lines[1]


def test_a_sketch_that_makes_a_key_does_not_link(arduino_libraries, tmp_path):
    sketch = tmp_path / "Keys.ino"
    sketch.write_text(
        "#include <ecc99.h>\necc99_private_key key;\nvoid loop() {}\nvoid setup() {\n"
        "Serial.println(ecc99_private_key_generate(&key, &ecc99_secp256r1, ECC99_ALG_ECDSA)); }\n"
    )
    built = arduino_builder(arduino_libraries, sketch)
    assert built.returncode != 0 and "undefined reference to `ecc99_ext_random'" in built.stderr
