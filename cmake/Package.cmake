include(GNUInstallDirs)
install(TARGETS triptych)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/triptych RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Triptych authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Level editor with the game inside it")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plug-ins are loaded at run time, so they are not found with the libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS qt6-qpa-plugins)
include(CPack)
