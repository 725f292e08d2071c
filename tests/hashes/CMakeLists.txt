add_executable(pinned_hashes main.cpp)
target_link_libraries(pinned_hashes PRIVATE triptych_modes)
add_test(NAME PinnedHashes COMMAND pinned_hashes)
