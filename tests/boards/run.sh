#!/bin/sh
# Runs an image under QEMU, with its output on standard output, and exits as it does.
#
# usage: run.sh BOARD IMAGE [ARGUMENT ...]
# An image that runs for more than BOARD_TIMEOUT seconds is stopped.
set -eu

fail() {
    echo "run.sh: $*" >&2
    exit 2
}

[ $# -ge 2 ] || fail "usage: run.sh BOARD IMAGE [ARGUMENT ...]"
board=$1
image=$2
shift 2

# An instruction lasts 2^speed ns, which the board's counter relies on. QEMU has no Cortex-M23, so
# its code runs on the Cortex-M33, which has all of its instructions.
case $board in
cortex-m0) cpu=arm speed=8 machine="microbit -global nrf51-soc.sram-size=65536" ;;
cortex-m3) cpu=arm speed=7 machine=mps2-an385 ;;
cortex-m4) cpu=arm speed=7 machine=mps2-an386 ;;
cortex-m23 | cortex-m33) cpu=arm speed=7 machine=mps2-an505 ;;
rv32imc | rv32i) cpu=riscv32 speed=0 machine="virt -bios none" ;;
*) fail "unknown board '$board'. BOARDS in boards.mk lists them" ;;
esac
command -v "qemu-system-$cpu" >/dev/null || fail "qemu-system-$cpu is not installed"

semihosting=enable=on,target=native,arg=image
for argument in "$@"; do
    semihosting=$semihosting,arg=$(printf '%s\n' "$argument" | sed 's/,/,,/g')
done

# shellcheck disable=SC2086 # machine is several words
exec timeout "${BOARD_TIMEOUT:-600}" "qemu-system-$cpu" -M $machine \
    -nographic -monitor none -serial none -semihosting-config "$semihosting" \
    -icount "shift=$speed,align=off,sleep=off" -kernel "$image" </dev/null 2>&1
