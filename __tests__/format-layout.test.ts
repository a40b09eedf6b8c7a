import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { guarded } from '../src/cmake/call.js'
import { printLikeCMakeFormat } from '../src/cmake/format-layout.js'
import { tokenize } from '../src/cmake/lexer.js'
import { needing, runs } from './support/programs.js'

const BLOCKS = runs(200).numRuns
const PADDLE_SETTINGS = { format: { line_width: 80 }, markup: { enable_markup: false } }

function cmakeFormat(input) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'format-layout-'))
  try {
    const config = path.join(folder, 'config.json')
    fs.writeFileSync(config, JSON.stringify(PADDLE_SETTINGS))
    const options = { input, encoding: 'utf8', maxBuffer: Infinity, timeout: BLOCKS * 500 }
    const { status, stdout, stderr } = spawnSync('cmake-format', ['-', '-c', config], options)
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
    return stdout
  } finally {
    fs.rmSync(folder, { recursive: true })
  }
}

// The layout depends on lengths alone, so every length is equally likely.
const sized = (start, min, max) =>
  fc.integer({ min, max }).map((length) => start.padEnd(length, 'x').slice(0, length))
const joined = (...parts) => fc.tuple(...parts).map((texts) => texts.join(' '))
const optional = (...args) => fc.oneof(fc.constant([]), fc.tuple(...args))
const just = fc.constant

const variable = sized('WITH_', 4, 28)
const comparison = joined(
  variable.map((name) => `\${${name}}`),
  fc.constantFrom('VERSION_GREATER_EQUAL', 'LESS', 'STREQUAL'),
  fc.constantFrom('2212', '"a b"'),
)

function conditionOf(nesting, mostTerms) {
  const inner = nesting > 0 ? [conditionOf(nesting - 1, mostTerms).map((text) => `(${text})`)] : []
  const operand = fc.oneof(variable, variable, comparison, ...inner)
  const term = fc.oneof(operand, operand, joined(just('NOT'), operand))
  const rest = fc.array(joined(fc.constantFrom('AND', 'OR'), term), { maxLength: mostTerms - 1 })
  return fc.tuple(term, rest).map((terms) => terms.flat().join(' '))
}

// Long lists are rare, because cmake-format is slow on them.
const anyOf = (names, otherwise) =>
  fc
    .oneof({ weight: 5, arbitrary: fc.subarray(names, { maxLength: 2 }) }, fc.subarray(names))
    .map((some) => (some.length > 0 ? `(${some.join(' OR ')})` : otherwise))
const platform = joined(
  anyOf(['WITH_GPU', 'WITH_ROCM', 'WITH_XPU', 'WITH_ASCEND', 'WITH_ASCEND_CL'], 'LOCAL_ALL_ARCH'),
  just('AND'),
  anyOf(['LINUX', 'WIN32', 'APPLE'], 'LOCAL_ALL_PLAT'),
)

const testName = sized('test_', 6, 90)
const envs = fc
  .oneof(sized('A=\u{1F600};', 5, 80), sized('A=1;B=', 0, 80), sized('A=1;B=', 0, 200))
  .map((text) => `"${text}"`)
const label = sized('', 2, 20).map((type) => `"RUN_TYPE=${type}"`)
const timeout = optional(just('TIMEOUT'), fc.constantFrom('"5"', '"60"', '"120"', '"1200"'))

const call = (name, ...parts) => fc.tuple(...parts).map((args) => ({ name, args: args.flat() }))

const testCalls = testName.chain((name) =>
  fc.tuple(
    fc.oneof(
      call('py_test_modules', just([name, 'MODULES', name]), optional(just('ENVS'), envs)),
      call(
        'bash_test_modules',
        just([name, 'START_BASH']),
        sized('../', 6, 60),
        timeout,
        fc.tuple(just('LABELS'), label, just('ENVS'), envs),
      ),
    ),
    call(
      'set_tests_properties',
      just([name, 'PROPERTIES']),
      timeout,
      optional(just('RUN_SERIAL'), fc.constantFrom('0', '1')),
      optional(just('LABELS'), label),
    ).filter(({ args }) => args.length > 2),
  ),
)

// cmake-format is very slow on long or nested parentheses, so the ones here are short.
const condition = fc.oneof(conditionOf(0, 1), conditionOf(0, 4), conditionOf(1, 2))
const testBlock = fc
  .tuple(fc.array(condition, { maxLength: 2 }), platform, testCalls)
  .map(([conditions, last, calls]) => guarded([...conditions, last], calls))
const block = fc.oneof(
  { weight: 18, arbitrary: testBlock },
  { weight: 1, arbitrary: fc.tuple(call('add_subdirectory', testName)) },
  { weight: 1, arbitrary: fc.tuple(call('set', just(['LOCAL_ALL_ARCH', 'ON']))) },
)

const onOneLine = ({ name, args }) => `${name}(${args.join(' ')})`

needing('cmake-format')('a block is printed as cmake-format prints it', () => {
  const blocks = fc.sample(block, { numRuns: BLOCKS, unbiased: true })
  const input = blocks.map((calls) => calls.map(onOneLine).join('\n')).join('\n\n')
  const expected = cmakeFormat(input).trimEnd().split('\n\n')
  expect(expected).toHaveLength(blocks.length)
  blocks.forEach((calls, index) => expect(printLikeCMakeFormat(calls)).toBe(expected[index]))
})

test('any condition keeps its tokens, even one that makes no sense', () => {
  const odd = fc.constantFrom('(', ')', 'AND', 'OR', 'NOT', 'or', '""', '"a\n  b"', '[[ ) ]]')
  const tokens = fc.oneof(
    fc.array(fc.oneof(odd, odd, sized('A', 1, 100)), { maxLength: 30, size: 'max' }),
    conditionOf(5, 3).map((text) => guarded([text], [])[0].args),
  )
  const keepsTokens = (args) => {
    const printed = tokenize(printLikeCMakeFormat([{ name: 'if', args }]))
    expect(printed.map(({ text }) => text)).toEqual(['if', '(', ...args, ')'])
  }
  fc.assert(fc.property(tokens, keepsTokens), runs(500))
})

test('a condition with very deep parentheses stays on one line', () => {
  const condition = `${'(A OR '.repeat(5000)}B${')'.repeat(5000)}`
  expect(printLikeCMakeFormat(guarded([condition], []).slice(0, 1))).toBe(`if(${condition}\n)`)
})
