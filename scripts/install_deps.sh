#!/bin/sh
# Installs what .ci/run needs on Debian 12: system packages, Python tools in .venv, and Mbed TLS in
# .mbedtls, which make then uses. Plain make, make demo and make test need none of this.
#
# usage: install_deps.sh [--all]; --all adds the platforms of make portability that CI leaves out.
set -eu
cd "$(dirname "$0")/.."

PACKAGES='gcc g++ make libc6-dev clang-19 libclang-rt-19-dev clang-format-19 clang-tidy-19
    shellcheck gcc-arm-none-eabi libnewlib-arm-none-eabi qemu-system-arm libssl-dev openssl ca-certificates
    gcc-riscv64-unknown-elf qemu-system-misc python3 python3-venv valgrind llvm-19 pkg-config
    nettle-dev libgmp-dev libmbedtls-dev libwolfssl-dev libbearssl-dev libsecp256k1-dev libsodium-dev
    cmake git rsync groff-base tcc qemu-user gcc-avr avr-libc simavr mingw-w64-x86-64-dev
    libengine-gost-openssl openssh-client arduino-builder arduino-core-avr python3-dev'

# cross_packages DEBIAN_ARCHITECTURE TRIPLE: what Clang needs to link for another processor.
cross_packages() {
    echo "libc6-dev-$1-cross libgcc-12-dev-$1-cross binutils-$2"
}

PACKAGES="$PACKAGES $(cross_packages powerpc powerpc-linux-gnu)"

case $* in
'') ;;
--all)
    PACKAGES="$PACKAGES $(cross_packages arm64 aarch64-linux-gnu)
    $(cross_packages s390x s390x-linux-gnu) $(cross_packages mips mips-linux-gnu) gcc-xtensa-lx106
    $(cross_packages i386 i686-linux-gnu) lld-19 wasi-libc libclang-rt-19-dev-wasm32 nodejs
    sdcc sdcc-libraries sdcc-ucsim gcc-mingw-w64-x86-64-win32 wine wine64"
    ;;
*) echo 'usage: install_deps.sh [--all]' >&2 && exit 2 ;;
esac

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not a Debian system. Install your system's equivalents of: $PACKAGES" >&2
        return
    fi
    set --
    for package in $PACKAGES; do
        state=$(dpkg-query --show --showformat '${db:Status-Status}' "$package" 2>/dev/null) || :
        [ "$state" = installed ] || set -- "$@" "$package"
    done
    if [ $# -ne 0 ]; then
        as_root apt-get update -qq
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@"
    fi
}

# The copy of the requirements is made last, so it marks an installation that finished.
install_python_tools() {
    if ! cmp -s scripts/requirements.txt .venv/requirements.txt || [ ! -x .venv/bin/python ]; then
        python3 -m venv --clear .venv
        .venv/bin/python -m pip install --quiet --disable-pip-version-check \
            --requirement scripts/requirements.txt
        cp scripts/requirements.txt .venv/requirements.txt
    fi
}

install_packages
install_python_tools
scripts/install_mbedtls.sh
