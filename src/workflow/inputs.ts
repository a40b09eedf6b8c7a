// The inputs of the reusable workflow. Their declarations in rig.yml are generated from here.
import { LIMITS } from '../diagnostics/limits.js'
import { option, optional } from '../options/model.js'
import { boolean, choice, integer, string } from '../options/types.js'

export const MATRIX_OPTIONS = {
  runners: option(
    string,
    '[]',
    'JSON: a list of runs-on values, or of objects with runs-on and their own settings.',
  ),
  shards: option(
    integer({ min: 1, max: LIMITS.shards }),
    1,
    'How many jobs share the tests of each runner.',
  ),
}

export const WORKFLOW_OPTIONS = {
  'check-runner': option(string, 'ubuntu-latest', 'Where the check and the result run.'),
  ...MATRIX_OPTIONS,
  setup: optional(string, 'A bash script to run before the environment is resolved.'),
  build: optional(
    string,
    'A bash script that builds. By default, cmake -C "$CMAKE_RIG_CACHE" and cmake --build.',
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
    'The time limit of each build job and each test job.',
  ),
  'compiler-cache': option(boolean, false, 'Compile with ccache, and keep its cache between runs.'),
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

/** The inputs of the action that the workflow sets itself. It passes all others on. */
export const SET_BY_WORKFLOW = [
  'tasks',
  'github-token',
  'shard',
  'timings',
  'junit-file',
  'rerun-failed',
  'dry-run',
  'reports',
  'archive',
]
