#!/bin/sh
# Which key of a file is trusted, and for which scheme.
# shellcheck source=tests/tool/tool.sh disable=SC2016 # the layouts are expanded later
. "$(dirname "$0")/tool.sh"

needs secp256r1 SHA256 ECDSA
for name in old new; do
    prepare tool keygen --curve P-256 --out $name.pem
    prepare tool pubkey --key $name.pem --out $name.pub
    prepare tool pubkey --key $name.pem --format raw --out $name.raw
    prepare tool pubkey --key $name.pem --format der --out $name.der
    prepare tool pubkey --key $name.pem --format c --name key --out $name.c
    prepare tool sign --key $name.pem --out $name.sig message
done

# Pieces of C source. Each takes old or new.
label() { sed 2q new.c; }
array() { sed 1,3d "$1.c"; }
bytes() { grep 0x "$1.c"; }
der() { echo "const unsigned char $1[] = {$(to_hex "$1.der" | sed 's/../0x&,/g')};"; }
string() { printf 'const char pem[] = "%s";\n' "$(awk '{ printf "%s\\n", $0 }' "$1.pub")"; }
commented() { "$@" | sed 's|^|// |'; }
line() { printf '%s\n' "$@"; }

# picks_new LAYOUT: the C compiler and the tool both see the new key in what those commands print.
picks_new() {
    eval "$1" >keys.h
    gives "the compiler: $1" new.raw print_array keys.h key
    gives "the tool: $1" new.pub tool pubkey --key keys.h
}
picks_new 'commented cat old.c; cat new.c'
picks_new 'cat new.c; commented cat old.c'
picks_new 'label; commented array old; array new'
picks_new 'label; line "/*"; array old; line "*/"; array new'
picks_new 'line "#if 0"; cat old.c; line "#endif"; cat new.c'
picks_new 'label; line " # /* off */ if (0) // revoked"; array old; line "#else"; array new; line "#endif"'
picks_new 'label; line "#if 1"; array new; line "#elif 1"; array old; line "#else"; array old; line "#endif"'
picks_new 'line "#if 0" "#ifdef A" "#else" "#endif"; cat old.c; line "#elif 1"; cat new.c; line "#endif"'
picks_new 'label; line "const uint8_t key[] = {" "#if 0"; bytes old; line "#else"; bytes new; line "#endif" "};"'
picks_new 'line "#ifndef KEY_H" "#define KEY_H" "#ifdef __cplusplus" "extern \"C\" {" "#endif"; cat new.c; line "#endif"'
picks_new 'line "#if !defined(KEY_H)" "#define KEY_H"; cat new.c; line "#endif"'
picks_new 'line "const char *path = \"keys/*\";"; cat new.c; line "/* the end */"'
picks_new 'line "#if 0"; string old; line "#endif" "/*"; cat old.pub; line "*/"; cat new.c'
{ line "// revoked: \\" && der old && der new; } >keys.h
gives "a comment that a backslash continues" new.pub tool pubkey --key keys.h
{ commented string old && string new; } >keys.h
gives "PEM in a string" new.pub tool pubkey --key keys.h
{ line "#if 0" && cat old.c && line "#endif" && cat new.c; } | awk '{ printf "%s\r\n", $0 }' >keys.h
expect "the revoked key does not verify" 1 "does not match" tool verify --key keys.h --sig old.sig message
expect "the new one does" 0 OK tool verify --key keys.h --sig new.sig message

# refuses TEXT LAYOUT
refuses() {
    eval "$2" >keys.h
    expect "refused: $2" 2 "$1" tool verify --key keys.h --sig old.sig message
}
refuses "outside comments" 'commented cat old.c'
refuses "outside comments" 'label; line "#if 0"; array old; line "#endif"'
refuses "only in a comment" 'commented string old'
refuses "under '#ifdef OLD'" 'line "#ifdef OLD"; cat old.c; line "#endif"'
refuses "under '#if 0 && A'" 'line "#if 0 && A"; cat old.c; line "#endif"'
refuses "under '#ifndef REVOKED'" 'line "#define REVOKED" "#ifndef REVOKED"; cat old.c; line "#endif"'
refuses "under '#ifndef KEY_H'" 'line "#define KEY_H" "#ifndef KEY_H" "#define KEY_H"; cat old.c; line "#endif"'
macro() { string "$1" | sed 's/^const char pem.. =/#define PEM/; s/;$//'; }
macro new >keys.h
gives "PEM in a macro" new.pub tool pubkey --key keys.h
refuses "only in a comment" 'commented macro old'
refuses "only in a comment" 'line "#if 0"; macro old; line "#endif"'
refuses "only in a comment" 'line "#if 0"; cat old.pub; line "#endif"'
refuses "under '#ifdef OLD'" 'line "#ifdef OLD"; macro old; line "#endif"'
for layout in 'cat old.c new.c' 'cat old.c; array new' 'der old; der new' 'array old; array new' \
    'cat old.pub new.pub' 'cat old.pem new.pem' 'cat old.pub new.pem' 'cat old.pub new.c' \
    'cat old.pub old.pub new.pub' 'string old; string new' 'cat old.pub "$here/samples/rsa.pem"'; do
    refuses "several different keys" "$layout"
done
refuses "several different keys" 'line "#ifdef TEST"; der old; line "#else"; der new; line "#endif"'
check "the message lists the first" grep -q "line 2: a public key on secp256r1, depending on #ifdef TEST" "$stderr"
check "and the second" grep -q "line 4: a public key on secp256r1" "$stderr"
cat old.pem new.pem >two.pem
expect "sign with two keys" 2 "several different keys" tool sign --key two.pem --out x message
expect "image verify with two keys" 2 "several different keys" tool image verify --key two.pem message

for layout in 'cat new.pub new.pub' 'cat new.pem new.pub' 'cat new.c new.pub' \
    'cat "$here/samples/certificate.pem" new.pub' 'line "# if lost, see keys/*.pem"; cat new.pub'; do
    eval "$layout" >one
    gives "one key: $layout" new.pub tool pubkey --key one
done
cat new.pub new.pem >halves.pem
expect "the private half signs, though it comes second" 0 "" tool sign --key halves.pem --out sig message

# records SCHEME CURVE
records() {
    has "$1" "$2" SM3 || return 0
    rm -f made.*
    prepare tool keygen --curve "$2" --scheme "$1" --out made.pem
    prepare tool pubkey --key made.pem --out made.pub
    prepare tool sign --key made.pem --out made.sig message
    expect "$1: the public half verifies" 0 OK tool verify --key made.pub --sig made.sig message
    check "$1: the record" test "$(sed 1q made.pub)" = "# ecc99 scheme: $1"
    sed 1d made.pub >made.bare
    expect "$1: it is that scheme's" 0 OK tool verify --scheme "$1" --key made.bare --sig made.sig message
    expect "$1: and not the default's" 1 "does not match" tool verify --key made.bare --sig made.sig message
    gives "$1: pubkey adds no record" made.bare tool pubkey --scheme "$1" --key made.bare
    gives "$1: convert adds one" made.pub tool convert --scheme "$1" made.bare
    in_utf16 made.pub >made.utf16
    tr -d '\n' <made.pub >made.line
    for file in made.utf16 made.line; do
        gives "$1: $file" made.pub tool pubkey --key $file
    done
    prepare tool convert --format c --out made.c made.pem
    gives "$1: pubkey of a C array has none" made.bare tool pubkey --key made.c
    gives "$1: converting one keeps the scheme" made.pem tool convert --out - made.c
    warns "$1: DER loses it" "give --scheme $1" tool convert --format der --out made.der made.pem
}
records SM2 secp256r1
records ECRDSA secp256r1
records BIP340 secp256k1
! has Ed25519 || records Ed25519ph edwards25519
! has SM2 || records ECDSA sm2p256v1

prepare tool keygen --curve P-256 --scheme ECDSA --out default.pem
check "the default scheme needs no record" not grep -q ecc99 default.pem
line "# ecc99 scheme: DECDSA" | cat - new.pem >recorded.pem
expect "--scheme cannot overrule a record" 2 "is for scheme DECDSA, not ECDSA" \
    tool sign --scheme ECDSA --key recorded.pem --out x message
printf '#ecc99\302\240scheme:\302\240DECDSA\n' | cat - new.pem >respaced.pem
expect "a record with other spacing" 0 "scheme: DECDSA" tool inspect respaced.pem
line "# ecc99 scheme: ECDSA" | cat - recorded.pem >twice.pem
expect "two records" 2 "records two schemes" tool pubkey --key twice.pem
line "# ecc99 scheme: Future" | cat - new.pem >future.pem
expect "an unknown record" 2 "'Future', which this build lacks" tool pubkey --key future.pem

needs SM2 sm2p256v1 SM3
prepare tool keygen --curve sm2p256v1 --out sm2.pem
prepare tool sign --key sm2.pem --out sm2.sig message
expect "SM2 is its curve's default" 0 OK tool verify --scheme SM2 --key sm2.pem --sig sm2.sig message
prepare tool sign --scheme ECDSA --key sm2.pem --out ecdsa.sig message
expect "an ECDSA signature there" 1 "needs --scheme ECDSA" tool verify --key sm2.pem --sig ecdsa.sig message
expect "verifies with --scheme" 0 OK tool verify --scheme ECDSA --key sm2.pem --sig ecdsa.sig message
for case in libecc:1 mcuboot:2; do
    prepare tool image sign --format "${case%:*}" --version 1 --scheme ECDSA --key sm2.pem --out image message
    expect "an ECDSA image there, ${case%:*}" "${case#*:}" "needs --scheme ECDSA" tool image verify --key sm2.pem image
done
