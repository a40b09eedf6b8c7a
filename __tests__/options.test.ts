import { execFileSync } from 'node:child_process'
import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { Failure } from '../src/diagnostics/failure.js'
import { flatten, option, readOptions } from '../src/options/model.js'
import { shellWords } from '../src/options/shell-words.js'
import { boolean, choice, integer, list, string, validated } from '../src/options/types.js'
import { Folder } from './support/folder.js'
import { needing, runs } from './support/programs.js'

describe('the option model', () => {
  test.each([
    [boolean, ' On ', true],
    [boolean, 'F', false],
    [integer({ min: 0, max: 3 }), '3', 3],
    [choice(['DEBUG', 'INFO']), 'info', 'INFO'],
    [list(integer(), ','), '1, 2,,3', [1, 2, 3]],
  ])('reads case %#', (type, text, value) => expect(type.parse(text)).toEqual(value))

  test.each([
    [boolean, 'ture', 'true'],
    [boolean, '2', undefined],
    [integer({ min: 0, max: 3 }), '4', undefined],
    [integer(), '1e3', undefined],
    [integer(), '99999999999999999999', undefined],
    [choice(['check', 'env']), 'chek', 'check'],
    [validated(string, () => new Failure('no')), 'x', undefined],
  ])('refuses case %#', (type, text, suggestion) => {
    expect(type.parse(text)).toBeInstanceOf(Failure)
    expect(type.parse(text).suggestion).toBe(suggestion)
  })

  test('takes empty text as not given, and reports every fault', () => {
    const options = {
      a: option(integer(), 5, ''),
      b: option(boolean, true, ''),
      c: option(integer(), 1, ''),
    }
    const { values, problems } = readOptions(
      options,
      (name) => ({ a: ' ', b: 'x', c: 'y' })[name],
      (name) => `--${name}`,
    )
    expect(values.a).toBe(5)
    expect(problems.map(({ message }) => message)).toEqual([
      expect.stringMatching(/^--b: "x"/),
      expect.stringMatching(/^--c: "y"/),
    ])
  })

  test('derives variables from nested groups', () => {
    const options = {
      maxDepth: option(string, '', ''),
      own: option(string, '', '', { variable: 'OWN' }),
    }
    const flat = flatten({ groups: { lib: { groups: { debug: { prefix: 'DBG', options } } } } })
    expect(flat.map(({ path, variable }) => [path, variable])).toEqual([
      ['lib.debug.maxDepth', 'LIB_DBG_MAX_DEPTH'],
      ['lib.debug.own', 'OWN'],
    ])
  })
})

describe('shell words', () => {
  const textOf = (units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 12 })

  test('survive formatting and parsing', () => {
    const property = fc.property(fc.array(textOf('a \'"\\|&<>$;#\n')), (words) => {
      expect(shellWords.parse(shellWords.format(words))).toEqual(words)
    })
    fc.assert(property, runs(1000))
  })

  needing('sh')('are split as the real shell splits them', () => {
    const lines = fc
      .sample(textOf(['a', 'b', ' ', "'", '"', '\\ ', '\\"', '\\\\', '-']), runs(1000))
      .filter((line) => !(shellWords.parse(line) instanceof Failure))
    const script = lines
      .map((line) => `for word in ${line}; do printf '<%s>' "$word"; done; echo`)
      .join('\n')
    const expected = lines.map((line) =>
      shellWords
        .parse(line)
        .map((word) => `<${word}>`)
        .join(''),
    )
    expect(
      execFileSync('sh', { input: script, encoding: 'utf8' }).split('\n').slice(0, -1),
    ).toEqual(expected)
  })

  test.each(['a | b', 'a > log', 'a && b', 'a; b', "a 'b", 'a\\'])('%s is refused', (text) =>
    expect(shellWords.parse(text)).toBeInstanceOf(Failure),
  )

  test("keep CMake's expressions and Windows paths", () => {
    expect(shellWords.parse('$<TARGET_FILE:a> $<$<CONFIG:Debug>:-g> C:\\tools\\x a;b')).toEqual([
      '$<TARGET_FILE:a>',
      '$<$<CONFIG:Debug>:-g>',
      'C:\\tools\\x',
      'a;b',
    ])
  })
})

describe('cmake-rig.yml', () => {
  const faults = async (config) => {
    const { status, errors } = await new Folder({ 'cmake-rig.yml': config }).report('options')
    return [status, ...errors.map(({ line, message }) => `${line}: ${message}`)]
  }

  test.each([
    '',
    '# nothing yet\n',
    '---\n',
    'exclude:\n',
    '\ufeffdialect: Paddle-2022\r\nexclude: old\r\n',
  ])('%j is valid', async (config) => expect(await faults(config)).toEqual([0]))

  test.each([
    ['force: true', /1: Unknown key.*"force"/],
    ['dialect: paddle\ndialect: paddle', /2: .*"dialect" is given twice/],
    ['ports: { first: 30, last: 20 }', /first is above last/],
    ['ports:\n\tfirst: 1', /2: This is not valid YAML.*tab/],
    ['dialect: paddle\n---\nexclude: a', /second YAML document/],
    ['dialect: paddle\nexclude:\u00a0old', /2: .*no-break space/],
    ['- dialect', /must be a map/],
    ['signatures: { if: [] }', /if cannot be given a signature/],
    [
      'option-groups: { a: { options: { b: { type: integer, max: 1, default: 2 } } } }',
      /default "2"/,
    ],
    [
      'option-groups: { a: { options: { b: { type: string, variable: LD_PRELOAD } } } }',
      /LD_PRELOAD controls other programs/,
    ],
    [
      'option-groups: { a: { options: { b: { type: string, variable: ARCH } } } }',
      /ARCH is declared twice/,
    ],
    [Buffer.from('\ufeffdialect: paddle', 'utf16le'), /not UTF-8/],
  ])('%j is wrong config', async (config, cause) =>
    expect(await faults(config)).toEqual([2, expect.stringMatching(cause)]),
  )

  test("declares the project's own options", async () => {
    const folder = new Folder({
      'cmake-rig.yml': `option-groups:
  kernels:
    options:
      threads: { type: integer, min: 1, default: 4, description: Workers }
    groups:
      debug:
        options:
          passes: { type: list, choices: [Fuse, Tile], separator: ":" }
`,
    })
    const { exports } = await folder.report('env', '--options', 'kernels.debug.passes=tile : fuse')
    expect(exports.KERNELS_DEBUG_PASSES).toBe('Tile:Fuse')
    expect(exports.KERNELS_THREADS).toBeUndefined()
    expect(
      (await folder.report('options', '--options', 'KERNELS_THREADS=08')).options,
    ).toContainEqual({
      path: 'kernels.threads',
      variable: 'KERNELS_THREADS',
      type: 'whole number from 1',
      default: '4',
      value: '8',
      description: 'Workers',
    })
  })
})
