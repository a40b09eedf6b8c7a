// Two people edit, commit and share at random, and follow the advice of the reports.
import { describe, expect } from '@jest/globals'
import fc from 'fast-check'
import { Folder } from '../support/folder.js'
import { needing, runs } from '../support/programs.js'
import { plain, TABLE } from '../support/tables.js'

const OUTPUT = 'testslist.cmake'
const NAMES = ['a', 'b', 'c']
const rowOf = (name) => new RegExp(`^${name},true,(\\d+)\\n`, 'm')
const blockOf = (name) => new RegExp(`^add_test\\(NAME ${name} .*\\n.* TIMEOUT (\\d+)\\)\\n`, 'm')
const SIDES = {
  table: { file: TABLE, find: rowOf, text: (name, value) => `${name},true,${value}\n` },
  output: {
    file: OUTPUT,
    find: blockOf,
    text: (name, value) =>
      `add_test(NAME ${name} COMMAND true)\nset_tests_properties(${name} PROPERTIES TIMEOUT ${value})\n`,
  },
}

const numbersIn = (text) => new Set(text.match(/\b\d{4}\b/g))

class Person {
  /** By test: the value that this person gave it last, unless git has changed the files since. */
  meant = new Map()

  constructor(story) {
    this.story = story
    this.folder = new Folder()
    this.folder.git('clone', '--quiet', story.origin.path, '.')
  }

  valueOf(side, name) {
    return SIDES[side].find(name).exec(this.folder.read(SIDES[side].file))?.[1]
  }

  /** Sets, adds or, without a value, removes a test. */
  type(side, name, value) {
    const { file, find, text } = SIDES[side]
    const [old, typed] = [this.folder.read(file), value ? text(name, value) : '']
    const edited = find(name).test(old) ? old.replace(find(name), typed) : old + typed
    if (edited === old) return
    // Once the two sides differ, a further edit can be a conflict, or just take the first one back.
    if (this.valueOf('table', name) === this.valueOf('output', name)) this.meant.set(name, value)
    else this.meant.delete(name)
    this.folder.write({ [file]: edited })
  }

  /** Runs a command, which must keep each value that has been typed and never was in both files. */
  async run(...args) {
    const present = () => numbersIn(this.folder.read(TABLE) + this.folder.read(OUTPUT))
    const before = present()
    const { status, output } = await this.folder.rig(...args)
    const after = present()
    const lost = [...before].filter((value) => !after.has(value) && !this.story.agreed.has(value))
    expect({ lost, output: lost.length > 0 && output }).toEqual({ lost: [], output: false })
    this.story.noteAgreed(this)
    return status
  }

  async followAdvice() {
    for (let round = 0; round < 3; round++) {
      const { status, output } = await this.folder.rig('check')
      if (status === 0) break
      const commands = /run: (.*)\n$/.exec(output)?.[1].split(' && ') ?? []
      if (commands.length === 0 || commands[0].includes('--force')) return this.decide(output)
      for (const command of commands) await this.run(...command.split(' ').slice(1))
    }
    expect(await this.run('generate')).toBe(0)
    for (const [name, value] of this.meant) {
      expect(name).toEqual(name)
      expect(this.valueOf('table', name)).toEqual(value)
      expect(this.valueOf('output', name)).toEqual(value)
    }
    this.meant.clear()
  }

  /** The report asks for a person. Until then, neither command may lose anything. */
  async decide(report) {
    expect(this.story.editsOutput ? '' : report).toBe('')
    for (const command of ['generate', 'import']) expect(await this.run(command)).toBe(1)
    await this.folder.remove(OUTPUT).generate('--force')
    this.story.noteAgreed(this)
    this.meant.clear()
  }

  async commit(skipsHook) {
    if (!skipsHook) await this.followAdvice()
    this.folder.commit()
  }

  /** Keeps the rows of both sides of a conflict, and the first of two rows of one name. */
  resolveTable() {
    const lines = this.folder
      .read(TABLE)
      .split('\n')
      .filter((line) => /^(?:# )?\w+,/.test(line))
    const nameOf = (line) => /\w+/.exec(line)[0]
    const kept = lines.filter(
      (line, index) => lines.findIndex((each) => nameOf(each) === nameOf(line)) === index,
    )
    this.folder.write({ [TABLE]: `${kept.join('\n')}\n` })
  }

  tries(...args) {
    try {
      this.folder.git('-c', 'core.editor=true', ...args)
      return true
    } catch {
      return false
    }
  }

  async share(how, skipsHook) {
    const { folder } = this
    await this.commit(skipsHook)
    this.meant.clear()
    folder.git('fetch', '--quiet')
    const mine = folder.git('rev-parse', 'HEAD')
    if (how === 'squash') folder.git('reset', '--quiet', '--hard', 'origin/main')
    const start = {
      merge: ['merge', 'origin/main'],
      rebase: ['rebase', 'origin/main'],
      squash: ['merge', '--squash', mine],
    }
    for (let isDone = this.tries(...start[how]); !isDone;) {
      this.resolveTable()
      await this.followAdvice()
      folder.git('add', '--all')
      isDone = how !== 'rebase' || this.tries('rebase', '--continue')
    }
    await this.commit(skipsHook)
    folder.git('push', '--quiet', 'origin', 'main')
  }

  async act({ what, side, name, skipsHook }) {
    const fresh = String(this.story.next++)
    if (what === 'set') this.type(side, name, fresh)
    else if (what === 'add') this.type(side, `new${fresh}`, fresh)
    else if (what === 'remove') this.type(side, name, undefined)
    else if (what === 'take back') {
      const committed = `${this.folder.git('show', `HEAD:${SIDES[side].file}`)}\n`
      this.type(side, name, SIDES[side].find(name).exec(committed)?.[1])
    } else if (what === 'advice') await this.followAdvice()
    else if (what === 'commit') await this.commit(skipsHook)
    else if (what === 'restore') {
      // The time of a file has a tick of some milliseconds.
      await new Promise((resolve) => setTimeout(resolve, 10))
      this.folder.git('restore', '.')
      this.meant.clear()
    } else await this.share(what, skipsHook)
    this.story.noteAgreed(this)
  }
}

class Story {
  next = 2000
  /** The values that have been in both files of a clone at once. A later edit may replace those. */
  agreed = new Set()
  origin = new Folder()

  constructor(editsOutput) {
    this.editsOutput = editsOutput
  }

  noteAgreed({ folder }) {
    const inOutput = numbersIn(folder.read(OUTPUT))
    for (const value of numbersIn(folder.read(TABLE)))
      if (inOutput.has(value)) this.agreed.add(value)
  }

  async play(steps) {
    const rows = NAMES.map((name, index) => `${name},true,${1000 + index}`)
    const first = await plain('name,command,timeout', ...rows).generate()
    first.commit()
    this.noteAgreed({ folder: first })
    this.origin.git('clone', '--quiet', '--bare', first.path, '.')
    const people = [new Person(this), new Person(this)]
    for (const step of steps) await people[step.who].act(step)
    for (const person of [...people, people[0]]) await person.share('merge', false)
    expect(people[0].folder.read(OUTPUT)).toBe(people[1].folder.read(OUTPUT))
  }
}

const ACTS = [
  'set',
  'set',
  'set',
  'set',
  'add',
  'remove',
  'take back',
  'advice',
  'advice',
  'advice',
  'commit',
  'restore',
  'merge',
  'rebase',
  'squash',
]

const stories = (side, skipsHook) =>
  fc.array(
    fc.record({
      who: fc.nat(1),
      what: fc.constantFrom(...ACTS),
      side,
      name: fc.constantFrom(...NAMES),
      skipsHook,
    }),
    { minLength: 1, maxLength: 24, size: 'max' },
  )

describe('in two clones with commits, merges, rebases, squash merges and git restore', () => {
  const test = needing('git')

  test('no typed value disappears without force', async () => {
    const steps = stories(fc.constantFrom('table', 'output'), fc.boolean())
    await fc.assert(
      fc.asyncProperty(steps, (each) => new Story(true).play(each)),
      { ...runs(10), endOnFailure: true },
    )
  })

  test('edits to the table alone never cause a stop', async () => {
    const steps = stories(fc.constant('table'), fc.constant(false))
    await fc.assert(
      fc.asyncProperty(steps, (each) => new Story(false).play(each)),
      { ...runs(10), endOnFailure: true },
    )
  })
})
