// A resolved environment for people and for programs. Only `printShell` shows every value.
import { forCMake, parseCudaArch, sortArchs } from '../environment/archs.js'
import { RECORD_VARIABLE, type Export } from '../environment/exports.js'
import type { Environment } from '../environment/resolve.js'
import { counted, listed } from '../diagnostics/wording.js'
import { countBy } from '../collections/collections.js'
import { shellQuote } from '../options/shell-words.js'
import type { Listing } from './report.js'

/** Such as `80;90` or `gfx90a;gfx942`. */
export function archList({ target }: Environment): string {
  const archs = target.archs.map((arch) => {
    const cuda = parseCudaArch(arch)
    return cuda ? forCMake(cuda) : arch
  })
  return sortArchs(archs).join(';')
}

function reported({ exports }: Environment): Export[] {
  return exports.filter(({ name }) => name !== RECORD_VARIABLE)
}

/** The `environment` output: what was resolved, and where each value came from. */
export function describeEnvironment(environment: Environment): Record<string, unknown> {
  const { target, cuda, rocm, cluster } = environment
  const { vendor, gpus, source, driver } = target
  const variables = reported(environment).map((each) => [
    each.name,
    { value: each.shown, source: each.source },
  ])
  return {
    gpu: {
      vendor,
      count: gpus.length,
      archs: archList(environment),
      driver,
      devices: gpus,
      source: vendor === 'none' ? undefined : source,
    },
    cuda,
    rocm,
    cluster,
    variables: Object.fromEntries(variables),
  }
}

export function environmentListings(environment: Environment): Listing[] {
  const { target, cuda, rocm, cluster } = environment
  const gpus = [...countBy(target.gpus.map(({ name }) => name))].map(
    ([name, count]) => `${count} × ${name}`,
  )
  const hosts =
    cluster.hosts.length > 0
      ? `, ${counted(cluster.hosts.length, 'host')}: ${listed(cluster.hosts, 4)}`
      : ''
  const toolkits = Object.entries({ CUDA: cuda, ROCm: rocm }).flatMap(([name, toolkit]) =>
    toolkit
      ? [[name, `${toolkit.version ?? 'unknown version'} in ${toolkit.root}`, toolkit.source]]
      : [],
  )
  const rows = [
    ['GPUs', gpus.join(', ') || 'none', gpus.length > 0 ? target.source : ''],
    ...toolkits,
    ['Cluster', cluster.kind + hosts, ''],
    ...reported(environment).map(({ name, shown, source }) => [
      name,
      shown ?? '(not shown)',
      source,
    ]),
  ]
  return [{ title: 'Environment', columns: ['What', 'Value', 'From'], rows }]
}

/** For `eval` in a POSIX shell. */
export function printShell({ exports, outdated }: Environment): string {
  return [
    ...outdated.map((name) => `unset ${shellQuote(name)}\n`),
    ...exports.map(({ name, value }) => `export ${name}=${shellQuote(value)}\n`),
  ].join('')
}
