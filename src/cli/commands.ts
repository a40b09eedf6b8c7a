// The commands, and the flags that each takes.
import { option, optional, type Options } from '../options/model.js'
import { boolean, choice } from '../options/types.js'
import {
  ENVIRONMENT_OPTIONS,
  PROJECT_OPTIONS,
  REGENERATION_OPTIONS,
  REPORT_OPTIONS,
  SETTINGS,
  TEST_OPTIONS,
} from '../project/settings.js'
import { MATRIX_OPTIONS } from '../workflow/inputs.js'
import { SHELL_NAMES } from './shells.js'

const OUTPUT_OPTIONS = {
  format: option(choice(['text', 'json', 'patch']), 'text', 'How to print the result.'),
  verbose: option(boolean, false, 'Print everything, and show what env has found.'),
}

const STAGED_OPTIONS = {
  'only-new-if-staged': option(
    boolean,
    false,
    'Act as only-new while a commit is being made, as a hook should.',
  ),
}

const HOOK_OPTIONS = {
  ...STAGED_OPTIONS,
  'fail-on-write': option(boolean, false, 'Exit with 1 after writing a file, as a hook should.'),
}

const SHELL_OPTIONS = {
  shell: optional(choice(SHELL_NAMES), 'The shell to print code for.', {
    defaultText: 'sh, but powershell on Windows outside bash',
  }),
}

export const FLAGS = {
  ...SETTINGS,
  ...SHELL_OPTIONS,
  ...OUTPUT_OPTIONS,
  ...HOOK_OPTIONS,
  ...MATRIX_OPTIONS,
}

interface CommandDeclaration {
  description: string
  /** What follows the flags. */
  operands: '' | '[PATH...]' | '[-- COMMAND...]'
  options: Options
}

const { paths, base, force, 'only-new': onlyNew } = REGENERATION_OPTIONS
const { 'working-directory': workingDirectory, 'config-file': configFile } = PROJECT_OPTIONS
const COMMON = { 'working-directory': workingDirectory, ...OUTPUT_OPTIONS }
const WITH_CONFIG = { 'config-file': configFile, ...COMMON }
const FOR_TABLES = { ...PROJECT_OPTIONS, ...OUTPUT_OPTIONS }

export const COMMANDS = {
  test: {
    description: 'Run the tests of a build, or one shard of them, across the GPUs.',
    operands: '',
    options: { ...TEST_OPTIONS, ...ENVIRONMENT_OPTIONS, ...WITH_CONFIG },
  },
  report: {
    description:
      "Merge the JUnit reports of a run's shards. Pass only if every test ran and passed.",
    operands: '[PATH...]',
    options: {
      ...REPORT_OPTIONS,
      'build-dir': TEST_OPTIONS['build-dir'],
      preset: TEST_OPTIONS.preset,
      'junit-file': TEST_OPTIONS['junit-file'],
      ...COMMON,
    },
  },
  env: {
    description: 'Print the GPU environment as shell text, or run a command in it.',
    operands: '[-- COMMAND...]',
    options: { ...ENVIRONMENT_OPTIONS, ...SHELL_OPTIONS, ...WITH_CONFIG },
  },
  pack: {
    description: 'Write what the tests of a build need into one file, for test --archive.',
    operands: '',
    options: {
      archive: TEST_OPTIONS.archive,
      'build-dir': TEST_OPTIONS['build-dir'],
      preset: TEST_OPTIONS.preset,
      'junit-file': TEST_OPTIONS['junit-file'],
      ...COMMON,
    },
  },
  check: {
    description: 'Report invalid rows and outputs that are out of date. Writes nothing.',
    operands: '[PATH...]',
    options: { ...REGENERATION_OPTIONS, ...STAGED_OPTIONS, ...FOR_TABLES },
  },
  generate: {
    description: 'Write the CMake of tables and manifests.',
    operands: '[PATH...]',
    options: { ...REGENERATION_OPTIONS, ...HOOK_OPTIONS, ...FOR_TABLES },
  },
  import: {
    description: 'Carry edits of the generated CMake back into the tables.',
    operands: '[PATH...]',
    options: { paths, base, force, 'only-new': onlyNew, ...FOR_TABLES },
  },
  options: {
    description: "List FlyDSL's typed options and the project's own.",
    operands: '',
    options: { options: ENVIRONMENT_OPTIONS.options, ...WITH_CONFIG },
  },
  matrix: {
    description: 'Print the test jobs for a list of runners, as JSON.',
    operands: '',
    options: MATRIX_OPTIONS,
  },
} satisfies Record<string, CommandDeclaration>

export type CommandName = keyof typeof COMMANDS

export const COMMAND_NAMES = Object.keys(COMMANDS) as CommandName[]
