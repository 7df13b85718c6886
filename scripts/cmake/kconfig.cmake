# For Zephyr and ESP-IDF: configures the library from the options of the file Kconfig, and sets
# `sources` to those of libsign.a.

if(CONFIG_ECC99_PROFILE_FAST)
    set(ECC99_PROFILE fast)
else()
    set(ECC99_PROFILE small)
endif()
foreach(option CURVES HASHES SCHEMES CIPHERS BLINDING HARDENED VERIFY_ONLY WATCHDOG)
    set(ECC99_${option} "${CONFIG_ECC99_${option}}")
endforeach()
set(ECC99_FREESTANDING ON)

include("${CMAKE_CURRENT_LIST_DIR}/options.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/sources.cmake")
ecc99_layers_of(layers sign)
ecc99_sources_of(sources ${layers})
