#!/usr/bin/env bash
# Runs the self tests on other platforms.
# usage, from the top folder: run_platforms.sh all | PLATFORM...
#
# A platform whose tools are missing fails. A log is shown whole if its platform fails.
set -euo pipefail

# shellcheck source=tests/targets/portability/platforms.sh
. tests/targets/portability/platforms.sh

: "${BUILD:=build/portability}" "${PYTHON:=python3}"

# The caller's compiler and options are for the host.
unset MAKEFLAGS MFLAGS CC AR RANLIB CFLAGS CPPFLAGS LDFLAGS LDLIBS CROSS_COMPILE TARGET_FLAGS \
    PROFILE WORDSIZE NN_BITS STRICT BLINDING HARDENED WATCHDOG CHECKS CURVES HASHES SCHEMES

[ "${*:-all}" != all ] || set -- "${PLATFORMS[@]}"
for platform in "$@"; do
    if [[ " ${PLATFORMS[*]} " != *" $platform "* ]]; then
        echo "unknown platform '$platform'. Choose from: all ${PLATFORMS[*]}" >&2
        exit 2
    fi
done

mkdir -p "$BUILD"
failed=0
for platform in "$@"; do
    start=$SECONDS
    out=$BUILD/$platform

    # Not inside a condition, where the shell would ignore -e.
    set +e
    (
        set -e
        "platform_$platform"
    ) >"$out.log" 2>&1
    status=$?
    set -e

    if [ $status -eq 0 ]; then
        printf 'ok %-10s %4d s\n' "$platform" $((SECONDS - start))
        grep -E '^([0-9]+ passed|note:)' "$out.log" | sed 's/^/    /' || :
    else
        grep -vE '^(  (CC|AR|LINK)|ok) ' "$out.log" || :
        echo "not ok $platform"
        failed=$((failed + 1))
    fi
done
echo "$(($# - failed)) passed, $failed failed"
[ $failed -eq 0 ]
