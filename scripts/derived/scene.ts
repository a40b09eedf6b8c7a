import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'

/** A shell script that sets a folder up, and a command line whose real output is shown. */
export interface Scene {
  setup?: string
  command: string
}

const HELPERS = `
cmake-rig() { "$NODE" "$CLI" "$@"; }
table() { printf '%s\\n' "$@" > testslist.csv; }
plain() { table "$@"; echo 'include(testslist.cmake)' > CMakeLists.txt; }
paddle() { table name,os,arch,timeout,run_type,launcher,num_port,run_serial,envs,conditions "$@"; }
program() { mkdir -p bin; printf '#!/bin/sh\\n%s\\n' "$2" > "bin/$1"; chmod +x "bin/$1"; }
commit() { git init && git add --all && git -c user.name=a -c user.email=a@example.invalid commit --message a; }
configure() {
  printf 'cmake_minimum_required(VERSION 3.20)\\nproject(p NONE)\\nenable_testing()\\ninclude(testslist.cmake)\\n' > CMakeLists.txt
  cmake-rig generate && cmake -B build
}
program nvidia-smi 'exit 6'
program rocminfo 'echo Agent 1'
PATH=$PWD/bin:$PATH
`

/** Runs the built command line in a new folder, which the output calls /project. */
export function play({ setup = '', command }: Scene): string {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'scene-')))
  const env = {
    PATH: process.env.PATH,
    // With fixed dates, a commit has the same id on every run.
    GIT_AUTHOR_DATE: '2020-01-01T00:00:00Z',
    GIT_COMMITTER_DATE: '2020-01-01T00:00:00Z',
    NODE: process.execPath,
    CLI: path.resolve('dist/cli/index.js'),
  }
  const script = `${HELPERS}\n{ :\n${setup}\n} > /dev/null 2>&1\n${command} 2>&1`
  const { stdout } = spawnSync('bash', ['-c', script], { cwd: folder, env, encoding: 'utf8' })
  fs.rmSync(folder, { recursive: true })
  return stdout.replaceAll(folder, '/project')
}
