import type { PlannedTest } from '../../src/run/schedule/needs.js'
import { splitIntoShards } from '../../src/run/schedule/shards.js'
import {
  action,
  commandLine,
  medians,
  newFolder,
  once,
  peakMemory,
  printHeader,
  printRow,
  seededRandom,
  type Job,
} from './measure.js'
import { answerAsNvidiaSmi } from '../stand-in-gpus.js'

const SHARDS = 8

/** Seconds with a long tail: log-normal, with a median of 10. */
function durations(count: number): number[] {
  const random = seededRandom()
  const normal = (): number => Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random())
  return Array.from({ length: count }, () => 10 * Math.exp(1.5 * normal()))
}

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0)

function benchBalance(): void {
  printHeader(`The slowest of ${SHARDS} shards of 1000 tests`, [
    'Split',
    'Seconds',
    'Over the lower bound',
  ])
  const seconds = durations(1000)
  const tests = seconds.map((_, index): PlannedTest => ({
    id: String(index),
    tests: [],
    need: 1,
    source: 'row',
  }))
  const weigh = ({ id }: PlannedTest): number => seconds[Number(id)] ?? 0
  const bound = Math.max(sum(seconds) / SHARDS, ...seconds)
  const splits = {
    'cmake-rig, by timings': splitIntoShards(
      tests.map((test) => [test]),
      SHARDS,
      weigh,
    ),
    '`ctest -I i,,n`': Array.from({ length: SHARDS }, (_, shard) =>
      tests.filter((_, index) => index % SHARDS === shard),
    ),
  }
  for (const [label, shards] of Object.entries(splits)) {
    const slowest = Math.max(...shards.map((shard) => sum(shard.map(weigh))))
    printRow([label, slowest, `${(100 * (slowest / bound - 1)).toFixed(3)}%`])
  }
}

function benchPlanning(sizes: readonly number[]): void {
  printHeader('Shard planning', [
    'Tests',
    'Command line, ms',
    'Action, ms',
    'Peak MiB',
    "CTest's own listing, ms",
  ])
  for (const count of sizes) {
    // The first test outweighs all the others, so it is all that the first shard runs.
    const cases = durations(count).map(
      (time, index) => `<testcase name="t${index}" time="${index === 0 ? 1e9 : time}"/>\n`,
    )
    const cwd = newFolder({
      'build/CTestTestfile.cmake': cases
        .map((_, index) => `add_test(t${index} /bin/true)\n`)
        .join(''),
      'timings.xml': `<testsuite>\n${cases.join('')}</testsuite>`,
    })
    const flags = { shard: `1/${SHARDS}`, timings: 'timings.xml', 'gpu-vendor': 'none' }
    const own = commandLine(cwd, 'test', flags)
    const listing = { program: 'ctest', args: ['--test-dir', 'build', '--show-only=json-v1'], cwd }
    const [time = NaN, inAction = NaN, theirs = NaN] = medians([
      own,
      action(cwd, 'test', flags),
      listing,
    ])
    printRow([String(count), time, inAction, peakMemory(own), theirs])
  }
}

function benchRunning(sizes: readonly number[]): void {
  printHeader('Tests that do nothing', [
    'Task',
    'Tests',
    'Command line, ms',
    'Action, ms',
    'Peak MiB',
    'Plain CTest, ms',
  ])
  for (const count of sizes) {
    const cwd = newFolder({
      'build/CTestTestfile.cmake': Array.from(
        { length: count },
        (_, index) => `add_test(t${index} /bin/true)\n`,
      ).join(''),
      'bin/nvidia-smi': `#!/bin/sh\n${answerAsNvidiaSmi(2)}\n`,
    })
    const withGpus = (job: Job): Job => ({
      ...job,
      env: { ...job.env, PATH: `${cwd}/bin:${process.env.PATH ?? ''}` },
    })
    const plain = once({ program: 'ctest', args: ['--test-dir', 'build', '-j', '2'], cwd })
    for (const [task, flags] of Object.entries<Record<string, string>>({
      test: { 'gpus-per-test': '1' },
      report: {},
    })) {
      const [own, inAction] = [
        withGpus(commandLine(cwd, task, flags)),
        withGpus(action(cwd, task, flags)),
      ]
      printRow([
        task,
        String(count),
        once(own),
        once(inAction),
        peakMemory(own),
        task === 'test' ? plain : '',
      ])
    }
  }
}

export function benchShards(): void {
  benchBalance()
  benchPlanning([1000, 10_000])
  benchRunning([500, 5000])
}
