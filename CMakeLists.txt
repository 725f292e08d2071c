cmake_minimum_required(VERSION 4.4)
# The first whose C++ library can print a double.
set(CMAKE_OSX_DEPLOYMENT_TARGET 13.3 CACHE STRING "")
# The one version number: the program and every installer take it from here.
project(Triptych VERSION 0.1.0 LANGUAGES CXX)
set(TRIPTYCH_ID org.triptych.Triptych)
if(WIN32)
    enable_language(RC)
endif()

# The one list of modes. Each has runtime/modes/<id>, editor/modes/<id> and resources/<id>.
set(TRIPTYCH_MODES iso galaga race)

option(TRIPTYCH_WERROR "Treat compiler warnings as errors" OFF)
option(TRIPTYCH_EDITOR "Build the editor, which needs Qt. Without it only the runtime is built." ON)
option(TRIPTYCH_TESTS "Build the tests and benchmarks" ON)
option(TRIPTYCH_FUZZ "Build the fuzzers, which need clang" OFF)

include(cmake/Targets.cmake)

find_package(Threads REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(glm REQUIRED)
if(TRIPTYCH_EDITOR)
    find_package(ZLIB REQUIRED)
    find_package(zstd CONFIG REQUIRED)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets OpenGLWidgets Multimedia Concurrent)
endif()

add_subdirectory(runtime)
if(TRIPTYCH_EDITOR)
    add_subdirectory(editor)
    add_subdirectory(app)
    add_subdirectory(packaging)
endif()
if(TRIPTYCH_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
