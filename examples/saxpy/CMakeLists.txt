cmake_minimum_required(VERSION 3.20)
project(saxpy CXX)

# `cmake -C "$CMAKE_RIG_CACHE"` sets this, and the architectures.
option(WITH_GPU "Build the CUDA kernel" OFF)

add_library(saxpy src/saxpy.cpp)
target_include_directories(saxpy PUBLIC src)
if(WITH_GPU)
  enable_language(CUDA)
  target_sources(saxpy PRIVATE src/kernel.cu)
  target_compile_definitions(saxpy PRIVATE SAXPY_CUDA)
endif()

enable_testing()
add_subdirectory(tests)
