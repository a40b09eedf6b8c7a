#!/usr/bin/env node
// Starts the bundle from V8's code cache. Compiling is half of what a small run does, and Node 20
// has no `module.enableCompileCache`. This file is built on its own, and imports nothing of ours.
import fs from 'node:fs'
import path from 'node:path'
import vm from 'node:vm'

/** A digest of the bundle, which the build writes here. V8 itself compares only the length. */
declare const BUNDLE_DIGEST: string

type ModuleFunction = (require: NodeJS.Require, module: unknown, folder: string) => void

/** The cache is code, so it is used only in a folder that is this user's and nobody else's. */
function cacheFile(): string | undefined {
  const user = process.getuid?.()
  if (user === undefined) return undefined
  const folder = path.join(process.env.TMPDIR || '/tmp', `cmake-rig-code-${user}`)
  if (!fs.existsSync(folder)) fs.mkdirSync(folder, { mode: 0o700 })
  const stats = fs.lstatSync(folder)
  const isPrivate = stats.isDirectory() && stats.uid === user && (stats.mode & 0o077) === 0
  // Each command runs other functions, so each has a cache of its own.
  const command = /^-?[a-z]{1,10}$/.exec(process.argv[2] ?? '')?.[0] ?? ''
  const name = [BUNDLE_DIGEST, process.version, process.arch, command].join('-')
  return isPrivate ? path.join(folder, name) : undefined
}

/** Without the cache a run is only slower, so nothing about it is an error. */
function optionally<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}

const filename = path.join(__dirname, 'main.js')
const cache = optionally(cacheFile)
const cachedData = cache === undefined ? undefined : optionally(() => fs.readFileSync(cache))
const source = `(function (require, module, __dirname) {${fs.readFileSync(filename, 'utf8')}\n})`
const script = new vm.Script(source, { filename, cachedData })

if (cache !== undefined && script.cachedDataRejected !== false) {
  // At the end, so that the cache has every function that ran.
  process.on('exit', () => {
    optionally(() => {
      fs.writeFileSync(`${cache}.${process.pid}`, script.createCachedData())
      fs.renameSync(`${cache}.${process.pid}`, cache)
    })
  })
}

const load = script.runInThisContext() as ModuleFunction
load(require, module, __dirname)
