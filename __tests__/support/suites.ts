// Test suites for the test command to run, on stand-in GPUs.
import path from 'node:path'
import { describe } from '@jest/globals'
import { readJunit } from '../../src/run/results/junit-reader.js'
import { Folder } from './folder.js'
import { needing, tool } from './programs.js'
import { answerAsNvidiaSmi } from '../../scripts/stand-in-gpus.js'

export const TEST_FILE = 'build/CTestTestfile.cmake'
export const REPORT = 'build/junit/shard-1-of-1.xml'

/** Debian 12 has CMake 3.25. */
export const EVERY_CMAKE = ['cmake-3.20', 'system', 'cmake-4']
export const cmakeOf = (version) =>
  version === 'system' ? '/usr/bin/cmake' : tool(version, 'cmake')

/** Declares tests for the oldest and the newest CMake. `body` gets `test` and the version. */
export function forEachCMake(body, versions = ['cmake-3.20', 'cmake-4']) {
  describe.each(versions)('under %s', (version) => {
    body(needing(cmakeOf(version)), version)
  })
}

// The program of a test: `probe NAME [SHELL CODE]`. It logs its start, its variables and its end.
// `meet N` waits until N tests have started, so it shows that tests overlap without using a clock.
const probeScript = (log) => `#!/bin/sh
PATH=/usr/bin:/bin
log='${log}' name=$1
meet() {
  for try in $(seq 400); do [ "$(grep -c ^start "$log")" -lt "$1" ] || return 0; sleep 0.05; done
  exit 99
}
first_time() { mkdir "$log.$name" 2> /dev/null; }
finish() { echo "end|$name" >> "$log"; trap - EXIT; }
groups="$CTEST_RESOURCE_GROUP_COUNT $CTEST_RESOURCE_GROUP_0 $CTEST_RESOURCE_GROUP_0_GPUS$CTEST_RESOURCE_GROUP_0_CUDAGPU $CTEST_RESOURCE_GROUP_1_CUDAGPU"
echo "start|$name|\${CUDA_VISIBLE_DEVICES-all}|$HIP_VISIBLE_DEVICES|$ROCR_VISIBLE_DEVICES|$MASTER_PORT|$groups" >> "$log"
trap finish EXIT
eval "$2"
`

export const bracketed = (text) => `[==[${text}]==]`

/** The lines of a CTestTestfile.cmake for a test with any command. */
export function addTest(name, command, properties = {}) {
  const pairs = Object.entries(properties).map(([key, value]) => `${key} ${bracketed(value)}`)
  return `add_test(${[name, ...command].map(bracketed).join(' ')})
set_tests_properties(${bracketed(name)} PROPERTIES ${pairs.join(' ')})\n`
}

/** The same for a test that runs shell code in the probe. */
export const probe = (name, code = '', properties = {}) =>
  addTest(name, ['probe', name, code], properties)

export const probes = (names, code, properties) =>
  [...names].map((name) => probe(name, code, properties)).join('')

export const numbered = (prefix, count) => Array.from({ length: count }, (_, n) => `${prefix}${n}`)

/** A cmake-rig.yml with these rules of test-gpus. */
export const rules = (...list) => ({ 'cmake-rig.yml': JSON.stringify({ 'test-gpus': list }) })

/** A project whose build folder is written by hand, which is quicker than to configure one. */
export class Suite extends Folder {
  constructor(tests, { gpus = 0, version = undefined, files = {} } = {}) {
    super({ [TEST_FILE]: [tests].flat().join(''), log: '', ...files })
    this.write({ 'bin/probe': probeScript(this.at('log')) })
    const cmake = version ? [path.dirname(cmakeOf(version))] : []
    this.env.PATH = [this.at('bin'), ...cmake, this.env.PATH].join(':')
    const listing = gpus > 0 ? answerAsNvidiaSmi(gpus) : 'echo "No devices were found"; exit 6'
    this.write({ 'bin/nvidia-smi': `#!/bin/sh\n${listing}\n` })
  }

  /** Makes the build folder from the project's CMakeLists.txt instead. */
  configure(...args) {
    this.remove(TEST_FILE).must('cmake', ['-S', '.', '-B', 'build', ...args])
    return this
  }

  /** The probes that have started since the last call. `beside` has those that were running then. */
  takeStarts() {
    const [starts, running] = [[], new Map()]
    for (const line of this.read('log').split('\n').filter(Boolean)) {
      const [event, name, cuda, hip, rocr, port, groups] = line.split('|')
      if (event === 'end') running.delete(name)
      else {
        const beside = [...running.values()]
        starts.push({ name, cuda, hip, rocr, port, groups: groups.trim(), beside })
        running.set(name, { name, cuda })
      }
    }
    this.write({ log: '' })
    return starts
  }

  /** Runs the test command. The result is its JSON report, with the probes that ran. */
  async test(...args) {
    const report = await this.report('test', ...args)
    const starts = this.takeStarts()
    return {
      ...report,
      starts,
      ran: starts.map(({ name }) => name),
      seen: Object.fromEntries(starts.map((start) => [start.name, start])),
      codes: report.diagnostics.map(({ code }) => code),
    }
  }

  async results(file = REPORT) {
    const results = []
    await readJunit(this.at(file), (result) => results.push(result))
    return results
  }

  /** Each result in a JUnit file as "outcome name", sorted. */
  async verdicts(file = REPORT) {
    return (await this.results(file)).map(({ outcome, name }) => `${outcome} ${name}`).sort()
  }

  /** The same from the closing lists of plain CTest. */
  underPlainCTest(...args) {
    const { status, stdout, output } = this.run('ctest', ['--test-dir', 'build', ...args])
    const numbersUnder = (title) => {
      // A label in these lists may have line breaks.
      const list = stdout.split(/^The following tests /m).find((each) => each.startsWith(title))
      return list?.match(/(?<=^\t *)\d+(?= - )/gm) ?? []
    }
    // When every test is disabled, CTest prints no lists.
    const disabled = stdout.match(/(?<=^[\d /]+Test +#)\d+(?=: .*Not Run \(Disabled\))/gm) ?? []
    const [failed, skipped] = [
      numbersUnder('FAILED'),
      [...numbersUnder('did not run'), ...disabled],
    ]
    // With --repeat, a test starts several times.
    const starts = stdout.matchAll(/^ +Start +(\d+): (.*)$/gm)
    const names = new Map(Array.from(starts, ([, number, name]) => [number, name]))
    const verdicts = Array.from(names, ([number, name]) => {
      if (failed.includes(number)) return `failed ${name}`
      return `${skipped.includes(number) ? 'skipped' : 'passed'} ${name}`
    })
    const ran = this.takeStarts().map(({ name }) => name)
    return { status, output, ran, verdicts: verdicts.sort() }
  }
}

export const mostAtOnce = (starts) => Math.max(...starts.map(({ beside }) => beside.length + 1))

/** The GPUs that a probe saw, on a runner that has so many. */
export function gpusOf({ cuda }, gpus) {
  if (cuda === 'all') return numbered('', gpus)
  return cuda === '-1' || cuda === '' ? [] : cuda.split(',').map((id) => id.replace('GPU-', ''))
}

/** The largest sum of shares that one GPU had at one time. */
export function highestLoad(starts, gpus, shareOf) {
  const loads = starts.flatMap((start) =>
    gpusOf(start, gpus).map((gpu) =>
      [start, ...start.beside]
        .filter((each) => gpusOf(each, gpus).includes(gpu))
        .reduce((sum, { name }) => sum + shareOf(name), 0),
    ),
  )
  return Math.max(0, ...loads)
}
