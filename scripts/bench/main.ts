// npm run bench -- [--only gpus|googletest|build|archive|shards|tables|manifests|env] [--sizes 1500,15000] [gen_ut_cmakelists.py]
import os from 'node:os'
import path from 'node:path'
import { parseArgs } from 'node:util'
import { benchArchive } from './archive.js'
import { benchEnvironment } from './environment.js'
import { benchGoogleTest } from './googletest.js'
import { benchBuildOnce, benchScheduling } from './gpu-time.js'
import { benchManifests, benchTables } from './regeneration.js'
import { benchShards } from './shards.js'

const { values, positionals } = parseArgs({
  options: {
    only: { type: 'string' },
    sizes: { type: 'string', default: '1500,15000' },
  },
  allowPositionals: true,
})
const sizes = values.sizes.split(',').map(Number)
const [peer] = positionals.map((script) => path.resolve(script))
const wants = (part: string): boolean => (values.only ?? part) === part

console.log(
  `Node ${process.version}, ${os.availableParallelism()} cores of ${os.cpus()[0]?.model ?? 'an unknown processor'}`,
)
if (wants('gpus')) benchScheduling()
if (wants('googletest')) benchGoogleTest()
if (wants('build')) benchBuildOnce()
if (wants('archive')) benchArchive()
if (wants('tables')) benchTables(sizes, peer)
if (wants('manifests')) benchManifests(sizes)
if (wants('env')) benchEnvironment()
if (wants('shards')) benchShards()
