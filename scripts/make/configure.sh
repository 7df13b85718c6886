#!/bin/sh
# Prints config.h for the make variables in the environment, or stops with a message.
set -euf
export LC_ALL=C
here=$(dirname "$0")
# shellcheck source=scripts/make/names.sh
. "$here/names.sh"

fail() {
    echo "ecc99: $*" >&2
    exit 1
}

# define_flag VARIABLE VALUE: prints the definition of ECC99_VARIABLE as 0 or 1.
define_flag() {
    case $2 in
    0 | '') echo "#define ECC99_$1 0" ;;
    1) echo "#define ECC99_$1 1" ;;
    *) fail "$1 must be 0 or 1, not '$2'" ;;
    esac
}

# define_group VARIABLE TABLE NAMES: prints the macros that select the named curves, hashes,
# schemes or ciphers.
define_group() {
    macros=
    for name in $3; do
        case $name in
        all) macro=ECC99_ALL_$1 ;;
        default) macro=ECC99_DEFAULT_$1 ;;
        *)
            line=$(lines_naming "$2" "$name")
            [ -n "$line" ] ||
                fail "$1: unknown name '$name'. Choose from: all default $(cut -d' ' -f1 "$2" | xargs)"
            macro=ECC99_WITH_$(sed -n "${line}{s/ .*//;p;}" "$2" | tr '[:lower:]' '[:upper:]')
            ;;
        esac
        macros="$macros $macro"
    done
    [ -n "$macros" ] || fail "$1 names nothing"
    for macro in $macros; do echo "#define $macro"; done | sort -u
}

case $PROFILE in
fast) small=0 ;;
small) small=1 ;;
*) fail "PROFILE must be fast or small, not '$PROFILE'" ;;
esac
case $WORDSIZE in
'' | 16 | 32 | 64) ;;
*) fail "WORDSIZE must be 16, 32 or 64, not '$WORDSIZE'" ;;
esac
case $NN_BITS in
*[!0-9]* | 0?* | ??????*) fail "NN_BITS must be a number up to 16384, not '$NN_BITS'" ;;
esac
[ "${NN_BITS:-0}" -le 16384 ] || fail "NN_BITS must be a number up to 16384, not '$NN_BITS'"

flags=$(
    define_flag SMALL "$small"
    define_flag STRICT "$STRICT"
    define_flag BLINDING "$BLINDING"
    define_flag HARDENED "$HARDENED"
    define_flag WATCHDOG "$WATCHDOG"
    define_flag CHECKS "$CHECKS"
    define_flag VERIFY_ONLY "$VERIFY_ONLY"
)
selection=$(
    define_group CURVES "$here/generated/curve_names.txt" "$CURVES"
    define_group HASHES "$here/generated/hash_names.txt" "$HASHES"
    define_group SCHEMES "$here/generated/scheme_names.txt" "$SCHEMES"
    [ "$CIPHERS" = none ] || define_group CIPHERS "$here/generated/cipher_names.txt" "$CIPHERS"
)

cat <<EOF
/* The configuration that built the archives beside this folder. Written by make. */
#ifndef ECC99_CONFIG_H
#define ECC99_CONFIG_H

$flags
#define ECC99_WORD_CHOICE ${WORDSIZE:-0}
#define ECC99_NN_CHOICE ${NN_BITS:-0}

$selection
#define ECC99_SELECTION_ID s$(echo "$selection" | cksum | cut -d' ' -f1)

#endif
EOF
