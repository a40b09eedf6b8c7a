// The CTestTestfile.cmake of the stage. It includes the build, and first redefines the commands that
// the build's files call. That way tests are chosen by name, in whichever order they are found.
import { quoteLiteral } from '../../cmake/arguments.js'
import { withSlashes } from '../../system/files.js'

/** How one test, with all its namesakes, is to be run. */
export interface Booking {
  readonly name: string
  /** Simple words for the launcher. If there are none, the test starts without the launcher. */
  readonly launcherArgs: readonly string[]
  /** Where CTest found its program. Behind a launcher, CTest no longer looks for it. */
  readonly program: string | undefined
  readonly properties: Readonly<Record<string, string | number>>
}

export interface Choice {
  /** The words that start the launcher. */
  readonly launcher: readonly string[]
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

/** CTest reads its files under old rules, by which @NAME@ is a variable too. */
const literal = (text: string): string => quoteLiteral(text).replaceAll('@', '\\@')

const path = (file: string): string => literal(withSlashes(file))

/** A name as part of a variable's name. `string(HEX)` gives the same. */
const hex = (name: string): string => Buffer.from(name).toString('hex')

// ${ARGN} loses semicolons and empty arguments, so each is passed on as "${ARGV1}" and so on.
// That code is made once for each number of arguments. CTest never frees what EVAL takes, and the
// more memory it has, the longer it takes to start each test. A macro sees its caller's arguments.
const DEFINE_CALL = `function(rig_define_call name code count)
  math(EXPR last "\${count} - 1")
  foreach(index RANGE 1 \${last})
    string(APPEND code " \\"\\\${ARGV\${index}}\\"")
  endforeach()
  cmake_language(EVAL CODE "macro(\${name})\\n\${code})\\nendmacro()")
endfunction()
`

const ADD_TEST = `function(add_test)
  string(HEX "\${ARGV0}" key)
  if(DEFINED rig_out_\${key})
    return()
  endif()
  set(call rig_add_\${ARGC})
  set(code [[_add_test("\${ARGV0}"]])
  set(launcher_args "\${rig_in_\${key}}")
  if(NOT launcher_args STREQUAL "")
    set(call rig_add_launched_\${ARGC})
    string(APPEND code " \${rig_launcher} \\\${launcher_args}")
  endif()
  if(DEFINED rig_program_\${key})
    set(ARGV1 "\${rig_program_\${key}}")
  endif()
  if(NOT COMMAND \${call})
    rig_define_call(\${call} "\${code}" \${ARGC})
  endif()
  cmake_language(CALL \${call})
  if(rig_isolates_others AND NOT DEFINED rig_in_\${key})
    set_tests_properties("\${ARGV0}" PROPERTIES RUN_SERIAL ON)
  endif()
endfunction()
`

// CTest adds to RESOURCE_GROUPS and never replaces them, so the tests' own get a name that it ignores.
// So does a generated spec that no test uses, since CTest refuses it beside ours.
const HIDE_GROUPS = `function(set_tests_properties)
  string(HEX "\${ARGV0}" key)
  if(DEFINED rig_out_\${key} AND ARGV1 STREQUAL "PROPERTIES")
    return()
  endif()
  foreach(index RANGE 2 \${ARGC})
    if(ARGV\${index} MATCHES "^(RESOURCE_GROUPS|GENERATED_RESOURCE_SPEC_FILE)$")
      set(ARGV\${index} IGNORED)
    endif()
  endforeach()
  if(NOT COMMAND rig_set_\${ARGC})
    rig_define_call(rig_set_\${ARGC} [[_set_tests_properties("\${ARGV0}"]] \${ARGC})
  endif()
  cmake_language(CALL rig_set_\${ARGC})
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
  { launcher, bookings, leftOut, replacesGroups, isolatesOthers }: Choice,
): string {
  const variables = [
    `set(rig_isolates_others ${isolatesOthers ? 'ON' : 'OFF'})\n`,
    `set(rig_launcher ${literal(launcher.map(literal).join(' '))})\n`,
    ...leftOut.map((name) => `set(rig_out_${hex(name)} 1)\n`),
    ...bookings.map(({ name, launcherArgs, program }) => {
      const words = `set(rig_in_${hex(name)} "${launcherArgs.join(';')}")\n`
      return program === undefined
        ? words
        : `${words}set(rig_program_${hex(name)} ${literal(program)})\n`
    }),
  ]
  const setProperties = replacesGroups ? '_set_tests_properties' : 'set_tests_properties'
  const properties = bookings.flatMap(({ name, properties: values }) => {
    const pairs = Object.entries(values).map(([key, value]) => `${key} "${value}"`)
    return pairs.length > 0
      ? `${setProperties}(${literal(name)} PROPERTIES ${pairs.join(' ')})\n`
      : []
  })
  const definitions =
    variables.join('') + DEFINE_CALL + ADD_TEST + (replacesGroups ? HIDE_GROUPS : '')
  return includingBuild(paths, definitions) + properties.join('')
}
