#!/bin/sh
# Writes a record's files in this folder, and in checks.txt the commands that must accept them for
# ever. usage: write_files.sh EC_UTILS. The keys protect nothing.
set -eu
trap '[ $? -eq 0 ] || tail -n 1 checks.txt >&2' EXIT
tool=$1

# Runs a command, and records that it must also succeed in every later release.
keep() {
    echo "$*" >>checks.txt
    "$tool" "$@" >/dev/null
}

# keep_output FILE WORD...: the same, and what it prints must stay what FILE now holds.
keep_output() {
    file=$1
    shift
    echo "$* > $file" >>checks.txt
    "$tool" "$@" >"$file" 2>/dev/null
}

# signer NAME CURVE SCHEME [OPTION...]
signer() {
    name=$1 curve=$2 scheme=$3
    shift 3
    "$tool" keygen --curve "$curve" --scheme "$scheme" --out "$name.pem"
    keep_output "$name.pub" pubkey --key "$name.pem" --scheme "$scheme"
    "$tool" sign --key "$name.pem" --scheme "$scheme" "$@" --out "$name.sig" message
    keep verify --key "$name.pub" --scheme "$scheme" "$@" --sig "$name.sig" message
    keep_output "$name.fixed.sig" sign --key "$name.pem" --scheme "$scheme" "$@" --deterministic \
        --out - message
}

printf 'what a release signed' >message
signer p256 P-256 ECDSA
signer p521 P-521 ECDSA --hash SHA3-512
for scheme in ECKCDSA ECGDSA ECRDSA ECRDSA_ISO ECSDSA ECOSDSA ECFSDSA; do
    signer "$scheme" brainpoolP256r1 "$scheme"
done
signer sm2 sm2p256v1 SM2 --hash SM3 --context device
signer bip340 secp256k1 BIP340
signer ed25519 Ed25519 Ed25519
signer ed448 Ed448 Ed448ph --context boot
signer bls BLS12-381 BLS_MINSIG_POP
signer bn alt_bn128 BLS_MINPK_AUG
signer bn462 BN462 BLS_MINSIG_BASIC
signer fp256bn Fp256BN BLS_MINPK_BASIC
for curve in BLS24_479 B24_P477 BLS48_581 KSS_P508 MIRACL_KSS18 SS_P1536 MIRACL_CP2 MIRACL_MNT6; do
    signer "$curve" "$curve" BLS_MINSIG_BASIC
done
signer bls24_in_g2 BLS24_479 BLS_MINPK_BASIC
signer gost id-tc26-gost-3410-2012-256-paramSetA GOST
signer bign BIGN256V1 BIGN
signer dbign BIGN384V1 DBIGN

"$tool" prove --key bls.pem --out bls.pop
keep check-proof --key bls.pub --proof bls.pop
"$tool" aggregate --curve BLS12-381 --scheme BLS_MINSIG_POP --out bls.aggregate bls.sig
keep verify --key bls.pub --proof bls.pop --sig bls.aggregate message
keep_output p256.table prepare --key p256.pub --width 5 --out -

for format in der raw libecc c jwk hex base64 der-hex raw-base64; do
    "$tool" convert --format $format --out "p256.$format" p256.pem
    keep_output p256.pub pubkey --curve P-256 --kind private --key "p256.$format"
    "$tool" pubkey --key p256.pem --format $format --out "p256.pub.$format"
    keep verify --curve P-256 --key "p256.pub.$format" --sig p256.sig message
done
"$tool" convert --sec1 --compressed --out p256.sec1 p256.pem
"$tool" pubkey --key p256.pem --compressed --out p256.pub.compressed
"$tool" pubkey --key p256.pem --format mcuboot --out p256.pub.mcuboot
for file in p256.sec1 p256.pub.compressed p256.pub.mcuboot; do
    keep verify --key $file --sig p256.sig message
done
"$tool" gen_keys SECP256R1 ECDSA libecc >/dev/null
"$tool" sign SECP256R1 ECDSA SHA256 message libecc_private_key.bin libecc.sig >/dev/null
for file in libecc_private_key.bin libecc_private_key.h libecc_public_key.bin libecc_public_key.h; do
    keep verify --key $file --sig libecc.sig message
done
"$tool" convert --format jwk --out ed25519.jwk ed25519.pem
keep_output ed25519.pub pubkey --key ed25519.jwk
"$tool" convert --format libecc --out ed25519.libecc ed25519.pem
keep_output ed25519.pub pubkey --key ed25519.libecc

"$tool" convert --passout pass:release --out p256.encrypted p256.pem
keep_output p256.pub pubkey --passin pass:release --key p256.encrypted
for format in raw hex base64 raw-hex raw-base64 c; do
    "$tool" convert --curve P-256 --format $format --out "p256.$format.sig" --sig p256.sig
    keep verify --key p256.pub --sig "p256.$format.sig" message
done

"$tool" split --key bls.pem --threshold 2 --shares 3 --out share
for index in 1 3; do
    keep check-share --key "share_$index.pem" --commitments share.commitments
    keep_output "share_$index.sig" sign --key "share_$index.pem" --out - message
done
keep check-proof --key bls.pub --proof share.pop
"$tool" split --key bls.pem --threshold 2 --shares 2 --passout pass:release --out locked
keep check-share --key locked_2.pem --passin pass:release --commitments locked.commitments
keep_output bls.sig combine --key share.commitments --message message --out - 1:share_1.sig 3:share_3.sig

"$tool" cert issue --key p521.pem --subject CN=root --days forever --ca --out root.crt
"$tool" cert request --key p256.pem --subject CN=leaf --san DNS:leaf.example --out leaf.csr
"$tool" cert issue --key p521.pem --issuer root.crt --request leaf.csr --days forever \
    --purpose code-signing --out leaf.crt
"$tool" cert request --key p256.pem --subject CN=leaf --format der --out leaf.csr.der
"$tool" cert issue --key p521.pem --issuer root.crt --request leaf.csr.der --days forever \
    --format der --out leaf.crt.der
keep_output p256.pub pubkey --key leaf.csr
keep_output p256.pub pubkey --key leaf.csr.der
keep cert verify --root root.crt --time none leaf.crt.der
keep cert verify --root root.crt --purpose code-signing --time none leaf.crt

"$tool" keygen --curve X25519 --out x25519.pem
keep_output x25519.secret derive --key x25519.pem --peer x25519.pem --out -

for name in p256 ed25519; do
    "$tool" image sign --format mcuboot --key $name.pem --version 1.2.3+4 --security-counter 5 \
        --out $name.mcuboot message
    keep_output message.out image verify --key $name.pub --min-version 1.2.3+4 \
        --min-security-counter 5 --extract - $name.mcuboot
    "$tool" image sign --format libecc --key $name.pem --version 7 --out $name.image message
    keep_output message.out image verify --key $name.pub --min-version 7 --extract - $name.image
done

"$tool" image cosign --key ed25519.pem --out cosigned.mcuboot p256.mcuboot
keep_output message.out image verify --key p256.pub --extract - cosigned.mcuboot
keep_output message.out image verify --key ed25519.pub --extract - cosigned.mcuboot

# image FILE KEY [OPTION...]: an MCUboot image of the payload.
image() {
    file=$1 key=$2
    shift 2
    "$tool" image sign --format mcuboot --key "$key.pem" --version 1.0.0 "$@" --out "$file" payload
    set -- --key "$key.pem" ${device:+--decrypt "$device"}
    keep_output payload.out image verify "$@" --extract - "$file"
    cmp payload payload.out
}

# An encrypted payload is padded to whole blocks, so this one has exactly two.
printf 'two whole blocks of AES-CTR text' >payload
"$tool" keygen --curve P-384 --out p384.pem
device=
image targeted.hex p256 --vid example.com --cid sensor --custom-tlv 0xa0 text --hex-addr 0x20000
image p384.mcuboot p384 --full-key
image pure.mcuboot ed25519 --pure
image sha512.mcuboot ed25519 --sha 512
image padded.mcuboot p256 --pad-sig --pad --slot-size 0x1000
device=p256.pem
image for_p256.mcuboot ed25519 --encrypt $device
device=x25519.pem
image for_x25519.mcuboot p256 --encrypt $device
image for_x25519_aes256.mcuboot p256 --encrypt $device --encrypt-keylen 256 --hmac-sha 512
cmp message message.out
