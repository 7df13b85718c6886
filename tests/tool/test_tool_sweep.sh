#!/bin/sh
# Every scheme, curve and hash of the build goes through both kinds of command line.
# shellcheck source=tests/tool/tool.sh
. "$(dirname "$0")/tool.sh"

echo changed >changed
mkdir keys

quietly() {
    "$@" >"$stdout" 2>"$stderr"
}

refuses() {
    quietly "$@"
    [ $? -eq 1 ]
}

# round_trip FUNCTION CURVE SCHEME HASH: shows what went wrong, if anything does.
round_trip() {
    rm -f keys/*
    if "$@" || has_short_nonce; then echo "ok $*"; else echo "not ok $*" && cat "$stderr"; fi
}

# context_for SCHEME: BIGN's is an OID, which some hashes lack.
context_for() {
    case $1 in
    SM2 | Ed25519ctx | Ed25519ph | Ed448*) echo boot ;;
    *BIGN) echo 2.999 ;;
    esac
}

# DBIGN rightly refuses a hash that is too short for the curve.
has_short_nonce() {
    grep -q "DBIGN.*nonce would be shorter" "$stderr"
}

with_options() {
    quietly tool keygen --curve "$1" --scheme "$2" --out keys/private || return
    quietly tool pubkey --key keys/private --out keys/public || return
    context=$(context_for "$2")
    set -- --scheme "$2" --hash "$3" --context "$context"
    quietly tool sign "$@" --key keys/private --out keys/sig message &&
        quietly tool verify "$@" --key keys/public --sig keys/sig message &&
        refuses tool verify "$@" --key keys/public --sig keys/sig changed
}

has_no_libecc_number() {
    grep -q "libecc's .* have no number for $1" "$stderr"
}

# libecc's commands also take the PEM key of a curve that libecc lacks.
with_operands() {
    private=keys/my_private_key.bin public=keys/my_public_key.bin
    if ! quietly tool gen_keys "$1" "$2" keys/my; then
        has_no_libecc_number "$1" || has_no_libecc_number "$2" || return
        quietly tool keygen --curve "$1" --scheme "$2" --out $private || return
        public=$private
    fi
    context=$(context_for "$2")
    quietly tool sign "$@" message $private keys/sig ${context:+"$context"} &&
        quietly tool verify "$@" message $public keys/sig ${context:+"$context"} &&
        refuses tool verify "$@" changed $public keys/sig ${context:+"$context"} || return
    if ! quietly tool struct_sign "$@" message $private keys/image IMAGE_TYPE0 1 ${context:+"$context"}; then
        has_no_libecc_number "$1" || has_no_libecc_number "$2" || has_no_libecc_number "$3"
        return
    fi
    with_byte keys/image 20 00 >keys/changed
    quietly tool struct_verify "$@" keys/image $public ${context:+"$context"} &&
        refuses tool struct_verify "$@" keys/changed $public ${context:+"$context"}
}

both_ways() {
    round_trip with_options "$@"
    round_trip with_operands "$@"
}

agreement() {
    for side in a b; do
        quietly tool keygen --curve "$1" --scheme "$2" --format c --out keys/$side &&
            quietly tool pubkey --key keys/$side --format raw --out keys/$side.raw || return
    done
    quietly tool derive --key keys/a --peer keys/b.raw --out keys/ab &&
        quietly tool derive --key keys/b --peer keys/a.raw --out keys/ba &&
        test -s keys/ab && cmp -s keys/ab keys/ba
}

# curve_for SCHEME
curve_for() {
    case $1 in
    Ed25519*) echo edwards25519 ;;
    Ed448*) echo edwards448 ;;
    BIP340) echo secp256k1 ;;
    *) echo "$any_weierstrass" ;;
    esac
}

any_weierstrass=
for each in $(preferring secp256r1 curves bits); do
    is_weierstrass "$each" && any_weierstrass=$each && break
done
any_scheme=$(names schemes signature | grep -v -e '^Ed' -e '^BIP340$' -e '^BLS_' | sed 1q)

for each in $(names schemes signature); do
    case $each in
    BLS_*) round_trip with_options "$(names curves pairing | sed 1q)" "$each" SHA256 ;;
    *) both_ways "$(curve_for "$each")" "$each" "$(hash_for "$each")" ;;
    esac
done
if [ -n "$any_scheme" ]; then
    for each in $(names hashes bits); do
        both_ways "$any_weierstrass" "$any_scheme" "$each"
    done
fi
last_bls=$(names schemes signature | grep '^BLS_' | sed -n '$p')
for each in $(names curves pairing); do
    round_trip with_options "$each" "$last_bls" SHA256
done
any_hash=$(hash_for "$any_scheme")
for each in $(names curves bits); do
    [ -z "$any_scheme" ] || ! is_weierstrass "$each" || both_ways "$each" "$any_scheme" "$any_hash"
    case $each in curve25519) how=X25519 ;; curve448) how=X448 ;; *) how=ECDH ;; esac
    ! has $how || round_trip agreement "$each" $how
done
