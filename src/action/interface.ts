// The action's own inputs, and its outputs. action.yml is generated from here.
import { Failure } from '../diagnostics/failure.js'
import { option, optional, type Values } from '../options/model.js'
import { boolean, choice, string, validated } from '../options/types.js'
import { SETTINGS, words } from '../project/settings.js'

export const TASK_OPTIONS = {
  tasks: option(
    validated(words(choice(['check', 'generate', 'env', 'pack', 'test', 'report'])), (tasks) => {
      if (tasks.length === 0) return new Failure('it names no task')
      if (tasks.includes('pack') && tasks.includes('test')) {
        return new Failure('pack and test need separate steps, as test unpacks the archive')
      }
      const hasBoth = tasks.includes('test') && tasks.includes('report')
      return hasBoth
        ? new Failure('report needs a step of its own, after every shard has run test')
        : tasks
    }),
    ['check', 'env'],
    'What to do.',
  ),
}

export const PULL_REQUEST_OPTIONS = {
  comment: option(
    choice(['never', 'on-failure', 'always']),
    'never',
    'When to keep a comment on the pull request.',
  ),
  suggest: option(boolean, false, 'Offer one-click corrections for cells.'),
  autofix: option(boolean, false, "Commit the regenerated files to the pull request's branch."),
  'github-token': optional(string, 'For comment, suggest, autofix, and fetching the base.', {
    defaultText: "the job's token",
  }),
}

export const INPUTS = { ...TASK_OPTIONS, ...SETTINGS, ...PULL_REQUEST_OPTIONS }

export type Inputs = Values<typeof INPUTS>

export const OUTPUTS = {
  stale: 'Whether an output did not agree with its source: true or false.',
  errors: 'How many errors there are.',
  'changed-files': 'JSON: the files that generate wrote or, after check, would write.',
  'gpu-vendor': 'nvidia, amd or none.',
  'gpu-count': 'How many GPUs can be used.',
  'gpu-archs': 'The architectures, such as 80;90 or gfx90a;gfx942.',
  cluster: 'local, slurm or ngc.',
  'cluster-hosts': "JSON: the Slurm job's hosts.",
  environment: 'JSON: what was resolved, and where each value came from.',
  'junit-file': 'The path of the JUnit report that test or report wrote.',
}

export type Outputs = Partial<Record<keyof typeof OUTPUTS, string | number | boolean>>
