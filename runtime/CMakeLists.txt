# Levels, checks, simulations and the synth: no Qt.
triptych_library(triptych_base FOLDERS core schema sim audio LINKS glm::glm Threads::Threads)
target_link_libraries(triptych_base PRIVATE $<BUILD_LOCAL_INTERFACE:nlohmann_json::nlohmann_json>)
triptych_library(triptych_modes FOLDERS modes LINKS triptych_base)
foreach(mode IN LISTS TRIPTYCH_MODES)
    triptych_library(triptych_${mode} FOLDERS modes/${mode} LINKS triptych_base)
    target_link_libraries(triptych_modes PUBLIC triptych_${mode})
endforeach()
include(../cmake/RuntimePackage.cmake)
if(NOT TRIPTYCH_EDITOR)
    return()
endif()

add_library(triptych_qt INTERFACE)
target_link_libraries(triptych_qt INTERFACE Qt6::Widgets Qt6::OpenGLWidgets Qt6::Multimedia Qt6::Concurrent)
target_compile_definitions(triptych_qt INTERFACE QT_NO_KEYWORDS)

triptych_library(triptych_gl QT FOLDERS gl audio/device LINKS triptych_base)

foreach(mode IN LISTS TRIPTYCH_MODES)
    triptych_library(triptych_${mode}_picture QT FOLDERS modes/${mode}/picture LINKS triptych_${mode} triptych_gl)
    triptych_add_resources(triptych_${mode}_picture ${mode})
endforeach()
