import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { durationsIn } from '../src/ctest/junit.js'
import { splitIntoShards, tiedSets, weigher } from '../src/ctest/shards.js'
import { readTimings } from '../src/ctest/timings.js'
import { runAction } from './support/action.js'
import { Folder } from './support/folder.js'
import { needing, runs, tool } from './support/programs.js'
import { configure, OUTPUT, paddle, plain, python, TABLE } from './support/tables.js'

// Each GPU is a lock. A test fails if one that it may use is taken, and logs how many others run.
const CASE = `#!/bin/sh
cd "$(dirname "$0")"
devices=$(echo "\${CUDA_VISIBLE_DEVICES-0,1}" | tr , ' ')
for device in $devices; do mkdir "lock$device" || exit 1; done
echo "$1" >> log
[ -z "$2" ] || { touch "$1.here"; for try in $(seq 200); do [ -e "$2.here" ] && break; sleep 0.05; done; [ -e "$2.here" ] || exit 1; }
sleep 0.05
for device in $devices; do rmdir "lock$device"; done
`
const RUN = '${CMAKE_CURRENT_SOURCE_DIR}/case'
const TWO_GPUS = 'echo "0, GPU-a, 9.0, 580.1, 1, Card"; echo "1, GPU-b, 9.0, 580.1, 1, Card"'

describe.each(['cmake-3.20', 'cmake-4'])('the test task under %s', (version) => {
  const cmake = tool(version, 'cmake')
  const test = needing(cmake)

  async function built(rows, extra = '') {
    const folder = await plain(...rows)
      .write({ case: CASE, log: '' })
      .generate()
    folder.append(OUTPUT, extra)
    folder.env.PATH = `${path.dirname(cmake)}:${folder.env.PATH}`
    const build = configure(folder.withProgram('nvidia-smi', TWO_GPUS), [], cmake)
    const run = async (...args) => ({
      ...(await folder.write({ log: '' }).report('test', '--build-dir', build, ...args)),
      ran: folder.read('log').split('\n').filter(Boolean),
    })
    return { folder, build, run }
  }
  const byHand = (name, properties) =>
    `add_test(NAME ${name} COMMAND ${RUN} ${name})\nset_tests_properties(${name} PROPERTIES ${properties})\n`

  test('runs GPU tests side by side and the others alone, and skips what does not fit', async () => {
    const rows = [
      'name,command,gpus,timeout',
      `a,${RUN} a b,1,99`,
      `b,${RUN} b a,1,99`,
      `both,${RUN} both,2,20`,
      `any,${RUN} any,,20`,
      `other,${RUN} other,,20`,
      `huge,${RUN} huge,3,20`,
    ]
    const { folder, run } = await built(
      rows,
      `${byHand('setup', 'FIXTURES_SETUP data')}set_tests_properties(a b PROPERTIES FIXTURES_REQUIRED data)`,
    )
    const { status, ran, diagnostics } = await run('--junit-file', 'report.xml')
    expect([status, ran.sort()]).toEqual([0, ['a', 'any', 'b', 'both', 'other', 'setup']])
    expect(diagnostics).toMatchObject([
      { code: 'test-skipped', message: expect.stringContaining('huge (needs 3 GPUs)') },
    ])
    expect(folder.read('report.xml')).toMatch(/tests="7" failures="0" skipped="1"/)
  })

  test("shards cover every test that the user's filters leave once, and keep tied tests together", async () => {
    const rows = [
      'name,command,labels',
      ...[...'abcdef'].map(
        (name, index) => `${name},${RUN} ${name},${index % 2 ? 'wanted' : 'other'}`,
      ),
    ]
    const ties =
      byHand('setup', 'FIXTURES_SETUP data') +
      byHand('after', 'DEPENDS f LABELS wanted') +
      'set_tests_properties(b d PROPERTIES FIXTURES_REQUIRED data)'
    const { run } = await built(rows, ties)
    const shards = []
    for (const shard of ['1/3', '2/3', '3/3'])
      shards.push(await run('--shard', shard, '--ctest-args', '-L wanted'))
    expect(shards.map(({ status, ran }) => [status, ran.join()]).sort()).toEqual([
      [0, ''],
      [0, 'f,after'],
      [0, 'setup,b,d'],
    ])
  })

  test('balances by timings, its own or any JUnit file', async () => {
    const { folder, build, run } = await built([
      'name,command',
      ...[...'abcd'].map((name) => `${name},${RUN} ${name}`),
    ])
    const cases = Object.entries({ a: 1, b: 9, c: 2 }).map(
      ([name, time]) => `<testcase name="${name}" time="${time}"/>`,
    )
    folder.write({
      'old/x/1.xml': `<testsuites><testsuite>${cases.join('')}</testsuite></testsuites>`,
      'old/x/2.xml': '<cut',
    })
    expect(await run('--shard', '1/2', '--timings', 'old')).toMatchObject({
      ran: ['b'],
      diagnostics: [{ code: 'bad-timings', severity: 'warning' }],
    })
    expect((await run('--shard', '2/2', '--timings', 'old/*/1.xml')).ran).toEqual(['a', 'c', 'd'])
    const own = durationsIn(new Folder().must('cat', [path.join(build, 'junit/shard-2-of-2.xml')]))
    expect(own.map(([name, seconds]) => [name, seconds >= 0.05])).toEqual([
      ['a', true],
      ['c', true],
      ['d', true],
    ])
  })

  test('puts each failure on its row or its line, with the end of its output', async () => {
    const rows = [
      'name,command,timeout',
      'noisy,sh -c \'seq 5000; echo "##[add-mask]<&>"; exit 3\',',
      'slow,sleep 9,1',
      'absent,no-such-program,',
    ]
    const { folder, build } = await built(rows, 'add_test(NAME by_hand COMMAND false)\n')
    const { status, errors, commands, summary, log } = await runAction(folder, {
      tasks: 'test',
      'build-dir': build,
    })
    expect([status, errors]).toMatchObject([
      1,
      [
        {
          file: TABLE,
          line: '2',
          message: expect.stringMatching(/exit status 3[^]*5000\n##\[add-mask\]<&>$/),
        },
        { file: TABLE, line: '3', message: expect.stringContaining('Timeout') },
        { file: TABLE, line: '4', message: expect.stringContaining('Unable to find executable') },
        { file: OUTPUT, line: '2' },
      ],
    ])
    expect(commands.filter(({ name }) => name === 'add-mask')).toEqual([])
    expect(log).toMatch(/1\/4 Test/)
    expect(summary).toMatch(/Failed tests[^]*Slowest tests/)
  })

  test('shards that read the folder which they report to still run every test once', async () => {
    const { build, run } = await built([
      'name,command',
      ...[...'abcdef'].map((name) => `${name},${RUN} ${name}`),
    ])
    const ran = []
    for (const shard of ['1/3', '2/3', '3/3']) {
      const result = await run('--shard', shard, '--timings', path.join(build, 'junit'))
      ran.push(...result.ran)
    }
    expect(ran.sort().join('')).toBe('abcdef')
  })

  test('skips the users of a fixture that does not fit', async () => {
    const { run } = await built(
      ['name,command,gpus', `small,${RUN} small,1`],
      byHand('setup', 'FIXTURES_SETUP big RESOURCE_GROUPS 4,gpus:1') +
        byHand('user', 'FIXTURES_REQUIRED big'),
    )
    expect(await run()).toMatchObject({
      status: 0,
      ran: ['small'],
      diagnostics: [{ message: expect.stringContaining('user (needs the fixture big)') }],
    })
  })

  test("leaves other kinds of resources to the build, and runs the build's hooks once, in its folder", async () => {
    const { folder, build, run } = await built(
      ['name,command'],
      byHand('share', 'RESOURCE_GROUPS 1,gpus:100'),
    )
    const hooks = {
      'CTestCustom.cmake':
        'set(CTEST_CUSTOM_PRE_TEST "./hook before")\nset(CTEST_CUSTOM_POST_TEST "./hook after")\n',
      hook: `#!/bin/sh\necho "$1" | tee -a "${folder.at('log')}"\n`,
    }
    Object.assign(new Folder(), { path: build }).write(hooks)
    expect(await run()).toMatchObject({ status: 0, ran: ['before', 'share', 'after'] })
  })

  test('never lists twice at once, since discovery writes files', async () => {
    const discovery =
      'execute_process(COMMAND sh -c "mkdir busy && sleep 0.2 && rmdir busy" COMMAND_ERROR_IS_FATAL ANY)'
    const include = `file(WRITE \${CMAKE_BINARY_DIR}/find.cmake [[${discovery}]])\nset_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES \${CMAKE_BINARY_DIR}/find.cmake)\n`
    const { run } = await built(['name,command'], byHand('a', 'FIXTURES_REQUIRED f') + include)
    expect(await run()).toMatchObject({ status: 0, ran: ['a'] })
  })

  test('fails rather than test nothing', async () => {
    const { folder, run } = await built(['name,command,gpus', 'a,true,1'])
    const cause = async (...args) =>
      (await run(...args)).errors.map(({ message }) => message).join()
    expect(await cause('--build-dir', 'nowhere')).toContain('does not exist')
    expect(await cause('--build-dir', '.')).toContain('enable_testing')
    expect(await cause('--ctest-args', '-R nothing')).toContain('no tests that ctest-args selects')
    expect(await cause('--ctest-args', '--rerun-failed')).toContain('cannot be used')
    expect(await cause('--gpu-vendor', 'none')).toContain('No GPU is visible')
    expect((await folder.rig('test', '--shard', '3/2')).status).toBe(2)
  })
})

describe('the test task', () => {
  test('finds timings by file, folder or pattern, also outside the working directory', () => {
    const report = (name) => `<testsuite><testcase name="${name}" time="1"/></testsuite>`
    const folder = new Folder({
      'work/own.xml': report('own'),
      'old [1]/.hidden/a.xml': report('a'),
      'old [1]/notes.txt': '',
      'temp/runner-1-2.xml': report('b'),
      'temp/runner-2-2.xml': report('c'),
    })
    fs.symlinkSync(folder.at('old [1]'), folder.at('old [1]/loop'))
    const names = (typed) => [...readTimings(folder.at('work'), [typed]).timings.keys()]
    expect(names('own.xml')).toEqual(['own'])
    expect(names('../old [1]')).toEqual(['a'])
    expect(names('../temp/*.xml')).toEqual(['b', 'c'])
    expect(names(folder.at('temp/runner-1-*.xml'))).toEqual(['b'])
    expect([names('nowhere'), names('nowhere/*.xml')]).toEqual([[], []])
  })

  needing('cmake')("finds a Paddle test's row through the project's function", async () => {
    const folder = await paddle(python('test_a'), python('test_b')).generate()
    folder.append(
      OUTPUT,
      '# cmake-rig: keep\nset_tests_properties(test_b PROPERTIES WILL_FAIL ON)\n',
    )
    expect((await folder.report('test', '--build-dir', configure(folder))).errors).toMatchObject([
      { code: 'test-failed', file: TABLE, line: 3 },
    ])
  })

  needing('cmake')('tells tests of one name apart by their folders', async () => {
    const folder = new Folder({
      [OUTPUT]: 'add_subdirectory(a)\nadd_subdirectory(b)\n',
      [`a/${OUTPUT}`]: 'add_test(NAME t COMMAND true)',
      [`b/${OUTPUT}`]: 'add_test(NAME t COMMAND false)',
    })
    expect((await folder.report('test', '--build-dir', configure(folder))).errors).toMatchObject([
      { file: `b/${OUTPUT}` },
    ])
  })

  needing('cmake')('gives each test a MIG instance of its own', async () => {
    const listing =
      'echo "GPU 0: Card (UUID: GPU-a)"; echo "  MIG 1g Device 0: (UUID: MIG-x)"; echo "  MIG 1g Device 1: (UUID: MIG-y)"'
    const folder = await plain('name,command,gpus', `a,${RUN} a b,1`, `b,${RUN} b a,1`)
      .write({ case: CASE.replace('"$1" >>', '$devices >>') })
      .generate()
    folder.withProgram(
      'nvidia-smi',
      `if [ "$1" = -L ]; then ${listing}; else echo "0, GPU-a, 8.0, 580.1, 1, Card"; fi`,
    )
    expect((await folder.rig('test', '--build-dir', configure(folder))).status).toBe(0)
    expect(folder.read('log').trim().split('\n').sort()).toEqual(['MIG-x', 'MIG-y'])
  })

  test('any tests are split whole, with ties kept, and no shard is ahead by more than one set', () => {
    const each = fc.record({
      timeout: fc.option(fc.integer({ min: 1, max: 999 }), { nil: undefined }),
      ties: fc.array(
        fc.nat(60).map((n) => (n < 3 ? `fixture ${n}` : `test ${n}`)),
        { maxLength: 1 },
      ),
    })
    const named = ({ ties }, kind) =>
      ties.filter((tie) => tie.startsWith(kind)).map((tie) => tie.slice(kind.length))
    const property = fc.property(
      fc.array(each, { minLength: 1, maxLength: 40, size: 'max' }),
      fc.integer({ min: 1, max: 9 }),
      (specs, count) => {
        const tests = specs.map((spec, index) => ({
          name: String(index),
          ...spec,
          provides: [],
          depends: named(spec, 'test '),
          requires: named(spec, 'fixture '),
        }))
        const [weigh, setOf] = [weigher(tests, new Map()), tiedSets(tests)]
        const shards = splitIntoShards(tests, count, weigh, setOf)
        const weight = (some) => some.reduce((sum, one) => sum + weigh(one), 0)
        const shardOf = (name) =>
          shards.findIndex((shard) => shard.some((one) => `test ${one.name}` === name))
        expect(
          shards
            .flat()
            .map(({ name }) => name)
            .sort(),
        ).toEqual(tests.map(({ name }) => name).sort())
        for (const { name, ties } of tests)
          for (const tie of ties) expect([-1, shardOf(`test ${name}`)]).toContain(shardOf(tie))
        const heaviest = Math.max(
          ...tests.map((one) => weight(tests.filter((other) => setOf(other) === setOf(one)))),
        )
        expect(
          Math.max(...shards.map(weight)) - Math.min(...shards.map(weight)),
        ).toBeLessThanOrEqual(heaviest)
      },
    )
    fc.assert(property, runs(300))
  })
})
