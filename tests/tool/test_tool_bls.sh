#!/bin/sh
# BLS keys, aggregates and proofs of possession, and each mistake with them.
# shellcheck source=tests/tool/tool.sh
. "$(dirname "$0")/tool.sh"

curve=$(preferring BLS12-381 curves pairing | sed 1q)
[ -n "$curve" ] || skip_the_rest "has no BLS scheme"
schemes=$(names schemes signature | grep '^BLS_')
echo changed >changed
echo second >second
cp message copy

# Each of a and b gets a key, a public key and a signature of the message; b signs the second too.
make_parties() {
    rm -f a.* b.* ab.sig
    for party in a b; do
        prepare tool keygen --curve "$curve" --scheme "$scheme" --out $party.pem
        prepare tool pubkey --key $party.pem --out $party.pub
        prepare tool sign --key $party.pem --out $party.sig message
    done
    prepare tool sign --key b.pem --out b.second second
    prepare aggregate --out ab.sig a.sig b.sig
    prepare aggregate --out a.each a.sig b.second
    case $scheme in *_POP)
        prepare tool prove --key a.pem --out a.pop
        prepare tool prove --key b.pem --out b.pop
        ;;
    esac
}

raw() {
    subcommand=$1
    shift
    tool "$subcommand" --curve "$curve" --scheme "$scheme" "$@"
}

aggregate() {
    raw aggregate "$@"
}

verify_both() {
    case $scheme in *_POP) set -- --proof a.pop --proof b.pop "$@" ;; esac
    tool verify --key a.pub --key b.pub "$@"
}

test_forms() {
    expect "$scheme: a key names its scheme" 0 "scheme: $scheme" tool inspect a.pub
    for format in der raw c; do
        prepare tool convert --format $format --out a.$format --key a.pem
        prepare tool pubkey --format $format --out a.public.$format --key a.pem
        gives "$scheme: $format private key" a.pem raw convert --out - a.$format
        set -- a.public.$format
        # Where k = 2, nothing tells a raw key from a signature.
        [ "$(wc -c <"$1")" -ne "$(wc -c <a.sig)" ] || set -- --kind public "$1"
        gives "$scheme: $format public key" a.pub raw convert "$@"
    done
    if [ "$(wc -c <a.public.raw)" -ne "$(wc -c <a.sig)" ]; then
        gives "$scheme: a signature is told by its size" a.sig raw convert --out - a.sig
    fi
    gives "$scheme: a raw key signs" a.sig raw sign --key a.raw --out - message
    expect "$scheme: a raw key verifies" 0 OK raw verify --key a.public.raw --sig a.sig message
    expect "$scheme: a signature is replaced" 0 "" tool sign --key a.pem --out a.sig message
}

test_aggregates() {
    expect "$scheme: a file each" 0 "second OK" verify_both --sig a.each message second
    expect "$scheme: files swapped" 1 "does not match" verify_both --sig a.each second message
    expect "$scheme: a signer missing" 1 "does not match" verify_both --sig a.sig message second
    case $scheme in
    *_BASIC)
        expect "$scheme: one file" 1 "different message" verify_both --sig ab.sig message
        expect "$scheme: equal files" 1 "copy repeats message" verify_both --sig ab.sig message copy
        ;;
    *)
        expect "$scheme: one file" 0 "message OK" verify_both --sig ab.sig message
        expect "$scheme: one pipe" 0 OK from_pipe message verify_both --sig ab.sig -
        expect "$scheme: equal files" 0 "copy OK" verify_both --sig ab.sig message copy
        expect "$scheme: changed file" 1 "does not match" verify_both --sig ab.sig changed
        ;;
    esac
}

test_proofs() {
    expect "$scheme: proof" 0 "a.pub OK" tool check-proof --key a.pub --proof a.pop
    expect "$scheme: another's proof" 1 "does not prove" tool check-proof --key a.pub --proof b.pop
    prepare tool sign --key a.pem --out a.own a.public.raw
    expect "$scheme: a signature of the key is no proof" 1 "does not prove" \
        tool check-proof --key a.pub --proof a.own
    expect "$scheme: proving with a public key" 2 "is a public key" tool prove --key a.pub --out x
    set -- tool verify --key a.pub --key b.pub --sig ab.sig message
    expect "$scheme: no proofs" 2 "one --proof for each --key" "$@"
    expect "$scheme: one proof" 2 "one --proof for each --key" "$@" --proof a.pop
    expect "$scheme: proofs swapped" 1 "b.pop does not prove" "$@" --proof b.pop --proof a.pop
}

test_no_proofs() {
    expect "$scheme: nothing to prove" 2 "only BLS_MINPK_POP" tool prove --key a.pem --out x
    expect "$scheme: --proof" 2 "--proof is only for" verify_both --proof a.sig --sig ab.sig message
}

for scheme in $schemes; do
    make_parties
    test_forms
    test_aggregates
    case $scheme in *_POP) test_proofs ;; *) test_no_proofs ;; esac
done

size=$(($(wc -c <a.sig)))
first_bytes $((size - 1)) a.sig >short.sig
with_byte a.sig 0 e0 >flags.sig
{ from_hex c0 && zeros $((size - 1)); } >infinity.sig
{ from_hex c0 && zeros $(($(wc -c <a.public.raw) - 1)); } >infinity.raw

expect "wrong flags" 1 "flags.sig is not a $scheme" tool verify --key a.pub --sig flags.sig message
expect "wrong flags, two keys" 1 "flags.sig is not a" verify_both --sig flags.sig message second
expect "wrong flags in a list" 1 "flags.sig is not a" aggregate --out x a.sig flags.sig
expect "cut short in a list" 1 "short.sig is cut short" aggregate --out x a.sig short.sig
expect "a key in a list" 1 "b.pub is a key" aggregate --out x a.sig b.pub
expect "an empty list" 2 "at least one signature" aggregate --out x
expect "no scheme" 2 "needs --scheme" tool aggregate --curve "$curve" --out x a.sig
expect "output is an input" 2 "same file as the input" aggregate --out a.sig a.sig b.sig
expect "output is a key" 2 "already holds a key" aggregate --out a.pem a.sig b.sig
gives "infinity adds nothing" a.sig aggregate --out - infinity.sig a.sig
warns "a repeated signature" "counts twice" aggregate --out twice.sig a.sig a.sig
expect "infinity signs nothing" 1 "" tool verify --key a.pub --sig infinity.sig message
expect "infinity is no key" 2 "infinity" raw verify --key infinity.raw --sig infinity.sig message
expect "three files, two keys" 2 "one for each, not 3" verify_both --sig ab.sig message copy second
expect "two files, one key" 2 "too many" tool verify --key a.pub --sig a.sig message second
expect "inspect" 0 "BLS signature, proof or public key" tool inspect a.sig
expect "--sec1" 2 "no SEC1 form" tool convert --sec1 --out x a.pem
expect "--compressed" 2 "only one form" tool pubkey --compressed --key a.pem
expect "a DER signature" 2 "no DER form" tool sign --format der --key a.pem --out x message
expect "converting a signature to DER" 2 "no DER form" raw convert --format der --sig a.sig
expect "libecc's key" 2 "no number for $scheme" tool pubkey --format libecc --key a.pem
for format in mcuboot libecc; do
    expect "$format image" 2 "no image format" \
        tool image sign --format $format --version 1 --key a.pem --out x message
done
expect "verifying an image" 2 "no image format" tool image verify --key a.pub message

other=$(echo "$schemes" | sed 1q)
if [ "$other" != "$scheme" ]; then
    prepare tool keygen --curve "$curve" --scheme "$other" --out other.pem
    expect "mixed schemes" 2 "a.pub is for scheme $scheme, not $other" \
        tool verify --key other.pem --key a.pub --sig ab.sig message second
fi
if has ECDSA; then
    warns "keygen points to BLS" "is for ECDSA; --scheme" tool keygen --curve "$curve" --out plain.pem
    expect "an ECDSA key" 2 "is not a BLS key" raw sign --key plain.pem --out x message
    expect "a raw key without its scheme" 2 "give the key's own --scheme" \
        tool pubkey --curve "$curve" --key a.public.raw
    expect "a BLS key" 2 "not ECDSA" tool sign --scheme ECDSA --key a.pem --out x message
    expect "two ECDSA keys" 2 "only a BLS signature" \
        tool verify --hash SHA256 --key plain.pem --key plain.pem --sig a.sig message
    expect "ECDSA signatures" 2 "only BLS" tool aggregate --curve "$curve" --scheme ECDSA --out x a.sig
fi
if has secp256r1; then
    expect "no pairing" 2 "with a pairing" tool keygen --curve P-256 --scheme "$scheme" --out x
fi
check "failures wrote nothing" not test -e x
