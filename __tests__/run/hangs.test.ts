// Tests that hang, leave processes behind, use many cores, skip themselves, or have memory errors.
import os from 'node:os'
import path from 'node:path'
import { describe, expect } from '@jest/globals'
import { readSanitizerLog } from '../../src/run/execute/sanitizer.js'
import { needing, tool } from '../support/programs.js'
import { addTest, probe, probes, rules, Suite } from '../support/suites.js'

const test = needing('ctest')
const ONE_EACH = ['--gpus-per-test', '1']

describe('at its timeout, a test', () => {
  needing(
    'ctest',
    'gdb',
    'cc',
  )('shows the stack of each process, without the arguments of functions', async () => {
    const code =
      '#include <unistd.h>\nvoid wait_for_peer(const char *key) { pause(); }\nint main() { wait_for_peer("hidden"); }'
    const suite = new Suite(probe('a', 'setsid ../app & ../app', { TIMEOUT: 0.5 }), {
      gpus: 1,
      files: { 'app.c': code },
    })
    suite.must('cc', ['-g', '-o', 'app', 'app.c'])
    await suite.test(...ONE_EACH)
    const [{ output, reason, seconds }] = await suite.results()
    expect(output.match(/in wait_for_peer/g).length).toBe(2)
    expect(output.includes('hidden')).toBe(false)
    expect(reason).toContain('timed out')
    expect(seconds < 1).toBe(true)
  })

  test.each([
    [
      'refused',
      'echo "ptrace: Operation not permitted." >&2; exit 1',
      'ptrace: Operation not permitted',
    ],
    ['slow', 'exec sleep 600', 'more than 10 seconds'],
  ])('keeps its verdict if the debugger is %s', async (_, script, words) => {
    const suite = new Suite(
      probe('a', 'tail -f /dev/null', { TIMEOUT: 0.3, SKIP_REGULAR_EXPRESSION: 'Process' }),
    ).withProgram('gdb', script)
    await suite.test()
    expect(await suite.results()).toMatchObject([
      { outcome: 'failed', output: expect.stringContaining(words) },
    ])
  })
})

describe('what a test leaves running', () => {
  const leak = (prefix) =>
    `${prefix} sh -c 'echo $$ > ../pid; exec sleep 60' > /dev/null 2>&1 & until [ -s ../pid ]; do sleep 0.01; done`
  const isThere = 'grep -qs "State:.[RS]" /proc/$(cat ../pid)/status'

  test.each(['', 'setsid', 'setsid env -i'])(
    'through "%s" is gone when the next test gets the GPU',
    async (prefix) => {
      const suite = new Suite([probe('a', leak(prefix)), probe('b', `! ${isThere}`)], { gpus: 1 })
      expect(await suite.test(...ONE_EACH)).toMatchObject({ status: 0, ran: ['a', 'b'] })
    },
  )

  test.each([
    ['with default settings', {}, {}, []],
    ['for a test that depends on it', {}, { DEPENDS: 'a' }, ONE_EACH],
    ['for its fixture', { FIXTURES_SETUP: 'f' }, { FIXTURES_REQUIRED: 'f' }, ONE_EACH],
  ])('stays %s', async (_, first, later, args) => {
    const suite = new Suite(
      [probe('a', leak('setsid env -i'), first), probes('bc', isThere, later)],
      { gpus: 1 },
    )
    expect(await suite.test(...args)).toMatchObject({ status: 0, ran: ['a', 'b', 'c'] })
  })

  test('stays while that test runs, when another one ends', async () => {
    const tests = [
      probe('a', `(${leak('setsid env -i')}); meet 3; ${isThere}`),
      probe('b', 'until [ -s ../pid ]; do sleep 0.01; done'),
      probe('c'),
    ]
    expect(await new Suite(tests, { gpus: 2 }).test(...ONE_EACH)).toMatchObject({ status: 0 })
  })
})

describe('tests that run side by side', () => {
  test('get a share of the cores for OpenMP, unless someone has chosen', async () => {
    const code = 'echo "${OMP_NUM_THREADS-none}"'
    const tests = [
      probe('a', code),
      probe('own', code, { ENVIRONMENT: 'OMP_NUM_THREADS=99' }),
      probe('serial', code, { RUN_SERIAL: 'ON' }),
    ]
    const suite = new Suite(tests, { gpus: 2 })
    const threads = async (...args) => (
      await suite.test(...args),
      (await suite.results()).map(({ output }) => output)
    )
    expect(await threads(...ONE_EACH)).toEqual([
      String(Math.max(2, os.availableParallelism() >> 1)),
      '99',
      'none',
    ])
    expect(await threads()).toEqual(['none', '99', 'none'])
    suite.env.OMP_NUM_THREADS = '77'
    expect(await threads(...ONE_EACH)).toEqual(['77', '99', '77'])
  })

  needing('ctest', 'mpirun', ['two cores', os.availableParallelism() > 1])(
    'are not pinned by Open MPI',
    async () => {
      const suite = new Suite(
        addTest('a', ['mpirun', '--allow-run-as-root', '-n', '1', 'nproc'], {
          ENVIRONMENT: 'OMP_NUM_THREADS=',
        }),
        { gpus: 2 },
      )
      await suite.test(...ONE_EACH)
      expect((await suite.results())[0].output).toBe(String(os.availableParallelism()))
    },
  )

  test('are named if srun would show them every GPU', async () => {
    const tests = [
      addTest('plain', ['srun', '-n1', 'x']),
      addTest('exact', ['srun', '--exact', '--gpus=1', 'x']),
    ]
    const suite = new Suite(tests, { gpus: 2 }).withProgram('srun', '')
    expect((await suite.test(...ONE_EACH)).diagnostics).toMatchObject([
      { message: expect.stringMatching(/job: plain\. .*--exact --gpus/) },
    ])
    expect((await suite.test()).diagnostics).toEqual([])
  })
})

describe('a skipped test', () => {
  const tests = [
    probe('ok'),
    probe('off', '', { DISABLED: 'ON' }),
    probe('wide'),
    probes(['ruled', 'usual'], 'exit 77', { SKIP_RETURN_CODE: 77 }),
  ]
  const suite = () =>
    new Suite(tests, {
      gpus: 2,
      files: rules({ name: 'ruled', gpus: 1 }, { name: 'wide', gpus: 3 }),
    })

  test('is named if it saw fewer GPUs, and no rule said so', async () => {
    const { diagnostics } = await suite().test(...ONE_EACH)
    expect(diagnostics.at(-1).message).toContain('of this runner: usual.')
  })

  test('fails with fail-on-skip, unless it is disabled', async () => {
    const folder = suite()
    expect((await folder.test(...ONE_EACH, '--fail-on-skip')).status).toBe(1)
    expect(await folder.verdicts()).toEqual([
      'failed ruled',
      'failed usual',
      'failed wide',
      'passed ok',
      'skipped off',
    ])
  })
})

describe('the sanitizer', () => {
  const MEMCHECK = ['--sanitizer', 'memcheck']
  const REAL = tool('sanitizer', 'compute-sanitizer')
  // The test's name tells it what to report. It is slow, and spoils a program that it cannot check.
  const STAND_IN = `log=$6; shift 6; sleep 0.3
case $2 in
  unchecked) exit 255 ;;
  overflows) printf '========= Invalid __global__ write\\n========= ERROR SUMMARY: 1 error\\n' > "$log" ;;
  *) echo '========= ERROR SUMMARY: 0 errors' > "$log" ;;
esac
exec "$@"`
  const withToolkit = (suite, sanitizer) => {
    suite.write({
      'cuda/bin/nvcc': '#!/bin/sh\necho "release 13.0, V13.0.1"',
      'cuda/include/cuda_runtime.h': '',
      'cuda/lib64/libcudart.so': '',
    })
    if (sanitizer) suite.write({ 'cuda/bin/compute-sanitizer': `#!/bin/sh\n${sanitizer}\n` })
    return Object.assign(suite, {
      env: { ...suite.env, CUDA_HOME: suite.at('cuda'), PATH: `${suite.at('bin')}:/usr/bin:/bin` },
    })
  }

  test('fails a test for an error whatever its properties say, and names a test that it did not check', async () => {
    const tests = [
      probe('overflows', 'exit 1', { WILL_FAIL: 'ON' }),
      probe('clean', '', { TIMEOUT: 0.25 }),
      probe('unchecked'),
    ]
    const suite = withToolkit(new Suite(tests, { gpus: 1 }), STAND_IN)
    const { diagnostics } = await suite.test(...MEMCHECK)
    expect(await suite.verdicts()).toEqual(['failed overflows', 'passed clean', 'passed unchecked'])
    expect(diagnostics.find(({ code }) => code === 'not-sanitized').message).toContain(
      '1 test: unchecked.',
    )
  })

  test('does not keep the passes of a plain run', async () => {
    const suite = withToolkit(new Suite(probe('clean'), { gpus: 1 }), STAND_IN)
    await suite.test()
    expect((await suite.test('--rerun-failed', ...MEMCHECK)).ran).toEqual(['clean'])
    expect(await suite.test('--rerun-failed', ...MEMCHECK)).toMatchObject({ status: 0, ran: [] })
  })

  test('that is missing is an error before any test starts', async () =>
    expect(await withToolkit(new Suite(probe('a'), { gpus: 1 })).test(...MEMCHECK)).toMatchObject({
      ran: [],
      errors: [{ code: 'not-sanitized' }],
    }))

  needing('ctest', REAL)(
    'checks nothing in a program that calls no CUDA, and then the run fails',
    async () => {
      const suite = withToolkit(new Suite(addTest('a', ['/bin/true']), { gpus: 1 }))
      suite.env.PATH += `:${path.dirname(REAL)}`
      expect(await suite.test(...MEMCHECK)).toMatchObject({
        status: 1,
        errors: [{ message: expect.stringContaining('checked no test') }],
      })
      expect(await suite.verdicts()).toContain('passed a')
    },
  )

  test.each([
    ['RACECHECK SUMMARY: 3 hazards displayed (0 errors, 3 warnings)', true, false],
    ['RACECHECK SUMMARY: 1 hazard displayed (1 error, 0 warnings)', true, true],
    ['ERROR SUMMARY: 120 errors\n========= ERROR SUMMARY: 20 errors were not printed', true, true],
    ['Invalid __global__ read of size 4 bytes', true, true],
    ['Error: Device not supported\n========= ERROR SUMMARY: 1 error', false, false],
  ])('reads the log %j', (text, isChecked, hasError) =>
    expect(readSanitizerLog(`========= ${text}\n`)).toMatchObject({ isChecked, hasError }),
  )
})

test('time-limit stops the run, and its report names the test that hung', async () => {
  const suite = new Suite([probe('hangs', 'sleep 100'), probe('next')])
  const { errors } = await suite.report('test', '--gpu-vendor', 'none', '--time-limit', '2')
  expect(errors.map(({ message }) => message).sort()).toEqual([
    expect.stringContaining('next (it never started)'),
    expect.stringContaining('hangs failed: it timed out'),
  ])
})
