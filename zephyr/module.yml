name: ecc99
build:
  cmake: zephyr
  kconfig: zephyr/Kconfig
