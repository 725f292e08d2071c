add_subdirectory(hashes)
if(NOT TRIPTYCH_EDITOR)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(triptych_test_support STATIC support/suite.cpp)
target_link_libraries(triptych_test_support PUBLIC Qt6::Test)

# One program for each folder, and one CTest test for each TRIPTYCH_SUITE in it.
function(triptych_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_executable(${folder}_tests ${sources})
    triptych_use_moc(${folder}_tests)
    target_link_libraries(${folder}_tests PRIVATE triptych_test_support ${ARGN})
    target_compile_definitions(${folder}_tests PRIVATE QT_NO_KEYWORDS TRIPTYCH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_precompile_headers(${folder}_tests PRIVATE ${PROJECT_SOURCE_DIR}/cmake/precompiled_standard.h <QTest>)
    if(NOT MSVC)
        # Tests spend their time in the libraries, and optimizing them would double the build.
        target_compile_options(${folder}_tests PRIVATE -O1)
    endif()
    foreach(source IN LISTS sources)
        file(STRINGS ${source} suites REGEX "^TRIPTYCH_SUITE")
        list(TRANSFORM suites REPLACE ".*\\((.*)\\).*" "\\1")
        foreach(suite IN LISTS suites)
            add_test(NAME ${suite} COMMAND ${folder}_tests ${suite})
            set_tests_properties(${suite} PROPERTIES TIMEOUT 600 LABELS ${folder})
            if(folder STREQUAL "editor")
                # Two windows at once would take the focus from each other.
                set_tests_properties(${suite} PROPERTIES RESOURCE_LOCK screen)
            endif()
        endforeach()
    endforeach()
endfunction()

add_subdirectory(fuzz)
triptych_tests(runtime triptych_wild)
triptych_tests(threads triptych_ui)
triptych_tests(editor triptych_editor)
target_precompile_headers(editor_tests PRIVATE editor/driver.h)
if(TRIPTYCH_FUZZ)
    # Alone, since all the editor's tests would take long to build with sanitizers.
    add_executable(monkey editor/main.cpp editor/driver.cpp editor/driver_viewport.cpp editor/monkey_test.cpp)
    triptych_use_moc(monkey)
    target_link_libraries(monkey PRIVATE triptych_test_support triptych_editor)
endif()
add_test(NAME IsoTerrainScaled COMMAND editor_tests IsoTerrain)
set_tests_properties(IsoTerrainScaled PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=1.5 RESOURCE_LOCK screen TIMEOUT 600
    LABELS editor)
add_test(NAME IsoTerrainDoubled COMMAND editor_tests IsoTerrain)
set_tests_properties(IsoTerrainDoubled PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=2 RESOURCE_LOCK screen TIMEOUT 600
    LABELS editor)
include(picture/tests.cmake)

if(LINUX)
    add_library(triptych_faults SHARED faults/faults.cpp)
    target_link_libraries(editor_tests PRIVATE triptych_faults)
    target_compile_definitions(picture_tests PRIVATE TRIPTYCH_FAULTS="$<TARGET_FILE:triptych_faults>")
    add_dependencies(picture_tests triptych_faults)

    add_test(NAME RuntimePackage COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package/check.sh ${PROJECT_BINARY_DIR} ${CMAKE_CXX_COMPILER})
    add_test(NAME OtherTools COMMAND node --test WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/web)
    set_tests_properties(OtherTools PROPERTIES ENVIRONMENT TRIPTYCH_PROGRAM=$<TARGET_FILE:triptych>)
endif()
# Compiled here too, for the warnings and the linter.
add_library(runtime_example OBJECT ../docs/runtime/main.cpp)
target_link_libraries(runtime_example PRIVATE triptych_modes)
