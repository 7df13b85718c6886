# The compiled part of the Python package: libsign.a inside a cffi module. pip runs this file.
cmake_minimum_required(VERSION 3.18...3.25)
project(ecc99_python LANGUAGES C)
find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)

set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
get_filename_component(root ../../.. ABSOLUTE)
add_subdirectory("${root}" library)

# A module may have undefined symbols, so a smaller library would install and then fail to import.
foreach(group CURVES HASHES SCHEMES CIPHERS)
    if(NOT " ${ECC99_${group}} " MATCHES "[ ;](default|all)[ ;]")
        message(FATAL_ERROR "The Python package needs 'default' or 'all' in ECC99_${group}")
    endif()
endforeach()
if(ECC99_VERIFY_ONLY OR ECC99_FREESTANDING OR ECC99_WATCHDOG)
    message(FATAL_ERROR "The Python package cannot be built with ECC99_VERIFY_ONLY, "
        "ECC99_FREESTANDING or ECC99_WATCHDOG")
endif()

add_custom_command(OUTPUT _native.c traits.json
    COMMAND Python::Interpreter -B "${root}/scripts/python_binding.py" . VERBATIM)
Python_add_library(_native MODULE WITH_SOABI _native.c)
target_link_libraries(_native PRIVATE ecc99::sign)
target_include_directories(_native PRIVATE "${root}/src")

install(TARGETS _native DESTINATION ecc99)
install(FILES "${PROJECT_BINARY_DIR}/traits.json" DESTINATION ecc99)
