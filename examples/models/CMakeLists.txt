cmake_minimum_required(VERSION 3.20)
project(models NONE)

# IREE has its own function of this name. This one only says what it would compile.
function(iree_bytecode_module)
  cmake_parse_arguments(PARSE_ARGV 0 RULE "PUBLIC" "NAME;SRC;MODULE_FILE_NAME" "FLAGS")
  add_custom_target(${RULE_NAME}
    COMMAND ${CMAKE_COMMAND} -E echo iree-compile ${RULE_SRC} ${RULE_FLAGS} -o ${RULE_MODULE_FILE_NAME}
    VERBATIM)
endfunction()

add_custom_target(cuda_models ALL)
include(models.cmake)
