import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from '@jest/globals'
import Ajv from 'ajv'
import { load } from 'js-yaml'
import { Folder } from './support/folder.js'
import { needing, ROOT } from './support/programs.js'

const MANIFEST = 'm.rules.yml'
const manifest = (...rules) =>
  new Folder({ [MANIFEST]: `rules:\n${rules.map((rule) => `  - ${rule}\n`).join('')}` })
const body = (folder) => folder.read('m.cmake').replace(/^#.*\n#.*\n\n/, '')
const set = (name, value = 1) => `set: { name: ${name}, value: ${value} }`
const FETCH = 'iree_fetch_artifact: { name: f, source_url: u, output: o }'

describe('a manifest', () => {
  test('is written one argument a line, with a blank line between rules', async () => {
    const folder = manifest(
      'iree_bytecode_module: { flags: [-a, -b], deps: [], name: m, src: s, module_file_name: 1.10 }',
      'iree_benchmark_suite_module_test: { name: b, driver: d, expected_output: e, modules: { arm: m } }',
      'set: { name: L, value: ["${A}/b", two words, ""] }',
      'add_dependencies: { target: all, deps: m }',
    )
    expect(body(await folder.generate())).toBe(`iree_bytecode_module(
  NAME
    "m"
  SRC
    "s"
  MODULE_FILE_NAME
    "1.10"
  FLAGS
    "-a"
    "-b"
  PUBLIC
)

iree_benchmark_suite_module_test(
  NAME
    "b"
  DRIVER
    "d"
  EXPECTED_OUTPUT
    "e"
  MODULES
    "arm=m"
)

set(L
  \${A}/b
  "two words"
  ""
)

add_dependencies(all
  m
)
`)
  })

  test('has the same bytes after rules come, go and move as when it is written afresh', async () => {
    const folder = await manifest(set('A'), set('B'), set('C')).generate()
    for (const names of ['XABC', 'ABC', 'CAB', 'BY', 'Z']) {
      const fresh = await manifest(...[...names].map((name) => set(name))).generate()
      await folder.write({ [MANIFEST]: fresh.read(MANIFEST) }).generate('--prune')
      expect(folder.read('m.cmake')).toBe(fresh.read('m.cmake'))
    }
  })

  needing('cmake')(
    "calls the project's own functions, with a matrix, anchors and text that stays text",
    async () => {
      const folder = new Folder({
        'cmake-rig.yml':
          'signatures:\n  Kernel:\n    - { keyword: NAME, kind: string, required: true }\n    - { keyword: FAST, kind: flag }\n    - { keyword: NOTE, kind: string }\n',
        [MANIFEST]: `\ufeffrules:\r
  - matrix: { size: [1, 2], fast: [yes, no] }\r
    Kernel: &kernel\r
      name: k\${{ matrix.size }}\${{matrix.fast}}\r
      fast: \${{ matrix.fast }}\r
  - Kernel:\r
      <<: *kernel\r
      name: own\r
      fast: false\r
      note: |-\r
        a "b" #c\r
        C:\\d)\r
`,
        'run.cmake': 'function(kernel)\n  message("${ARGV}")\nendfunction()\ninclude(m.cmake)\n',
      })
      await folder.generate()
      expect(folder.run('cmake', ['-P', 'run.cmake']).stderr).toBe(
        'NAME;k1yes;FAST\nNAME;k1no\nNAME;k2yes;FAST\nNAME;k2no\nNAME;own;NOTE;a "b" #c\nC:\\d)\n',
      )
      expect(await folder.errors()).toEqual([])
    },
  )

  test.each([
    ['iree_fetch_artifat: {}', 5, /Did you mean "iree_fetch_artifact"/],
    ['iree_fetch_artifact: { name: f }', 26, /needs source_url, output/],
    [FETCH.replace('output', 'ouput'), 52, /Did you mean "output"/],
    [FETCH.replace(' }', ', unpack: maybe }'), 71, /not a boolean/],
    [FETCH.replace(': o', ': OUTPUT'), 60, /for a keyword/],
    [FETCH.replace(': o', ': [a, b]'), 60, /must be a single value/],
    [FETCH.replace(': o', ': ${ROOT}/x'), 60, /YAML needs quotes/],
    [
      '{ matrix: { size: [1, 2] }, set: { name: A, value: "${{ matrix.sise }}" } }',
      57,
      /Did you mean "size"/,
    ],
    ['set: { name: A, value: "${{ matrix.size }}" }', 29, /has no matrix/],
    ['{ matrix: { size: [] }, set: { name: A, value: b } }', 23, /at least one value/],
    ['set: { name: A, value: [b, PARENT_SCOPE] }', 32, /for a keyword/],
    ['set: { name: A, value: !important }', 28, /put the value in quotes/],
    [`{ ${set('A')}, ${FETCH} }`, 5, /must be one rule/],
    ['set', 5, /must be a map/],
  ])('reports %s at its place', async (rule, column, cause) => {
    const errors = (await manifest(rule).report('generate')).errors.filter(
      ({ code }) => code !== 'stale-file',
    )
    expect(errors).toMatchObject([
      { code: 'bad-rule', line: 2, column, message: expect.stringMatching(cause) },
    ])
  })

  test('reports drift rule by rule, beside a bad rule whose block it leaves alone', async () => {
    const folder = await manifest(FETCH, set('A'), set('B'), set('C')).generate()
    folder.write({
      [MANIFEST]: manifest(
        FETCH.replace(' }', ', unpack: true }'),
        'set: { name: A }',
        set('C'),
        set('D'),
      ).read(MANIFEST),
    })
    expect((await folder.errors()).sort()).toEqual([
      'bad-rule',
      'test-differs f',
      'test-not-generated D',
      'test-not-in-table B',
    ])
    expect((await folder.rig('check')).stdout).toContain(
      'f: unpack is "true" here, but blank in m.cmake.',
    )
  })

  needing('git')('has the guards of a table', async () => {
    const folder = await manifest(set('A'), set('B'), set('C')).generate()
    expect(
      (await folder.replace(MANIFEST, '  - set: { name: B', '#$&').rig('generate')).status,
    ).toBe(0)
    folder.commit()
    expect(body(await folder.replace(MANIFEST, /.*name: C.*\n/, '').generate())).toBe(
      'set(A\n  1\n)\n',
    )
    folder.append('m.cmake', 'set(X 1)\nset(Y 1 CACHE STRING why)\n')
    expect((await folder.report('generate')).errors.map(({ code }) => code)).toEqual([
      'test-not-in-table',
      'hand-written',
    ])
    expect(
      (await manifest(set('A')).write({ 'm.cmake': 'set(MINE 1)\n' }).report('generate')).errors,
    ).toMatchObject([{ code: 'hand-written' }])
  })

  test('takes a comment for a rule only if it is that very rule', async () => {
    const matrix =
      '  - matrix: { n: [1, 2] }\n    set:\n      name: V${{ matrix.n }}\n      value: x\n'
    const folder = await manifest(set('A')).append(MANIFEST, matrix).generate()
    folder.replace(MANIFEST, matrix, () => matrix.replace(/^(?=.)/gm, '#'))
    expect(body(await folder.generate())).toBe('set(A\n  1\n)\n')
    folder.append(MANIFEST, `# - ${set('A', 0)}\n`).append('m.cmake', 'set(A by_hand)\n')
    expect((await folder.report('generate')).errors).toMatchObject([{ code: 'test-not-in-table' }])
  })

  test('does not override a kept variable, but lets a kept block add to its own', async () => {
    const folder = await manifest(set('A')).generate()
    folder.append('m.cmake', '# cmake-rig: keep\nset(A ${A} more)\n')
    expect(await folder.errors()).toEqual([])
    expect(await folder.replace('m.cmake', 'set(A\n  1\n)\n', '').errors()).toEqual([
      'duplicate-test A',
    ])
  })

  test('warns of a matrix that gives one name twice', async () => {
    expect(await manifest(`{ matrix: { a: [1, 2, 3] }, ${FETCH} }`).findings('warning')).toEqual([
      'shared-name f',
    ])
  })
})

describe('the JSON Schemas', () => {
  const accepts = (schema, yaml) =>
    new Ajv({ strict: false }).validate(
      JSON.parse(fs.readFileSync(path.join(ROOT, 'schemas', schema), 'utf8')),
      load(yaml),
    )

  test('accept what the tool accepts, and refuse a misspelt key', () => {
    const example = fs.readFileSync(path.join(ROOT, 'examples/models/models.rules.yml'), 'utf8')
    const config =
      'dialect: paddle\nexclude: old\noption-groups: { a: { groups: { b: { options: { c: { type: integer, default: 1 } } } } } }'
    expect(accepts('rules.schema.json', example)).toBe(true)
    expect(accepts('config.schema.json', config)).toBe(true)
    expect(accepts('rules.schema.json', example.replace('src:', 'source:'))).toBe(false)
    expect(accepts('config.schema.json', config.replace('type', 'kind'))).toBe(false)
  })
})
