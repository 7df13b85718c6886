# Stands in for ESP-IDF's build system, which runs a component's CMakeLists.txt twice: as a script,
# and then as a subdirectory.
cmake_minimum_required(VERSION 3.16)
project(stand_in C)

file(WRITE ${PROJECT_BINARY_DIR}/early.cmake "set(ESP_PLATFORM 1)\n"
    "set(CMAKE_BUILD_EARLY_EXPANSION 1)\n"
    "macro(idf_component_register)\nreturn()\nendmacro()\n"
    "include([[${COMPONENT}/CMakeLists.txt]])\n")
execute_process(COMMAND ${CMAKE_COMMAND} -P ${PROJECT_BINARY_DIR}/early.cmake
    COMMAND_ERROR_IS_FATAL ANY)

function(idf_component_register)
    cmake_parse_arguments(given "" "" "SRCS;INCLUDE_DIRS" ${ARGN})
    add_library(component STATIC ${given_SRCS})
    target_include_directories(component PUBLIC ${given_INCLUDE_DIRS})
    set(COMPONENT_LIB component PARENT_SCOPE)
endfunction()

set(ESP_PLATFORM 1)
add_subdirectory(${COMPONENT} component)

# As in ESP-IDF, the application is an archive too.
add_library(main STATIC ${PROGRAM} own_generator.c)
target_link_libraries(main component)
file(TOUCH ${PROJECT_BINARY_DIR}/empty.c)
add_executable(app ${PROJECT_BINARY_DIR}/empty.c)
target_link_libraries(app main -Wl,--gc-sections)
