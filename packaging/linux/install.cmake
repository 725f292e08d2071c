include(GNUInstallDirs)
set(share ${CMAKE_INSTALL_DATADIR})
string(TIMESTAMP TRIPTYCH_DATE %Y-%m-%d UTC)
configure_file(linux/metainfo.xml.in ${TRIPTYCH_ID}.metainfo.xml @ONLY)
configure_file(linux/triptych.desktop.in ${TRIPTYCH_ID}.desktop @ONLY)
configure_file(linux/triptych.1.in triptych.1 @ONLY)

# A Qt outside the system's folders must still be found once the build is gone.
set_target_properties(triptych PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS triptych)
install(FILES ${documents} DESTINATION ${share}/doc/triptych)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${TRIPTYCH_ID}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${TRIPTYCH_ID}.desktop DESTINATION ${share}/applications)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/triptych.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
foreach(size 64 128)
    install(FILES linux/icon-${size}.png DESTINATION ${share}/icons/hicolor/${size}x${size}/apps
        RENAME ${TRIPTYCH_ID}.png)
endforeach()
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/app.png DESTINATION ${share}/icons/hicolor/512x512/apps
    RENAME ${TRIPTYCH_ID}.png)
