import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { test } from '@jest/globals'

export const ROOT = path.resolve(import.meta.dirname, '../..')
export const CLI = path.join(ROOT, 'dist/cli/index.js')
export const ACTION = path.join(ROOT, 'dist/action/index.js')
export const SYSTEM_PYTHON = '/usr/bin/python3'

/** How many cases a property test tries. */
export const runs = (usual) => ({ numRuns: usual * Number(process.env.RUNS ?? 1) })

/** A program that .ci/install takes from conda-forge. */
export const tool = (environment, name) =>
  path.join(process.env.CMAKE_RIG_TOOLS ?? '/opt/cmake-rig-tools', environment, 'bin', name)

export const succeeds = (program, ...args) => spawnSync(program, args).status === 0

const isInstalled = (program) =>
  path.isAbsolute(program) ? fs.existsSync(program) : succeeds('sh', '-c', `command -v ${program}`)

/** `test`, or a skipped test that says what is lacking. A need is a program, or [what, isMet]. */
export function needing(...needs) {
  const lacking = needs
    .filter((need) => !(Array.isArray(need) ? need[1] : isInstalled(need)))
    .map((need) => [need].flat()[0])
  if (lacking.length === 0) return test
  const reason = `needs ${lacking.join(', ')}`
  if (process.env.CMAKE_RIG_NO_SKIPS) throw new Error(`A test ${reason}`)
  const skip = (name, body) => test.skip(`${name} (${reason})`, body)
  return Object.assign(skip, {
    each: (cases) => (name, body) => test.skip.each(cases)(`${name} (${reason})`, body),
  })
}
