#!/bin/sh
# split, check-share and combine, and each mistake with them.
# shellcheck source=tests/tool/tool.sh
. "$(dirname "$0")/tool.sh"

if [ -n "$scheme" ] && [ "${scheme#BLS_}" = "$scheme" ]; then
    prepare tool keygen --curve "$curve" --scheme "$scheme" --out plain.pem
    expect "another scheme is not split" 2 "only BLS has threshold signatures" \
        tool split --key plain.pem --threshold 2 --shares 2 --out share
fi
curve=$(preferring BLS12-381 curves pairing | sed 1q)
[ -n "$curve" ] || skip_the_rest "has no BLS scheme"
for scheme in $(names schemes signature | grep '^BLS_.*_AUG' | sed 1q); do
    prepare tool keygen --curve "$curve" --scheme "$scheme" --out aug.pem
    expect "_AUG is not split" 2 "use a _BASIC or _POP scheme" \
        tool split --key aug.pem --threshold 2 --shares 2 --out share
    expect "nor combined" 2 "use a _BASIC or _POP scheme" \
        tool combine --key aug.pem --message message --out sig 1:message
done
scheme=$(preferring BLS_MINSIG_POP schemes signature | grep -E '^BLS_.*_(BASIC|POP)' | sed 1q)
[ -n "$scheme" ] || skip_the_rest "has only _AUG schemes"

split() {
    tool split --key key.pem "$@"
}

combine() {
    tool combine --key public.pem --message message --out out.sig "$@"
}

diagnose() {
    combine --commitments share.commitments "$@"
}

check_share() {
    tool check-share --commitments share.commitments --key "$@"
}

echo changed >changed
prepare tool keygen --curve "$curve" --scheme "$scheme" --out key.pem
prepare tool pubkey --key key.pem --out public.pem
prepare tool sign --key key.pem --out whole.sig message

# Splitting
expect "a threshold of 1" 2 "at least 2" split --threshold 1 --shares 5 --out share
expect "swapped numbers" 2 "more than --shares" split --threshold 5 --shares 3 --out share
expect "too many shares" 2 "at most 200" split --threshold 2 --shares 201 --out share
expect "no threshold" 2 "split needs --threshold" split --shares 5 --out share
expect "to standard output" 2 "several files" split --threshold 2 --shares 2 --out -
expect "to a folder" 2 "several files" split --threshold 2 --shares 2 --out ./
expect "a public key" 2 "public key" tool split --key public.pem --threshold 2 --shares 2 --out s
: >share_4.pem
keeps "a share replaces nothing" share_4.pem "--force" split --threshold 3 --shares 5 --out share
check "and then no file is written" test "$(echo share*)" = share_4.pem
rm share_4.pem
cp key.pem own_2.pem
keeps "nor the key, even with --force" own_2.pem "same file as the input" \
    tool split --key own_2.pem --threshold 2 --shares 2 --out own --force
expect "split" 0 "Any 3 of the 5" split --threshold 3 --shares 5 --out share
check "a share is private" has_mode 600 share_5.pem
keeps "a second sharing" share.commitments "--force" split --threshold 3 --shares 5 --out share
expect "split --json" 0 '"files": ["other_1.pem", "other_2.pem"]' \
    split --threshold 2 --shares 2 --out other --json
prepare split --threshold 2 --shares 4 --out twice >"$stdout"
warns "older shares are named" "new sharing: twice_3.pem, twice_4.pem" \
    split --threshold 2 --shares 2 --out twice --force
expect "convert drops no commitments" 2 "have no other form" tool convert share.commitments
gives "the commitments have the public key" public.pem tool pubkey --key share.commitments
case $scheme in *_POP)
    expect "the key's proof" 0 "OK" tool check-proof --key public.pem --proof share.pop
    keeps "no signature replaces it" share.pop "--force" \
        tool sign --key share_1.pem --out share.pop message
    expect "a share proves nothing" 2 "ends in .pop" tool prove --key share_1.pem --out 1.pop
    ;;
esac

# Checking a share
expect "check-share" 0 "index of this share: 2" check_share share_2.pem
expect "check-share --json" 0 '"index": 5, "threshold": 3, "shares": 5' check_share share_5.pem --json
expect "a share of another sharing" 1 "does not match the commitments" check_share other_1.pem
expect "the whole key" 1 "is the whole key" check_share key.pem
sed 's/index 2/index 3/' share_2.pem >edited.pem
expect "a wrong index in the file" 1 "but it is share 2" check_share edited.pem
sed 's/index 2/index 6/' share_2.pem >edited.pem
expect "a damaged line" 2 "damaged line" check_share edited.pem
sed 's/threshold 3/threshold 4/' share_2.pem >edited.pem
expect "a wrong threshold in the file" 1 "says that 4 of 5 shares" check_share edited.pem
sed 's/shares 5/shares 4/' share_2.pem >edited.pem
expect "a wrong count in the file" 1 "says that 3 of 4 shares" check_share edited.pem
sed 's/threshold 3/threshold 1/' share_2.pem >edited.pem
expect "a threshold of 1 in the file" 2 "damaged line" check_share edited.pem
for gap in '' 2020 09 c2a0 a0; do
    sed "1s/ /$(from_hex "$gap")/g" share_2.pem >edited.pem
    expect "spaces changed to '$gap'" 0 "index of this share: 2" tool inspect edited.pem
done
cat share_1.pem share_2.pem >edited.pem
expect "two shares in a file" 2 "several parts" check_share edited.pem
warns "DER loses the index" "keep a note" tool convert --format der --out 4.der share_4.pem
expect "which is found again" 0 "index of this share: 4" check_share 4.der
gives "PEM keeps it" share_4.pem tool convert --out - share_4.pem
expect "inspect" 0 "index of this share: 4" tool inspect share_4.pem

with_commitments() {
    tool check-share --key share_1.pem --commitments "$@"
}
sed 's/$/\r/' share.commitments >crlf && in_utf16 crlf >saved
expect "commitments as Windows saves them" 0 "OK" with_commitments saved
tr -d '\n' <share.commitments >saved
expect "on one line" 0 "OK" with_commitments saved
awk '/BEGIN/ { blocks++ } blocks < 3' share.commitments >saved
expect "cut short" 2 "should hold 3 commitments, but has 2" with_commitments saved
cat key.pem >>saved
expect "with a private key" 2 "is no commitment" with_commitments saved
sed 1d share.commitments >saved
expect "without their first line" 2 "lacks the line that marks commitments" with_commitments saved
expect "a key for commitments" 2 "is a single key" with_commitments public.pem

# A share taken for the whole key
for index in 1 3 4 5; do
    warns "share $index signs" "takes it as $index:FILE" \
        tool sign --key share_$index.pem --out $index.sig message
done
warns "a share's public key" "not the whole key" tool pubkey --key share_1.pem --out 1.pub
warns "verifies a partial" "only a partial" tool verify --key 1.pub --sig 1.sig message
expect "the key refuses a partial" 1 "does not match" tool verify --key public.pem --sig 1.sig message
expect "a share is not split" 2 "share 1 of 5, and not the whole key" \
    tool split --key share_1.pem --threshold 2 --shares 2 --out again
expect "nor is it combine's key" 2 "not the whole key" \
    tool combine --key 1.pub --message message --out out.sig 1:1.sig

# Combining
prepare tool sign --key share_3.pem --out stale.sig changed
expect "no partials" 2 "needs the partial signatures" combine
expect "no index" 2 "'4.sig' is not INDEX:FILE" combine 1:1.sig 4.sig 5:5.sig
expect "a huge index" 2 "is not INDEX:FILE" combine 4294967297:1.sig
expect "index 0" 2 "count from 1" combine 0:1.sig 4:4.sig 5:5.sig
expect "a repeated index" 2 "04:5.sig repeats the index of 4:4.sig" combine 1:1.sig 4:4.sig 04:5.sig
expect "a repeated file" 1 "are the same signature" combine 1:1.sig 4:4.sig 5:4.sig
expect "a share for a partial" 1 "is a key" combine 1:share_1.pem
zeros $(($(wc -c <1.sig))) >zero.sig
expect "no point" 1 "zero.sig is not a $scheme signature" combine 1:1.sig 4:zero.sig
expect "too few" 1 "--commitments tells which" combine 1:1.sig 4:4.sig
expect "too few, by the commitments" 1 "too few partial signatures: 2, where this key needs 3" \
    diagnose 1:1.sig 4:4.sig
expect "a wrong index" 1 "2:4.sig was made by share 4" diagnose 1:1.sig 2:4.sig 5:5.sig
expect "a partial of another file" 1 "no share of this sharing made 3:stale.sig" \
    from_pipe message tool combine --key share.commitments --message - --out out.sig \
    1:1.sig 3:stale.sig 4:4.sig 5:5.sig
diagnose --json 4:1.sig 1:4.sig 5:5.sig >report 2>"$stderr"
check "--json names each" grep -qF '"bad_partials": ["4:1.sig", "1:4.sig"]' report
prepare tool keygen --curve "$curve" --scheme "$scheme" --out stranger.pem
expect "another key's commitments" 2 "commitments of another key" \
    tool combine --key stranger.pem --commitments share.commitments --message message --out out.sig
check "failures wrote nothing" not test -e out.sig

expect "a partial right after a password" 0 "" combine --passin pass:unused 5:5.sig 1:1.sig 4:4.sig
expect "combine" 0 "" combine 5:5.sig 1:1.sig 4:4.sig
check "gives the whole key's signature" cmp -s out.sig whole.sig
expect "more than enough" 0 '"ok": true' diagnose --json 1:1.sig 3:3.sig 4:4.sig 5:5.sig
keeps "a partial is not replaced" 1.sig "same file as the input" \
    tool combine --key public.pem --message message --out 1.sig 1:1.sig 4:4.sig 5:5.sig
expect "--json and --out -" 2 "must name a file" \
    tool combine --key public.pem --message message --out - --json 1:1.sig
