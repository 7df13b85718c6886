#!/bin/sh
# The examples do what they say.
set -u

# 3 * G on P-256, from python-ecdsa.
x=5ecbe4d1a6330a44c8f7ef951d4bf165e6c6b721efada985fb41661bc6e7fd6c
y=8734640c4998ff7e374b06ce1a64a2ecd82ab036384fb83d9a79b127a27d5032

# expect NAME STATUS OUTPUT EXAMPLE [ARGUMENT ...]
expect() {
    name=$1 status=$2 expected=$3 example=$4
    shift 4
    output=$("$BUILD/examples/$example" "$@" 2>&1)
    # shellcheck disable=SC2254 # the expected output is a pattern
    if [ $? -eq "$status" ] && case $output in $expected) true ;; *) false ;; esac then
        echo "ok $name"
    else
        printf '%s\n' "$output" "not ok $name"
    fi
}

# Asks the headers, not make, so that an example that make wrongly left out fails.
configured() {
    for member in "$@"; do
        printf '#include <ecc99/base.h>\n#ifndef ECC99_WITH_%s\n#error\n#endif\n' "$member" |
            $COMPILE -I"$BUILD/include" -E - >/dev/null 2>&1 && continue
        echo "skip an example that needs $member"
        return 1
    done
}

# The last is 2^127 - 1.
for n in 2 3 65537 170141183460469231731687303715884105727; do
    expect "$n is prime" 0 "$n is probably prime" primality "$n"
done
# A Carmichael number, a strong pseudoprime to the bases 2 to 7, and 2^67 - 1.
for n in 0 1 4 561 3215031751 147573952589676412927; do
    expect "$n is not prime" 0 "$n is not prime" primality "$n"
done
expect "primality refuses a word" 2 "primality: '12x': *" primality 12x
expect "primality refuses an empty argument" 2 "primality: '': *" primality ""

# factors_are NUMBER PRIME ...: pollard_rho finds these primes, in any order.
factors_are() {
    n=$1
    shift
    found=$("$BUILD/examples/pollard_rho" "$n" | sed "s/^$n = //" | tr -s ' *' '\n' | sort -n | xargs)
    if [ "$found" = "$*" ]; then
        echo "ok the factors of $n"
    else
        printf '%s\n' "$found" "not ok the factors of $n"
    fi
}
# From GNU factor: small primes and powers, a strong pseudoprime to the bases 2 and 3, and 2^64 + 1.
factors_are 2 2
factors_are 65537 65537
factors_are 25 5 5
factors_are 360 2 2 2 3 3 5
factors_are 1373653 829 1657
factors_are 281487861809153 65537 65537 65537
factors_are 18446744073709551617 274177 67280421310721
expect "0 and 1 have no factors" 0 "0 has no factorisation
1 has no factorisation" pollard_rho 0 1
expect "pollard_rho refuses a sign" 2 "pollard_rho: '-6': *" pollard_rho -6

if configured SECP256R1; then
    expect points 0 "2G + G = (0x$x, 0x$y)
3 [*] G = (0x$x, 0x$y)
compressed to 33 bytes and back
3G - 3G = infinity" points
fi
if configured SECP256R1 ECDH; then
    expect ecdh 0 "both sides have the same secret" ecdh
fi
if configured SECP256R1 SHA256 ECDSA; then
    expect sign_verify 0 '"open valve 3" is accepted
"open valve 4" is refused' sign_verify
fi
if configured SECP256R1 SHA256 ECDH AES; then
    expect seal_secret 0 'sealed 13 bytes into 94
the device reads "correct horse"
another device reads nothing: the message was changed, or the key is wrong' seal_secret
fi
if configured SECP256R1 SHA256 ECDSA ECDH AES; then
    expect key_agreement 0 'an honest exchange: both units have the same keys
the engine says: "release the brakes"
the brakes say: "released"
a replayed message: refused
a renumbered message: refused
the engine says: "apply the brakes"
a substituted key: refused
a key replayed to the initiator: refused
a key replayed to the responder: refused
a changed confirmation: refused' key_agreement
fi
if configured SECP256R1 SHA256; then
    expect eccsi 0 "the pump's key, sent to the valve: refused
the pump's reading: accepted
an altered reading: refused
the same reading as the valve's: refused" identity_based/eccsi
fi
if configured BLS12_381 SHA256; then
    expect sok 0 "the gateway: the brake's key
the radio, posing as the gateway: another key" identity_based/sok
    expect mpin 0 "Alice's token and PIN: accepted
a wrong PIN: refused
Bob's token: refused" identity_based/mpin
fi
