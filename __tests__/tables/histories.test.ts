// Random edits to tables and outputs on two branches, a merge, and then what the report advises.
import { describe, expect } from '@jest/globals'
import fc from 'fast-check'
import { followAdvice } from '../support/advice.js'
import { needing, runs } from '../support/programs.js'
import { OUTPUT, paddle, plain, python, registered, shell, TABLE } from '../support/tables.js'

const FIRST_TESTS = [0, 1, 2, 3, 4].map((index) => `test_${index}`)

// Each test has a timeout such as 1003 and a variable such as V=2003, so that both are easy to find.
const KINDS = {
  plain: {
    output: 'testslist.cmake',
    folder: (rows) => plain('name,command,timeout,num_port,envs', ...rows),
    row: (name, timeout, value, hasPorts) =>
      `${name},echo,${timeout},${hasPorts ? 2 : ''},V=${value}`,
    block: (name) => new RegExp(`^add_test\\(NAME ${name} [^)]*\\)\\n[^)]*\\)\\n`, 'm'),
    byHand: (name, timeout, value) =>
      `add_test(NAME ${name} COMMAND "echo")\nset_property(TEST ${name} PROPERTY ENVIRONMENT V=${value})\nset_tests_properties(${name} PROPERTIES TIMEOUT "${timeout}")\n`,
  },
  paddle: {
    output: OUTPUT,
    folder: (rows) => paddle(...rows),
    row: (name, timeout, value, hasPorts) =>
      (hasPorts ? shell : python)(name, { timeout, envs: `V=${value}` }),
    block: (name) => new RegExp(`^if\\(.*\\n  \\w+\\(\\s*${name}\\s[^]*?^endif\\(\\)\\n`, 'm'),
    byHand: (name, timeout, value) =>
      `if(NOT SKIP)\n  py_test_modules(${name} MODULES ${name} ENVS V=${value})\n  set_tests_properties(${name} PROPERTIES TIMEOUT ${timeout})\nendif()\n`,
  },
}

const edit = fc.record({
  what: fc.constantFrom(
    'timeout',
    'timeout',
    'value',
    'value',
    'add',
    'add',
    'remove',
    'comment',
    'code',
  ),
  side: fc.constantFrom('table', 'output'),
  test: fc.constantFrom(...FIRST_TESTS),
  afterwards: fc.constantFrom('nothing', 'commit', 'advice', 'advice and commit'),
})
const edits = fc.array(edit, { minLength: 1, maxLength: 5 })

/** A repository, and what the edits to it have meant so far. */
class Story {
  meant = new Map(
    FIRST_TESTS.map((name, index) => [name, { timeout: 1000 + index, value: 2000 + index }]),
  )
  comments = []
  /** Two edits to one field would contradict each other, so each field gets one. */
  edited = new Set()
  next = 3000

  constructor(kind) {
    this.kind = kind
    const rows = [...this.meant].map(([name, { timeout, value }], index) =>
      kind.row(name, timeout, value, index % 2),
    )
    this.folder = kind.folder(rows)
  }

  claim(test, ...fields) {
    if (fields.some((field) => this.edited.has(`${test} ${field}`))) return false
    for (const field of fields) this.edited.add(`${test} ${field}`)
    return true
  }

  apply({ what, side, test }) {
    const { folder, kind, meant } = this
    const number = (this.next += 2)
    const block = kind.block(test)
    if (what === 'add') {
      const name = `test_${number}`
      meant.set(name, { timeout: number, value: number + 1 })
      folder.write({ [`${name}.py`]: '' })
      if (side === 'table') folder.append(TABLE, `${kind.row(name, number, number + 1, true)}\n`)
      else folder.append(kind.output, kind.byHand(name, number, number + 1))
    } else if (what === 'code') {
      this.comments.push(`set(BY_HAND ${number})`)
      folder.append(
        kind.output,
        `${side === 'table' ? '# cmake-rig: keep\n' : ''}set(BY_HAND ${number})\n`,
      )
    } else if (what === 'comment') {
      if (!this.claim(test, 'comment')) return
      this.comments.push(`# note ${number}`)
      folder.replace(kind.output, block, `# note ${number}\n$&`)
    } else if (what === 'remove') {
      if (!this.claim(test, 'timeout', 'value', 'comment')) return
      meant.delete(test)
      if (side === 'table')
        folder.replace(TABLE, new RegExp(`^${test},.*\\n`, 'm'), number % 4 ? '' : '# $&')
      else folder.replace(kind.output, block, '')
    } else if (this.claim(test, what)) {
      folder.replace(
        side === 'table' ? TABLE : kind.output,
        new RegExp(`\\b${meant.get(test)[what]}\\b`, 'g'),
        String(number),
      )
      meant.get(test)[what] = number
    }
  }

  async play(someEdits, base) {
    for (const each of someEdits) {
      this.apply(each)
      if (each.afterwards.includes('advice')) await followAdvice(this.folder, '--base', base)
      if (each.afterwards.includes('commit')) this.folder.commit()
    }
    this.folder.commit()
  }

  /** Merges the table cell by cell, as a person would. */
  resolveTable() {
    const [old, ours, theirs] = [1, 2, 3].map((stage) => {
      const lines = this.folder.git('show', `:${stage}:${TABLE}`).split('\n')
      return new Map(lines.map((line) => [/\w+/.exec(line)[0], line.split(',')]))
    })
    const lines = [...new Set([...ours.keys(), ...theirs.keys()])].flatMap((name) => {
      const [then, a, b] = [old, ours, theirs].map((side) => side.get(name))
      if (!a || !b) return then ? [] : [a ?? b]
      return [a.map((cell, index) => (cell === then?.[index] ? b[index] : cell))]
    })
    this.folder.write({ [TABLE]: lines.map((cells) => `${cells.join(',')}\n`).join('') })
  }
}

describe('after any edits to either side, commits and a merge', () => {
  needing('git', 'cmake').each(Object.keys(KINDS))(
    'the advice loses no edit to a %s table, and ends in a clean check',
    async (name) => {
      const property = fc.asyncProperty(
        edits,
        edits,
        fc.boolean(),
        async (theirs, ours, commitsMerge) => {
          const story = new Story(KINDS[name])
          const folder = await story.folder.generate()
          const base = folder.commit()
          folder.git('checkout', '--quiet', '-b', 'theirs')
          await story.play(theirs, base)
          folder.git('checkout', '--quiet', 'main')
          await story.play(ours, base)
          folder.run('git', [
            '-c',
            'user.name=test',
            '-c',
            'user.email=test@example.invalid',
            'merge',
            '--no-commit',
            '--no-ff',
            'theirs',
          ])
          if (folder.read(TABLE).includes('<<<<<<<')) story.resolveTable()
          if (commitsMerge) folder.commit()
          await followAdvice(folder, ...(commitsMerge ? ['--base', base] : []))

          const tests = registered(folder)
          const seen = tests.map((test) => [
            test.name,
            {
              timeout: Number(test.TIMEOUT),
              value: Number(/V=(\d+)/.exec(JSON.stringify(test))[1]),
            },
          ])
          expect(new Map(seen)).toEqual(story.meant)
          expect(seen).toHaveLength(story.meant.size)
          const ports = (JSON.stringify(tests).match(/(?<=PORT=)\d+/g) ?? []).flatMap((port) => [
            Number(port),
            Number(port) + 1,
          ])
          expect(new Set(ports).size).toBe(ports.length)
          for (const text of story.comments)
            expect(folder.read(story.kind.output).split(text)).toHaveLength(2)
        },
      )
      await fc.assert(property, runs(25))
    },
  )
})
