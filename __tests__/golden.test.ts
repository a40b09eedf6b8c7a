// Each folder in golden/ is one test. golden/README.md describes the files in it.
import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { shellWords } from '../src/options/shell-words.js'
import { Folder } from './support/folder.js'
import { needing } from './support/programs.js'

const GOLDEN = path.join(import.meta.dirname, 'golden')
const CASES = fs
  .readdirSync(GOLDEN, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name)

/** With a fixed date, the base commit has the same id on every run. */
const DATE = '2020-01-01T00:00:00Z'

/** The text of each file below a folder, by its path. A missing folder has no files. */
function readTree(folder) {
  if (!fs.existsSync(folder)) return {}
  const names = fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => !name.startsWith('.git/') && fs.statSync(path.join(folder, name)).isFile())
  return Object.fromEntries(
    names.map((name) => [name, fs.readFileSync(path.join(folder, name), 'utf8')]),
  )
}

function setUp(source) {
  const folder = new Folder()
  if (fs.existsSync(path.join(source, 'base'))) {
    fs.cpSync(path.join(source, 'base'), folder.path, { recursive: true })
    Object.assign(folder.env, { GIT_AUTHOR_DATE: DATE, GIT_COMMITTER_DATE: DATE })
    folder.commit()
    for (const name of fs.readdirSync(folder.path)) if (name !== '.git') folder.remove(name)
  }
  fs.cpSync(path.join(source, 'before'), folder.path, { recursive: true })
  return folder
}

async function runCommands(folder, text) {
  const parts = []
  for (const line of text.split('\n').filter(Boolean)) {
    const [program, ...args] = shellWords.parse(line)
    expect(program).toBe('cmake-rig')
    const { status, output } = await folder.rig(...args)
    parts.push(`$ ${line}\n${output}[exit status ${status}]\n`)
  }
  return parts.join('\n').replaceAll(folder.path, '/project')
}

/** Runs a case, and returns what it printed and the files that it changed. */
async function runCase(source) {
  const folder = setUp(source)
  const before = readTree(folder.path)
  const printed = await runCommands(folder, fs.readFileSync(path.join(source, 'command'), 'utf8'))
  const after = readTree(folder.path)
  const deleted = Object.keys(before).filter((name) => !(name in after))
  return {
    output: printed + deleted.map((name) => `[deleted ${name}]\n`).join(''),
    changed: Object.fromEntries(
      Object.entries(after).filter(([name, text]) => text !== before[name]),
    ),
  }
}

function save(source, { output, changed }) {
  fs.writeFileSync(path.join(source, 'output.txt'), output)
  fs.rmSync(path.join(source, 'after'), { recursive: true, force: true })
  for (const [name, text] of Object.entries(changed)) {
    const file = path.join(source, 'after', name)
    fs.mkdirSync(path.dirname(file), { recursive: true })
    fs.writeFileSync(file, text)
  }
}

describe('golden folders', () => {
  for (const name of CASES) {
    const source = path.join(GOLDEN, name)
    const testCase = fs.existsSync(path.join(source, 'base')) ? needing('git') : test
    testCase(name, async () => {
      const result = await runCase(source)
      if (process.env.UPDATE_GOLDEN) save(source, result)
      expect(result.output).toBe(fs.readFileSync(path.join(source, 'output.txt'), 'utf8'))
      expect(result.changed).toEqual(readTree(path.join(source, 'after')))
    })
  }
})
