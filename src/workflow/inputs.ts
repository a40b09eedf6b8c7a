// The inputs of the reusable workflow. Their declarations in rig.yml are generated from here.
import { INPUTS } from '../action/interface.js'
import { LIMITS } from '../diagnostics/limits.js'
import { option, optional, type Options } from '../options/model.js'
import { boolean, choice, integer, list, string } from '../options/types.js'
import { ENVIRONMENT_OPTIONS, PROJECT_OPTIONS, TEST_OPTIONS } from '../project/settings.js'
import { pathGlob } from './path-globs.js'

export const MATRIX_OPTIONS = {
  runners: option(
    string,
    '[]',
    'YAML or JSON: a list of runs-on values, or of runners with their own settings.',
  ),
  shards: option(
    integer({ min: 1, max: LIMITS.shards }),
    1,
    'How many jobs share the tests of each runner.',
  ),
}

/** What the workflow adds to the action's inputs about building and testing. */
export const JOB_OPTIONS = {
  shards: MATRIX_OPTIONS.shards,
  setup: optional(
    string,
    'A bash script that runs first. What it exports reaches the later steps.',
  ),
  build: optional(
    string,
    'A bash script that builds. By default, cmake -C "$CMAKE_RIG_CACHE" and cmake --build.',
  ),
  'after-tests': optional(
    string,
    'A bash script that runs after the tests of each shard, also if they failed.',
  ),
  artifacts: option(list(string, '\n'), [], 'Globs of files to keep, also after a failure.'),
  'paths-ignore': option(
    list(pathGlob, '\n'),
    [],
    'Globs of files. A pull request that changes no other file is not built or tested.',
  ),
  'min-gpus': option(
    integer({ min: 0 }),
    1,
    'Fail a runner that has fewer GPUs, so that it cannot pass by testing nothing.',
  ),
  submodules: option(
    choice(['false', 'true', 'recursive']),
    'false',
    'Whether to check out submodules.',
  ),
  lfs: option(boolean, false, 'Whether to download Git LFS files.'),
  'fetch-depth': option(integer({ min: 0 }), 1, 'How many commits to fetch. 0 fetches all.'),
  'timeout-minutes': option(
    integer({ min: 1 }),
    360,
    'The time limit of each build job and each test job, from its checkout on.',
  ),
  'compiler-cache': option(boolean, false, 'Compile with ccache, and keep its cache between runs.'),
}

export const WORKFLOW_OPTIONS = {
  'check-runner': option(string, 'ubuntu-latest', 'Where the check and the result run.'),
  ...MATRIX_OPTIONS,
  ...JOB_OPTIONS,
  'allow-forks': option(boolean, false, 'Let code from forks reach the runners.'),
  'untested-forks': option(
    choice(['fail', 'pass']),
    'fail',
    "The result for a fork's pull request that was not tested.",
  ),
  'action-repository': optional(
    string,
    'Where cmake-rig is, on a host that does not tell a workflow its own repository.',
  ),
  'action-ref': optional(string, 'The commit of cmake-rig to run there.'),
}

/** The inputs of the action that the workflow sets itself. */
export const SET_BY_WORKFLOW = [
  'tasks',
  'github-token',
  'shard',
  'timings',
  'junit-file',
  'rerun-failed',
  'time-limit',
  'dry-run',
  'reports',
  'archive',
]

function passedOn(options: Options): Options {
  return Object.fromEntries(
    Object.entries(options).filter(
      ([name]) => !SET_BY_WORKFLOW.includes(name) && !(name in WORKFLOW_OPTIONS),
    ),
  )
}

/** The inputs of the action that the workflow has too. */
export const PASSED_ON = passedOn(INPUTS)

/** The inputs that a runner may set for itself: all that are about building or testing. */
export const RUNNER_OPTIONS: Options = {
  ...JOB_OPTIONS,
  'working-directory': PROJECT_OPTIONS['working-directory'],
  'config-file': PROJECT_OPTIONS['config-file'],
  ...passedOn({ ...ENVIRONMENT_OPTIONS, ...TEST_OPTIONS }),
}
