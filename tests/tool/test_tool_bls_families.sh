#!/bin/sh
# BLS on the curves whose keys are unusual: the longest, those of a curve that is its own twist, and
# those of a weak curve. test_tool_sweep.sh signs on every curve.
# shellcheck source=tests/tool/tool.sh
. "$(dirname "$0")/tool.sh"

has BLS_MINSIG_POP || skip_the_rest "lacks BLS_MINSIG_POP"
has BLS48-581 || has SS_P1536 || has MIRACL_CP2 || has MIRACL_MNT6 ||
    skip_the_rest "has none of these curves"

raw() {
    subcommand=$1
    shift
    tool "$subcommand" --curve "$curve" --scheme "$scheme" "$@"
}

has_size() {
    [ "$(wc -c <"$1")" -eq "$2" ]
}

# make_party CURVE SCHEME KEY_SIZE SIGNATURE_SIZE
make_party() {
    curve=$1 scheme=$2
    rm -f a.* b.*
    prepare raw keygen --out a.pem
    prepare tool pubkey --key a.pem --out a.pub
    prepare tool pubkey --key a.pub --format raw --out a.raw
    prepare tool sign --key a.pem --out a.sig message
    check "$curve $scheme: a raw key has $3 bytes" has_size a.raw "$3"
    check "$curve $scheme: a signature has $4 bytes" has_size a.sig "$4"
    expect "$curve $scheme: a raw key verifies" 0 "" raw verify --key a.raw --sig a.sig message
}

test_forms_and_aggregates() {
    for format in der c hex; do
        prepare tool pubkey --key a.pub --format $format --out a.$format
        prepare raw pubkey --key a.$format --format raw --force --out a.again
        check "$curve: a key survives $format" cmp -s a.raw a.again
    done
    expect "$curve: a raw key is recognised" 0 "public key on: $curve" \
        tool inspect --curve "$curve" a.raw
    prepare raw keygen --out b.pem
    prepare tool sign --key b.pem --format base64 --out b.sig message
    prepare raw aggregate --out b.sum a.sig b.sig
    for party in a b; do
        prepare tool prove --key $party.pem --out $party.pop
    done
    set -- tool verify --key a.pub --key b.pem --proof a.pop --proof b.pop
    expect "$curve: an aggregate verifies" 0 "" "$@" --sig b.sum message
}

test_shares() {
    prepare tool split --key a.pem --threshold 2 --shares 3 --out b.share >"$stdout"
    expect "$curve: a share is checked" 0 "OK" \
        tool check-share --key b.share_3.pem --commitments b.share.commitments
    for index in 1 3; do
        prepare tool sign --key b.share_$index.pem --out b.$index message
    done
    gives "$curve: shares sign as the key does" a.sig \
        tool combine --key a.pub --message message --out - 1:b.1 3:b.3
}

if has BLS48-581; then
    make_party BLS48-581 BLS_MINSIG_POP 584 73
    test_forms_and_aggregates
    test_shares
    ! has BLS_MINPK_BASIC || make_party BLS48-581 BLS_MINPK_BASIC 73 584
fi

if has SS_P1536; then
    make_party SS_P1536 BLS_MINSIG_POP 193 193
    test_forms_and_aggregates
    test_shares
    expect "where G1 = G2, convert does not guess" 2 "give --kind public or --kind signature" \
        raw convert a.raw
    gives "where G1 = G2, convert takes --kind" a.pub raw convert --kind public a.raw
    expect "where G1 = G2, a key is not its own signature" 1 "" \
        raw verify --key a.raw --sig a.raw message
    expect "where G1 = G2, a key and a signature cannot be swapped" 1 "" \
        raw verify --key a.sig --sig a.raw message
fi

for curve in MIRACL_CP2 MIRACL_MNT6; do
    has $curve || continue
    warns "$curve is weak" "is weak" tool keygen --curve $curve --scheme BLS_MINSIG_POP --out $curve.pem
done
