import { spawn, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { main } from '../../src/cli/main.js'
import { callInProcess } from './in-process.js'

const made = []

export function removeFolders() {
  for (const folder of made.splice(0)) fs.rmSync(folder, { recursive: true, force: true })
}

const GIT_IDENTITY = [
  '-c',
  'user.name=test',
  '-c',
  'user.email=test@example.invalid',
  '-c',
  'commit.gpgsign=false',
]

/** A temporary folder, and the real programs run in it. */
export class Folder {
  path = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'rig-test-')))
  cache = `${this.path}-cache`
  /** Programs inherit nothing but these, so that the machine's GPU variables do not count. */
  env = {
    PATH: process.env.PATH,
    HOME: os.homedir(),
    XDG_CACHE_HOME: this.cache,
    CMAKE_RIG_LOCKS: `${this.path}-locks`,
  }

  constructor(files = {}) {
    made.push(this.path, this.cache, this.env.CMAKE_RIG_LOCKS)
    this.write(files)
  }

  at(...names) {
    return path.join(this.path, ...names)
  }

  write(files) {
    for (const [name, content] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(this.at(name)), { recursive: true })
      fs.writeFileSync(this.at(name), content)
      if (String(content).startsWith('#!')) fs.chmodSync(this.at(name), 0o755)
    }
    return this
  }

  read(name) {
    return fs.readFileSync(this.at(name), 'utf8')
  }

  has(name) {
    return fs.existsSync(this.at(name))
  }

  remove(name) {
    fs.rmSync(this.at(name), { recursive: true })
    return this
  }

  append(name, text) {
    return this.write({ [name]: this.read(name) + text })
  }

  replace(name, pattern, replacement) {
    const text = this.read(name).replace(pattern, replacement)
    if (text === this.read(name)) throw new Error(`${name} has no ${pattern}`)
    return this.write({ [name]: text })
  }

  /** Removes the notes of generate and import, as on another machine. */
  forget() {
    for (const folder of [this.cache, this.at('.git/cmake-rig-notes')])
      fs.rmSync(folder, { recursive: true, force: true })
    return this
  }

  /** Puts a shell script first on PATH. */
  withProgram(name, script) {
    const bin = new Folder({ [name]: `#!/bin/sh\n${script}\n` })
    this.env.PATH = `${bin.path}:${this.env.PATH}`
    return this
  }

  run(program, args = [], env = {}) {
    const options = {
      cwd: this.path,
      env: { ...this.env, ...env },
      encoding: 'utf8',
      maxBuffer: 2 ** 30,
    }
    const { status, signal, stdout, stderr } = spawnSync(program, args, options)
    return { status, signal, stdout, stderr, output: stdout + stderr }
  }

  /** As `run`, while this process goes on serving. */
  start(program, args = [], env = {}) {
    const child = spawn(program, args, { cwd: this.path, env: { ...this.env, ...env } })
    let output = ''
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text))
    const ended = new Promise((resolve) =>
      child.on('close', (status, signal) => resolve({ status, signal, output })),
    )
    return Object.assign(ended, { child })
  }

  /** The output of a program that has to succeed. */
  must(program, args = [], env = {}) {
    const { status, stdout, output } = this.run(program, args, env)
    if (status !== 0)
      throw new Error(`${program} ${args.join(' ')} ended with ${status}:\n${output}`)
    return stdout
  }

  git(...args) {
    return this.must('git', [...GIT_IDENTITY, ...args]).trim()
  }

  /** Commits everything, and returns the commit's id. */
  commit() {
    if (!this.has('.git')) this.git('init', '--quiet', '--initial-branch', 'main')
    this.git('add', '--all')
    this.git('commit', '--quiet', '--allow-empty', '--message', 'change')
    return this.git('rev-parse', 'HEAD')
  }

  /** Runs the command line's source in this process, with this folder as the working directory. */
  rig(...args) {
    return callInProcess(() => main(args), { cwd: this.path, env: this.env })
  }

  /** Runs generate, which has to succeed, and returns this folder. */
  async generate(...args) {
    const { status, output } = await this.rig('generate', ...args)
    if (status !== 0) throw new Error(`generate ${args.join(' ')} ended with ${status}:\n${output}`)
    return this
  }

  /** A command's JSON report, with its exit status and its errors. */
  async report(command, ...args) {
    const { status, stdout, output } = await this.rig(command, '--format', 'json', ...args)
    if (!stdout) throw new Error(output)
    const json = JSON.parse(stdout)
    return {
      ...json,
      status,
      errors: json.diagnostics.filter(({ severity }) => severity === 'error'),
    }
  }

  /** What check finds of that severity, each as "code test". */
  async findings(severity, ...args) {
    const { diagnostics } = await this.report('check', ...args)
    return diagnostics
      .filter((each) => each.severity === severity)
      .map(({ code, test }) => (test ? `${code} ${test}` : code))
  }

  errors(...args) {
    return this.findings('error', ...args)
  }
}
