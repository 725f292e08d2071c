cmake_minimum_required(VERSION 3.22)
project(Triptych VERSION 0.1.0 LANGUAGES CXX)

# The one list of modes. Each has runtime/modes/<id>, editor/modes/<id> and resources/<id>.
set(TRIPTYCH_MODES iso galaga race)

option(TRIPTYCH_WERROR "Treat compiler warnings as errors" OFF)
option(TRIPTYCH_TESTS "Build the tests and benchmarks" ON)

include(cmake/Targets.cmake)

find_package(Threads REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(glm REQUIRED)
find_package(tl-expected REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets OpenGLWidgets Multimedia Concurrent)

add_subdirectory(runtime)
add_subdirectory(editor)
add_subdirectory(app)
include(cmake/Package.cmake)
if(TRIPTYCH_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
