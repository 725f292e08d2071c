file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(triptych ${sources})
triptych_use_qt(triptych)
target_link_libraries(triptych PUBLIC triptych_editor)
