// Times whole processes, as a user waits for them.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'

export interface Job {
  program: string
  args: string[]
  cwd: string
  env?: Record<string, string>
  /** The exit status that shows that the job did what is being timed. */
  status?: number
  /** Puts the files back before each run, untimed. */
  reset?: () => void
}

/** The system's own, since a version manager's shim on PATH would slow the peers unfairly. */
export const PYTHON = '/usr/bin/python3'

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'cmake-rig-bench-')))
process.on('exit', () => {
  fs.rmSync(scratch, { recursive: true, force: true })
})

export function write(folder: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true })
    fs.writeFileSync(path.join(folder, name), text, { mode: text.startsWith('#!') ? 0o755 : 0o644 })
  }
}

export function newFolder(files: Record<string, string> = {}): string {
  const folder = fs.mkdtempSync(path.join(scratch, 'tree-'))
  write(folder, files)
  return folder
}

export type Flags = Record<string, string>

export function commandLine(cwd: string, command: string, flags: Flags = {}): Job {
  const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`)
  return {
    program: process.execPath,
    args: [path.resolve('dist/cli/index.js'), command, ...args],
    cwd,
  }
}

export function action(cwd: string, tasks: string, inputs: Flags = {}): Job {
  const names = ['ENV', 'OUTPUT', 'PATH', 'STEP_SUMMARY']
  const temporary = newFolder(Object.fromEntries(names.map((name) => [name, ''])))
  const env = Object.fromEntries([
    ['RUNNER_TEMP', temporary],
    ...names.map((name) => [`GITHUB_${name}`, path.join(temporary, name)]),
    ...Object.entries({ tasks, ...inputs }).map(([name, value]) => [
      `INPUT_${name.toUpperCase()}`,
      value,
    ]),
  ]) as Flags
  return { program: process.execPath, args: [path.resolve('dist/action/index.js')], cwd, env }
}

/** Milliseconds for one run. */
export function once({ program, args, cwd, env, status = 0, reset }: Job): number {
  reset?.()
  const start = performance.now()
  const result = spawnSync(program, args, {
    cwd,
    env: { PATH: process.env.PATH, ...env },
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  })
  const elapsed = performance.now() - start
  if (result.status !== status) {
    throw new Error(
      `${args.join(' ')} ended with ${result.status ?? 'a signal'}:\n${(result.stdout + result.stderr).slice(-2000)}`,
    )
  }
  return elapsed
}

/** The jobs take turns, so that a busy moment hits them all. The first round only warms up. */
export function medians(jobs: readonly Job[]): number[] {
  const slowest = Math.max(...jobs.map(once))
  const rounds = Array.from({ length: slowest > 1000 ? 3 : 9 }, () => jobs.map(once))
  return jobs.map(
    (_, index) =>
      rounds.map((round) => round[index] ?? NaN).sort((a, b) => a - b)[rounds.length >> 1] ?? NaN,
  )
}

/** The peak resident memory of a Node job in MiB, from a run of its own. */
export function peakMemory(job: Job): number {
  const folder = newFolder({
    'peak.cjs':
      "process.on('exit', () => require('fs').writeFileSync(`${__dirname}/peak`, `${process.resourceUsage().maxRSS}`))",
  })
  const words = [job.program, '--require', path.join(folder, 'peak.cjs'), ...job.args]
  // A process inherits its parent's peak, so a small shell stands between.
  once({ ...job, program: 'sh', args: ['-c', '"$@"; exit', 'sh', ...words] })
  return Number(fs.readFileSync(path.join(folder, 'peak'), 'utf8')) / 1024
}

export function printRow(cells: readonly (string | number)[]): void {
  console.log(
    `| ${cells.map((cell) => (typeof cell === 'number' ? cell.toFixed(0) : cell)).join(' | ')} |`,
  )
}

export function printHeader(title: string, columns: readonly string[]): void {
  console.log(`\n### ${title}\n`)
  printRow(columns)
  printRow(columns.map(() => '---'))
}

/** Random numbers from 0 to 1 that are the same on every run (Park and Miller's generator). */
export function seededRandom(): () => number {
  let state = 20270102
  return () => (state = (state * 48271) % 2147483647) / 2147483647
}
