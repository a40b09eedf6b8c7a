import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { checkListItem, checkValue, quote, quoteIfNeeded, unquote } from '../src/cmake/arguments.js'
import { areSameCalls } from '../src/cmake/call.js'
import { parseCondition } from '../src/cmake/condition.js'
import { matchAt } from '../src/cmake/match.js'
import { parseCommands as eachCommand, readStatement } from '../src/cmake/parser.js'
import { catchSyntaxError, Failure } from '../src/diagnostics/failure.js'
import { Folder } from './support/folder.js'
import { needing, runs, tool } from './support/programs.js'

const textOf = (units, maxLength = 12) => fc.string({ unit: fc.constantFrom(...units), maxLength })
const SYNTAX = [...'ab1 \n\t()#"\\[]=$;{}<>@', '[[', ']]', '[=[', ']=]', '${', '$(a)', '\r\n']
const parseCommands = (text) => [...eachCommand(text)]
const parses = (text) => !(catchSyntaxError(() => parseCommands(text)) instanceof Failure)

/** Runs a script, and returns each call of `f` with its arguments as CMake's parser saw them. */
function traced(body) {
  const folder = new Folder({
    'script.cmake': `cmake_policy(VERSION 3.20)\nfunction(f)\nendfunction()\n${body}\n`,
  })
  const { stderr } = folder.run('cmake', [
    '--trace-format=json-v1',
    '--trace-redirect=trace',
    '-P',
    'script.cmake',
  ])
  const calls = folder.read('trace').trim().split('\n').map(JSON.parse)
  return {
    isParsed: calls.length > 1,
    stderr,
    calls: calls.filter(({ cmd }) => cmd === 'f').map(({ args }) => args),
  }
}

describe('the lexer and the parser', () => {
  needing('cmake')('split generated arguments as the real CMake does', () => {
    const inner = (arg) =>
      /^"([^]*)"$/.exec(arg)?.[1].replace(/\\([^])/g, (all, next) => (next === '\n' ? '' : all)) ??
      /^\[(=*)\[\n?([^]*)\]\1\]$/.exec(arg)?.[2] ??
      arg
    const property = fc.property(textOf(SYNTAX), (args) => {
      const real = traced(`f(${args}\n)`)
      // We accept a little more: arguments that touch a bracket, which no generated block has.
      if (!real.isParsed && /not separated from preceding token/.test(real.stderr)) return
      expect(parses(`f(${args}\n)`)).toBe(real.isParsed)
      if (real.calls.length > 0)
        expect(parseCommands(`f(${args}\n)`)[0].args.map(inner)).toEqual(real.calls[0])
    })
    fc.assert(property, { ...runs(300), examples: [['[= [==a [=(b)']] })
  })

  needing('cmake', tool('cmake-4', 'cmake')).each(['cmake', tool('cmake-4', 'cmake')])(
    'read every module that %s ships',
    (cmake) => {
      const root = new Folder({ 'root.cmake': 'message("${CMAKE_ROOT}")' })
        .run(cmake, ['-P', 'root.cmake'])
        .stderr.trim()
      const modules = fs
        .readdirSync(path.join(root, 'Modules'), { recursive: true })
        .filter((name) => name.endsWith('.cmake'))
      expect(modules.length).toBeGreaterThan(500)
      const refused = modules
        .map((name) => path.join(root, 'Modules', name))
        .filter((file) => !parses(fs.readFileSync(file, 'utf8')))
      // A few are templates, which CMake cannot read either.
      for (const file of refused)
        expect(new Folder().run(cmake, ['-P', file]).stderr).toContain('Parse error')
    },
  )

  test('meet any text with a result or a syntax error', () => {
    const words = [...SYNTAX, 'if(', 'endif()', 'else()', 'set(', '\0', 'é']
    fc.assert(
      fc.property(textOf(words, 40), (text) => typeof parses(text) === 'boolean'),
      runs(5000),
    )
  })

  test.each([
    ['set(A "x)', 'quote is never closed'],
    ['set(A [=[x]])', 'bracket is never closed'],
    ['set(A', 'set( is never closed'],
    ['if(A)\nendforeach()', 'endforeach() has no foreach()'],
    ['else()', 'else() has no if()'],
    ['set(A) set(B)', 'line of its own'],
    ['if(A)\n'.repeat(300), 'nesting is limited'],
    [`set(${'('.repeat(300)}`, 'nesting is limited'],
  ])('refuse %.20j', (text, cause) => expect(() => parseCommands(text)).toThrow(cause))

  test('matching text directly never accepts what parsing would not', () => {
    const pieces = [
      'if',
      '(',
      'A',
      '(',
      'B',
      ')',
      ')',
      '\n',
      'f',
      '(',
      'x',
      '"a b"',
      'y',
      ')',
      '\n',
      'endif',
      '(',
      ')',
    ]
    const calls = parseCommands(pieces.join(' '))
    const gaps = fc.array(fc.constantFrom('', ' ', ' ', ' ', ' ', ' ', '\n', '\t', 'z', '\f'), {
      minLength: 18,
      maxLength: 18,
    })
    let matches = 0
    const property = fc.property(gaps, fc.nat(17), (random, at) => {
      const text = pieces
        .map((piece, index) => piece + (index === at ? random[index] : ' '))
        .join('')
      if (matchAt(text, 0, calls) === undefined) return true
      matches++
      return areSameCalls(readStatement(text, 0), calls)
    })
    fc.assert(property, runs(1000))
    expect(matches).toBeGreaterThan(300)
  })
})

describe('escaping', () => {
  const values = textOf([...'ab1 \t\n()#"\\[]=$;{}<>@%\'é', '[[', '$ENV{', '${'])

  test('is undone by unquote', () => {
    fc.assert(
      fc.property(
        values,
        (value) => unquote(quote(value)) === value && unquote(quoteIfNeeded(value)) === value,
      ),
      runs(2000),
    )
  })

  needing('cmake')(
    'brings every value through the real CMake as typed, alone and in a list',
    () => {
      const cases = fc
        .sample(values, runs(1500))
        .filter((value) => !/\$\w*\{/.test(value) && !(checkValue(value) instanceof Failure))
      const items = cases.filter(
        (value) => !value.includes(';') && !(checkListItem(value) instanceof Failure),
      )
      const script = [
        ...cases.map(
          (value) => `set(V ${quoteIfNeeded(value)})\nstring(HEX "\${V}" V)\nmessage("\${V}")`,
        ),
        ...items.map(
          (value) =>
            `set(L ${quote(`${value};next`)})\nlist(GET L 0 V)\nstring(HEX "\${V}" V)\nmessage("\${V}")`,
        ),
      ]
      const printed = traced(script.join('\n')).stderr.split('\n').slice(0, -1)
      expect(printed.map((hex) => Buffer.from(hex, 'hex').toString())).toEqual([...cases, ...items])
    },
  )

  needing('cmake')('refuses just the references that the real CMake refuses', () => {
    const references = textOf([...'a ${}-', '${', '$ENV{', '$X{', '${a}'], 5)
    const property = fc.property(
      references,
      (value) =>
        checkValue(value) instanceof Failure ===
        /Error/.test(traced(`set(V ${quote(value)})`).stderr),
    )
    fc.assert(property, runs(150))
  })
})

describe('conditions', () => {
  needing('cmake')('that we accept are accepted by the real CMake', () => {
    const words = fc.array(
      fc.constantFrom(
        'A',
        'B',
        '1',
        '"x y"',
        'NOT',
        'AND',
        'OR',
        '(',
        ')',
        'DEFINED',
        'STREQUAL',
        'VERSION_LESS',
      ),
      { minLength: 1, maxLength: 6 },
    )
    const accepted = fc
      .sample(words, runs(6000))
      .map((each) => parseCondition(each.join(' ')))
      .filter((each) => !(each instanceof Failure))
    expect(accepted.length).toBeGreaterThan(200)
    expect(traced(accepted.map((condition) => `if(${condition})\nendif()`).join('\n')).stderr).toBe(
      '',
    )
  })

  test.each([
    '${NCCL_VERSION} VERSION_GREATER_EQUAL 2212',
    'NOT (A OR B) AND C',
    'A MATCHES ^x||y',
    'EXISTS "${DIR}/a b"',
    'TARGET a::b',
  ])('%s is valid', (condition) => expect(parseCondition(condition)).toBe(condition))

  test.each([
    ['A && B', 'A AND B'],
    ['!A', 'NOT A'],
    ['not A or B', 'NOT A OR B'],
    ['A==1', undefined],
    ['A B', undefined],
    ['A) OR (B', undefined],
    ['A # later', undefined],
    ['A STREQUAL "x', undefined],
    ['EXISTS C:\\data', undefined],
  ])('%s is refused', (condition, suggestion) => {
    expect(parseCondition(condition)).toBeInstanceOf(Failure)
    expect(parseCondition(condition).suggestion).toBe(suggestion)
  })
})
