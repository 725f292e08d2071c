file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(triptych_app OBJECT ${sources})
triptych_use_qt(triptych_app)
target_link_libraries(triptych_app PUBLIC triptych_editor)

add_executable(triptych WIN32 MACOSX_BUNDLE)
target_link_libraries(triptych PRIVATE triptych_app)
if(LINUX AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # So that it runs on systems whose own C++ library is older than the compiler's.
    target_link_options(triptych PRIVATE -static-libstdc++ -static-libgcc -Wl,--exclude-libs,libstdc++.a)
elseif(WIN32)
    # A Windows program has a console or not. Explorer starts triptych.exe, and a shell prefers triptych.com.
    add_executable(triptych_console)
    target_link_libraries(triptych_console PRIVATE triptych_app)
    set_target_properties(triptych_console PROPERTIES OUTPUT_NAME triptych SUFFIX .com PDB_NAME triptych_console
        ARCHIVE_OUTPUT_NAME triptych_console)
    add_dependencies(triptych triptych_console)
endif()
