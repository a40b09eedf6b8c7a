// Hands the environment to later steps, as variables and as outputs.
import path from 'node:path'
import * as core from '@actions/core'
import { canonicalName } from '../system/variables.js'
import { entriesOf } from '../environment/exports.js'
import type { Environment } from '../environment/resolve.js'
import { describeEnvironment } from '../report/environment.js'
import type { Outputs } from './interface.js'
import { keepPathInContainer, prependToPath } from './job-path.js'

/**
 * GITHUB_PATH can only prepend. So it gets what moves to the front, and PATH is exported whole only
 * if that is not the whole change.
 */
function exportPath(value: string): void {
  const [before = [], after = []] = [process.env.PATH, value].map((each) =>
    entriesOf(each, path.delimiter),
  )
  const leavesRest = (count: number): boolean => {
    const front = new Set(after.slice(0, count))
    return before.filter((entry) => !front.has(entry)).join('\n') === after.slice(count).join('\n')
  }
  const count = [...after.keys()].find(leavesRest)
  if (count === undefined) {
    core.exportVariable('PATH', value)
    keepPathInContainer(value)
  }
  const firstOld = after.findIndex((entry) => before.includes(entry))
  prependToPath(after.slice(0, count ?? Math.max(0, firstOld)))
}

/** For later steps. The toolkit changes this process too, but git and the API client must not see that. */
export function exportEnvironment({ exports }: Environment): void {
  for (const { name, value } of exports) {
    const own = process.env[name]
    if (canonicalName(process, name) === 'PATH') exportPath(value)
    else core.exportVariable(name, value)
    if (own === undefined) Reflect.deleteProperty(process.env, name)
    else process.env[name] = own
  }
}

export function environmentOutputs(environment: Environment): Outputs {
  const { target, cluster } = environment
  return {
    'gpu-vendor': target.vendor?.name ?? 'none',
    'gpu-count': target.gpus.length,
    'gpu-archs': target.archs.join(';'),
    cluster: cluster.kind,
    'cluster-hosts': JSON.stringify(cluster.hosts),
    environment: JSON.stringify(describeEnvironment(environment)),
  }
}
