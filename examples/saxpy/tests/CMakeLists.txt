add_executable(saxpy_test saxpy_test.cpp)
target_link_libraries(saxpy_test PRIVATE saxpy)

include(testslist.cmake)
