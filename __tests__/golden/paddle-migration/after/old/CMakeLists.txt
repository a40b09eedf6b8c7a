if(LOCAL_ALL_ARCH AND LOCAL_ALL_PLAT)
  py_test_modules(test_old MODULES test_old)
endif()
