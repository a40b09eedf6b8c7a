// A launcher gives a test its GPUs. Whichever one is used, nothing else about the test may change.
import fs from 'node:fs'
import { describe, expect } from '@jest/globals'
import { needing } from '../support/programs.js'
import { addTest, forEachCMake, probe, Suite, TEST_FILE } from '../support/suites.js'

const ARGUMENTS = ['', 'a;b', 'two words', '"\'', '${x} $y @CMAKE_VERSION@', '[', 'x\\', '', 'a\nb']
const RECORDER = `#!${process.execPath}
const ours = /^(CUDA_|CMAKE_RIG_RUN_|CTEST_RESOURCE_|(_|PWD|OLDPWD|SHLVL)$)/
const variables = Object.entries(process.env).filter(([name]) => !ours.test(name)).sort()
require('fs').writeFileSync('record', JSON.stringify([process.argv.slice(2), variables]))
`

/** How to make the test command choose each launcher. */
const LAUNCHERS = {
  sh: () => undefined,
  bash: (suite) => (suite.env['odd.name'] = 'kept'),
  node(suite) {
    fs.symlinkSync(suite.must('sh', ['-c', 'command -v ctest']).trim(), suite.at('bin/ctest'))
    suite.env.PATH = suite.at('bin')
  },
}

forEachCMake((test, version) => {
  describe.each(Object.keys(LAUNCHERS))('the launcher for %s', (launcher) => {
    function suiteOf(tests, files) {
      const suite = new Suite(tests, { gpus: 3, version, files })
      LAUNCHERS[launcher](suite)
      return suite
    }

    test('sets the masks, and hands on resource groups', async () => {
      const suite = suiteOf([
        probe('one', 'meet 3'),
        probe('none', 'meet 3', { MEASUREMENT: 'cmake-rig-gpus=0' }),
        probe('two', 'meet 3', { RESOURCE_GROUPS: '2,cudagpu:1' }),
      ])
      const { stdout } = await suite.rig('test', '--gpus-per-test', '1', '--ctest-args=-V')
      expect(stdout).toMatch(new RegExp(`Test command: \\S*/${launcher}\\S* `))
      const [none, one, two] = suite.takeStarts().sort((a, b) => a.name.localeCompare(b.name))
      expect([none.cuda, none.groups, one.groups, two.cuda]).toEqual(['-1', '', '', 'all'])
      const ids = [one.cuda.at(-1), ...two.groups.match(/(?<=id:)\d/g)]
      expect(ids.sort()).toEqual(['0', '1', '2'])
    })

    test('keeps arguments, variables and verdicts', async () => {
      const tests = [
        addTest('records', ['recorder', ...ARGUMENTS], { ENVIRONMENT: 'A=1 2;B=;PATH=/nowhere' }),
        probe('skips', 'exit 77', { SKIP_RETURN_CODE: 77 }),
        probe('fails as it should', 'exit 127', { WILL_FAIL: 'ON' }),
        probe('crashes', 'kill -ABRT $$', { WILL_FAIL: 'ON' }),
        addTest('missing', ['nowhere'], { WILL_FAIL: 'ON' }),
        addTest('still missing', ['nowhere'], { WILL_FAIL: 'ON', DEPENDS: 'skips' }),
        addTest('no program', ['../log'], { WILL_FAIL: 'ON' }),
        addTest('no interpreter', ['./script'], { SKIP_REGULAR_EXPRESSION: 'script' }),
        probe('builds', 'cp /bin/true built'),
        addTest('is built', ['built'], { DEPENDS: 'builds' }),
      ]
      const suite = suiteOf(tests, { 'build/recorder': RECORDER, 'build/script': '#!/nowhere\n' })
      const plain = suite.underPlainCTest()
      const record = JSON.parse(suite.read('build/record'))
      await suite.remove('build/record').remove('build/built').test('--gpus-per-test', '1')
      expect(await suite.verdicts()).toEqual(plain.verdicts)
      const [args, variables] = JSON.parse(suite.read('build/record'))
      expect([args, variables]).toEqual([ARGUMENTS, expect.arrayContaining(record[1])])
    })
  })

  test('the path of the build may have odd characters', async () => {
    const build = "it's a $x @CMAKE_VERSION@ [build]"
    const suite = new Suite('', { gpus: 2, version })
    suite.write({ [`${build}/CTestTestfile.cmake`]: probe('a') })
    const { status, seen } = await suite.test('--build-dir', build, '--gpus-per-test', '1')
    expect([status, seen.a.cuda]).toEqual([0, expect.stringMatching(/^(GPU-)?\d$/)])
  })
})

needing('ctest')('namesakes keep their own programs', async () => {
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
