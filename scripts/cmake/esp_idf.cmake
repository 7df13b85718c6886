# The library as a component of ESP-IDF.

# ESP-IDF first runs each component as a script, before there is a configuration, to learn which
# others it needs.
if(CMAKE_BUILD_EARLY_EXPANSION)
    idf_component_register()
    return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/kconfig.cmake")
idf_component_register(SRCS ${sources} INCLUDE_DIRS "${include_dir}")
ecc99_compile_like_make(${COMPONENT_LIB})

# The application's archive comes before this one in the link, so the linker would pass over a file
# there that only ecc99 refers to. -u has it look for these functions from the start, and is no
# error if nothing defines them.
target_link_libraries(${COMPONENT_LIB} INTERFACE "-u ecc99_ext_random" "-u ecc99_ext_watchdog")
