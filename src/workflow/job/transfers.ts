// Names what a job downloads and uploads. The actions in ../actions do that, and skip an empty name.
import path from 'node:path'
import { files } from '../../system/files.js'
import { thisAttempt } from '../job-reports.js'
import { ARCHIVE, inJobFolder, type JobState } from './state.js'

export type Transfers = Record<string, string | false>

const buildName = ({ plan, job }: JobState): string => `${plan.id}-build-${job.runner}`

const reportsPrefix = ({ plan, job }: JobState): string =>
  `${plan.id}-junit-${job.runner}-${job.shard ?? 'build'}-attempt-`

function compilerCachePrefix({ plan, runner, job }: JobState): string | false {
  return runner.values['compiler-cache'] && job.compiles && `${plan.id}-ccache-${job.runner}-`
}

export function downloadsOf(state: JobState): Transfers {
  const { plan, job } = state
  const isShard = plan.hasArtifacts && job.shard !== undefined
  return {
    build: !job.compiles && buildName(state),
    timings: isShard && `${plan.id}-timings-${plan.attempt}`,
    earlier: isShard && thisAttempt() > 1 && `${reportsPrefix(state)}*`,
    'compiler-cache': compilerCachePrefix(state),
  }
}

/** The action that uploads takes its globs from the workspace, and not from the working directory. */
function fileGlobs({ runner }: JobState): string[] {
  const absolute = (glob: string): string =>
    glob.startsWith('~') ? glob : path.resolve(runner.inputs['working-directory'] ?? '', glob)
  return runner.values.artifacts.map((glob) =>
    glob.startsWith('!') ? `!${absolute(glob.slice(1))}` : absolute(glob),
  )
}

export function uploadsOf(state: JobState): Transfers {
  const { plan, runner, job, isBuilt = false } = state
  const globs = fileGlobs(state)
  const title = `${runner.name}-${job.shard ? `shard-${job.shard}` : 'build'}`.replace(
    /[^\w.]+/g,
    '-',
  )
  return {
    report: plan.hasArtifacts && `${reportsPrefix(state)}${thisAttempt()}`,
    build: !job.shard && files.isFile(inJobFolder(ARCHIVE)) && buildName(state),
    // People look for these, so the name starts with what they know.
    files: globs.length > 0 && `${title}-attempt-${thisAttempt()}-${plan.id}-${job.runner}`,
    'file-globs': globs.join('\n'),
    'compiler-cache': isBuilt && (job.shard ?? 1) === 1 && compilerCachePrefix(state),
  }
}
