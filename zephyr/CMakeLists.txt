# The library as a Zephyr module. Zephyr runs this file whether or not the module is turned on.
if(CONFIG_ECC99)
    include("${CMAKE_CURRENT_LIST_DIR}/../scripts/cmake/kconfig.cmake")

    zephyr_library_named(ecc99)
    zephyr_library_sources(${sources})
    zephyr_library_sources_ifdef(CONFIG_ECC99_RANDOM zephyr_random.c)
    zephyr_include_directories("${include_dir}")
    ecc99_compile_like_make(ecc99)
endif()
