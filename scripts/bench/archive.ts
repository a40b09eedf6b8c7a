import fs from 'node:fs'
import path from 'node:path'
import {
  action,
  commandLine,
  newFolder,
  once,
  peakMemory,
  printHeader,
  printRow,
  write,
  type Flags,
  type Job,
} from './measure.js'

const MEGABYTES = [100, 1000]
const SMALL_FILES_PER_MEGABYTE = 5

/** Copies of Node stand in for test programs, as they compress like real machine code. */
function makeBuild(megabytes: number): string {
  const cwd = newFolder({
    'CMakeLists.txt':
      'cmake_minimum_required(VERSION 3.20)\nproject(bench NONE)\nenable_testing()\nadd_test(NAME t COMMAND true)\n',
  })
  once({ program: 'cmake', args: ['-B', 'build'], cwd })
  const bytes = megabytes * 1e6
  const program = fs.readFileSync(process.execPath)
  for (let done = 0; done < bytes; done += program.length) {
    fs.writeFileSync(path.join(cwd, `build/test_${done}`), program.subarray(0, bytes - done))
  }
  for (let index = 0; index < megabytes * SMALL_FILES_PER_MEGABYTE; index++) {
    write(cwd, { [`build/data/${index % 50}/${index}.txt`]: `${cwd}/${index}\n`.repeat(50) })
  }
  return cwd
}

/** Each job runs for seconds, so one run is enough. */
function compare(label: string[], [own, inAction]: [Job, Job], tar: Job): void {
  printRow([...label, once(own), once(inAction), peakMemory(own), once(tar)])
}

function throughBoth(cwd: string, task: string, flags: Flags, reset?: () => void): [Job, Job] {
  return [
    { ...commandLine(cwd, task, flags), reset },
    { ...action(cwd, task, flags), reset },
  ]
}

export function benchArchive(): void {
  printHeader(`A build with ${SMALL_FILES_PER_MEGABYTE} small files for each MB`, [
    'Step',
    'MB',
    'Command line, ms',
    'Action, ms',
    'Peak MiB',
    '`tar` with `gzip -1`, ms',
  ])
  for (const megabytes of MEGABYTES) {
    const [builder, runner, plain] = [makeBuild(megabytes), newFolder(), newFolder()]
    const [archive, theirs] = [path.join(builder, 'own.tar.gz'), path.join(builder, 'tar.tar.gz')]
    compare(['Pack', String(megabytes)], throughBoth(builder, 'pack', { archive }), {
      program: 'tar',
      args: ['--use-compress-program=gzip -1', '-cf', theirs, 'build'],
      cwd: builder,
    })
    const removeBuild = (): void => {
      fs.rmSync(path.join(runner, 'build'), { recursive: true, force: true })
    }
    compare(
      ['Unpack at another path, and run one test', String(megabytes)],
      throughBoth(runner, 'test', { archive, 'gpu-vendor': 'none' }, removeBuild),
      { program: 'tar', args: ['-xzf', theirs], cwd: plain },
    )
    for (const folder of [builder, runner, plain]) fs.rmSync(folder, { recursive: true })
  }
}
