# What all of our targets share.

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16 AND NOT CMAKE_CROSSCOMPILING)
    message(FATAL_ERROR "Triptych needs GCC 16 or later, and this is ${CMAKE_CXX_COMPILER_VERSION}. See docs/installing.md.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_GLOBAL_AUTOGEN_TARGET ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT MSVC)
    # Without this sloppiness ccache passes over every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

if(MSVC)
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:/W4;/utf-8;/fp:precise;/permissive-;/bigobj;/Zc:preprocessor>"
        $<$<BOOL:${TRIPTYCH_WERROR}>:/WX>)
else()
    # Fused multiply-add would give other bits on other processors.
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wconversion;-Wpedantic;-ffp-contract=off>"
        $<$<BOOL:${TRIPTYCH_WERROR}>:-Werror>)
endif()
if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
endif()

list(TRANSFORM TRIPTYCH_MODES REPLACE "(.+)" "each(\\1)" OUTPUT_VARIABLE mode_calls)
list(JOIN mode_calls " " mode_calls)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/mode_list.h
    CONTENT "#pragma once\n#define TRIPTYCH_FOR_EACH_MODE(each) ${mode_calls}\n")
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/version.h
    CONTENT "#pragma once\n#define TRIPTYCH_VERSION \"${PROJECT_VERSION}\"\n#define TRIPTYCH_ID \"${TRIPTYCH_ID}\"\n")
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/version.txt CONTENT ${PROJECT_VERSION} NEWLINE_STYLE UNIX)
include_directories(${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/generated)

# Fails if a source includes a header of a layer above its own, which the linker would miss for inline code.
function(triptych_check_layer sources)
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    if(folder MATCHES "^runtime")
        set(above "editor|app|tests")
    elseif(folder MATCHES "^editor")
        set(above "app|tests")
    else()
        return()
    endif()
    foreach(source IN LISTS sources)
        file(STRINGS ${source} upward REGEX "^#include \"(${above})/")
        if(upward)
            message(FATAL_ERROR "${source} depends on a layer above it: ${upward}")
        endif()
    endforeach()
endfunction()

# triptych_library(NAME FOLDERS a b [QT] LINKS ...): a static library of all sources directly in the folders.
# Without QT it cannot even include a Qt header.
function(triptych_library name)
    cmake_parse_arguments(arg "QT" "" "FOLDERS;LINKS" ${ARGN})
    set(sources)
    foreach(folder IN LISTS arg_FOLDERS)
        file(GLOB found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(APPEND sources ${found})
    endforeach()
    triptych_check_layer("${sources}")
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC ${arg_LINKS})
    if(arg_QT)
        triptych_use_qt(${name})
    else()
        triptych_share_header(${name} standard)
    endif()
endfunction()

function(triptych_use_moc name)
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    # Else moc is not run on a file that the glob has just found.
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/timestamp)
endfunction()

function(triptych_use_qt name)
    triptych_use_moc(${name})
    target_link_libraries(${name} PUBLIC triptych_qt)
    triptych_share_header(${name} qt)
endfunction()

# The first target that asks for one of the headers in cmake/ compiles it, and the others use the result.
function(triptych_share_header name header)
    get_property(owner GLOBAL PROPERTY TRIPTYCH_HEADER_${header})
    if(CMAKE_DISABLE_PRECOMPILE_HEADERS)
        return()
    elseif(owner)
        target_precompile_headers(${name} REUSE_FROM ${owner})
    else()
        target_precompile_headers(${name} PRIVATE ${PROJECT_SOURCE_DIR}/cmake/precompiled_${header}.h)
        set_property(GLOBAL PROPERTY TRIPTYCH_HEADER_${header} ${name})
    endif()
endfunction()

# Compiles the pictures and levels of resources/<folder> into the target, as ":/<folder>/<file>".
function(triptych_add_resources target folder)
    set(base ${PROJECT_SOURCE_DIR}/resources)
    file(GLOB files CONFIGURE_DEPENDS ${base}/${folder}/*.png ${base}/${folder}/samples/*.json)
    qt_add_resources(${target} ${folder}_resources PREFIX / BASE ${base} FILES ${files})
endfunction()
