// Random tests with every property, under each of CTest's flags. With default settings, the test
// command has to start the same tests as plain CTest, in the same order, and give the same verdicts.
import { expect } from '@jest/globals'
import fc from 'fast-check'
import { CTEST_FLAGS } from '../../src/run/suite/ctest-flags.js'
import { shellQuote } from '../../src/options/shell-words.js'
import { needing, runs, tool } from '../support/programs.js'
import { addTest, EVERY_CMAKE, forEachCMake, Suite } from '../support/suites.js'

/** Every test first writes down its folder, its arguments, its variables and its resources. */
const RECORD =
  'echo "$name $PWD $3 ${A-none} ${B-none} $CTEST_RESOURCE_GROUP_COUNT $CTEST_RESOURCE_GROUP_0" >> "$log.seen"'

/** A test that is going to be killed logs its end first. */
const BEHAVIOURS = [
  ...Array(6).fill('echo all is well'),
  ...Array(2).fill('echo all is well; exit 3'),
  'printf "ERROR\\r\\nno line end"',
  'echo SKIP >&2; exit 77',
  'echo one; echo two > /dev/stderr; echo three > /dev/stdout',
  'echo "<CTestDetails>all is well</CTestDetails>"',
  'first_time',
  '! first_time',
  '(sleep 0.05; echo ERROR) &',
  'echo all is well; finish; kill -SEGV $$',
]
/** These get a short timeout, in one of several ways. */
const SLOW_BEHAVIOURS = [
  'echo all is well; finish; exec sleep 20',
  'echo SKIP; sleep 20 &',
  'finish; first_time && exec sleep 20 || true',
]

const MODIFICATIONS = [
  'set:x',
  'set:',
  'unset:',
  'reset:',
  'string_append:y',
  'string_prepend:z',
  'path_list_append:p',
  'path_list_prepend:q',
  'cmake_list_append:c',
  'cmake_list_prepend:d',
]
const listOf = (items, maxLength = 3) =>
  fc.array(fc.constantFrom(...items), { minLength: 1, maxLength }).map((parts) => parts.join(';'))
const PATTERNS = [
  'is well',
  'ERROR',
  'SKIP',
  '^ERROR\nno line end\n$',
  'one.two.three',
  '^$',
  'never',
]

/** Values for each test property. DEPENDS and the fixtures name earlier tests, so there is no cycle. */
const PROPERTIES = {
  ATTACHED_FILES: fc.constant('absent'),
  ATTACHED_FILES_ON_FAIL: fc.constant('absent'),
  COST: fc.constantFrom(-1, 0.5, 2, 9),
  DEPENDS: listOf(['t0', 't1', 't2', 'absent']),
  DISABLED: fc.constantFrom('ON', 'OFF'),
  ENVIRONMENT: listOf(['A=1', 'A=2 3', 'A=', 'B=b=c', 'B']),
  ENVIRONMENT_MODIFICATION: listOf([
    ...MODIFICATIONS.flatMap((each) => [`A=${each}`, `B=${each}`]),
    'A=nonsense:',
    'A=set',
  ]),
  FAIL_REGULAR_EXPRESSION: listOf(PATTERNS, 2),
  FIXTURES_CLEANUP: fc.constantFrom('f', 'g'),
  FIXTURES_REQUIRED: listOf(['f', 'g', 'unknown'], 2),
  FIXTURES_SETUP: fc.constantFrom('f', 'g'),
  // It needs a whole suite that is made for it. gpus.test.ts has those.
  GENERATED_RESOURCE_SPEC_FILE: fc.constant(undefined),
  LABELS: listOf(['x', 'y']),
  MEASUREMENT: fc.constant('speed=3'),
  PASS_REGULAR_EXPRESSION: listOf(PATTERNS, 2),
  PROCESSORS: fc.constantFrom(1, 3),
  PROCESSOR_AFFINITY: fc.constant('ON'),
  REQUIRED_FILES: fc.constantFrom('CTestTestfile.cmake', '../log', 'absent'),
  RESOURCE_GROUPS: fc.constantFrom('nics:1', '2,nics:2', 'nics:1,disks:1', 'nics:9', 'unknown:1'),
  RESOURCE_LOCK: listOf(['disk', 'net'], 2),
  RUN_SERIAL: fc.constant('ON'),
  SKIP_REGULAR_EXPRESSION: listOf(PATTERNS, 2),
  SKIP_RETURN_CODE: fc.constantFrom(0, 3, 77),
  TIMEOUT: fc.constantFrom(0, 50),
  TIMEOUT_AFTER_MATCH: fc.constantFrom('50;is well', '50;never'),
  TIMEOUT_SIGNAL_GRACE_PERIOD: fc.constantFrom(0.1, 60, 61, 0),
  TIMEOUT_SIGNAL_NAME: fc.constantFrom('SIGTERM', 'SIGUSR1', 'SIGNOTHING'),
  WILL_FAIL: fc.constantFrom('ON', 'OFF'),
  WORKING_DIRECTORY: fc.constantFrom('.', '..', '../other', 'absent'),
}

const SHORT_TIMEOUTS = [{ TIMEOUT: 0.7 }, { TIMEOUT: 0.7, TIMEOUT_AFTER_MATCH: '0.4;is well|SKIP' }]

const anyProperties = fc
  .uniqueArray(
    fc.constantFrom(
      ...Object.keys(PROPERTIES),
      'FIXTURES_REQUIRED',
      'FIXTURES_SETUP',
      'LABELS',
      'ENVIRONMENT_MODIFICATION',
    ),
    { maxLength: 6, size: 'max' },
  )
  .chain((names) => fc.record(Object.fromEntries(names.map((name) => [name, PROPERTIES[name]]))))

const anyTest = fc.oneof(
  {
    weight: 30,
    arbitrary: fc.record({ code: fc.constantFrom(...BEHAVIOURS), properties: anyProperties }),
  },
  {
    weight: 1,
    arbitrary: fc.record({
      code: fc.constantFrom(...SLOW_BEHAVIOURS),
      properties: anyProperties,
      timeout: fc.constantFrom(...SHORT_TIMEOUTS),
    }),
  },
)

/** Flags, and the first version of CMake here that has them. `-Q` would hide CTest's own verdicts. */
const FLAGS = [
  [''],
  ['-R t[1-5] -E 3'],
  ['--tests-regex 1 --exclude-regex t10'],
  ['-L x -FS f'],
  ['-LE y -FC g'],
  ['-L x -L y -FA f|g'],
  ['-I 2,9,2 -U ON -R 1'],
  ['-C Fast --interactive-debug-mode 0'],
  ['-j 1 --test-load 1000'],
  ['--timeout 40 --overwrite TimeOut=30'],
  ['--repeat until-pass:3'],
  ['--repeat until-fail:2'],
  ['--repeat-until-fail 3'],
  ['--repeat after-timeout:2'],
  // Older versions go on after a test that could not start.
  ['--stop-on-failure', 'cmake-4'],
  ['--no-tests=error -O own.log --progress --output-on-failure --max-width 9 --no-label-summary'],
  ['-V --output-junit own.xml', 'system'],
  ['--resource-spec-file ../spec.json -j 1'],
  ['--tests-from-file ../names', 'cmake-4'],
  ['--exclude-from-file ../names', 'cmake-4'],
  ['-R t -- extra', 'cmake-4'],
]

const FILES = {
  names: 't1\nt4\nt7\nabsent\n',
  'spec.json': JSON.stringify({
    version: { major: 1, minor: 0 },
    local: [
      {
        nics: [
          { id: 'a', slots: 2 },
          { id: 'b', slots: 3 },
        ],
        disks: [{ id: '0' }],
      },
    ],
  }),
  'log.seen': '',
  'other/file': '',
}

function declaration({ code, properties: drawn, timeout }, index, flags) {
  const properties = { ...drawn, ...timeout }
  // The first tests set fixtures up and the last ones clean up, so nothing waits in a cycle.
  if (index >= 3) delete properties.FIXTURES_SETUP
  if (index < 3) delete properties.DEPENDS
  if (index < 3 || index >= 10) delete properties.FIXTURES_REQUIRED
  if (index < 10) delete properties.FIXTURES_CLEANUP
  // CTest checks these before it sees that a test is disabled. It then prints a failure, but exits with 0.
  if (properties.DISABLED === 'ON') {
    for (const name of [
      'WORKING_DIRECTORY',
      'RESOURCE_GROUPS',
      'TIMEOUT_SIGNAL_NAME',
      'TIMEOUT_SIGNAL_GRACE_PERIOD',
    ])
      properties[name] = undefined
  }
  // Under --repeat, CTest loses the result of a test with a bad modification.
  if (flags.includes('--repeat')) delete properties.ENVIRONMENT_MODIFICATION
  const given = Object.entries(properties).filter(([, value]) => value !== undefined)
  return addTest(
    `t${index}`,
    ['probe', `t${index}`, `${RECORD}\n${code}`],
    Object.fromEntries(given),
  )
}

forEachCMake((test, version) => {
  const usable = FLAGS.filter(
    ([, since]) => EVERY_CMAKE.indexOf(since) <= EVERY_CMAKE.indexOf(version),
  )

  test.each(usable.map(([flags]) => flags))('with %j', async (flags) => {
    const words = flags.split(' ').filter(Boolean)
    async function compare(tests) {
      const suite = new Suite(
        tests.map((each, index) => declaration(each, index, flags)),
        { version, files: FILES },
      )
      suite.env.A = 'inherited'
      const plain = suite.underPlainCTest(...words)
      fc.pre(plain.verdicts.length > 0)
      const expected = {
        verdicts: plain.verdicts,
        status: Math.sign(plain.status),
        seen: suite.read('log.seen'),
      }

      suite.must('sh', ['-c', 'rm -rf log.t* && : > log.seen'])
      const { status } = await suite.test(
        '--junit-file=out.xml',
        '--gpu-vendor=none',
        `--ctest-args=${words.map(shellQuote).join(' ')}`,
      )
      const verdicts = (await suite.verdicts('out.xml')).filter((each) => !each.startsWith('lost'))
      expect({ verdicts, status, seen: suite.read('log.seen') }).toEqual(expected)
    }
    await fc.assert(
      fc.asyncProperty(fc.array(anyTest, { minLength: 12, maxLength: 12 }), compare),
      {
        ...runs(2),
        // Each set of flags gets other tests.
        seed: fc.readConfigureGlobal().seed + 1000 * usable.findIndex(([each]) => each === flags),
        endOnFailure: true,
      },
    )
  })
}, EVERY_CMAKE)

const newest = needing(tool('cmake-4', 'ctest'))
const helpOfNewest = (...args) => new Suite('', { version: 'cmake-4' }).must('ctest', args)

newest('every test property that the newest CTest documents is in the comparison', () => {
  const manual = helpOfNewest('--help-manual', 'cmake-properties')
  const [section] = /^Properties on Tests$[^]*?(?=^Properties on )/m.exec(manual)
  expect(section.match(/^[A-Z_]+(?=\n-+$)/gm).sort()).toEqual(Object.keys(PROPERTIES).sort())
})

newest('we have decided about every flag that the newest CTest documents', () => {
  const flags = helpOfNewest('--help')
    .match(/^ {2}-.*?(?== |$)/gm)
    .filter((line) => !/--help|--version/.test(line))
    .flatMap((line) => line.match(/(?<=^ {2}|, ?)--?[A-Za-z][\w.-]*/g) ?? [])
  expect(flags.length).toBeGreaterThan(80)
  expect(flags.filter((flag) => !CTEST_FLAGS.has(flag))).toEqual([])
})
