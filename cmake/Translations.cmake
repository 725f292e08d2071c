# Compiles each triptych_<language>.ts, and Qt's own translation of its dialogs, into the program.
find_program(LRELEASE lrelease REQUIRED HINTS ${QT_HOST_PATH} ${QT6_INSTALL_PREFIX} PATH_SUFFIXES lib/qt6/bin bin)
find_path(QT_TRANSLATIONS qtbase_en.qm REQUIRED NO_CMAKE_FIND_ROOT_PATH HINTS ${QT_HOST_PATH} ${QT6_INSTALL_PREFIX}
    PATH_SUFFIXES ${QT6_INSTALL_TRANSLATIONS} share/qt6/translations)

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/triptych_*.ts)
set(compiled)
foreach(catalogue IN LISTS catalogues)
    string(REGEX REPLACE ".*triptych_(.+)\\.ts" "\\1" language ${catalogue})
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/translations/${language})
    configure_file(${QT_TRANSLATIONS}/qtbase_${language}.qm ${folder}/qtbase.qm COPYONLY)
    add_custom_command(OUTPUT ${folder}/triptych.qm DEPENDS ${catalogue}
        COMMAND ${LRELEASE} -silent ${catalogue} -qm ${folder}/triptych.qm)
    list(APPEND compiled ${folder}/triptych.qm ${folder}/qtbase.qm)
endforeach()

qt_add_resources(triptych_ui translations PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
