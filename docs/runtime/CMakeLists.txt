cmake_minimum_required(VERSION 4.4)
project(StepLevels LANGUAGES CXX)

find_package(TriptychRuntime 0.1 REQUIRED)
add_executable(step_levels main.cpp)
target_link_libraries(step_levels PRIVATE Triptych::runtime)
