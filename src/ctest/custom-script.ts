// A build's CTestCustom files are read in the build folder, by CMake, just as CTest would read them.
import { quoteLiteral } from '../cmake/arguments.js'

export const CUSTOM_FILES = ['CTestCustom.cmake', 'CTestCustom.ctest']

/**
 * A script for `cmake -P`. It copies the settings to `copy`, and runs the commands of the hook that
 * `-DHOOK=` names. The hooks are left out of the copy, as each has to run once for the whole run.
 */
export function customScript(copy: string, lockFile: string): string {
  return `if(EXISTS "\${CMAKE_CURRENT_BINARY_DIR}/CTestCustom.cmake")
  set(rig_files "\${CMAKE_CURRENT_BINARY_DIR}/CTestCustom.cmake")
else()
  file(GLOB_RECURSE rig_files "\${CMAKE_CURRENT_BINARY_DIR}/CTestCustom.ctest")
endif()
foreach(rig_file \${rig_files})
  include("\${rig_file}")
endforeach()

cmake_policy(VERSION 3.20)
get_cmake_property(names VARIABLES)
list(FILTER names INCLUDE REGEX "^CTEST_CUSTOM_")
list(FILTER names EXCLUDE REGEX "_(PRE|POST)_TEST$")
file(WRITE ${quoteLiteral(copy)} "")
foreach(name \${names})
  file(APPEND ${quoteLiteral(copy)} "set(\${name} [======[\${\${name}}]======])\\n")
endforeach()

file(LOCK ${quoteLiteral(lockFile)} RESULT_VARIABLE ignored)
foreach(command \${CTEST_CUSTOM_\${HOOK}})
  separate_arguments(words NATIVE_COMMAND "\${command}")
  execute_process(COMMAND \${words} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
`
}
