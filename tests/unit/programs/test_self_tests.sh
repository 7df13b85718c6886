#!/bin/sh
# ec_self_tests passes, follows its command line, and notices what is wrong.
set -u
root=$(cd "$(dirname "$0")/../../.." && pwd)
program=$BUILD/ec_self_tests
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# check NAME COMMAND ...
check() {
    name=$1
    shift
    if "$@"; then
        echo "ok $name"
    else
        sed 's/^/  | /' "$work/out"
        echo "not ok $name"
    fi
}

# gives STATUS PATTERN COMMAND ...
gives() {
    status=$1
    pattern=$2
    shift 2
    "$@" >"$work/out" 2>&1
    [ $? -eq "$status" ] && grep -q "$pattern" "$work/out"
}

# Links the program with these sources, and with the table that edit_answers left, if any.
variant() {
    $COMPILE -w -I"$work" -I"$BUILD/include" -I"$root/src" -o "$work/variant" "$@" \
        "$root/src/ec_self_tests/vectors.c" "$root/src/self_test/self_test.c" \
        "$BUILD"/obj/src/ec_self_tests/[!v]*.o "$BUILD/libsign.a" >"$work/out" 2>&1
}

# edit_answers SED_SCRIPT
edit_answers() {
    mkdir -p "$work/self_test/generated" || return
    for answers in self_test/generated/known_answers.h self_test/generated/own_curve_answers.h; do
        sed "$1" "$root/src/$answers" >"$work/$answers" || return
    done
}

limits_to_one_curve() {
    gives 0 "$curve" "$program" perf "$curve" "$scheme" &&
        grep -q ': mean [0-9.]* us, worst [0-9.]* us' "$work/out" &&
        ! grep ': mean' "$work/out" | grep -qv " $scheme ${curve}[ :]"
}

# keeps_to NAME
keeps_to() {
    gives 0 ': mean' "$program" perf "$1" && ! grep ': mean' "$work/out" | grep -qv " $1[ :]"
}

# By this clock, runs take 6, 21.5 and 2.5 ms in turn.
reports_the_mean_and_the_worst() {
    cat >"$work/clock.c" <<'END'
#include <ecc99/external_deps.h>
uint64_t ecc99_ext_time(void)
{
    static const uint64_t steps[] = {1000, 6000000, 1000, 21500000, 1000, 2500000};
    static uint64_t now, readings;
    return now += steps[readings++ % 6];
}
END
    edit_answers '' && variant "$work/clock.c" &&
        gives 0 ': mean' "$work/variant" perf "$curve" "$scheme" &&
        ! grep ': mean' "$work/out" | grep -qv 'mean 10000.0 us, worst 21500.0 us in 3 runs$'
}

verifies_a_fresh_signature_each_time() {
    cat >"$work/spy.c" <<'END'
#include <ecc99/sign.h>
#include <string.h>
static ecc99_status spy(const ecc99_public_key *key, const ecc99_sig_params *params,
                        const uint8_t *message, size_t len, const uint8_t *sig, size_t sig_len)
{
    static uint8_t last[ECC99_MAX_SIGNATURE_SIZE];
    if (memcmp(last, sig, sig_len) == 0)
        return ECC99_ERR_SELF_TEST;
    memcpy(last, sig, sig_len);
    return ecc99_verify(key, params, message, len, sig, sig_len);
}
#define ecc99_verify spy
#include "ec_self_tests/perf.c"
END
    $COMPILE -w -I"$BUILD/include" -I"$root/src" -o "$work/spy" "$work/spy.c" \
        "$BUILD"/obj/src/ec_self_tests/[!p]*.o "$BUILD/libsign.a" >"$work/out" 2>&1 &&
        gives 0 '^verify.*: mean' "$work/spy" perf "$signer"
}

runs_all_three_modes() {
    gives 0 '^ok known' "$program" "$curve" "$scheme" && grep -q '^ok random' "$work/out" &&
        grep -q ': mean' "$work/out"
}

# The words that a run's results name: curves, schemes and hashes.
words() {
    grep '^ok ' "$1" | tr ' ' '\n' | grep -vx refusal | sort -u
}

a_short_run_leaves_nothing_out() {
    gives 0 '^ok known' "$program" vectors && [ "$(words "$work/out")" = "$(words "$work/all")" ]
}

change_last_digit='{s/0"},$/x"},/; s/[1-9a-f]"},$/0"},/; s/x"},$/1"},/;}'

notices_wrong_answers() {
    sed 's/^    \(0x..\),/    \1 ^ 1,/' "$root/src/self_test/generated/cipher_answers.c" >"$work/wrong.c"
    edit_answers "$change_last_digit" && variant "$work/wrong.c" &&
        gives 1 '^not ok known' "$work/variant" vectors && ! grep -q '^ok ' "$work/out"
}

# notices_no_answer_for NAME_IN_THE_TABLE NAME
notices_no_answer_for() {
    edit_answers "/^{.*$1,/,/},\$/d" && variant &&
        gives 1 "^not ok no known answer for.* $2" "$work/variant" vectors "$curve"
}

notices_a_failing_random_source() {
    cat >"$work/random.c" <<'END'
#include <ecc99/external_deps.h>
int ecc99_ext_random(uint8_t *out, size_t len) { return -1; }
END
    edit_answers '' && variant "$work/random.c" &&
        gives 1 '^not ok random keys' "$work/variant" rand
}

# power_up_notices NAME_IN_THE_TABLE
power_up_notices() {
    edit_answers "/^{.*$1,/,/},\$/$change_last_digit" &&
        $COMPILE -w -I"$work" -I"$BUILD/include" -I"$root/src" -o "$work/power_up" \
            "$work/power_up.c" "$root/src/self_test/self_test.c" "$BUILD/libsign.a" >"$work/out" 2>&1 &&
        gives 0 noticed "$work/power_up"
}
cat >"$work/power_up.c" <<'END'
#include <ecc99/self_test.h>
#include <stdio.h>
int main(void) { return ecc99_self_test() != ECC99_ERR_SELF_TEST || puts("noticed") < 0; }
END

macro() {
    echo "ECC99_ALG_$1" | tr '[:lower:]' '[:upper:]'
}

"$program" vectors all >"$work/all" || echo "not ok the vectors mode exits with 0"
cat "$work/all"
"$program" rand || echo "not ok the rand mode exits with 0"
grep -E '^ok known (signature|secret) ' "$work/all" | cut -d' ' -f4,5 >"$work/pairs"
read -r scheme curve <"$work/pairs"

check "perf keeps to the named curve and scheme" limits_to_one_curve
check "perf keeps to a curve alone" keeps_to "$curve"
check "perf keeps to a scheme alone" keeps_to "$(tail -n 1 "$work/pairs" | cut -d' ' -f1)"
check "perf reports the mean and the worst" reports_the_mean_and_the_worst
signer=$(grep '^ok known signature ' "$work/all" | tail -n 1 | cut -d' ' -f4)
if [ -n "$signer" ]; then
    check "perf verifies a fresh signature each time" verifies_a_fresh_signature_each_time
fi
check "no mode means all three" runs_all_three_modes
check "a short run leaves no curve, scheme or hash out" a_short_run_leaves_nothing_out
check "an unknown name is refused" gives 2 "'nonsense' is not a mode" "$program" nonsense
check "a second curve is refused" gives 2 'one too many' "$program" "$curve" "$curve"
check "--help explains" gives 0 '^usage:' "$program" --help
check "every wrong answer is noticed" notices_wrong_answers
check "a scheme without an answer is noticed" notices_no_answer_for "$(macro "$scheme")" "$scheme"
check "a failing random source is noticed" notices_a_failing_random_source

check "the power-up test notices a wrong digest" power_up_notices DIGEST
if grep -q '^ok known multiple ' "$work/all"; then
    check "the power-up test notices a wrong multiple" power_up_notices MULTIPLE
fi
cut -d' ' -f1 "$work/pairs" | sort -u | while read -r each; do
    check "the power-up test notices a wrong answer for $each" power_up_notices "$(macro "$each")"
done
