import fs from 'node:fs'
import path from 'node:path'
import {
  commandLine,
  newFolder,
  once,
  peakMemory,
  printHeader,
  printRow,
  write,
  type Job,
} from './measure.js'

const BUILD_BYTES = 1e9
const SMALL_FILES = 5000

/** Copies of Node stand in for test programs, as they compress like real machine code. */
function makeBuild(): string {
  const cwd = newFolder({
    'CMakeLists.txt':
      'cmake_minimum_required(VERSION 3.20)\nproject(bench NONE)\nenable_testing()\nadd_test(NAME t COMMAND true)\n',
  })
  once({ program: 'cmake', args: ['-B', 'build'], cwd })
  const program = fs.readFileSync(process.execPath)
  for (let done = 0; done < BUILD_BYTES; done += program.length) {
    fs.writeFileSync(path.join(cwd, `build/test_${done}`), program.subarray(0, BUILD_BYTES - done))
  }
  for (let index = 0; index < SMALL_FILES; index++) {
    write(cwd, { [`build/data/${index % 50}/${index}.txt`]: `${cwd}/${index}\n`.repeat(50) })
  }
  return cwd
}

/** Each job runs for many seconds, so one run is enough. */
function compare(label: string, own: Job, theirs: Job): void {
  const [time, tarTime] = [once(own), once(theirs)]
  printRow([label, time, tarTime, (time / tarTime).toFixed(2), peakMemory(own)])
}

export function benchArchive(): void {
  printHeader(`A build of 1 GB with ${SMALL_FILES} small files`, [
    'Step',
    'cmake-rig, ms',
    '`tar` with `gzip -1`, ms',
    'Times as long',
    'Peak MiB',
  ])
  const [builder, runner, plain] = [makeBuild(), newFolder(), newFolder()]
  const [archive, theirs] = [path.join(builder, 'own.tar.gz'), path.join(builder, 'tar.tar.gz')]
  compare('Pack', commandLine(builder, 'pack', { archive }), {
    program: 'tar',
    args: ['--use-compress-program=gzip -1', '-cf', theirs, 'build'],
    cwd: builder,
  })
  compare(
    'Unpack at another path, and run one test',
    commandLine(runner, 'test', { archive, 'gpu-vendor': 'none' }),
    { program: 'tar', args: ['-xzf', theirs], cwd: plain },
  )
  for (const folder of [builder, runner, plain]) fs.rmSync(folder, { recursive: true })
}
