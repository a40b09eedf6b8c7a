// How long GPU runners are held. The GPUs are stand-ins and the tests sleep, so this measures
// scheduling and building, and no GPU work.
import path from 'node:path'
import {
  commandLine,
  newFolder,
  once,
  printHeader,
  printRow,
  seededRandom,
  type Job,
} from './measure.js'
import { answerAsNvidiaSmi } from '../stand-in-gpus.js'

export const GPUS = 8
/** Shaped like Paddle's suite: many small tests, some for two GPUs, and a few for all. */
const KINDS = [
  { label: 'small', count: 300, gpus: 0.25, usualSeconds: 0.35 },
  { label: 'pair', count: 30, gpus: 2, usualSeconds: 0.5 },
  { label: 'whole', count: 5, gpus: GPUS, usualSeconds: 0.2 },
]
const RULES = 'test-gpus: [{ label: pair, gpus: 2 }, { label: whole, gpus: all }]\n'

const range = (count: number): number[] => [...Array(count).keys()]
const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0)

export function standInGpus(): Record<string, string> {
  const bin = newFolder({ 'nvidia-smi': `#!/bin/sh\n${answerAsNvidiaSmi(GPUS)}\n` })
  return { PATH: `${bin}:${process.env.PATH ?? ''}` }
}

export const shell = (cwd: string, script: string): Job => ({
  program: 'sh',
  args: ['-ec', script],
  cwd,
})

export function benchScheduling(): void {
  const random = seededRandom()
  const tests = KINDS.flatMap((kind) =>
    range(kind.count).map(() => {
      const spread = Math.exp(random() + random() + random() + random() + random() + random() - 3)
      return { ...kind, seconds: Number((kind.usualSeconds * spread).toFixed(2)), place: random() }
    }),
  ).sort((a, b) => a.place - b.place)
  const bound = (1000 * sum(tests.map(({ gpus, seconds }) => gpus * seconds))) / GPUS
  const testFile = tests.map(({ label, gpus, seconds }, index) => {
    const groups = `${Math.ceil(gpus)},gpus:${4 * Math.min(1, gpus)}`
    return `add_test(t${index} sleep ${seconds})\nset_tests_properties(t${index} PROPERTIES LABELS ${label} \${KEY} ${groups})\n`
  })
  const build = (key: string): string =>
    newFolder({
      'build/CTestTestfile.cmake': `set(KEY ${key})\n${testFile.join('')}`,
      'cmake-rig.yml': RULES,
      'spec.json': JSON.stringify({
        version: { major: 1, minor: 0 },
        local: [{ gpus: range(GPUS).map((id) => ({ id: String(id), slots: 4 })) }],
      }),
    })
  const phases = KINDS.map(({ label, gpus }) => {
    const stripes = GPUS / Math.ceil(gpus)
    const runs = range(stripes).map(
      (stripe) => `ctest -L ${label} -I ${stripe + 1},,${stripes} -j ${Math.ceil(1 / gpus)} &`,
    )
    return `${runs.join(' ')} wait`
  })
  const unedited = build('UNUSED')
  const rig = (flags: Record<string, string>): Job => ({
    ...commandLine(unedited, 'test', { 'gpus-per-test': '0.25', ...flags }),
    env: standInGpus(),
  })

  printHeader(
    `${tests.length} tests on ${GPUS} GPUs, with a lower bound of ${bound.toFixed(0)} ms`,
    ['Run by', 'ms', 'Times the bound'],
  )
  const ways = {
    '`ctest`, one test at a time (the sum of their times)':
      1000 * sum(tests.map(({ seconds }) => seconds)),
    "A phase for each kind, striped over the GPUs (Paddle's way)": once(
      shell(path.join(build('UNUSED'), 'build'), phases.join('; ')),
    ),
    "Resource groups written into the project (RAPIDS' way)": once(
      shell(
        build('RESOURCE_GROUPS'),
        'ctest --test-dir build -j 32 --resource-spec-file "$PWD/spec.json"',
      ),
    ),
    'cmake-rig, first run': once(rig({ 'junit-file': 'first.xml' })),
    'cmake-rig, with timings': once(rig({ timings: 'first.xml' })),
  }
  for (const [label, time] of Object.entries(ways)) {
    printRow([label, time, (time / bound).toFixed(2)])
  }
}

/** What the workflow's test jobs do, without the checkout and the download. It needs nvcc. */
export function benchBuildOnce(): void {
  const [programs, testsEach, shards] = [8, 8, 4]
  const kernel = (index: number): string =>
    `#include <unistd.h>\n__global__ void scale(float* x) { x[threadIdx.x] *= ${index}; }\nint main() { return usleep(500000); }\n`
  const sources = {
    'CMakeLists.txt': `cmake_minimum_required(VERSION 3.20)
project(bench CUDA)
enable_testing()
foreach(program RANGE ${programs - 1})
  add_executable(k\${program} k\${program}.cu)
  foreach(test RANGE 1 ${testsEach})
    add_test(NAME k\${program}_\${test} COMMAND k\${program})
  endforeach()
endforeach()
`,
    ...Object.fromEntries(range(programs).map((index) => [`k${index}.cu`, kernel(index)])),
  }
  const env = standInGpus()
  const compile = (cwd: string): number => {
    const job = commandLine(cwd, 'env', { 'gpu-archs': '90' })
    return once({
      ...job,
      args: [
        ...job.args,
        '--',
        'sh',
        '-ec',
        'cmake -C "$CMAKE_RIG_CACHE" -B build; cmake --build build --parallel',
      ],
    })
  }
  const test = (cwd: string, shard: number, flags: Record<string, string> = {}): number =>
    once({
      ...commandLine(cwd, 'test', {
        shard: `${shard + 1}/${shards}`,
        'gpus-per-test': '1',
        ...flags,
      }),
      env,
    })

  const eachBuilds = sum(
    range(shards).map((shard) => {
      const cwd = newFolder(sources)
      return compile(cwd) + test(cwd, shard)
    }),
  )
  const builder = newFolder(sources)
  const archive = path.join(builder, 'build.tar.gz')
  const offTheGpu = compile(builder) + once(commandLine(builder, 'pack', { archive }))
  const builtOnce = sum(range(shards).map((shard) => test(newFolder(sources), shard, { archive })))

  printHeader(`${programs} CUDA programs and ${programs * testsEach} tests in ${shards} shards`, [
    'Workflow',
    'GPU runners, ms',
    'Other runners, ms',
  ])
  printRow(['Each shard builds', eachBuilds, 0])
  printRow(['With `build-on`', builtOnce, offTheGpu])
}
