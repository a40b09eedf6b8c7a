// A test preset means what it means to CTest.
import { expect } from '@jest/globals'
import { forEachCMake, probe, Suite } from '../support/suites.js'

const TESTS = [
  probe('a1', 'echo "$A|$B|$C|${D-none}|$E|$CMAKE_CONFIG_TYPE" > ../../seen', { LABELS: 'quick' }),
  probe('a2', 'exit 1', { LABELS: 'quick', FIXTURES_REQUIRED: 'data' }),
  probe('b1', 'finish; sleep 2', { LABELS: 'slow' }),
  probe('up', '', { FIXTURES_SETUP: 'data' }),
].join('')

const SHARED = {
  version: 4,
  configurePresets: [
    {
      name: 'base',
      hidden: true,
      binaryDir: 'out/${presetName}',
      environment: { A: 'of ${presetName}', B: 'base', D: 'set' },
    },
    { name: 'ci', inherits: 'base' },
  ],
  testPresets: [
    {
      name: 'first',
      hidden: true,
      environment: { B: 'first' },
      filter: { exclude: { name: 'b1' } },
    },
    {
      name: 'second',
      hidden: true,
      configurePreset: 'ci',
      environment: { B: 'second', E: '${fileDir}' },
      configuration: 'Fast',
    },
  ],
}

function project(version, fields) {
  const preset = {
    name: 'mine',
    displayName: 'My "own" preset',
    inherits: ['first', 'second'],
    ...fields,
  }
  const files = {
    'presets/shared.json': JSON.stringify(SHARED),
    'CMakePresets.json': JSON.stringify({ version: 4, include: ['presets/shared.json'] }),
    'CMakeUserPresets.json': `\ufeff${JSON.stringify({ version: 4, testPresets: [preset] })}`,
    'out/ci/CTestTestfile.cmake': TESTS,
    'out/ci/CMakeCache.txt': '',
    seen: '',
  }
  const suite = new Suite('', { version, files }).remove('build')
  Object.assign(suite.env, { C: 'inherited', D: 'inherited' })
  return suite
}

forEachCMake(
  (test, version) => {
    test.each([
      {},
      { environment: { C: '$env{B} $penv{C} ${dollar}{x} ${sourceDirName}', D: null } },
      { inheritConfigureEnvironment: false, configuration: 'Other' },
      { filter: { include: { label: 'quick' }, exclude: { fixtures: { setup: 'data' } } } },
      { filter: { include: { index: { start: 2, end: 4, stride: 2 } } } },
      { filter: { include: { name: '$env{B}|1' } } },
      { filter: { exclude: { name: '2' } }, execution: { timeout: 1 } },
      { execution: { repeat: { mode: 'until-pass', count: 2 }, noTestsAction: 'error' } },
    ])('the preset %j', async (fields) => {
      const suite = project(version, fields)
      const { status } = suite.run('ctest', ['--preset', 'mine'])
      const expected = {
        status: Math.sign(status),
        ran: suite.takeStarts().map(({ name }) => name),
        seen: suite.read('seen'),
      }
      const run = await suite.write({ seen: '' }).test('--preset', 'mine')
      expect({ status: run.status, ran: run.ran, seen: suite.read('seen') }).toEqual(expected)
      expect(run.ran).not.toEqual([])
    })

    test('ctest-args win over the preset, and pack and report find its build', async () => {
      const suite = project(version, {})
      expect((await suite.rig('pack', '--preset', 'mine', '--archive', 'b.tar.gz')).status).toBe(0)
      const run = await suite
        .remove('out')
        .test('--preset', 'mine', '--archive', 'b.tar.gz', '--ctest-args=-E "a2|b1"')
      expect(run.ran).toEqual(['a1', 'up'])
      expect((await suite.report('report', '--preset', 'mine')).status).toBe(0)
    })

    test.each([
      ['mien', {}, /"mien" is not one of mine\. Did you mean "mine"/],
      ['mine', { condition: { type: 'const', value: false } }, /no test preset for this machine/],
      ['mine', { inherits: 'absent' }, /ctest cannot read the presets/],
      ['mine', { execution: { showOnly: 'human' } }, /preset: --show-only cannot be used/],
    ])('%s with %j is refused', async (name, fields, words) => {
      expect(await project(version, fields).test('--preset', name)).toMatchObject({
        status: 2,
        ran: [],
        errors: [{ message: expect.stringMatching(words) }],
      })
    })
  },
  ['system', 'cmake-4'],
)
