#!/bin/sh
# Key files: every form, files as people save them, and files that are no usable key.
# shellcheck source=tests/tool/tool.sh
. "$(dirname "$0")/tool.sh"

needs_pem
prepare tool keygen --curve "$curve" --out key.pem
prepare tool pubkey --key key.pem --out public.pem
check "keys are PEM by default" grep -q 'BEGIN PRIVATE KEY' key.pem
prepare tool keygen --curve "$curve" --out other.pem
check "each key is new" not cmp -s key.pem other.pem

# In a build that lacks the curve's default scheme, a PEM key gets a comment that names its scheme.
# This removes that comment.
without_record() {
    "$@" | grep -v '^# ecc99 scheme'
}
for format in ${formats#pem }; do
    prepare tool convert --format "$format" --out "key.$format" key.pem
    # libecc's EdDSA keys lack their seed.
    { [ "$format" = libecc ] && ! is_weierstrass "$curve"; } ||
        gives "key to $format and back" key.pem \
            without_record tool convert --curve "$curve" --kind private --out - --key "key.$format"
    gives "the public half of key.$format" public.pem \
        tool pubkey --curve "$curve" --kind private --key "key.$format"
    prepare tool convert --format "$format" --out "public.$format" public.pem
    prepare tool convert --curve "$curve" --kind public --force --out again.pem --key "public.$format"
    gives "public to $format and back" "public.$format" tool convert --format "$format" again.pem
done
if has_sec1_keys; then
    prepare tool convert --sec1 --out sec1.pem key.pem
    check "--sec1" grep -q 'BEGIN EC PRIVATE KEY' sec1.pem
    prepare tool pubkey --key key.pem --compressed --out compressed.pem
    check "--compressed" not cmp -s compressed.pem public.pem
    gives "a compressed key is read" public.pem tool pubkey --key compressed.pem
fi
expect "a private key is not printed unasked" 2 "--out -" tool convert key.pem
expect "--sec1 for a raw key" 2 "--sec1 is only for" tool convert --sec1 --format raw --out x key.pem
expect "--name" 0 "const uint8_t root_key[" tool pubkey --key key.pem --format c --name root_key
expect "bad --name" 2 "not a C identifier" tool pubkey --key key.pem --format c --name 2x

prepare tool pubkey --key key.pem --format c --name root_key --out array.h
gives "the C array compiles to the raw key" public.raw print_array array.h root_key

saved() {
    cat >saved.key
    gives "$1" public.pem tool pubkey --key saved.key
}
for file in key.pem public.pem key.c; do
    awk '{ printf "%s\r\n", $0 }' $file | saved "$file with CRLF"
    { from_hex efbbbf && cat $file; } | saved "$file with a UTF-8 mark"
    in_utf16 $file | saved "$file in UTF-16"
    sed 's/^/    /' $file | saved "$file indented"
    tr -d '\n' <$file | saved "$file on one line"
    printf %s "$(cat $file)" | saved "$file without a last newline"
    { cat $file && zeros 1; } | saved "$file with a final NUL"
    { echo "Release key:" && cat $file && echo "Regards"; } | saved "$file among text"
done
sed -e 's|= {|& /* {0x00} */|' -e 's|,$|, // a row|' key.c | saved "key.c with comments"
{ echo 'extern "C" {' && cat key.c && echo '}'; } | saved "key.c for C++"
{ echo "const char salt[] = {$(to_hex key.raw | sed 's/../0x11,/g')};" && cat key.c; } |
    saved "key.c after another array of its size"
gives "a key from a pipe" public.pem from_pipe key.pem tool pubkey --key -
gives "a key from /dev/stdin" public.pem from_pipe key.der tool pubkey --key /dev/stdin

unusable() {
    expect "$1" 2 "$2" tool pubkey --key "$1"
}
cp "$here"/samples/* .
expect encrypted.pem 2 "encrypted.pem is encrypted" tool pubkey --key encrypted.pem </dev/null
expect "certificate.pem" 2 "certificate.pem is a certificate" tool convert certificate.pem
advice='ec_utils pubkey --key certificate.pem'
tool pubkey --key certificate.pem 2>&1 | grep -q "lacks x509" && advice='openssl x509 -pubkey'
check "with the command" grep -q "$advice" "$stderr"
unusable rsa.pem "rsa.pem is an RSA key"
unusable parameters.pem "parameters.pem holds curve parameters but no key"
unusable message "message is not a key"
: >empty
unusable empty "empty is empty"
for format in $formats; do
    case $format in raw | c) continue ;; esac
    first_bytes $(($(wc -c <"key.$format") / 2)) "key.$format" >"half.$format"
    unusable "half.$format" "half.$format is cut short"
done
first_bytes 130 key.c >half.c
unusable half.c "cut short"
{ cat key.der && echo; } >newline.der
unusable newline.der "newline.der is damaged"
zeros 1048577 >large
unusable large "large is over 1 MiB"
unusable /dev/zero "is over 1 MiB"

for format in $formats; do
    [ "$format" != raw ] || continue
    expect "inspect key.$format" 0 "key.$format: private key" tool inspect "key.$format"
    check "and its curve" grep -q "curve: $curve" "$stdout"
    check "but no secret" not grep -qi "$(to_hex key.raw)" "$stdout"
done
expect "inspect something else" 2 "message is not a key, a signature or an image" tool inspect message

needs secp256r1 ECDSA
# shellcheck source=tests/tool/p256.sh
. "$here/p256.sh"
gives "the known public key" public.raw tool pubkey --curve P-256 --key private.raw --format raw
expect "inspect a raw public key" 0 "curve: secp256r1" tool inspect public.raw
expect "inspect raw bytes" 0 "could be a raw private key" tool inspect private.raw
check "without printing them" not grep -qi "$d" "$stdout"
expect "raw needs --curve" 2 "give --curve" tool pubkey --key private.raw
cat parameters.pem sec1.pem | saved "a leading EC PARAMETERS block"
from_hex "30310201010420${d}a00a06082a8648ce3d030107" >bare.der
gives "a private key without its public half" public.raw tool pubkey --key bare.der --format raw
from_hex "30770201010420${d}a00a06082a8648ce3d030107a14403420004$gx$gy" >mixed.der
unusable mixed.der "does not match the private key"

bad_raw() {
    from_hex "$1" >bad.raw
    expect "$2" 2 "$2" tool pubkey --curve P-256 --key bad.raw
}
bad_raw "$zero" "the private key is zero"
bad_raw "$n" "too large for the group's order"
bad_raw "04$x$x" "not on the curve"
bad_raw "04$p$y" "not below the field's prime"
bad_raw 00 "at infinity"
bad_raw "$d$(printf %016d 0)" "40 bytes are the wrong length"

# Raw bytes that begin like DER or libecc's files, or end like text, are taken as they are.
for raw in "301e${d#????}" "010105${d#??????}" "efbbbf${d#??????}" "${d%??????}0d0a00"; do
    from_hex "$raw" >odd.raw
    gives "raw key $raw" odd.raw tool convert --curve P-256 --format raw --out - odd.raw
done

# This point, which python-ecdsa accepts, begins like a C array: "{0x41".
from_hex "027b3078343182${x#????????????}" >odd.raw
gives "a raw point like C" odd.raw tool pubkey --curve P-256 --format raw --compressed --key odd.raw

# Raw keys may begin like an image of either format, or an ELF file.
for start in 3db8f396 09562134 7f454c46; do
    from_hex "$start${d#????????}" >odd.raw
    expect "inspect a raw key that begins $start" 0 "private key" tool inspect --curve P-256 odd.raw
done

# A key file that is cut to the size of a raw key must not be read as a raw key.
in_utf16 key.pem >key.utf16
from_hex efbbbf | cat - key.pem >key.marked
from_hex "010104$zero$zero$d" >key.wide
for size in 32 33 64 65; do
    for file in key.pem key.utf16 key.marked key.der mixed.der public.der key.wide; do
        [ $size -eq 32 ] || [ $file != key.wide ] || continue
        first_bytes $size $file >short
        expect "$size bytes of $file" 2 "short is cut short" tool pubkey --curve P-256 --key short
    done
done
from_hex "010104${d%??????}" >short
warns "three bytes that could be libecc's" "is it cut short" tool pubkey --curve P-256 --key short

from_hex "$x$y" >bare.raw
expect "ambiguous raw bytes" 2 "give --kind" tool convert --curve P-256 bare.raw
gives "--kind settles them" public.raw tool convert --curve P-256 --kind public --format raw bare.raw

needs secp384r1
expect "another curve" 2 "key.pem is for curve secp256r1, not secp384r1" \
    tool pubkey --curve P-384 --key key.pem
