# The runtime as the CMake package TriptychRuntime. Beside the editor it is installed only as the component "runtime".
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(component COMPONENT runtime)
if(TRIPTYCH_EDITOR)
    list(APPEND component EXCLUDE_FROM_ALL)
endif()
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/TriptychRuntime)
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/triptych)

target_include_directories(triptych_base INTERFACE $<INSTALL_INTERFACE:${headers}>)
target_compile_features(triptych_base INTERFACE cxx_std_23)
# Inline code in the headers must give the same bits as ours.
target_compile_options(triptych_base INTERFACE $<INSTALL_INTERFACE:$<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-ffp-contract=off>>)
set_target_properties(triptych_modes PROPERTIES EXPORT_NAME runtime)
list(TRANSFORM TRIPTYCH_MODES PREPEND triptych_ OUTPUT_VARIABLE mode_libraries)

install(TARGETS triptych_base triptych_modes ${mode_libraries} EXPORT TriptychRuntime ARCHIVE ${component})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/runtime DESTINATION ${headers} ${component}
    FILES_MATCHING PATTERN *.h REGEX "/runtime/(gl|audio/device|modes/[^/]+/picture)$" EXCLUDE)
install(EXPORT TriptychRuntime NAMESPACE Triptych:: FILE Targets.cmake DESTINATION ${package} ${component})
file(CONFIGURE OUTPUT TriptychRuntimeConfig.cmake @ONLY CONTENT [[
include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(glm)
include(${CMAKE_CURRENT_LIST_DIR}/Targets.cmake)
]])
write_basic_package_version_file(TriptychRuntimeConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/TriptychRuntimeConfig.cmake
    ${CMAKE_CURRENT_BINARY_DIR}/TriptychRuntimeConfigVersion.cmake DESTINATION ${package} ${component})
