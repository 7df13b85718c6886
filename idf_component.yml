# Written by scripts/generate.py; do not edit.
version: "0.2.0"
description: Elliptic-curve signatures, key agreement, encryption and secure boot in portable C99
license: BSD-2-Clause
dependencies:
  idf: ">=5.0"
files:
  exclude:
    - "**/*"
  include:
    - "CMakeLists.txt"
    - "Kconfig"
    - "LICENSE"
    - "README.md"
    - "src/archives.txt"
    - "include/**/*"
    - "scripts/cmake/**/*"
    - "scripts/make/generated/**/*"
    - "src/words/**/*"
    - "src/nn/**/*"
    - "src/fp/**/*"
    - "src/curves/**/*"
    - "src/pairing/**/*"
    - "src/hash/**/*"
    - "src/cipher/**/*"
    - "src/hash_to_curve/**/*"
    - "src/keys/**/*"
    - "src/kex/**/*"
    - "src/sig/**/*"
    - "src/formats/**/*"
    - "src/self_test/**/*"
    - "src/foreign/**/*"
