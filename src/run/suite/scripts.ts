// The CMake scripts through which we ask CTest about a build. They run in a folder of ours, so that
// they can include the build without changing it, and without setting off its hooks.
import path from 'node:path'
import { quoteLiteral } from '../../cmake/arguments.js'
import { withSlashes } from '../../system/files.js'

/** The files that the scripts leave in our folder. */
export const ANSWERS = {
  /** The variables of CTest's process, as JSON. Tests inherit them. */
  variables: 'variables.json',
  /** CTest's version, and then the resource spec that the build names. Each has a line. */
  facts: 'facts.txt',
  /** Each file that CTest has read, on a line. */
  filesRead: 'files-read.txt',
  /** Calls of set_tests_properties. Each is a line of arguments in hexadecimal. */
  propertyCalls: 'property-calls.txt',
}

export interface ScriptPaths {
  /** Our folder. */
  readonly folder: string
  readonly testFolders: readonly string[]
  /** Undefined if we may not lock it. */
  readonly lockFile: string | undefined
}

/** CTest reads its files under old rules, by which @NAME@ is a variable too. */
const literal = (text: string): string => quoteLiteral(text).replaceAll('@', '\\@')

const pathIn = (...parts: string[]): string => literal(withSlashes(path.join(...parts)))

/** Discovery writes files into the build, so runs that share a build take turns. */
function locking({ lockFile }: ScriptPaths, code: string): string {
  if (!lockFile) return code
  const lock = (mode: string): string =>
    `file(LOCK ${pathIn(lockFile)} ${mode} RESULT_VARIABLE rig_ignored)\n`
  return lock('GUARD PROCESS') + code + lock('RELEASE')
}

/** `cmake -E environment` would not do: it cannot tell a line break in a value from the next variable. */
export function savingVariables({ folder }: ScriptPaths): string {
  const code = "require('fs').writeFileSync(process.argv[1], JSON.stringify(process.env))"
  const command = [pathIn(process.execPath), '-e', literal(code), pathIn(folder, ANSWERS.variables)]
  return `execute_process(COMMAND ${command.join(' ')} OUTPUT_QUIET ERROR_QUIET)\n`
}

/** Includes the build's tests. `after` may then change them. */
export function includingScript(paths: ScriptPaths, after = ''): string {
  const includes = paths.testFolders.map((folder) => `subdirs(${pathIn(folder)})\n`)
  // We read the spec ourselves. CTest would look for it in our folder, and fail without a word.
  const hidingSpec =
    'set(rig_spec "${CTEST_RESOURCE_SPEC_FILE}")\nunset(CTEST_RESOURCE_SPEC_FILE)\n'
  return locking(paths, includes.join('')) + hidingSpec + after
}

/** The same, and it notes what the listing does not show. */
export function notingScript(paths: ScriptPaths): string {
  const { folder } = paths
  return `function(rig_note_file)
  file(APPEND ${pathIn(folder, ANSWERS.filesRead)} "\${CMAKE_CURRENT_LIST_FILE}\\n")
endfunction()
variable_watch(CMAKE_CURRENT_LIST_DIR rig_note_file)
${includingScript(paths)}file(WRITE ${pathIn(folder, ANSWERS.facts)} "\${CMAKE_VERSION}\\n\${rig_spec}")
`
}

/** Declares no test, and only notes the calls of set_tests_properties that match `pattern`. */
export function propertyCallsScript(paths: ScriptPaths, pattern: string): string {
  return `function(add_test)
endfunction()
function(set_tests_properties)
  if(ARGV MATCHES ${literal(pattern)})
    set(line "")
    math(EXPR last "\${ARGC} - 1")
    foreach(index RANGE \${last})
      string(HEX "\${ARGV\${index}}" word)
      set(line "\${line}\${word} ")
    endforeach()
    file(APPEND ${pathIn(paths.folder, ANSWERS.propertyCalls)} "\${line}\\n")
  endif()
endfunction()
${includingScript(paths)}`
}

export function settingProperty(test: string, name: string, value: string): string {
  return `set_tests_properties(${literal(test)} PROPERTIES ${name} ${literal(value)})\n`
}

/**
 * A script for `cmake -P` in the build folder. It reads the CTestCustom files as CTest would, and
 * copies their settings into our folder. Then it runs the commands of `hook`. The hooks are left out
 * of the copy, since old versions of CTest would run them for every listing.
 */
export function customFilesScript(paths: ScriptPaths, hook: string | undefined): string {
  const copy = pathIn(paths.folder, 'CTestCustom.cmake')
  const commands = `foreach(command \${CTEST_CUSTOM_${hook ?? ''}})
  separate_arguments(words NATIVE_COMMAND "\${command}")
  execute_process(COMMAND \${words} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
`
  return `if(EXISTS "\${CMAKE_CURRENT_BINARY_DIR}/CTestCustom.cmake")
  set(rig_files "\${CMAKE_CURRENT_BINARY_DIR}/CTestCustom.cmake")
elseif(CMAKE_VERSION VERSION_LESS 4)
  file(GLOB_RECURSE rig_files "\${CMAKE_CURRENT_BINARY_DIR}/CTestCustom.ctest")
else()
  set(rig_files "\${CMAKE_CURRENT_BINARY_DIR}/CTestCustom.ctest")
endif()
foreach(rig_file \${rig_files})
  include("\${rig_file}")
endforeach()

cmake_policy(VERSION 3.20)
get_cmake_property(names VARIABLES)
list(FILTER names INCLUDE REGEX "^CTEST_CUSTOM_")
list(FILTER names EXCLUDE REGEX "_(PRE|POST)_TEST$")
file(WRITE ${copy} "")
foreach(name \${names})
  file(APPEND ${copy} "set(\${name} [======[\${\${name}}]======])\\n")
endforeach()
${savingVariables(paths)}${hook ? locking(paths, commands) : ''}`
}
