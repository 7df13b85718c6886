# ecc99 for CMake users: the targets ecc99::sign, ecc99::ec, ecc99::hash and ecc99::arith.
# docs/building.md explains the options, which are make's variables with the prefix ECC99_.
cmake_minimum_required(VERSION 3.14...3.25)

if(ESP_PLATFORM)
    include("${CMAKE_CURRENT_LIST_DIR}/scripts/cmake/esp_idf.cmake")
    return()
endif()

file(STRINGS include/ecc99/base.h version REGEX "define ECC99_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(ecc99 VERSION ${version} LANGUAGES C)

include(scripts/cmake/options.cmake)
include(scripts/cmake/sources.cmake)
include(scripts/cmake/archives.cmake)

# Inside another project, only what that project links is built, and nothing is installed.
if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
    include(scripts/cmake/top_level.cmake)
endif()
