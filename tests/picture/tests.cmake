triptych_tests(picture triptych_fuzz_targets)

file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp bench/*.h)
add_executable(bench ${bench_sources})
triptych_use_qt(bench)
target_link_libraries(bench PUBLIC triptych_editor)

foreach(target picture_tests bench)
    target_compile_definitions(${target} PRIVATE TRIPTYCH_PROGRAM="$<TARGET_FILE:triptych>")
    add_dependencies(${target} triptych)
endforeach()
