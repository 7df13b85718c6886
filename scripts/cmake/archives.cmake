# Defines the four static libraries that src/archives.txt lists. Each layer is compiled once, as an
# object library, and shared by the archives that contain it.

set(archives "")
file(STRINGS src/archives.txt names REGEX "^[a-z]+:")
list(TRANSFORM names REPLACE ":.*" "")
foreach(name IN LISTS names)
    add_library(ecc99_${name} STATIC EXCLUDE_FROM_ALL)
    add_library(ecc99::${name} ALIAS ecc99_${name})
    set_target_properties(ecc99_${name} PROPERTIES OUTPUT_NAME ${name} LINKER_LANGUAGE C)
    target_include_directories(ecc99_${name} INTERFACE "${include_dir}")
    list(APPEND archives ecc99_${name})

    ecc99_layers_of(layers ${name})
    foreach(layer IN LISTS layers)
        if(NOT TARGET ecc99_layer_${layer})
            ecc99_sources_of(sources ${layer})
            add_library(ecc99_layer_${layer} OBJECT EXCLUDE_FROM_ALL ${sources})
            ecc99_compile_like_make(ecc99_layer_${layer})
            target_link_libraries(ecc99_layer_${layer} PRIVATE ${ECC99_FLAGS_FROM})
        endif()
        target_sources(ecc99_${name} PRIVATE $<TARGET_OBJECTS:ecc99_layer_${layer}>)
    endforeach()
endforeach()

# CMake would take a misspelt target for the name of a library, and compile without its flags.
foreach(target IN LISTS ECC99_FLAGS_FROM)
    if(NOT TARGET ${target})
        message(FATAL_ERROR "ECC99_FLAGS_FROM: '${target}' is not a target; define it before adding ecc99")
    endif()
endforeach()
