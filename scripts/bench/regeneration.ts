import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import {
  action,
  commandLine,
  medians,
  newFolder,
  once,
  peakMemory,
  printHeader,
  printRow,
  PYTHON,
  seededRandom,
  write,
  type Job,
} from './measure.js'

/** The dialect that every version of the peer's script can be compared on. */
const FLAGS = { dialect: 'paddle-2022' }
const HEADER = 'name,os,arch,timeout,run_type,launcher,num_port,run_serial,envs,conditions\n'
const COMMIT =
  'git init -q; git add -A; git -c user.name=bench -c user.email=bench@example.invalid commit -qm start'
const FIRST_TABLE = 'group0/testslist.csv'
const ROWS_IN_A_SMALL_TABLE = 50
/** With more, Paddle's script runs out of ports when it is run again. */
const MOST_SHELL_ROWS = 400
/** cmake-format needs minutes for the largest tables. */
const MOST_FORMATTED_ROWS = 1500

type Files = Record<string, string>
type Peer = Pick<Job, 'program' | 'args'>

/** Rows as varied as Paddle's. The result is the tables, and the files that they name. */
function paddleTables(count: number, rowsEach: number): { tables: Files; others: Files } {
  const random = seededRandom()
  const pick = (...choices: string[]): string =>
    choices[Math.floor(random() * choices.length)] ?? ''
  const [tables, others]: [Files, Files] = [{}, { 'CMakeLists.txt': '' }]
  for (let index = 0; index < count; index++) {
    const folder = `group${Math.floor(index / rowsEach)}`
    const name = `test_${pick('collective', 'fleet_hybrid_meta', 'dgc', 'auto_parallel_reshard')}_${index}`
    const isShell = random() < Math.min(0.4, MOST_SHELL_ROWS / count / 1.2)
    const cells = [
      ...[
        name,
        pick('', 'linux', 'LINUX;WIN32'),
        pick('', 'GPU', 'gpu;rocm', 'GPU;XPU'),
        10 + Math.floor(random() * 900),
      ],
      ...[
        pick('DIST', 'EXCLUSIVE:NIGHTLY'),
        isShell ? 'dist_test.sh' : 'test_runner.py',
        '2',
        pick('', '', '1'),
      ],
      ...[
        `http_proxy=;https_proxy=;PYTHONPATH=..${pick('', '', `;FLAGS_seed=${index % 97}`)}`,
        pick('', '', '', 'WITH_NCCL', 'WITH_NCCL OR WITH_RCCL;WITH_DGC'),
      ],
    ]
    tables[`${folder}/testslist.csv`] =
      `${tables[`${folder}/testslist.csv`] ?? HEADER}${cells.join()}\n`
    Object.assign(others, {
      [`${folder}/${name}.py`]: '',
      [`${folder}/dist_test.sh`]: '',
      [`${folder}/CMakeLists.txt`]: '',
    })
  }
  return { tables, others }
}

function mapValues(files: Files, change: (text: string) => string): Files {
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [name, change(text)]))
}

function timeTask(
  label: string[],
  task: string,
  cwd: string,
  flags: Files,
  extras: Partial<Job>,
  peer?: Job,
): void {
  const own = { ...commandLine(cwd, task, flags), ...extras }
  const others = [task === 'import' ? undefined : { ...action(cwd, task, flags), ...extras }, peer]
  const [time = NaN, ...rest] = medians([own, ...others.filter((job) => job !== undefined)])
  const [inAction, theirs] = others.map((job) => job && rest.shift())
  printRow([
    ...label,
    time,
    inAction ?? '',
    peakMemory(own),
    theirs ? (time / theirs).toFixed(2) : '',
  ])
}

const COLUMNS = ['Command line, ms', 'Action, ms', 'Peak MiB', "Of the peer's time"]

/** Paddle's script on the whole tree, and as its hooks run it: on one table, then cmake-format. */
function peersFor(script: string | undefined): { script?: Peer; withFormatter?: Peer } {
  if (script === undefined) return {}
  const hooks = `"$@" -f ${FIRST_TABLE} && cmake-format -i group0/CMakeLists.txt`
  const hasFormatter = spawnSync('cmake-format', ['--version']).status === 0
  return {
    script: { program: PYTHON, args: [script, '-d', '.'] },
    withFormatter: hasFormatter
      ? { program: 'sh', args: ['-c', hooks, 'sh', PYTHON, script] }
      : undefined,
  }
}

export function benchTables(sizes: readonly number[], peerScript: string | undefined): void {
  const peers = peersFor(peerScript)
  printHeader('Paddle tables', ['Task', 'Rows', 'Tables', ...COLUMNS])
  for (const count of sizes) {
    for (const rowsEach of [ROWS_IN_A_SMALL_TABLE, count]) {
      const { tables, others } = paddleTables(count, rowsEach)
      const cwd = newFolder({ ...tables, ...others })
      once(commandLine(cwd, 'generate', FLAGS))
      once({ program: 'sh', args: ['-ec', COMMIT], cwd })
      const names = Object.keys(tables).map((name) =>
        name.replace('testslist.csv', 'CMakeLists.txt'),
      )
      const outputs = Object.fromEntries(
        names.map((name) => [name, fs.readFileSync(path.join(cwd, name), 'utf8')]),
      )
      const drifted = mapValues(outputs, (text) => text.replaceAll('TIMEOUT "', 'TIMEOUT "1'))
      const time = (label: string, task: string, state: Files, status = 0, peer?: Peer): void => {
        const reset = (): void => {
          write(cwd, { ...tables, ...state })
          // Each run starts as in a fresh clone.
          fs.rmSync(path.join(cwd, '.git/cmake-rig-notes'), { recursive: true, force: true })
        }
        const cells = [label, String(count), String(names.length)]
        const flags = task === 'generate' && state === drifted ? { ...FLAGS, force: 'true' } : FLAGS
        timeTask(cells, task, cwd, flags, { reset, status }, peer && { ...peer, cwd, reset })
      }
      // The line breaks move as cmake-format would move them.
      const formatted = mapValues(outputs, (text) =>
        text
          .replace(/\n +(MODULES|ENVS|TIMEOUT "|RUN_SERIAL)/g, ' $1')
          .replace(/ENVS "/g, 'ENVS\n    "'),
      )
      const edited = {
        ...outputs,
        ...mapValues(tables, (text) => text.replace(/\d(?=,(?:DIST|EXCLUSIVE))/g, '$&0')),
      }
      const grown = {
        ...outputs,
        [FIRST_TABLE]: `${tables[FIRST_TABLE] ?? ''}test_new,,,120,DIST,test_runner.py,2,,PYTHONPATH=..,\n`,
        'group0/test_new.py': '',
      }
      const formatting = rowsEach <= MOST_FORMATTED_ROWS ? peers.withFormatter : undefined
      time('check, clean', 'check', outputs, 0, peers.script)
      time('check, formatted', 'check', formatted, 0, peers.script)
      time('check, all drifted', 'check', drifted, 1)
      time('generate, all drifted', 'generate', drifted, 0, peers.script)
      time('generate, all rows edited', 'generate', edited, 0, peers.script)
      time('import, all drifted', 'import', drifted)
      time('generate, one new row', 'generate', grown, 0, formatting)
      fs.rmSync(cwd, { recursive: true })
    }
  }
}

export function benchManifests(sizes: readonly number[]): void {
  printHeader('Manifests', ['Task', 'Rules', ...COLUMNS])
  for (const count of sizes) {
    const rule = (index: number): string =>
      `  - iree_bytecode_module: { name: m${index}, src: m${index}.mlir, module_file_name: m${index}.vmfb, flags: [--level=${index % 4}] }\n`
    const cwd = newFolder({
      'models.rules.yml': `rules:\n${Array.from({ length: count }, (_, index) => rule(index)).join('')}`,
    })
    const reset = (): void => {
      write(cwd, { 'models.cmake': '' })
    }
    timeTask(['generate', String(count)], 'generate', cwd, {}, { reset })
    timeTask(['check', String(count)], 'check', cwd, {}, {})
  }
}
