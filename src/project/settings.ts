// Every input of the action and flag of the command line. action.yml, --help and the reference
// are generated from these declarations.
import { Failure } from '../diagnostics/failure.js'
import { LIMITS } from '../diagnostics/limits.js'
import { quoted } from '../diagnostics/wording.js'
import { gpuNeed } from '../options/gpu-need.js'
import { option, optional, type Values } from '../options/model.js'
import { shellWords } from '../options/shell-words.js'
import { boolean, choice, integer, list, string, variableName } from '../options/types.js'
import type { ValueType } from '../options/types.js'
import { VENDOR_NAMES } from './vendors.js'

export const DIALECTS = ['paddle', 'paddle-2022'] as const
export type Dialect = (typeof DIALECTS)[number]

export interface Shard {
  /** From 1. */
  index: number
  count: number
}

const shard: ValueType<Shard> = {
  label: 'index/count',
  schema: { type: 'string' },
  parse(text) {
    const [index = 0, count = 0] = /^(\d+) *\/ *(\d+)$/.exec(text)?.slice(1).map(Number) ?? []
    if (index >= 1 && index <= count && count <= LIMITS.shards) return { index, count }
    const form = `such as 2/4, counted from 1, with at most ${LIMITS.shards} shards`
    return new Failure(`${quoted(text)} is not a shard ${form}`)
  },
  format: ({ index, count }) => `${index}/${count}`,
}

const lines = list(string, '\n')

/** Lines that keep their spaces and empty lines. */
const wholeLines: ValueType<string> = {
  ...string,
  label: lines.label,
  isList: true,
  parse: (text) => text,
}

export function words<T>(element: ValueType<T>): ValueType<readonly T[]> {
  return list(element, ', ', /[\s,;]/)
}

export const PROJECT_OPTIONS = {
  'working-directory': option(string, '.', 'Where to run. Other paths are relative to it.', {
    defaultText: 'the current folder',
  }),
  'config-file': optional(string, "The file with the project's settings.", {
    defaultText: 'cmake-rig.yml',
  }),
  exclude: optional(lines, 'Globs of folders, tables and manifests to leave out.'),
  dialect: optional(
    choice(DIALECTS),
    "The version of Paddle's script that the CMake should look like.",
    {
      defaultText: 'paddle',
    },
  ),
}

export const REGENERATION_OPTIONS = {
  paths: option(lines, [], 'Folders, tables, manifests or their outputs.', {
    defaultText: 'everything',
  }),
  prune: option(boolean, false, 'Let generate remove tests that have no row.'),
  force: option(
    boolean,
    false,
    'Let generate discard edits to the CMake, and let import overwrite edits to a table.',
  ),
  'only-new': option(boolean, false, 'Fail only for findings that the base does not have.'),
  base: optional(string, 'The commit to compare with, to tell what is new.', {
    defaultText: "the event's base, else HEAD",
  }),
}

export const ENVIRONMENT_OPTIONS = {
  'gpu-vendor': option(choice(['auto', ...VENDOR_NAMES, 'none']), 'auto', 'The GPU vendor.'),
  'gpu-archs': option(
    words(string),
    [],
    'Architectures to build for, such as 90, all-major or gfx942.',
    {
      defaultText: 'detected',
    },
  ),
  'min-gpus': option(integer({ min: 0 }), 0, 'Fail when fewer GPUs can be used.'),
  python: optional(string, 'The Python that has your PyTorch, and any CUDA or ROCm from pip.'),
  'library-path': option(
    words(choice(['toolkit', 'openmp', 'torch'])),
    [],
    'Libraries to prepend to the loader path.',
  ),
  'cluster-info': option(
    choice(['basic', 'detailed', 'all']),
    'basic',
    'How many cluster variables the environment output shows.',
  ),
  rendezvous: option(boolean, false, 'Export MASTER_ADDR, MASTER_PORT and WORLD_SIZE.'),
  options: option(lines, [], 'Typed options, such as flydsl.compile.opt_level=3.'),
  variables: option(
    wholeLines,
    '',
    'Edits: A=x replaces, A^=x prepends, A+=x appends, A-=x removes, A?=x sets if unset. A<<END starts several lines.',
  ),
  preserve: option(words(variableName), [], 'Variables to leave as the job has them.'),
}

export const DEFAULT_BUILD_DIR = 'build'

export const TEST_OPTIONS = {
  'build-dir': optional(string, 'A configured and built CMake build folder.', {
    defaultText: `that of the preset, else ${DEFAULT_BUILD_DIR}`,
  }),
  preset: optional(
    string,
    'A test preset of CMakePresets.json. It gives the build folder, the filters and the variables.',
  ),
  archive: optional(
    string,
    'The file that pack writes. Test deletes build-dir, and unpacks this file in its place.',
  ),
  'gpus-per-test': option(
    gpuNeed,
    'all',
    'How many GPUs a test gets, unless the test itself or a rule of test-gpus says otherwise.',
  ),
  shard: option(shard, { index: 1, count: 1 }, 'Which part of the tests to run, such as 2/4.'),
  timings: option(lines, [], 'JUnit files of an earlier run (or folders, or globs) to balance by.'),
  'ctest-args': option(shellWords, [], "CTest's flags, such as -L unit."),
  batch: option(integer({ min: 1 }), 1, 'The most GoogleTest cases that share one process.'),
  retries: option(integer({ min: 0, max: 100 }), 0, 'How many times to run a failed test again.'),
  'rerun-failed': option(
    boolean,
    false,
    'Run only the tests that did not pass in the report at junit-file.',
  ),
  'fail-on-skip': option(boolean, false, 'Fail every test that was not run, except disabled ones.'),
  sanitizer: optional(
    choice(['memcheck', 'racecheck', 'initcheck', 'synccheck']),
    "Run the tests that get a GPU under this tool of NVIDIA's compute-sanitizer.",
  ),
  'time-limit': optional(
    integer({ min: 1 }),
    'Stop the run after this many seconds. The report then names the tests that were running.',
  ),
  'dry-run': option(boolean, false, 'List each test with its need and its shard, and run nothing.'),
  'junit-file': optional(string, 'Where to write the JUnit report.', {
    defaultText: '<build-dir>/junit/shard-<index>-of-<count>.xml; for report, nowhere',
  }),
}

export const REPORT_OPTIONS = {
  reports: option(lines, [], "The JUnit files of a run's shards (or folders, or globs).", {
    defaultText: '<build-dir>/junit',
  }),
}

export const SETTINGS = {
  ...PROJECT_OPTIONS,
  ...REGENERATION_OPTIONS,
  ...ENVIRONMENT_OPTIONS,
  ...TEST_OPTIONS,
  ...REPORT_OPTIONS,
}

export type Settings = Values<typeof SETTINGS>
export type EnvironmentSettings = Values<typeof ENVIRONMENT_OPTIONS>
