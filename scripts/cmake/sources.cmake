# The library's sources, from src/archives.txt, and how to compile them. Include options.cmake first.

# Sets result to the layers of an archive: arith, hash, ec or sign.
function(ecc99_layers_of result archive)
    file(STRINGS "${ecc99_root}/src/archives.txt" line REGEX "^${archive}:")
    string(REGEX MATCHALL "[a-z0-9_/]+" layers "${line}")
    list(REMOVE_AT layers 0)
    list(FILTER layers EXCLUDE REGEX /) # drop subfolders: GLOB_RECURSE finds their sources
    if(NOT ECC99_FREESTANDING)
        list(APPEND layers external_deps)
    endif()
    set(${result} ${layers} PARENT_SCOPE)
endfunction()

# Sets result to the sources of the layers that follow it. It leaves out the generated files of
# curves that ECC99_CURVES does not name, since they would compile to empty objects.
function(ecc99_sources_of result)
    set(patterns ${ARGN})
    list(TRANSFORM patterns PREPEND "${ecc99_root}/src/")
    list(TRANSFORM patterns APPEND "/*.c")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    if(NOT curves MATCHES "_CURVES")
        file(STRINGS "${tables}/generated/curve_names.txt" absent)
        list(TRANSFORM absent REPLACE " .*" "")
        string(REPLACE ECC99_WITH_ "" chosen "${curves}")
        string(TOLOWER "${chosen}" chosen)
        list(REMOVE_ITEM absent ${chosen})
        list(JOIN absent "|" absent)
        list(FILTER sources EXCLUDE REGEX "/generated/(${absent})(_maps|_pairing|_suites)?\\.c$")
    endif()
    set(${result} "${sources}" PARENT_SCOPE)
endfunction()

# Gives a target the flags of scripts/make/toolchain.mk, which has the reason for each.
function(ecc99_compile_like_make target)
    target_include_directories(${target} PRIVATE "${include_dir}" "${ecc99_root}/src")
    set_target_properties(${target} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
    if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
        target_compile_options(${target} PRIVATE -ffunction-sections -fdata-sections
            $<IF:${ECC99_SMALL},-Os,-O2> $<$<BOOL:${ECC99_FREESTANDING}>:-ffreestanding>)
    endif()
    if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_C_COMPILER MATCHES "riscv[^/]*$")
        target_compile_options(${target} PRIVATE -fno-schedule-insns
            $<$<BOOL:${ECC99_FREESTANDING}>:-Os>)
    endif()
    if(CMAKE_C_COMPILER_ID MATCHES "Clang$" AND ECC99_FREESTANDING)
        target_compile_options(${target} PRIVATE -fomit-frame-pointer)
        # Inside another project, the library takes that project's size of enums.
        if(CMAKE_SOURCE_DIR STREQUAL ecc99_root
                AND "${CMAKE_C_COMPILER_TARGET} ${CMAKE_C_FLAGS}" MATCHES "-none-eabi")
            target_compile_options(${target} PRIVATE -fshort-enums)
        endif()
    endif()
endfunction()
