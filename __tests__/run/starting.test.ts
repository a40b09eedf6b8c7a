// A test is started as CTest would start it, apart from its masks.
import { expect } from '@jest/globals'
import { needing } from '../support/programs.js'
import { addTest, forEachCMake, probe, Suite, TEST_FILE } from '../support/suites.js'

const ARGUMENTS = ['', 'a;b', 'two words', '"\'', '${x} $y @CMAKE_VERSION@', '[', 'x\\', '', 'a\nb']
const RECORDER = `#!${process.execPath}
const variables = Object.entries(process.env).filter(([name]) => !/^(CUDA|PATH$)/.test(name))
require('fs').writeFileSync('record', JSON.stringify({ args: process.argv.slice(2), variables: Object.fromEntries(variables) }))
`

forEachCMake((test, version) => {
  test.each([[[]], [['-C', 'Fast']], [['--interactive-debug-mode', '0']]])(
    'arguments and variables arrive as under CTest, with %j',
    async (flags) => {
      const tests = addTest('records', ['recorder', ...ARGUMENTS], { ENVIRONMENT: 'A=1 2;B=;HOME' })
      const suite = new Suite(tests, { gpus: 2, version, files: { 'build/recorder': RECORDER } })
      suite.env['odd.name'] = 'kept'
      suite.underPlainCTest(...flags)
      const expected = JSON.parse(suite.read('build/record'))
      await suite
        .remove('build/record')
        .test('--gpus-per-test', '1', `--ctest-args=${flags.join(' ')}`)
      const record = JSON.parse(suite.read('build/record'))
      expect(record).toMatchObject({ ...expected, args: ARGUMENTS })
      expect(record.variables.HOME).toBeUndefined()
    },
  )

  test('programs are found, or not, as under CTest', async () => {
    const tests = [
      addTest('missing', ['nowhere'], { WILL_FAIL: 'ON' }),
      addTest('no program', ['../log'], { WILL_FAIL: 'ON' }),
      addTest('no interpreter', ['./script'], { SKIP_REGULAR_EXPRESSION: 'script' }),
      addTest('too early', ['built']),
      probe('builds', 'cp /bin/true built'),
      addTest('is built', ['built']),
    ]
    const files = { 'build/script': '#!/nowhere\n' }
    const suite = new Suite(tests, { version, files })
    const plain = suite.underPlainCTest()
    await suite.remove('build/built').test()
    expect(await suite.verdicts()).toEqual(plain.verdicts)
    expect(plain.verdicts).toContain('passed is built')
  })

  // CTest 4.1 to 4.4 look one folder too high, and fail these.
  test('a program is found in a working directory that is relative', async () => {
    const inSub = { WORKING_DIRECTORY: '../sub' }
    const tests = [addTest('beside', ['./beside'], inSub), addTest('before PATH', ['false'], inSub)]
    const files = { 'sub/beside': '#!/bin/sh\n', 'sub/false': '#!/bin/sh\n' }
    expect((await new Suite(tests, { version, files }).test()).status).toBe(0)
  })

  test('the path of the build may have odd characters', async () => {
    const build = "it's a $x @CMAKE_VERSION@ [build]"
    const suite = new Suite('', { gpus: 2, version }).write({
      [`${build}/CTestTestfile.cmake`]: probe('a'),
    })
    expect(await suite.test('--build-dir', build)).toMatchObject({ status: 0, ran: ['a'] })
  })
})

needing('ctest')('tests of one name keep their own programs and folders', async () => {
  const suite = new Suite('', { gpus: 2 }).write({
    [TEST_FILE]: 'subdirs(a b)\n',
    'build/a/CTestTestfile.cmake': addTest('same', ['run']),
    'build/b/CTestTestfile.cmake': addTest('same', ['run']),
    'build/a/run': '#!/bin/sh\nexit 0\n',
    'build/b/run': '#!/bin/sh\nexit 1\n',
  })
  await suite.test('--gpus-per-test', '1')
  expect(await suite.verdicts()).toEqual(['failed same', 'passed same'])
})

needing('ctest')('--stop-time ends the tests that are running, and starts no more', async () => {
  const suite = new Suite([probe('slow', 'exec sleep 600'), probe('later')])
  const time = new Date(Date.now() + 8000).toISOString().slice(11, 19)
  await suite.test(`--ctest-args=--stop-time '${time} +0000'`)
  expect(await suite.verdicts()).toEqual(['failed slow', 'lost later'])
})

needing('ctest')('a random order comes again with its seed', async () => {
  const suite = new Suite([...'abcdefgh'].map((name) => probe(name)))
  const { output } = await suite.rig('test', '--ctest-args=--schedule-random')
  const first = suite.takeStarts().map(({ name }) => name)
  const withSeed = async (flag) => (await suite.test(`--ctest-args=--schedule-random ${flag}`)).ran
  expect(await withSeed(/--schedule-random-seed \d+/.exec(output)[0])).toEqual(first)
  expect(await withSeed('--schedule-random-seed 1')).not.toEqual([...'abcdefgh'])
})
