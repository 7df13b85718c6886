#!/bin/sh
# Which file an output replaces without --force.
# shellcheck source=tests/tool/tool.sh
. "$(dirname "$0")/tool.sh"

needs secp256r1 SHA256 ECDSA
# shellcheck source=tests/tool/p256.sh
. "$here/p256.sh"
prepare tool convert --curve P-256 --out key.pem private.raw
prepare tool convert --format libecc --out key.bin key.pem
prepare tool pubkey --key key.pem --out public.pem

# firmware HEX: a binary that differs with that byte.
firmware() {
    from_hex "00800020c1010000$1" && zeros 2000
}
firmware 01 >app.bin

# Each kind of output, written to $1.
der_signature() { tool sign --key key.pem --out "$1" app.bin; }
raw_signature() { tool sign --key key.pem --format raw --out "$1" app.bin; }
libecc_signature() { tool sign SECP256R1 ECDSA SHA256 app.bin key.bin "$1"; }
digest() { tool sign --key public.pem --digest-out "$1" app.bin; }
image() { tool image sign --format mcuboot --version 1 --key key.pem --out "$1" app.bin; }
libecc_image() { tool struct_sign SECP256R1 ECDSA SHA256 app.bin key.bin "$1" IMAGE_TYPE0 1; }
hsm_message() { tool image sign --format mcuboot --version 1 --key public.pem --message-out "$1" app.bin; }
libecc_message() { tool image sign --format libecc --version 1 --key public.pem --message-out "$1" app.bin; }
payload() { tool image verify --key public.pem --extract "$1" app.img; }
table() { tool prepare --key public.pem --width "$width" --out "$1"; }
c_table() { tool prepare --key public.pem --width "$width" --format c --out "$1"; }
public_key() { tool pubkey --key key.pem --format der --compressed --out "$1"; }
new_key() { tool keygen --curve P-256 --out "$1"; }

# A Makefile's rules, as RULE:TARGET, run after each change to the firmware.
rules="der_signature:app.der raw_signature:app.sig libecc_signature:sig.bin digest:digest.bin
    image:app.img libecc_image:app.libecc hsm_message:to_sign libecc_message:to_sign.libecc
    payload:extracted table:table.bin c_table:table.c"
for width in 5 6; do
    firmware 0$width >app.bin
    for rule in $rules; do
        former=$(cksum 2>/dev/null <"${rule#*:}")
        expect "build $width: $rule" 0 "" "${rule%:*}" "${rule#*:}"
        check "build $width: $rule is new" test "$former" != "$(cksum <"${rule#*:}")"
    done
done 2>/dev/null
width=5
check "the payload is the last firmware" cmp -s extracted app.bin

# The RFC's key, as people keep it.
base64=ya+p2EW6dRZrXCFXZ7HWk05Qw9s26JsSe4piKxIPZyE
echo "$d" >saved.digits
printf %s "$d" >hex.sig
echo "$base64=" >saved.base64
echo "{\"kty\":\"EC\",\"crv\":\"P-256\",\"d\":\"$base64\"}" | tr + - >saved.jwk
printf 'Private-Key: (256 bit)\npriv:\n    %s\n' "$(echo "$d" | sed 's/../&:/g')" >saved.dump
for _ in 1 2 3 4 5 6 7 8 9 10 11 12; do printf 'cl\303\251 \351 ' && cat saved.jwk; done >saved.long
in_utf16 saved.long >saved.utf16
cp private.raw saved.raw
cp private.raw sig.key
from_hex "$d$x" >saved.pair
from_hex "$x$y" >point.sig
chmod 600 saved.* && chmod 644 saved.raw
for file in saved.* hex.sig sig.key point.sig; do
    for rule in $rules public_key: new_key:; do
        keeps "${rule%:*} over $file" "$file" --force "${rule%:*}" "$file"
    done
done

keeps "swapped arguments" app.bin "not an earlier signature" tool sign --key key.pem --out app.bin app.sig
keeps "swapped in libecc's form" app.bin --force tool sign SECP256R1 ECDSA SHA256 app.sig key.bin app.bin
keeps "an image over the firmware" app.bin "not an earlier image" \
    tool image sign --format mcuboot --version 1 --key key.pem --out app.bin message
for pair in der_signature:app.img raw_signature:app.der digest:app.sig image:app.der image:to_sign \
    hsm_message:app.img hsm_message:extracted libecc_message:app.libecc table:extracted \
    table:app.img payload:app.sig payload:table.c public_key:app.der public_key:public.pem; do
    keeps "another kind: $pair" "${pair#*:}" --force "${pair%:*}" "${pair#*:}"
done
{ cat table.c && echo 'int main(void) { return 0; }'; } >main.c
keeps "a table among other code" main.c "not an earlier table" c_table main.c
expect "DER over a raw signature" 0 "" der_signature app.sig

mkdir secret sig
for name in a.sig SIG a_signature.bin a-digest keys.sig secret/a.sig; do
    cp known.sig $name
    expect "bare bytes over $name" 0 "" raw_signature $name
done
for name in design.bin asig sig/a.bin a.key.sig Private-sig a.pop proof.1 sig.pop; do
    cp known.sig $name
    keeps "bare bytes over $name" $name "whose name has the word" raw_signature $name
done
ln -s saved.pair link.sig
keeps "a link's name does not count" saved.pair --force raw_signature link.sig

first_bytes 1024 app.bin >small.bin
keeps "a payload over 1,024 bytes" small.bin "more than 1 KiB" payload small.bin
first_bytes 1025 app.bin >small.bin
expect "a payload over 1,025 bytes" 0 OK payload small.bin
prepare tool image sign --format libecc --version 1 --key key.pem --out text.img message
for run in first second; do
    expect "the same small payload, $run run" 0 OK tool image verify --key key.pem --extract text text.img
    expect "the same public key, $run run" 0 "" public_key public.der
done

for rule in $rules public_key:; do
    : >empty
    expect "${rule%:*} over an empty file" 0 "" "${rule%:*}" empty
done
: >empty
keeps "a new key over an empty file" empty "a new key replaces nothing" new_key empty
: >my_public_key.h
keeps "gen_keys over an empty file" my_public_key.h --force tool gen_keys SECP256R1 ECDSA my
expect "a new key with --force" 0 "" tool keygen --curve P-256 --force --out empty
prepare new_key - >opened.pem
check "a new key where the shell opened the file" grep -q PRIVATE opened.pem
for run in 1 2 3 4 5 6 7 8; do
    { new_key raced.pem 2>/dev/null && echo $run >>winners; } &
done
wait
check "of eight runs at once, one makes the key" test "$(($(wc -l <winners)))" -eq 1

cp private.raw protected.digest
: >protected.empty
chmod 400 protected.* app.der
keeps "a key at mode 400" protected.digest write-protected digest protected.digest
keeps "an empty file at mode 400" protected.empty write-protected image protected.empty
keeps "a signature at mode 400" app.der write-protected der_signature app.der
expect "--force lifts that" 0 "" tool sign --force --key key.pem --out app.der app.bin

# No driver has major number 0, so nothing could be written there.
if mknod disk b 0 0 2>/dev/null; then
    expect "a disk" 2 "disk is a disk" image disk
fi

mkdir advice && cd advice || exit 2
cp "$here/samples/certificate.pem" public.pem
expect "advice on a certificate named public.pem" 2 " public.pem > public-2.pem" tool convert public.pem
cp public.pem ca.crt
expect "advice beside a public.pem" 2 "ca.crt > public-2.pem" tool convert ca.crt
printf '\177ELF\001\001\001' >app.bin
expect "advice on an ELF file named app.bin" 2 "binary app.bin app-2.bin" tool inspect app.bin
cd ..

needs BLS12-381 BLS_MINSIG_POP
aggregate() {
    tool aggregate --curve BLS12-381 --scheme BLS_MINSIG_POP --out "$@"
}
for party in a b c; do
    prepare tool keygen --curve BLS12-381 --scheme BLS_MINSIG_POP --out $party.bls
    prepare tool sign --key $party.bls --out party_$party.sig message
done
prepare tool prove --key a.bls --out party.pop
expect "the same proof again" 0 "" tool prove --key a.bls --out party.pop
keeps "another key's proof" party.pop "other contents" tool prove --key b.bls --out party.pop
keeps "a proof over a signature" party_a.sig "other contents" tool prove --key a.bls --out party_a.sig
keeps "aggregate --out \$UNSET" party_a.sig "other contents" aggregate party_a.sig party_b.sig party_c.sig
prepare aggregate all.sig party_a.sig party_b.sig
expect "the same aggregate again" 0 "" aggregate all.sig party_b.sig party_a.sig
