#!/bin/sh
# Command lines: help, names, options, and what the exit status says.
# shellcheck source=tests/tool/tool.sh
. "$(dirname "$0")/tool.sh"

expect "--version" 0 "ec_utils (ecc99) " tool --version
expect "--help" 0 "struct_verify" tool --help
expect "no command" 2 "--help" tool
for command in keygen pubkey convert sign verify derive inspect list gen_keys struct_sign \
    struct_verify scalar_mult aggregate prove check-proof prepare split check-share combine; do
    expect "$command --help has an example" 0 "  ec_utils $command" tool "$command" --help
done
expect "image --help" 0 "--min-version" tool image --help
expect "image sign -h" 0 "--slot-size" tool image sign -h
expect "help image verify" 0 "--extract" tool help image verify
expect "-h for one of libecc's commands" 0 "examples:" tool gen_keys -h
expect "-h as a value is no help" 2 "cannot read -h" tool verify --key -h --sig sig message
expect "nor is --help" 2 "--context needs a value" tool verify --key key --context --help message
expect "nor -h as one of libecc's operands" 2 "unknown scheme 'b'" tool verify a b c d e f -h
expect "image alone" 2 "image sign" tool image

needs_pem
expect "unknown command" 2 "'keygne'; the nearest: keygen" tool keygne
expect "unknown option" 2 "'--curv'; the nearest: --curve" tool keygen --curv=x
expect "missing option" 2 "keygen needs --out" tool keygen --curve "$curve"
expect "missing value" 2 "--out needs a value" tool keygen --out --force --curve "$curve"
expect "option twice" 2 "--curve is given twice" tool keygen --curve a --curve b
expect "value for a flag" 2 "--force takes no value" tool keygen --force=no
expect "extra operand" 2 "'b' is one argument too many" tool inspect a b
expect "too few operands" 2 "CURVE ALG PREFIX" tool gen_keys "$curve"
expect "too few for libecc's sign" 2 "PRIVATE_KEY_BIN" tool sign a b c
expect "empty name" 2 "name is empty" tool keygen --curve "$curve" --out ""

expect "unknown curve" 2 "curve '${curve}x'; the nearest in this build: $curve" \
    tool keygen --curve "${curve}x" --out key
expect "a curve outside the build" 2 "make CURVES=all" tool list --curve "${curve}x"
expect "unknown scheme" 2 "unknown scheme 'rsa'" tool keygen --curve "$curve" --scheme rsa --out key
expect "unknown format" 2 "'xml'; choose from: pem" \
    tool keygen --curve "$curve" --format xml --out key
check "failures wrote nothing" not test -e key

expect "--option=value" 0 "" tool keygen --curve="$curve" --out=-key
expect "-- ends the options" 0 "private key" tool inspect -- -key
expect "missing file" 2 "cannot read absent: " tool inspect absent
expect "directory" 2 ". is a directory" tool pubkey --key .
closed_output() {
    tool "$@" >&-
}
expect "write error on standard output" 2 "standard output" closed_output list
expect "write error on a key" 2 "standard output" closed_output pubkey --key=-key

needs secp256r1
for alias in P-256 p256 prime256v1 SECP256R1 Secp_256-R1; do
    expect "alias $alias" 0 "  secp256r1 " tool list --curve "$alias"
done
expect "nearest alias" 2 "P-256 (secp256r1)" tool list --curve P-257
