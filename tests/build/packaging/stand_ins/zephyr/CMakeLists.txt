# Stands in for Zephyr's build system: the calls that a module makes, as Zephyr documents them. As
# in Zephyr, the module's whole archive is linked.
cmake_minimum_required(VERSION 3.24)
project(stand_in C)

add_library(zephyr_interface INTERFACE)
target_include_directories(zephyr_interface INTERFACE .)

macro(zephyr_library_named name)
    set(ZEPHYR_CURRENT_LIBRARY ${name})
    add_library(${name} STATIC)
    target_link_libraries(${name} PUBLIC zephyr_interface)
    target_link_libraries(app "$<LINK_LIBRARY:WHOLE_ARCHIVE,${name}>")
endmacro()

function(zephyr_library_sources)
    target_sources(${ZEPHYR_CURRENT_LIBRARY} PRIVATE ${ARGN})
endfunction()

function(zephyr_library_sources_ifdef option)
    if(${option})
        zephyr_library_sources(${ARGN})
    endif()
endfunction()

function(zephyr_include_directories)
    target_include_directories(zephyr_interface INTERFACE ${ARGN})
endfunction()

add_executable(app ${PROGRAM} csrand.c)
target_link_libraries(app zephyr_interface -Wl,--gc-sections)
add_subdirectory(${COMPONENT} module)
