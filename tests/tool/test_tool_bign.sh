#!/bin/sh
# BIGN and DBIGN: the defaults, the hash's OID, and the key files.
# shellcheck source=tests/tool/tool.sh
. "$(dirname "$0")/tool.sh"

# The example key of STB 34.101.45 as PKCS#8, one of its messages, and its signature of that.
algorithm=3018060a2a7000020022652d0201060a2a7000020022652d0301
from_hex "303f020100${algorithm}0420" >key.der
from_hex 1f66b5b84b7339674533f0329c74f21834281fed0732429e0c79235fc273e269 >>key.der

if ! has BIGN && ! has DBIGN; then
    expect "a build without the scheme names the key's type" 2 "is a BIGN key, and this build lacks" \
        tool inspect key.der
    from_hex "305d${algorithm}034100" >public.der
    zeros 64 >>public.der
    expect "and that of a public key" 2 "is a BIGN key, and this build lacks" tool inspect public.der
    expect "SCHEMES=all alone would not add BIGN" 2 "HASHES=all SCHEMES=all" \
        tool sign --scheme BIGN --key key.der --out none.sig message
fi
needs BIGN DBIGN BIGN256V1

from_hex b194bac80a08f53b366d008e58 >example
from_hex e36b7f0377ae4c524027c387fadf1b20ce72f1530b71f2b5fd3a8c584fe2e1ae >example.sig
from_hex d20082e30c8af65011f4fb54649dfd3d >>example.sig

# libecc's DBIGN signature of the same.
from_hex 19d32b7e01e25bae4a70eb6bca42602cca6a13944451bcc5d4c54cfd8737619c >fixed.sig
from_hex 328b8a58fb9c68fd17d569f7d06495fb >>fixed.sig

prepare tool pubkey --key key.der --out public.pem
set -- tool verify --key public.pem --sig example.sig example
expect "the standard's signature needs no option" 0 "" "$@"
expect "the OID may be typed" 0 "" "$@" --context 1.2.112.0.2.0.34.101.31.81
expect "another OID" 1 "does not match" "$@" --context 1.2.112.0.2.0.34.101.31.80
for typed in boot 1 1. 1.2. 1..2 3.1 1.40 1.2x 1.2.4294967296; do
    expect "--context $typed" 2 "OID in dotted form" "$@" --context $typed
done
expect "an OID that is too long" 2 "more than 128 bytes" \
    "$@" --context "1.2$(zeros 126 | to_hex | sed 's/00/.1/g')"
gives "DBIGN needs no --deterministic" fixed.sig tool sign --scheme DBIGN --key key.der --out - example
expect "no SEC1" 2 "no SEC1 form" tool convert --key key.der --sec1 --out sec1.pem
expect "no compressed point" 2 "only one form" tool pubkey --key key.der --compressed --out small.pem
if has ECDSA; then
    expect "no other scheme" 2 "is a BIGN key, not one for ECDSA" \
        tool sign --scheme ECDSA --key key.der --out other.sig example
fi
expect "another message" 1 "does not match" tool verify --key public.pem --sig example.sig message
check "no advice to try ECDSA, which the key's file rules out" not grep -q ECDSA "$stderr"

# The standard's public key, in its own byte order.
from_hex bd1a5650179d79e03fcee49d4c2bd5ddf54ce46d0cf11e4ff87bf7a890857fd0 >little.pub
from_hex 7ac6a60361e8c8173491686d461b2826190c2eda5909054a9ab84d2ab9d99a90 >>little.pub
set -- tool verify --curve BIGN256V1 --sig example.sig example --key
expect "a raw public key in the standard's order" 0 "" "$@" little.pub
with_byte little.pub 0 00 >damaged.pub
expect "one that is a point in neither order" 2 "not on the curve" "$@" damaged.pub
prepare tool convert --key key.der --format raw --out big.key
warns "a raw private key's order is stated" "is read as big-endian" \
    tool sign --curve BIGN256V1 --scheme DBIGN --key big.key --out big.sig example
check "and is the one that the tool writes" cmp -s big.sig fixed.sig

# A container of STB 34.101.78: PBKDF2 with hmac-hbelt, then belt-kwp256.
{
    from_hex 30819d304806092a864886f70d01050d303b302a06092a864886f70d01050c30
    from_hex 1d0408010203040506070802022710300d06092a7000020022652f0c0500300d
    from_hex 06092a7000020022651f4905000451
    zeros 81
} >belt.der
expect "a container under BELT is named" 2 "is encrypted with BELT" \
    tool pubkey --key belt.der --passin pass:secret

prepare tool convert --key key.der --scheme DBIGN --format libecc --out libecc.bin
check "libecc's ids, and its big-endian key" \
    test "$(to_hex libecc.bin | sed 's/^\(......\).*\(........\)$/\1 \2/')" = "01132a b8b5661f"
prepare tool sign BIGN256V1 DBIGN BELT_HASH example libecc.bin libecc.sig
check "libecc's command needs no ADATA" cmp -s libecc.sig fixed.sig

prepare tool keygen --curve BIGN256V1 --scheme DBIGN --out dbign.pem
expect "a PEM key remembers DBIGN" 0 DBIGN tool inspect dbign.pem

# has_standard_hash CURVE HASH OID
has_standard_hash() {
    has "$1" "$2" || return 0
    prepare tool keygen --curve "$1" --out "$1.pem"
    prepare tool sign --key "$1.pem" --out "$1.sig" message
    expect "$1 defaults to BIGN with $2" 0 "" \
        tool verify --key "$1.pem" --scheme BIGN --hash "$2" --context "$3" --sig "$1.sig" message
}

has_standard_hash BIGN384V1 BASH384 1.2.112.0.2.0.34.101.77.12
has_standard_hash BIGN512V1 BASH512 1.2.112.0.2.0.34.101.77.13

if has BIGN384V1 BASH384; then
    expect "a short nonce is refused" 2 "nonce would be shorter than the curve's order" \
        tool sign --key BIGN384V1.pem --scheme DBIGN --hash BELT_HASH --out short.sig message
    check "and nothing is written" not test -e short.sig
fi
if has SHA256; then
    prepare tool sign --key key.der --hash SHA256 --out sha256.sig message
    set -- tool verify --key public.pem --sig sha256.sig message
    expect "a signature with another hash and its OID is named" 1 "--hash SHA256" "$@"
    expect "that OID is NIST's" 0 "" "$@" --hash SHA256 --context 2.16.840.1.101.3.4.2.1
fi
if has BASH224; then
    set -- tool sign --key key.der --hash BASH224 --out 224.sig message
    expect "a hash without an OID" 2 "none is known for BASH224" "$@"
    expect "takes one from --context" 0 "" "$@" --context 2.999.1
fi
