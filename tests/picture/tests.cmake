triptych_tests(picture triptych_fuzz_targets)

file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp bench/*.h)
add_executable(bench ${bench_sources})
triptych_use_qt(bench)
target_link_libraries(bench PUBLIC triptych_editor Qt6::Test)
qt_add_resources(bench scripts PREFIX / BASE bench FILES bench/tiled_frames.js)

foreach(target picture_tests bench)
    target_compile_definitions(${target} PRIVATE TRIPTYCH_PROGRAM="$<TARGET_FILE:triptych>")
    add_dependencies(${target} triptych)
endforeach()
