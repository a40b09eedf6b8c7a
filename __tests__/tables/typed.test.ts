// Tables and CMake as people type them.
import { describe, expect, test } from '@jest/globals'
import { followAdvice } from '../support/advice.js'
import { Folder } from '../support/folder.js'
import { needing } from '../support/programs.js'
import { OUTPUT, paddle, plain, registered, shell, TABLE } from '../support/tables.js'

const PLAIN = 'testslist.cmake'
const PADDLE_ROW = 'test_a,linux,gpu,120,DIST,test_runner.py,,,'
const firstError = async (folder) => (await folder.report('generate')).errors[0]?.message

describe('a comma without quotes is refused', () => {
  test.each([
    [
      'before a blank last cell',
      () => paddle(`${PADDLE_ROW}CUDA_VISIBLE_DEVICES=0,1;PYTHONPATH=..,`),
    ],
    ['in a row that lacks its last comma', () => paddle(`${PADDLE_ROW}CUDA_VISIBLE_DEVICES=0,1`)],
    ['in a row that leaves its note out', () => plain('name,command,notes', 'a,prog --gpus 0,1')],
    [
      'under a header that a spreadsheet has padded',
      () => plain('name,command,timeout,,', 'a,prog --sizes 1,2,,,'),
    ],
  ])('%s', async (_, make) =>
    expect(await firstError(make())).toContain('holds a comma must be in quotes'),
  )

  test('while padding that the header has too is fine', () =>
    plain('name,command,,', 'a,true,,', 'b,true').generate())
})

describe('a condition', () => {
  const withCondition = (text) => plain('name,command,conditions', `a,true,"${text}"`)

  test.each(['PYTHONPATH=..', 'WITH_GPU=ON', 'CUDA_VERSION>11', 'A|B', 'A,B', 'X AND Y=1'])(
    'such as %s, which is never true, is refused',
    async (text) =>
      expect(await firstError(withCondition(text))).toContain('not a CMake condition'),
  )

  test.each(['MODE STREQUAL a=b', 'NAME MATCHES a|b', 'EXISTS /dev/a,b'])(
    'such as %s is fine',
    (text) => withCondition(text).generate(),
  )
})

describe('a character in place of ours', () => {
  test.each([
    ['envs', 'A=1\uff1bB=2', 'full-width character, U+FF1B; type ;'],
    ['envs', 'A=你好\uff1bB=2', 'U+FF1B'],
    ['envs', 'A\uff1d1', 'U+FF1D; type ='],
    ['envs', 'GPUS=0\uff0c1', 'U+FF0C; type ,'],
    ['envs', 'PYTHONPATH=\u2026/lib', 'ellipsis'],
    ['labels', '慢\uff1b快', 'full-width separator'],
    ['labels', 'slow\u200b', 'invisible character, U+200B; remove it'],
    ['conditions', 'MODE STREQUAL \u201cfast\u201d', 'typographic quote'],
    ['conditions', 'NOT\u00a0WIN32', 'special space'],
    ['timeout', '\uff16\uff10', 'U+FF16; type 6'],
    ['command', 'run \u2013verbose', 'typographic dash, U+2013; type - or --'],
    ['command', 'run --name=\u201ca b\u201d', 'typographic quote'],
    ['command', 'run\u3000fast', 'U+3000'],
  ])('is named in %s: %s', async (column, cell, words) => {
    const lines =
      column === 'command'
        ? ['name,command', `a,${cell}`]
        : [`name,command,${column}`, `a,true,${cell}`]
    expect(await firstError(plain(...lines))).toContain(words)
  })

  test('is named in place of the delimiter', async () =>
    expect(await firstError(plain('name,command,timeout', 'a\uff0ctrue\uff0c5'))).toContain(
      'U+FF0C',
    ))

  test.each([
    'a,echo,MESSAGE=你好，世界,,',
    "a,echo '\u2013 \uff1b \u201c',,,",
    'a,echo don\u2019t,,,',
    'a,cc,,PASS_REGULAR_EXPRESSION=unused \u2018x\u2019,',
    'a,true,,,slow\uff1b see \u201cbug\u201d',
  ])('is text in %s', (line) => plain('name,command,envs,properties,Remarks', line).generate())
})

describe('a timeout', () => {
  test.each([
    ['3.50E+02', '350'],
    ['0.5', '0.5'],
    ['"2,5"', '2.5'],
    ['1.500', undefined],
    ['0.0', undefined],
  ])('of %s is %s', async (cell, seconds) => {
    const folder = plain('name,command,timeout', `a,true,${cell}`)
    await folder.rig('generate')
    expect(folder.has(PLAIN) ? /TIMEOUT (.*)\)/.exec(folder.read(PLAIN))[1] : undefined).toBe(
      seconds,
    )
  })

  test.each([/(?<=PROPERTIES TIMEOUT ")120/, /120/])(
    'of a shell test that was edited only at %s is imported',
    async (place) => {
      const folder = (await paddle(shell('test_a', { timeout: 120 })).generate()).replace(
        OUTPUT,
        place,
        '500',
      )
      expect(await followAdvice(folder)).toEqual(['cmake-rig import'])
      expect((folder.read(TABLE) + folder.read(OUTPUT)).match(/\b(?:120|500)\b/g)).toEqual([
        '500',
        '500',
        '500',
      ])
    },
  )

  test('of a shell test that was edited in the row and in one place is generated', async () => {
    const folder = await paddle(shell('test_a', { timeout: 120 })).generate()
    await folder.replace(OUTPUT, '"120"', '"500"').replace(TABLE, '120', '500').generate()
    expect(folder.read(OUTPUT).match(/\b(?:120|500)\b/g)).toEqual(['500', '500'])
  })

  test('that a kept block always overrides is named', async () => {
    const folder = await plain('name,command,timeout', 'a,true,5', 'b,true,', 'c,true,5').generate()
    const keep = '# cmake-rig: keep\n'
    folder.append(PLAIN, `${keep}set_tests_properties(a b PROPERTIES TIMEOUT 9)\n`)
    folder.append(PLAIN, `${keep}if(SLOW)\nset_tests_properties(c PROPERTIES TIMEOUT 9)\nendif()\n`)
    expect(await folder.findings('warning')).toEqual(['overridden-cell a'])
  })
})

test("the order of Paddle's two opening lines means nothing", async () => {
  const folder = await paddle(shell('test_a')).generate()
  expect(await folder.replace(OUTPUT, /^(set.*\n)(set.*\n)/m, '$2$1').errors()).toEqual([])
  expect(await folder.replace(OUTPUT, /^(set.*\n)([^]*)/m, '$2$1').errors()).toEqual(['stale-file'])
})

test('a rule without arguments is written', async () => {
  const files = {
    'cmake-rig.yml': 'signatures: { add_all: [] }',
    'm.rules.yml': 'rules: [add_all: {}]',
  }
  expect((await new Folder(files).generate()).read('m.cmake')).toContain('add_all(')
})

describe('pasted CMake', () => {
  const add = (name) => `add_test(NAME ${name} COMMAND echo ${name})\n`

  needing('cmake').each([
    [
      'tests that share an if()',
      `if(A) # why\n# first\n${add('a')}set_property(TEST a PROPERTY LABELS x)\n${add('b')}endif()\n`,
      'a b',
    ],
    [
      'nested branches',
      `if(A)\n${add('a')}if(B)\n${add('b')}endif()\nelseif(B OR C)\n${add('c')}else()\n${add('d')}endif()\n`,
      'a b c d',
    ],
    [
      'one test in two branches',
      `if(A)\n${add('a')}set_tests_properties(a PROPERTIES COST 1)\nelse()\n${add('a')}set_tests_properties(a PROPERTIES COST 2)\nendif()\n`,
      'a a',
    ],
    [
      'properties for several tests, and for one further down',
      `${add('a')}${add('b')}# both\nset_tests_properties(a b PROPERTIES TIMEOUT 0.5)\nset_property(TEST b a APPEND PROPERTY LABELS x)\nset_tests_properties(a PROPERTIES TIMEOUT 7)\n`,
      'a b',
    ],
    [
      'other code among the tests',
      `if(A)\nset(X 1)\nadd_test(NAME a COMMAND echo \${X})\n# second\nset(X 2)\nadd_test(NAME b COMMAND echo \${X})\nforeach(x c)\n${add('${x}')}endforeach()\nendif()\n`,
      'a b',
    ],
    ['code that changes the condition', `if(A)\n${add('a')}set(A OFF)\n${add('b')}endif()\n`, ''],
    [
      'a property under a condition of its own',
      `${add('a')}${add('b')}if(B)\nset_tests_properties(a b PROPERTIES COST 3)\nendif()\n`,
      'a b',
    ],
    [
      'a variable that is set in between',
      `${add('a')}${add('b')}set(X x)\nset_tests_properties(a b PROPERTIES LABELS "\${X}")\n`,
      'a b',
    ],
    [
      'a property that no column holds',
      `if(A)\n${add('a')}${add('b')}set_tests_properties(b PROPERTIES MINE 1)\nset_tests_properties(b PROPERTIES COST 1)\nendif()\n`,
      'a',
    ],
  ])('with %s becomes a table, and CTest sees no change', async (_, code, names) => {
    const folder = new Folder({ [PLAIN]: code, [OUTPUT]: `include(${PLAIN})\n` })
    const seen = () =>
      [['-DA=ON', '-DB=ON'], ['-DB=ON'], []].map((flags) => registered(folder, ...flags))
    const before = seen()
    expect(await folder.report('import')).toMatchObject({ status: 0 })
    expect(await (await folder.generate()).errors()).toEqual([])
    expect(seen()).toEqual(before)
    expect((folder.read(TABLE).match(/^\w(?=,)/gm) ?? []).join(' ')).toBe(names)
    for (const comment of code.match(/# \w+/g) ?? [])
      expect(folder.read(PLAIN).split(comment)).toHaveLength(2)
  })

  test('below generated blocks needs no history, and may give them properties', async () => {
    const folder = await plain('name,command', 'a,true').generate()
    folder.append(PLAIN, `if(A)\n${add('b')}${add('c')}endif()\n`).forget()
    await followAdvice(folder)
    await followAdvice(folder.append(PLAIN, 'set_tests_properties(a b PROPERTIES TIMEOUT 9)\n'))
    expect(folder.read(TABLE)).toBe(
      'name,command,conditions,timeout\na,true,,9\nb,echo b,A,9\nc,echo c,A,\n',
    )
  })

  test('does not bring back a table that was deleted', async () => {
    const folder = (await plain('name,command', 'a,true').generate()).remove(TABLE)
    await folder.rig('import')
    expect(folder.has(TABLE)).toBe(false)
  })
})
