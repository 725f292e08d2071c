triptych_library(triptych_document QT FOLDERS document LINKS triptych_gl triptych_modes)
target_link_libraries(triptych_document PRIVATE ZLIB::ZLIB)
triptych_library(triptych_ui QT FOLDERS ui ui/inspector ui/playtesting ui/project ui/window LINKS triptych_document)
triptych_add_resources(triptych_ui icons)
include(../cmake/Translations.cmake)

triptych_library(triptych_editor QT FOLDERS modes LINKS triptych_ui)
foreach(mode IN LISTS TRIPTYCH_MODES)
    triptych_library(triptych_${mode}_editor QT FOLDERS modes/${mode} modes/${mode}/*
        LINKS triptych_ui triptych_${mode}_picture)
    target_link_libraries(triptych_editor PUBLIC triptych_${mode}_editor)
endforeach()
# For the layers of Tiled's maps.
target_link_libraries(triptych_iso_editor PRIVATE ZLIB::ZLIB
    $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)
