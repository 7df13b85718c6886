# shellcheck shell=bash disable=SC2154 # run_platforms.sh sets out, the platform's build folder
# How each platform builds and runs its tests: one function platform_NAME for each.

# shellcheck disable=SC2034 # for run_platforms.sh
readonly PLATFORMS=(tcc gcc clang powerpc mips s390x aarch64 i386 wasm misaligned threads
    cortex_m33 xtensa avr_quick avr sdcc z80 windows)

readonly HERE=tests/targets/portability
readonly CLANG=${CLANG:-clang-19}

# A tuned and a generic Weierstrass curve, an Edwards, a Montgomery and a pairing curve.
readonly SAMPLE='CURVES=secp256r1 brainpoolP224r1 edwards25519 curve25519 BLS12-381'

need() {
    for tool in "$@"; do
        command -v "$tool" >/dev/null && continue
        echo "$tool is not installed: run scripts/install_deps.sh --all"
        return 1
    done
}

# build VARIABLE=VALUE... TARGET...
build() {
    # shellcheck disable=SC2086 # MAKE_ARGS is several words
    make --no-print-directory "BUILD=$out" WERROR=1 "$SAMPLE" "$@" ${MAKE_ARGS:-}
}

# compile ARGUMENT...: the compiler, as the last build ran it.
compile() {
    eval "$(cat "$out/compile.flags")" '"$@"'
}

# passes COMMAND...: it must succeed and also say so, since some simulators lose the exit status.
passes() {
    timeout "${PLATFORM_TIMEOUT:-1200}" "$@" </dev/null 2>&1 | tr -d '\r' |
        sed $'s/\e\\[[0-9]*m//g' | tee "$out/output"
    grep -qE '[1-9][0-9]* passed, 0 failed' "$out/output"
}

# self_tests RUNNER...
self_tests() {
    passes "$@" "$out/ec_self_tests" vectors rand
}

platform_tcc() {
    need tcc
    build CC=tcc all demo
    self_tests
}

# Plain -Wcast-align is silent on x86.
platform_gcc() {
    need gcc
    build CC=gcc 'CFLAGS=-pedantic-errors -Wcast-align=strict' all
    self_tests
}

platform_clang() {
    need "$CLANG"
    build "CC=$CLANG" CFLAGS=-pedantic-errors all
    self_tests
}

# linux_under_qemu TRIPLE EMULATOR. One Clang serves for every processor.
linux_under_qemu() {
    need "$CLANG" "$2"
    build "CC=$CLANG" "TARGET_FLAGS=--target=$1" "LDFLAGS=-static -B/usr/$1/lib -L/usr/$1/lib" \
        "$out/ec_self_tests"
    self_tests "$2"
}

platform_powerpc() { linux_under_qemu powerpc-linux-gnu qemu-ppc; }
platform_mips() { linux_under_qemu mips-linux-gnu qemu-mips; }
platform_s390x() { linux_under_qemu s390x-linux-gnu qemu-s390x; }
platform_aarch64() { linux_under_qemu aarch64-linux-gnu qemu-aarch64; }
platform_i386() { linux_under_qemu i686-linux-gnu qemu-i386; }

# With the stack first in memory, an overflow traps instead of overwriting data.
platform_wasm() {
    need "$CLANG" node
    build "CC=$CLANG" TARGET_FLAGS=--target=wasm32-wasi \
        LDFLAGS=-Wl,--stack-first,-z,stack-size=262144 "$out/ec_self_tests"
    self_tests node --no-warnings --experimental-wasi-unstable-preview1 $HERE/run_wasi.js
}

platform_cortex_m33() {
    need arm-none-eabi-gcc qemu-system-arm
    build BOARD=cortex-m33 "$out/boards/cortex-m33/ec_self_tests.elf"
    passes sh tests/boards/run.sh cortex-m33 "$out/boards/cortex-m33/ec_self_tests.elf" vectors rand
}

# The core of the ESP8266, which is the one Xtensa that Debian has a compiler for.
platform_xtensa() {
    need xtensa-lx106-elf-gcc qemu-system-xtensa
    build CROSS_COMPILE=xtensa-lx106-elf- libs
    compile -o "$out/self_tests" -nostdlib -Wl,--gc-sections,-Ttext=0x60010000,--entry=xtensa_reset \
        -Itests/boards $HERE/xtensa.c tests/boards/{string,insecure_random}.c src/ec_self_tests/*.c \
        "$out/libsign.a" -lgcc
    passes qemu-system-xtensa -M sim -cpu lx106 -nographic -monitor none -semihosting \
        -device "loader,file=$out/self_tests,cpu-num=0"
}

# sanitized SANITIZER PROGRAM VARIABLE=VALUE... The eight curves have every scheme between them.
sanitized() {
    need "$CLANG"
    build "CC=$CLANG" "CFLAGS=-O1 -fsanitize=$1 -fno-sanitize-recover=all" "${@:3}" \
        "$SAMPLE secp256k1 edwards448 curve448" "$out/ec_self_tests"
    compile -o "$out/$2" "$HERE/$2.c" $HERE/workload/*.c "$out/libsign.a" -pthread
    passes "$out/$2"
}

platform_misaligned() {
    sanitized undefined misaligned HASHES=all
    self_tests
}

platform_threads() {
    sanitized thread threads
}

# note_size PROGRAM FLASH CONSTANTS_IN_RAM: prints a program's size, and keeps it for record_sizes.
note_size() {
    echo "note: $1: $2 B of flash, $3 B of constants in RAM"
    sizes+="$1,$2,$3"$'\n'
}

# With UPDATE=1, makes the noted sizes the manual's. Only the usual configuration is published.
record_sizes() {
    [ "${UPDATE:-}" = 1 ] || return 0
    [ -z "${MAKE_ARGS:-}" ] || { echo "UPDATE=1 takes no PORTABILITY_ARGS" && return 1; }
    printf 'program,flash,constants_in_ram\n%s' "$sizes" >"docs/footprint/$1_sizes.csv"
    "$PYTHON" scripts/write_figures.py
}

# The ATmega1284P has the most RAM of simavr's parts, 16 KiB, and constants take their share.
# on_avr CURVE VARIABLE=VALUE...
on_avr() {
    need avr-gcc simavr
    build CROSS_COMPILE=avr- TARGET_FLAGS=-mmcu=atmega1284p PROFILE=small "${@:2}" libs
    "$PYTHON" $HERE/expected.py "$1" >"$out/expected.h"
    local link=(compile "-I$out" "-Wl,--gc-sections" "$HERE/avr.c")
    "${link[@]}" -o "$out/verifier" $HERE/small_verifier.c "$out/libsign.a"
    "${link[@]}" -o "$out/known_answers" $HERE/known_answers.c tests/boards/insecure_random.c \
        src/ec_self_tests/{vectors,encryption,results,subjects,scheme_calls}.c "$out/libsign.a"
    for image in verifier known_answers; do
        read -r code constants _ <<<"$(avr-size "$out/$image" | tail -n 1)"
        note_size $image $((code + constants)) "$constants"
        passes simavr -m atmega1284p -f 16000000 "$out/$image"
    done
}

platform_avr() {
    on_avr secp256r1 'CURVES=secp256r1 edwards25519 curve25519' 'SCHEMES=ecdsa ed25519 x25519' \
        'HASHES=sha256 sha512 sha3_256 blake2s_256'
    record_sizes avr
}

# The same code on the smallest curve takes a fraction of the time.
platform_avr_quick() {
    on_avr secp112r1 CURVES=secp112r1 'SCHEMES=ecdsa ecdh' HASHES=sha256
}

# The core keeps to the part of C99 that SDCC accepts. This compiles every source of the core, with
# curves that bring in each layer, and runs nothing.
platform_sdcc() {
    need sdcc sdar
    build CC=sdcc AR=sdar TARGET_FLAGS=-mz80 'CFLAGS=--max-allocs-per-node 1' WERROR=0 \
        PROFILE=small BLINDING=1 "$SAMPLE secp256k1 edwards448 curve448" HASHES=all libs
}

# SDCC drops no unused function, so only a verifier fits in 64 KiB. P-256 is linked; the simulator
# is slow, and runs the same code on the smallest curve.
platform_z80() {
    need sdcc sdar sz80
    local sdcc=(CC=sdcc AR=sdar TARGET_FLAGS=-mz80 'CFLAGS=--max-allocs-per-node 100' WERROR=0)
    build "${sdcc[@]}" "BUILD=$out/sample" BLINDING=1 libs
    build "${sdcc[@]}" PROFILE=small 'CURVES=secp256r1 secp112r1' HASHES=sha256 SCHEMES=ecdsa libs
    compile -c -o "$out/z80.rel" $HERE/z80.c
    for curve in secp256r1 secp112r1; do
        "$PYTHON" $HERE/expected.py $curve >"$out/expected.h"
        compile "-I$out" -c -o "$out/verifier.rel" $HERE/small_verifier.c
        compile --data-loc 0xf000 -o "$out/$curve.ihx" "$out/z80.rel" "$out/verifier.rel" \
            "-L$out" -l libsign.a
        size=$((16#$(awk '$2 == "l__CODE" { print $1 }' "$out/$curve.map")))
        [ $curve != secp256r1 ] || note_size verifier $size 0
        [ $size -lt $((0xf000 - 0x200)) ]
    done
    passes sz80 -q -I 'if=outputs[0xff]' -e run -e quit "$out/secp112r1.ihx"
    record_sizes z80
}

platform_windows() {
    need x86_64-w64-mingw32-gcc wine
    build CROSS_COMPILE=x86_64-w64-mingw32- all dll
    compile -o "$out/test_bench.exe" tests/portability/test_bench_windows.c
    WINEPREFIX=$(cd "$out" && pwd)/wine
    export WINEPREFIX WINEDEBUG=-all
    passes wine "$out/ec_self_tests.exe" vectors rand
    passes wine "$out/test_bench.exe" ecc99.dll
    passes bash $HERE/tool_under_wine.sh "$out"
}
