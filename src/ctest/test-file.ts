// The CTestTestfile.cmake of the stage. It includes the build, and first redefines the commands that
// the build's files call. That way tests are chosen by name, in whichever order they are found.
import { quoteLiteral } from '../cmake/arguments.js'
import { withSlashes } from '../system/files.js'

/** How one test, with all its namesakes, is to be run. */
export interface Booking {
  readonly name: string
  /** The words that go before its command. It may have none. */
  readonly launcher: readonly string[]
  /** Where CTest found its program. Behind a launcher, CTest no longer looks for it. */
  readonly program: string | undefined
  readonly properties: Readonly<Record<string, string | number>>
}

export interface Choice {
  readonly bookings: readonly Booking[]
  /** The tests that do not run this time. */
  readonly leftOut: readonly string[]
  /** Whether our resource groups take the place of the tests' own. */
  readonly replacesGroups: boolean
  /** Whether a test that was not planned has to run alone, as it has no GPUs of its own. */
  readonly isolatesOthers: boolean
}

export interface StagePaths {
  readonly build: string
  readonly lockFile: string
  /** This file is made if the build has a resource spec of its own. */
  readonly ownSpecMark: string
}

const path = (file: string): string => quoteLiteral(withSlashes(file))

/** A name as part of a variable's name. `string(HEX)` gives the same. */
const hex = (name: string): string => Buffer.from(name).toString('hex')

// Each argument is passed on as "${ARGV1}" and so on, since ${ARGN} loses semicolons and empty ones.
const ADD_TEST = `function(add_test)
  string(HEX "\${ARGV0}" key)
  if(DEFINED rig_out_\${key})
    return()
  endif()
  set(code "_add_test(\\"\\\${ARGV0}\\" \${rig_launcher_\${key}}")
  if(DEFINED rig_program_\${key})
    set(ARGV1 "\${rig_program_\${key}}")
  endif()
  math(EXPR last "\${ARGC} - 1")
  foreach(index RANGE 1 \${last})
    string(APPEND code " \\"\\\${ARGV\${index}}\\"")
  endforeach()
  cmake_language(EVAL CODE "\${code})")
  if(rig_isolates_others AND NOT DEFINED rig_launcher_\${key})
    set_tests_properties("\${ARGV0}" PROPERTIES RUN_SERIAL ON)
  endif()
endfunction()
`

// CTest adds to RESOURCE_GROUPS and never replaces them, so the tests' own get a name that it ignores.
const HIDE_GROUPS = `function(set_tests_properties)
  string(HEX "\${ARGV0}" key)
  if(DEFINED rig_out_\${key} AND ARGV1 STREQUAL "PROPERTIES")
    return()
  endif()
  set(code "_set_tests_properties(")
  math(EXPR last "\${ARGC} - 1")
  foreach(index RANGE \${last})
    if(index GREATER 1 AND ARGV\${index} STREQUAL "RESOURCE_GROUPS")
      set(ARGV\${index} IGNORED)
    endif()
    string(APPEND code " \\"\\\${ARGV\${index}}\\"")
  endforeach()
  cmake_language(EVAL CODE "\${code})")
endfunction()
`

/** The build's own files are read under their own policies, and one run at a time, as discovery writes files. */
function includingBuild({ build, lockFile, ownSpecMark }: StagePaths, definitions: string): string {
  return `cmake_policy(PUSH)
cmake_policy(VERSION 3.20)
${definitions}cmake_policy(POP)
file(LOCK ${path(lockFile)} RESULT_VARIABLE rig_ignored)
subdirs(${path(build)})
file(LOCK ${path(lockFile)} RELEASE RESULT_VARIABLE rig_ignored)
if(CTEST_RESOURCE_SPEC_FILE)
  get_filename_component(CTEST_RESOURCE_SPEC_FILE "\${CTEST_RESOURCE_SPEC_FILE}" ABSOLUTE BASE_DIR ${path(build)})
  file(TOUCH ${path(ownSpecMark)})
endif()
`
}

export function listingFile(paths: StagePaths): string {
  return includingBuild(paths, '')
}

/** Finds out whether a test generates the resource spec. Only the newest versions of CTest list that. */
export function specSearchFile(paths: StagePaths): string {
  return includingBuild(
    paths,
    `function(add_test)
endfunction()
function(set_tests_properties)
  if("GENERATED_RESOURCE_SPEC_FILE" IN_LIST ARGV)
    file(TOUCH ${path(paths.ownSpecMark)})
  endif()
endfunction()
`,
  )
}

export function runningFile(
  paths: StagePaths,
  { bookings, leftOut, replacesGroups, isolatesOthers }: Choice,
): string {
  const variables = [
    `set(rig_isolates_others ${isolatesOthers ? 'ON' : 'OFF'})\n`,
    ...leftOut.map((name) => `set(rig_out_${hex(name)} 1)\n`),
    ...bookings.map(({ name, launcher, program }) => {
      const words = `set(rig_launcher_${hex(name)} ${quoteLiteral(launcher.map(quoteLiteral).join(' '))})\n`
      return program === undefined
        ? words
        : `${words}set(rig_program_${hex(name)} ${quoteLiteral(program)})\n`
    }),
  ]
  const setProperties = replacesGroups ? '_set_tests_properties' : 'set_tests_properties'
  const properties = bookings.flatMap(({ name, properties: values }) => {
    const pairs = Object.entries(values).map(([key, value]) => `${key} "${value}"`)
    return pairs.length > 0
      ? `${setProperties}(${quoteLiteral(name)} PROPERTIES ${pairs.join(' ')})\n`
      : []
  })
  const definitions = variables.join('') + ADD_TEST + (replacesGroups ? HIDE_GROUPS : '')
  return includingBuild(paths, definitions) + properties.join('')
}
