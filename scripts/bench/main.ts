// npm run bench -- [--only tables|manifests|env|shards] [--sizes 150,1500] [gen_ut_cmakelists.py]
import os from 'node:os'
import path from 'node:path'
import { parseArgs } from 'node:util'
import { benchEnvironment } from './environment.js'
import { benchManifests, benchTables } from './regeneration.js'
import { benchShards } from './shards.js'

const { values, positionals } = parseArgs({
  options: {
    only: { type: 'string' },
    sizes: { type: 'string', default: '150,1500,10000,100000' },
  },
  allowPositionals: true,
})
const sizes = values.sizes.split(',').map(Number)
const [peer] = positionals.map((script) => path.resolve(script))
const wants = (part: string): boolean => (values.only ?? part) === part

console.log(
  `Node ${process.version}, ${os.availableParallelism()} cores of ${os.cpus()[0]?.model ?? 'an unknown processor'}`,
)
if (wants('tables')) benchTables(sizes, peer)
if (wants('manifests')) benchManifests(sizes)
if (wants('env')) benchEnvironment()
if (wants('shards')) benchShards(sizes)
