set(icon ${CMAKE_CURRENT_SOURCE_DIR}/macos/triptych.icns)
configure_file(macos/Info.plist.in Info.plist @ONLY)
target_sources(triptych PRIVATE ${icon})
set_target_properties(triptych PROPERTIES OUTPUT_NAME Triptych RESOURCE ${icon} INSTALL_RPATH_USE_LINK_PATH ON
    MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist)
install(TARGETS triptych BUNDLE DESTINATION .)
install(FILES ${documents} DESTINATION Triptych.app/Contents/Resources)
