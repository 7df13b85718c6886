#!/bin/sh
# Installs the releases of Mbed TLS that the PSA driver is compiled against and compared with, each
# in .mbedtls/VERSION. They come from conda-forge, because Debian 12's is older than PSA's drivers.
set -eu
cd "$(dirname "$0")/.."

# The file "installed" is made last, so it marks an installation that finished.
while read -r version; do
    folder=$PWD/.mbedtls/$version
    [ ! -e "$folder/installed" ] || continue
    if ! command -v micromamba >/dev/null; then
        echo "Mbed TLS $version is missing, and so is micromamba, which would install it." >&2
        echo "Without it, make ports-test and make lint fail on the PSA driver." >&2
        echo "Install micromamba, and run scripts/install_mbedtls.sh." >&2
        exit 0 # every other check can still run
    fi
    rm -rf "$folder"
    micromamba create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge \
        --no-deps "mbedtls==$version" </dev/null
    touch "$folder/installed"
done <tests/ports/psa/mbedtls_versions.txt
