#!/bin/sh
# Makes each target's first inputs with ec_utils: seeds.sh TOOL FOLDER. A seed is the bytes of the
# target's choices, then a file.
set -eu
tool=$1
samples=$(cd "$(dirname "$0")/../../tool/samples" && pwd)
targeted=$samples/../images/targeted_everything.img
mkdir -p "$2"
work=$(mktemp -d "$(cd "$2" && pwd)/work.XXXXXX")
trap 'rm -rf "$work"' EXIT
cd "$work"
export ASAN_OPTIONS=detect_leaks=0:abort_on_error=1 UBSAN_OPTIONS=abort_on_error=1
count=0

# seed TARGET FILE [CHOICE...]
seed() {
    folder=../$1 contents=$2 choices=
    shift 2
    for choice; do choices=$choices\\$((choice / 64))$((choice / 8 % 8))$((choice % 8)); done
    count=$((count + 1))
    [ -d "$folder" ] || mkdir "$folder"
    # shellcheck disable=SC2059 # the format is the octal escapes
    { printf "$choices" && cat "$contents"; } >"$folder/$count"
}

# A plaintext that ends in CBC's padding, and one that ends in KWP's, each with and without damage.
printf 'some twenty-eight bytes here\004\004\004\004' >for_cbc
printf 'some twenty-nine bytes, here.\000\000\000' >for_kwp
for text in for_cbc for_kwp; do
    seed ciphers $text 0 0 0 0 29 0
    seed ciphers $text 1 31 1 0 29 1
    seed ciphers $text 2 0 0 16 28 0
done

# Many curves lack some form, so a refusal only returns its status. A crash ends the script.
accepts() {
    "$tool" "$@" >said 2>&1 && return
    status=$?
    [ $status -gt 2 ] || return $status
    cat said >&2
    exit $status
}

makes() { accepts "$@" --force --out out; }
makes_key() { accepts keygen "$@" --format c --force --out key.h; }

# The names in one part of the tool's list.
listed() {
    sed -n "/^$1:/,/^[a-z]/s/^  \([^ ]*\).*/\1/p" names
}

key_seeds() {
    seed key_file "$1" 0 0 200
    seed tool "$1" 0 0 $((count % 60))
    case $2 in
    pem*) seed pem "$1" $((count % 12)) 70 ;;
    der*) seed der "$1" 0 ;;
    esac
}

# curve_seeds INDEX CURVE [OPTION...]
curve_seeds() {
    index=$1 curve=$2
    shift 2
    makes_key --curve "$curve" "$@" || return 0
    seed tool key.h 0 0 0
    # shellcheck disable=SC2086 # a form is a format and its options
    for form in pem der 'der --sec1 --compressed' libecc; do
        ! makes convert key.h --format $form || key_seeds out "$form"
    done
    # shellcheck disable=SC2086
    for form in pem der 'der --compressed' libecc; do
        ! makes pubkey --key key.h --format $form || key_seeds out "$form"
    done
    for form in jwk base64 hex; do
        makes convert key.h --format $form || continue
        seed tool out $((index + 1)) 0 $((count % 60))
        seed forms out $((count % 12))
    done
    ! makes convert key.h --format raw || seed tool out $((index + 1)) 0 0
    # shellcheck disable=SC2086
    for form in raw 'raw --compressed'; do
        makes pubkey --key key.h --format $form || continue
        seed points out "$index" 0
        seed tool out $((index + 1)) 0 0
        seed arithmetic out 0 "$index" 0 255
        seed arithmetic out 1 "$index" 0 0 2 255
    done
    if makes sign --key key.h payload; then
        seed der out "$index"
        seed points out "$index" 0
        seed tool out $((index + 1)) 0 0
    fi
}

# image_seeds TARGET OPTION...: adds the image as it is, and again, signed afresh, with each policy
# requirement set just beyond it.
image_seeds() {
    target=$1
    shift
    makes image sign --key key.h "$@" payload || return 0
    seed "$target" out 0 0 0 7 0 0
    for margin in 0 1 2 3 4; do
        options=$((margin <= 2 ? margin : 0)) # a type and an address are required only on request
        seed "$target" out $((count % 4 + 1)) $options $((1 << margin)) 1 0 $((count % 4))
    done
    seed tool out 0 0 0
}

# mcuboot_seeds CURVE [OPTION...]
mcuboot_seeds() {
    makes_key --curve "$1" || return 0
    shift
    set -- mcuboot --format mcuboot --version 1.2.3+4 "$@"
    image_seeds "$@" --header-size 32
    image_seeds "$@" --header-size 40 --full-key --security-counter 7 --load-addr 0x1000
}

"$tool" list >names
printf 'payload!' >payload

index=0
for name in $(listed curves); do
    curve_seeds "$index" "$name"
    if grep -q "^  $name .*pairing" names; then
        curve_seeds "$index" "$name" --scheme BLS_MINSIG_POP
        if accepts split --key key.h --threshold 2 --shares 2 --force --out share; then
            for part in share_2.pem share.commitments; do seed tool $part 0 0 $((count % 60)); done
        fi
        for base in 1 2 3 4 5 6 7; do seed points /dev/null "$index" $base; done
    fi
    case $name in
    gost*) curve_seeds "$index" "$name" --scheme GOST ;;
    BIGN*) curve_seeds "$index" "$name" --scheme ECDSA ;; # as well as the default, BIGN
    esac
    index=$((index + 1))
done

printf 2.999.16384.4294967295 >text && seed forms text 0

# A TPM's signature, two bare INTEGERs, and a Rust array.
for text in '\0\030\0\013\0\01r\0\01s' '\02\01r\02\02\0s' 'static K: &[u8] = &[0x30, 0x00];'; do
    printf %b "$text" >text && seed tool text 1 0 0 && seed forms text 0
done
for sample in "$samples"/openssh*; do
    seed forms "$sample" 0
    sed '/^-----/d' "$sample" | base64 -d >out 2>/dev/null && seed forms out 0
done

for sample in "$samples"/*; do
    key_seeds "$sample" pem
    sed '/^-----/d' "$sample" | base64 -d >out 2>/dev/null && key_seeds out der
done

# libecc's headers.
if accepts gen_keys SECP256R1 ECDSA libecc; then
    for header in libecc_*.h; do seed tool "$header" 0 0 0; done
fi

# Keys among comments and conditions, several keys, a recorded scheme, and a table.
if makes_key --curve secp256r1 && makes keygen --curve secp256r1 --scheme ECDH; then
    seed tool out 0 0 0
    accepts pubkey --key out --force --out public.pem
    accepts pubkey --key out --format c --force --out public.h
    cat out public.pem >text && seed tool text 0 0 0
    for condition in 'if 0' 'if (1)' 'ifdef OLD' 'ifndef KEY_H\n#define KEY_H'; do
        { printf '#%b\n' "$condition" && cat key.h && echo '#else // new' && cat public.h &&
            printf '%s\n' '#endif' "char a[] = \"/*\", b = '\"'; \\"; } >text
        seed tool text 0 0 $((count % 60))
    done
    ! makes prepare --key key.h --width 5 || seed tool out 0 0 0
fi

# certify NAME ISSUER OPTION...: the request and the certificate of NAME.pem, in DER.
certify() {
    name=$1 issuer=$2
    shift 2
    accepts cert request --key "$name.pem" --subject "CN=$name,O=Acme" --san DNS:a.example,IP:::1 \
        --format der --out "$name.csr" &&
        accepts cert issue --key "$issuer.pem" --issuer "$issuer.der" --request "$name.csr" \
            --time 1800000000 --days 1 --format der --out "$name.der" "$@"
}

# The fixed random source gives each curve one key, so the parties have different curves. The sample
# chain has RSA's two paddings. fuzz_x509.c names the bits of the options.
for options in 0 1 4 10 16; do seed x509 "$samples/../certificates/rsa_chain.der" $options; done
if accepts keygen --curve secp256r1 --out root.pem && accepts keygen --scheme Ed25519 --out ca.pem &&
    cp root.pem leaf.pem && accepts cert issue --key root.pem --subject CN=root --ca \
    --time 1800000000 --days forever --format der --out root.der &&
    certify ca root --ca --path-length 1 && certify leaf ca --purpose code-signing; then
    accepts pubkey --key root.der --format der --out root.key
    for pile in 'ca.der root.der' 'root.der ca.der ca.der root.key'; do
        # shellcheck disable=SC2086 # the pile is several files
        cat leaf.der $pile >text
        for options in 0 1 4 10 16; do seed x509 text $options; done
    done
    seed x509 leaf.csr 0
    seed tool leaf.csr 0 0 0
    seed tool leaf.der 0 0 0
fi

mcuboot_seeds secp256r1
mcuboot_seeds secp256r1 --pad-sig
mcuboot_seeds secp384r1
mcuboot_seeds edwards25519
mcuboot_seeds edwards25519 --sha 512
mcuboot_seeds edwards25519 --pure

# Releases: every kind of entry, a slot, a second signature, encryption, and Intel HEX.
mkdir -p ../encrypted ../intel_hex
if makes_key --curve secp256r1 && accepts keygen --curve secp256r1 --force --out device.pem; then
    set -- --format mcuboot --version 1 --header-size 32
    image_seeds mcuboot "$@" --boot-record app --dependencies '(1, 2.3)' --custom-tlv 0xa0 note \
        --slot-size 500 --overwrite-only --max-align 16 --confirm
    if makes image sign --key key.h "$@" payload && accepts keygen --curve Ed25519 --out other.pem &&
        accepts image cosign --key other.pem --out both out; then
        seed mcuboot both 0 0 0 7 0 0
        seed tool both 0 0 0
    fi
    for size in 128 256; do
        ! makes image sign --key key.h "$@" --encrypt device.pem --encrypt-keylen $size payload ||
            seed encrypted out $((size / 8))
    done
    for address in 0 0x0800ffc0; do
        accepts image sign --key key.h "$@" --slot-size 700 --confirm --hex-addr $address --force \
            --out out.hex payload || continue
        seed intel_hex out.hex 1 0
        seed intel_hex out.hex 16 60
        seed tool out.hex 0 0 0
    done
fi
printf '%s\n' :020000020002FA :02000400636433 :0200000061623B :0400000508000021CE :00000001FF >text
seed intel_hex text 7 0
printf '(1, 2.3.4+5), (2,6)' >text
seed tool text 0 0 0

# imgtool's image with a condition of each kind, signed afresh, for its own device and for others.
# image_checks.h names the bits of a device.
for options in 0 64 96 128; do
    for device in 0 64 78 94 110 206; do
        seed mcuboot "$targeted" 1 $options 0 5 0 $device
    done
done
seed tool "$targeted" 0 0 0

for scheme in $(listed schemes); do
    case $scheme in
    BIP340 | Ed*) set -- ;;
    *) set -- --curve secp256r1 ;;
    esac
    makes_key --scheme "$scheme" "$@" || continue
    case $scheme in
    SM2) set -- --context context --hash sha256 ;;
    *BIGN) set -- --context 1.2 --hash sha256 ;;
    Ed25519?* | Ed448*) set -- --context context ;;
    *) set -- ;;
    esac
    image_seeds libecc_image --format libecc --type IMAGE_TYPE1 --version 3 "$@"
done

