// A resolved environment for people and for programs. It leaves out the values that may be secret.
import { EDITED, RECORD_VARIABLE, type Export } from '../environment/exports.js'
import type { Environment } from '../environment/resolve.js'
import { counted, listed } from '../diagnostics/wording.js'
import { countBy } from '../collections/collections.js'
import type { Listing } from './report.js'

function reported({ exports }: Environment): Export[] {
  return exports.filter(({ name, source }) => name !== RECORD_VARIABLE && source !== EDITED)
}

/** The `environment` output: what was resolved, and where each value came from. */
export function describeEnvironment(environment: Environment): Record<string, unknown> {
  const { target, toolkits, cluster } = environment
  const { vendor, gpus, source, driver } = target
  const variables = reported(environment).map((each) => [
    each.name,
    { value: each.shown, source: each.source },
  ])
  return {
    gpu: {
      vendor: vendor?.name ?? 'none',
      count: gpus.length,
      archs: target.archs.join(';'),
      driver,
      devices: gpus.map(({ name, arch, uuid, memoryMiB }) => ({ name, arch, uuid, memoryMiB })),
      leftOut: target.leftOut.map(({ name, uuid, obstacle }) => ({ name, uuid, reason: obstacle })),
      source,
    },
    ...Object.fromEntries(
      [...toolkits].map(([{ toolkitName }, toolkit]) => [toolkitName.toLowerCase(), toolkit]),
    ),
    cluster,
    variables: Object.fromEntries(variables),
  }
}

export function environmentListings(environment: Environment): Listing[] {
  const { target, toolkits, cluster } = environment
  const gpus = [...countBy(target.gpus.map(({ name }) => name))].map(
    ([name, count]) => `${count} × ${name}`,
  )
  const hosts =
    cluster.hosts.length > 0
      ? `, ${counted(cluster.hosts.length, 'host')}: ${listed(cluster.hosts, 4)}`
      : ''
  const edited = environment.exports.filter(({ source }) => source === EDITED).length
  const rows = [
    ['GPUs', gpus.join(', ') || 'none', target.source ?? ''],
    ...[...toolkits].map(([{ toolkitName }, { version, root, source }]) => [
      toolkitName,
      `${version ?? 'unknown version'} in ${root}`,
      source,
    ]),
    ['Cluster', cluster.kind + hosts, ''],
    ...reported(environment).map(({ name, shown, source }) => [
      name,
      shown ?? '(not shown)',
      source,
    ]),
    ...(edited > 0 ? [[counted(edited, 'more variable'), '(not shown)', EDITED]] : []),
  ]
  return [{ title: 'Environment', columns: ['What', 'Value', 'From'], rows }]
}
