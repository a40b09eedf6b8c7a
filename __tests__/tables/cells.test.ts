import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { printCell, readRecords } from '../../src/generate/tables/csv.js'
import { needing, runs } from '../support/programs.js'
import {
  OUTPUT,
  paddle,
  PADDLE_HEADER as HEADER,
  python,
  registered,
  shell,
  TABLE,
} from '../support/tables.js'

const cellErrors = async (folder) =>
  (await folder.report('check')).errors.filter(({ code }) => code !== 'stale-file')

describe('a table as people save it', () => {
  const rows = [
    python('test_a', { os: 'linux;apple', timeout: 60, run_serial: 1, envs: 'A=1;B=2' }),
    shell('test_b', { timeout: 9 }),
  ]
  const lines = [HEADER, ...rows]
  const eachRow = (change, delimiter = ',') =>
    lines.map((line) => change(line.split(',')).join(delimiter)).join('\n')
  const inQuotes = (cell) => (cell.includes(';') ? `"${cell}"` : cell)
  const clean = () => paddle(...rows).generate()

  test.each(
    Object.entries({
      'a byte order mark and a capital in the header': `\ufeff${lines.join('\n').replace('name', 'Name')}`,
      'whole numbers with a point': lines
        .join('\n')
        .replace(',60,', ',60.0,')
        .replace(',2,', ',2.0,')
        .replace(',1,', ',1.0,'),
      'carriage returns alone': lines.join('\r'),
      'blank rows, rows of commas and comments': [
        lines[0],
        '',
        lines[1],
        ',,,,,,,,,',
        ' # why, "so',
        '"# a, b",,,',
        lines[2],
        '',
      ].join('\r\n'),
      'timeout and num_port swapped': eachRow(
        ([name, os, arch, timeout, type, launcher, ports, ...rest]) => [
          name,
          os,
          arch,
          ports,
          type,
          launcher,
          timeout,
          ...rest,
        ],
      ),
      'spaces before quoted cells': eachRow((cells) => cells.map((cell) => `"${cell}"`), ' , '),
      'non-breaking spaces': eachRow((cells) => cells.map((cell) => `\u00a0${cell}\u00a0`)),
      "Excel's sep= line": `sep=;\n${eachRow((cells) => cells.map(inQuotes), ';')}`,
      'semicolons and no header': eachRow((cells) => cells.map(inQuotes), ';').replace(/.*\n/, ''),
      'tabs and no header': eachRow((cells) => cells, '\t').replace(/.*\n/, ''),
      'an empty first column and a title': `,Tests,,\n${eachRow((cells) => ['', ...cells])}`,
      'the header in a comment': `# ${eachRow((cells) => cells.reverse())}`,
      'the header twice': [lines[0], lines[1], lines[0], lines[2]].join('\n'),
      'the header sorted among the rows': [lines[1], lines[0], lines[2]].join('\n'),
      'words with spaces in the header': lines
        .join('\n')
        .replace('run_type', 'Run Type')
        .replace('num_port', 'num-port'),
      'a line break between list items': lines.join('\n').replace('A=1;B=2', '"A=1;\r\nB=2"'),
      'spaces and empty items in lists': lines
        .join('\n')
        .replace('linux;apple', 'linux; apple;')
        .replace('B=2', 'B=2;')
        .replace(',2,', ', 2,'),
      'other capitals, and TRUE for 1': lines
        .join('\n')
        .replaceAll('DIST', 'dist')
        .replace('linux', 'Linux')
        .replace(',1,', ',TRUE,'),
      'a space after the launcher and the name': lines
        .join('\n')
        .replace('run.sh', 'run.sh ')
        .replace('test_b', 'test_b '),
    }),
  )('with %s reads like a clean one', async (_, text) => {
    const folder = await clean()
    expect((await folder.write({ [TABLE]: text }).report('check')).diagnostics).toEqual([])
  })

  test.each([
    ['UTF-16', Buffer.from(`\ufeff${lines.join('\n')}`, 'utf16le'), 1, /not UTF-8/],
    ['Latin-1', Buffer.from(`${lines.join('\n')}\n# é`, 'latin1'), 4, /not UTF-8/],
    ['nothing in it', '\ufeff\r\n', 1, /is empty/],
    [
      'a misspelt column',
      lines.join('\n').replace('timeout', 'timout'),
      1,
      /Did you mean "timeout"/,
    ],
    ['a missing column', eachRow((cells) => cells.slice(0, -1)), 1, /lacks conditions/],
    ['a column twice', eachRow((cells) => [...cells, cells[1]]), 1, /"os" is there twice/],
    ['a short row', lines.join('\n').replace('A=1;B=2,', 'A=1;B=2'), 2, /ends before conditions/],
    ['an unquoted comma', lines.join('\n').replace('B=2', 'B=2,3,4'), 2, /must be in quotes/],
    ['an unclosed quote', lines.join('\n').replace('A=1;', '"A=1;'), 2, /never closed/],
    [
      'text after a quote',
      lines.join('\n').replace('B=2,', 'B=2,"${X}" STREQUAL y'),
      2,
      /each quote inside it twice/,
    ],
  ])('with %s gets one message that names the cause', async (_, text, line, cause) => {
    const folder = await clean()
    expect((await folder.write({ [TABLE]: text }).report('check')).errors).toMatchObject([
      { code: 'bad-table', line, message: expect.stringMatching(cause) },
    ])
  })

  test('any cells survive printing and reading', () => {
    const cell = fc
      .string({ unit: fc.constantFrom(...'ab ,;\t"\n#'), maxLength: 6 })
      .map((text) => text.trim())
    const table = fc.array(
      fc.array(cell, { minLength: 1, maxLength: 4 }).map((cells) => ['x', ...cells]),
    )
    const property = fc.property(table, fc.constantFrom(',', ';', '\t'), (cells, delimiter) => {
      const text = cells
        .map((row) => row.map((each) => printCell(each, delimiter)).join(delimiter))
        .join('\r\n')
      expect(Array.from(readRecords(text, 0, delimiter), (record) => record.cells)).toEqual(cells)
    })
    fc.assert(property, runs(1000))
  })
})

describe('cells', () => {
  test.each([
    ['timeout', 'abc'],
    ['timeout', '2m'],
    ['timeout', '-5'],
    ['timeout', '0'],
    ['timeout', '1,200'],
    ['timeout', '1.000'],
    ['os', 'solaris'],
    ['arch', 'tpu'],
    ['run_type', 'WEEKLY'],
    ['run_type', ''],
    ['run_serial', '2'],
    ['launcher', 'my.py'],
    ['launcher', 'run.bash'],
    ['num_port', '0'],
    ['num_port', 'two'],
    ['envs', 'A=x\\'],
    ['envs', 'A=[;B=2'],
    ['envs', 'A'],
    ['envs', 'A=${B'],
    ['envs', 'A=x\ny'],
    ['conditions', '(X'],
    ['conditions', 'X && Y'],
    ['name', 'test_a b'],
    ['name', 'test_a#b'],
    ['name', 'test_a)'],
    ['name', 'test_a;b'],
    ['name', 'check_a'],
    ['name', ''],
  ])('%s may not be %j', async (column, value) => {
    expect(await cellErrors(paddle(shell('test_a', { [column]: value })))).toMatchObject([
      { code: 'bad-cell', line: 2, message: expect.stringMatching(`^${column}: `) },
    ])
  })

  test('every fault comes in one run, at its cell, counted past quotes and line breaks', async () => {
    const folder = paddle(
      python('test_a', { envs: 'A=1;\nB=2' }),
      '"test_b", windows ,,"1,5",,,,,,',
      python('test_c', { conditions: '!X' }),
    )
    expect(
      (await cellErrors(folder)).map(({ line, column, message }) => [
        line,
        column,
        /mean "(.*)"/.exec(message)?.[1],
      ]),
    ).toEqual([
      [4, 11, 'win32'],
      [4, 21, undefined],
      [5, 23, 'NOT X'],
    ])
  })

  test('the file that will run has to exist', async () => {
    const folder = paddle(
      shell('test_a', { launcher: 'nope.sh' }),
      python('test_b'),
      shell('test_c'),
      shell('test_d', { launcher: '${TOOLS}/run.sh' }),
    )
    folder.remove('test_b.py').remove('test_c.py').write({ 'test_b.sh': '', 'test_c.sh': '' })
    expect((await cellErrors(folder)).map(({ code, test: name }) => `${code} ${name}`)).toEqual([
      'missing-file test_a',
      'missing-file test_b',
    ])
  })

  needing('cmake')('values reach CTest as typed', async () => {
    const envs = [
      'A=50%',
      'B=%p.raw',
      'C=50%%',
      'D=x"y',
      'E="x"',
      'F=C:\\temp\\new',
      'G=0,1',
      'H=two words',
      'I=[x]',
      'J=#(é)',
    ]
    const folder = await paddle(
      python('test_a-1.x', { envs: [...envs, 'K=${LIVE}'].join(';') }),
      python('test_b', { envs: '', num_port: 'junk' }),
    ).generate()
    const [first, second] = registered(folder, '-DLIVE=yes')
    expect(first.args).toEqual(['python', 'MODULES', 'test_a-1.x', 'ENVS', ...envs, 'K=yes'])
    expect(second.args).toEqual(['python', 'MODULES', 'test_b'])
  })

  needing('cmake')('each condition is its own if(), and empty items are none', async () => {
    const folder = await paddle(
      python('test_a', { conditions: 'X;', arch: ';' }),
      python('test_b', { conditions: 'WITH_V;${V} VERSION_GREATER_EQUAL 2212' }),
    ).generate()
    expect(registered(folder, '-DX=ON').map(({ name }) => name)).toEqual(['test_a'])
  })

  needing('cmake')(
    'the launcher gets the timeout and a Python test its label, except in the dialect of 2022',
    async () => {
      const seen = async (dialect) =>
        registered(
          await paddle(shell('test_a', { timeout: 600 }), python('test_b')).generate(
            '--dialect',
            dialect,
          ),
        )
      expect(await seen('paddle')).toMatchObject([
        { args: expect.arrayContaining(['TIMEOUT', '600']), TIMEOUT: '600' },
        { LABELS: 'RUN_TYPE=DIST' },
      ])
      const [first, second] = await seen('paddle-2022')
      expect(first.args.includes('TIMEOUT')).toBe(false)
      expect(first.TIMEOUT).toBe('600')
      expect(second.LABELS).toBeUndefined()
    },
  )

  test('the config widens the vocabulary', async () => {
    const folder = paddle(python('test_a', { arch: 'NPU;gpu', run_type: 'smoke' })).write({
      'cmake-rig.yml': 'archs: { npu: WITH_CUSTOM }\nrun-types: [smoke]\n',
    })
    await folder.generate()
    expect(folder.read(OUTPUT)).toMatch(/\(WITH_CUSTOM OR WITH_GPU\)[^]*RUN_TYPE=SMOKE/)
  })
})
