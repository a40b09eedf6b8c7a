import fs from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import { Folder } from './support/folder.js'
import { CLI } from './support/programs.js'
import { TABLE } from './support/tables.js'

const repeat = (count, text) => Array.from({ length: count }, (_, index) => text(index)).join('')
const ONE_ROW = { [TABLE]: 'name,command\na,true\n' }
const output = (text) => ({ ...ONE_ROW, 'testslist.cmake': `# cmake-rig\n${text}` })
const manifest = (text) => ({ 'm.rules.yml': text })
const TEN = '[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]'

/** With 400 MiB of heap and 30 seconds of processor time, which a blow-up passes at once. */
function capped(folder) {
  return folder.run('sh', [
    '-c',
    `ulimit -t 30; exec "${process.execPath}" --max-old-space-size=400 "${CLI}" check`,
  ])
}

describe('past a limit, the refusal is clear', () => {
  test.each(
    Object.entries({
      rows: [
        () => ({ [TABLE]: `name,command\n${repeat(250_001, (n) => `t${n},x\n`)}` }),
        /250000 rows/,
      ],
      'the length of a row': [
        () => ({ [TABLE]: `name,command\na,${'"'.repeat(10_000_000)}\n` }),
        /65536 characters/,
      ],
      conditions: [
        () => ({ [TABLE]: `name,command,conditions\na,x,${'A;'.repeat(65)}\n` }),
        /64 conditions/,
      ],
      'parentheses in a condition': [
        () => ({
          [TABLE]: `name,command,conditions\na,x,${'('.repeat(9000)}A${')'.repeat(9000)}\n`,
        }),
        /not a CMake condition/,
      ],
      'nested blocks': [() => output('if(A)\n'.repeat(1_000_000)), /256 levels/],
      blocks: [() => output('set(a b)\n'.repeat(5_000_000)), /300000 blocks/],
      'the commands of a block': [
        () => output(`if(A)\n${'set(a b)\n'.repeat(5_000_000)}endif()\n`),
        /2000000 arguments/,
      ],
      lines: [() => output('\n'.repeat(50_000_000)), /10000000 lines/],
      'nested YAML': [() => manifest(`rules: ${'['.repeat(1_000_000)}`), /maxDepth|nesting/],
      'YAML aliases': [
        () =>
          manifest(
            `a0: &a0 x\n${repeat(30, (n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]\n`)}`,
          ),
        /aliases expanded/,
      ],
      'an alias of itself': [() => manifest('rules: &a [*a]'), /no anchor "a"/],
      'a matrix': [
        () =>
          manifest(
            `rules:\n- matrix: {${repeat(30, (n) => `k${n}: ${TEN}, `)}}\n  set: { name: A, value: b }`,
          ),
        /100000 rules/,
      ],
      'what a matrix expands to': [
        () =>
          manifest(
            `rules:\n- matrix: {${repeat(4, (n) => `k${n}: ${TEN}, `)} big: ${'x'.repeat(99_999)} }\n  set: { name: A, value: "\${{ matrix.big }}" }`,
          ),
        /128 MiB/,
      ],
    }),
  )('%s', (_, [files, cause]) => {
    expect(capped(new Folder(files()))).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(cause),
    })
  })

  test.each([
    [TABLE, 33],
    ['testslist.cmake', 257],
    ['m.rules.yml', 33],
  ])('the size of %s', (file, mebibytes) => {
    const folder = new Folder({ ...ONE_ROW, [file]: '' })
    fs.truncateSync(folder.at(file), mebibytes * 2 ** 20)
    expect(capped(folder).stdout).toContain(`limit of ${mebibytes - 1} MiB`)
  })
})

describe('below the limits, awkward input ends in findings', () => {
  test.each(
    Object.entries({
      'a quote left open on every row': () => ({
        [TABLE]: `name,command\n${repeat(30_000, (n) => `t${n},"x\n`)}`,
      }),
      'one name on every row': () => ({
        [TABLE]: `name,command,conditions\n${repeat(30_000, (n) => `t,x,C${n}\n`)}`,
      }),
      'one port in every block': () => ({
        [TABLE]: `name,command,num_port\n${repeat(30_000, (n) => `t${n},x,1\n`)}`,
        'testslist.cmake': `# cmake-rig\n${repeat(30_000, (n) => `add_test(NAME t${n} COMMAND x)\nset_tests_properties(t${n} PROPERTIES ENVIRONMENT "TEST_PORT=21200")\n`)}`,
      }),
      'no test file for any row': () => ({
        [TABLE]: repeat(30_000, (n) => `test_${n},,,,,,,,,\n`),
        ...Object.fromEntries(Array.from({ length: 3000 }, (_, n) => [`test_x${n}.py`, ''])),
      }),
      'every block reversed and changed': () => ({
        [TABLE]: `name,command\n${repeat(30_000, (n) => `t${n},x\n`)}`,
        'testslist.cmake': `# cmake-rig\n${repeat(30_000, (n) => `add_test(NAME t${29_999 - n} COMMAND y)\n`)}`,
      }),
      'very many hand-written blocks': () => output('set(a b)\n'.repeat(100_000)),
      'rows of spaces and marks': () => ({
        [TABLE]: `name,command,envs\n${repeat(30, (n) => `t${n},x,${[' ', '" ', '$a', '#', '${', '\\'][n % 6].repeat(30_000)}x\n`)}`,
      }),
      'long strings, comments and blank space': () =>
        output(
          `${' '.repeat(2e6)}${'#'.repeat(2e6)}\nset(A "${'\\"'.repeat(2e6)}" a${'"b'.repeat(1e6)}")\n${'\n'.repeat(2e6)}message(${'a '.repeat(1e6)})`,
        ),
      'a fault in every rule of one line': () =>
        manifest(`rules: [${repeat(30_000, (n) => `{sett: a${n}},`)}]`),
    }),
  )('%s', (_, files) =>
    expect(capped(new Folder(files()))).toMatchObject({ status: 1, stderr: '' }),
  )
})
