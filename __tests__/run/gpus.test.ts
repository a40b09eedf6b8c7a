// Which GPUs each test gets, and which tests run together.
import fs from 'node:fs'
import os from 'node:os'
import { expect } from '@jest/globals'
import { needing, tool } from '../support/programs.js'
import {
  forEachCMake,
  gpusOf,
  highestLoad,
  mostAtOnce,
  numbered,
  probe,
  probes,
  rules,
  Suite,
  TEST_FILE,
} from '../support/suites.js'
import { answerAsNvidiaSmi } from '../../scripts/stand-in-gpus.js'

const test = needing('ctest')
const ONE_EACH = ['--gpus-per-test', '1']
const masksOf = ({ starts }) => starts.map(({ cuda }) => cuda).sort()
const spec = (id) =>
  JSON.stringify({ version: { major: 1, minor: 0 }, local: [{ gpus: [{ id, slots: 100 }] }] })

forEachCMake((test, version) => {
  test('a row decides first, then resource groups, the first rule, and gpus-per-test', async () => {
    const tests = [
      probe('row', '', { MEASUREMENT: 'cmake-rig-gpus=3', LABELS: 'pair' }),
      probe('group', '', { RESOURCE_GROUPS: 'gpus:1', LABELS: 'pair' }),
      probe('cpu_first', '', { LABELS: 'other;pair' }),
      probe('cpu_second'),
      probe('wide', '', { LABELS: 'whole' }),
      probe('narrow', '', { LABELS: 'whole' }),
      probe('hidden', '', { ENVIRONMENT: 'CUDA_VISIBLE_DEVICES=' }),
    ]
    const files = rules(
      { label: '^pair$', gpus: 2 },
      { name: '^cpu_', gpus: 0 },
      { name: 'wide', label: 'whole', gpus: 'all' },
    )
    const { status, starts } = await new Suite(tests, { gpus: 4, version, files }).test(...ONE_EACH)
    const counts = Object.fromEntries(starts.map((each) => [each.name, gpusOf(each, 4).length]))
    expect(status).toBe(0)
    expect(counts).toEqual({
      row: 3,
      group: 1,
      cpu_first: 2,
      cpu_second: 0,
      wide: 4,
      narrow: 1,
      hidden: 0,
    })
  })

  test('shares fill each GPU and no more, whatever PROCESSORS says', async () => {
    const tests = probes(numbered('t', 9), 'meet 6', { PROCESSORS: 64 })
    const suite = new Suite(tests, { gpus: 2, version })
    const { status, starts } = await suite.test('--gpus-per-test', '0.33')
    expect(status).toBe(0)
    expect(mostAtOnce(starts)).toBe(6)
    expect(highestLoad(starts, 2, () => 1)).toBe(3)
  })

  test.each([
    ['--test-load', {}, {}, ['--ctest-args=--test-load 500']],
    ["the build's TestLoad", {}, { 'build/DartConfiguration.tcl': 'TestLoad: 500\n' }, []],
    ['PROCESSOR_AFFINITY', { PROCESSOR_AFFINITY: 'ON' }, {}, []],
  ])('each GPU is used with %s too', async (_, properties, files, args) => {
    const tests = [probe('a', 'meet 2', properties), probe('b', 'meet 2')]
    const run = await new Suite(tests, { gpus: 2, version, files }).test(...ONE_EACH, ...args)
    expect(run.status).toBe(0)
    expect(masksOf(run)).toEqual(['0', '1'])
  })

  test('a test that needs no GPU runs beside one that needs all', async () => {
    const files = rules({ name: 'cpu', gpus: 0 })
    const suite = new Suite(probes(['cpu', 'gpu'], 'meet 2'), { gpus: 2, version, files })
    const run = await suite.test()
    expect(run.status).toBe(0)
    expect(masksOf(run)).toEqual(['-1', 'all'])
  })

  test('one resource group becomes a mask, and several are handed on under their own type', async () => {
    const tests = [
      probe('one', 'meet 2', { RESOURCE_GROUPS: 'cudagpu:1,cpu:4' }),
      probe('two', 'meet 2', { RESOURCE_GROUPS: '2,cudagpu:5' }),
    ]
    const { status, seen } = await new Suite(tests, { gpus: 3, version }).test()
    const handedOn = /^2 cudagpu id:(\d),slots:5 id:(\d),slots:5$/.exec(seen.two.groups)
    expect(status).toBe(0)
    expect(seen.one.groups).toBe('')
    expect(seen.two.cuda).toBe('all')
    expect([...gpusOf(seen.one, 3), handedOn[1], handedOn[2]].sort()).toEqual(['0', '1', '2'])
  })

  test.each([
    ['by the build', 'set(CTEST_RESOURCE_SPEC_FILE "${CMAKE_CURRENT_LIST_DIR}/own.json")\n', []],
    ['by a relative path', 'set(CTEST_RESOURCE_SPEC_FILE own.json)\n', []],
    ['in ctest-args', '', ['--ctest-args', '--resource-spec-file own.json']],
  ])('a resource spec that is named %s is kept', async (_, line, args) => {
    const tests = [line, probes('abc', 'meet 3', { RESOURCE_GROUPS: 'gpus:50' }), probe('alone')]
    const suite = new Suite(tests, { gpus: 2, version, files: { 'build/own.json': spec('7') } })
    const { status, starts, seen } = await suite.test(...args)
    expect(status).toBe(0)
    expect(mostAtOnce(starts)).toBe(2)
    expect(seen.alone.beside).toEqual([])
    expect(seen.c).toMatchObject({ cuda: 'all', groups: '1 gpus id:7,slots:50' })
  })

  test('a group with several resources is one GPU', async () => {
    const tests = probe('a', '', { RESOURCE_GROUPS: 'gpus:1,gpu_mem:4096' })
    expect((await new Suite(tests, { gpus: 1, version }).test()).seen.a.cuda).toBe('0')
  })

  test('under a spec, a test that asks for any resource runs beside others, or fails if it is too large', async () => {
    const own = { version: { major: 1, minor: 0 }, local: [{ nics: [{ id: 'x', slots: 2 }] }] }
    const tests = [
      probes('ab', 'meet 2', { RESOURCE_GROUPS: 'nics:1' }),
      probe('large', '', { RESOURCE_GROUPS: 'nics:3' }),
      probe('unknown', '', { RESOURCE_GROUPS: 'fpgas:1' }),
    ]
    const files = {
      'build/own.json':
        (version === 'cmake-4' ? '' : '// CTest 3 allows comments.\n') + JSON.stringify(own),
    }
    const suite = new Suite(tests, { gpus: 1, version, files })
    const { errors } = await suite.test('--ctest-args=--resource-spec-file own.json')
    expect(errors[0].message).toContain('more "nics" than the resource spec has')
    const plain = suite.underPlainCTest('-j2', '--resource-spec-file', suite.at('build/own.json'))
    expect(await suite.verdicts()).toEqual(plain.verdicts)
  })
})

needing(tool('cmake-4', 'cmake'))(
  'a spec that a fixture generates is kept, in each shard',
  async () => {
    const suite = new Suite('', { gpus: 2, version: 'cmake-4', files: { 'model.json': spec('5') } })
    const generator = probe('generate', 'cp ../model.json made.json', {
      FIXTURES_SETUP: 'spec',
      GENERATED_RESOURCE_SPEC_FILE: suite.at('build/made.json'),
    })
    const users = probes('abcd', 'meet 3', {
      FIXTURES_REQUIRED: 'spec',
      RESOURCE_GROUPS: 'gpus:50',
    })
    suite.write({ [TEST_FILE]: generator + users })
    for (const shard of ['1/2', '2/2']) {
      const { status, starts } = await suite.test('--shard', shard)
      expect(status).toBe(0)
      expect(starts.map(({ groups }) => groups)).toEqual([
        '',
        '1 gpus id:5,slots:50',
        '1 gpus id:5,slots:50',
      ])
    }
  },
)

needing(tool('cmake-4', 'cmake'))('a generated spec that no test uses is no obstacle', async () => {
  const suite = new Suite('', { gpus: 2, version: 'cmake-4', files: { 'own.json': spec('5') } })
  const generator = probe('generate', '', {
    FIXTURES_SETUP: 'spec',
    GENERATED_RESOURCE_SPEC_FILE: suite.at('own.json'),
  })
  suite.write({ [TEST_FILE]: generator + probe('a', '', { FIXTURES_REQUIRED: 'spec' }) })
  expect(await suite.test(...ONE_EACH)).toMatchObject({ status: 0, ran: ['generate', 'a'] })
})

test('by default each test has every GPU to itself, and the report says how to go faster', async () => {
  const suite = new Suite(probes('abc'), { gpus: 2 })
  const { output } = await suite.rig('test', '--ctest-args', '-j 3')
  const starts = suite.takeStarts()
  expect(masksOf({ starts })).toEqual(['all', 'all', 'all'])
  expect(mostAtOnce(starts)).toBe(1)
  expect(output).toMatch(/The 2 GPUs were busy[^]*3 tests ran one at a time.*gpus-per-test/)
})

test('-j limits how many tests run at once', async () => {
  const suite = new Suite(probes('abcde', 'meet 2; sleep 0.05'), { gpus: 4 })
  expect(mostAtOnce((await suite.test(...ONE_EACH, '--ctest-args=-j2')).starts)).toBe(2)
})

test('without a GPU, tests run as under plain CTest', async () => {
  const suite = new Suite(probes('abcd', 'meet 3'))
  suite.env.CTEST_PARALLEL_LEVEL = '3'
  const { status, starts, seen } = await suite.test()
  expect(status).toBe(0)
  expect(mostAtOnce(starts)).toBe(3)
  expect(seen.a.cuda).toBe('all')
})

test('tests stay inside the inherited mask', async () => {
  const suite = new Suite(probes('ab', 'meet 2'), { gpus: 4 })
  suite.env.CUDA_VISIBLE_DEVICES = '3,1'
  expect(masksOf(await suite.test(...ONE_EACH))).toEqual(['1', '3'])
})

test('each test gets a MIG instance of its own', async () => {
  const instances = ['x', 'y'].map((id, n) => `echo "  MIG 1g Device ${n}: (UUID: MIG-${id})"`)
  const suite = new Suite(probes('ab', 'meet 2')).withProgram(
    'nvidia-smi',
    `[ "$1" = -L ] || exec ${answerAsNvidiaSmi(1)}
echo "GPU 0: Card (UUID: GPU-0)"; ${instances.join('; ')}`,
  )
  expect(masksOf(await suite.test(...ONE_EACH))).toEqual(['MIG-x', 'MIG-y'])
})

test('a test for several GPUs gets whole cards, and never a MIG instance', async () => {
  const files = rules(
    { name: 'pair', gpus: 2 },
    { name: 'three', gpus: 3 },
    { name: 'every', gpus: 'all' },
  )
  const suite = new Suite(probes(['a', 'b', 'pair', 'three', 'every']), { files }).withProgram(
    'nvidia-smi',
    `if [ "$1" = -L ]; then echo "GPU 0: Card"; for id in x y; do echo "  MIG 1g Device 0: (UUID: MIG-$id)"; done
else ${answerAsNvidiaSmi(3)}; fi`,
  )
  const { seen, codes } = await suite.test(...ONE_EACH)
  expect(seen.pair.cuda.split(',').sort().join()).toBe('GPU-1,GPU-2')
  expect(seen.every.cuda).toBe('GPU-1,GPU-2')
  expect(seen.three).toBeUndefined()
  expect(codes).toEqual(['test-skipped'])
})

test('a card that takes one process at a time is not shared', async () => {
  const suite = new Suite(probes('abc', 'sleep 0.1')).withProgram(
    'nvidia-smi',
    answerAsNvidiaSmi([{ compute_mode: 'Exclusive_Process' }]),
  )
  expect(mostAtOnce((await suite.test('--gpus-per-test', '0.25')).starts)).toBe(1)
})

test('a card that the build is not for gets no test, not even one that may use every GPU', async () => {
  const files = { 'build/CMakeCache.txt': 'CMAKE_CUDA_ARCHITECTURES:STRING=90\n' }
  const suite = new Suite(probes('a'), { files }).withProgram(
    'nvidia-smi',
    answerAsNvidiaSmi([{ compute_cap: '8.0', name: 'Old' }, {}]),
  )
  expect((await suite.test()).seen.a.cuda).toBe('GPU-1')
})

test.each([
  ['', [], true],
  ['CMAKE_CUDA_COMPILER:FILEPATH=NOTFOUND', [], true],
  ['CMAKE_CUDA_COMPILER:FILEPATH=/usr/bin/nvcc', [], false],
  ['', ONE_EACH, false],
])(
  'with min-gpus, a build with the cache %j and %j is doubted: %s',
  async (cache, args, isDoubted) => {
    const suite = new Suite(probes('a'), { gpus: 1, files: { 'build/CMakeCache.txt': cache } })
    const { diagnostics } = await suite.test('--min-gpus', '1', ...args)
    expect(diagnostics.some(({ message }) => message.includes('cmake-variables'))).toBe(isDoubted)
  },
)

test('a build that was configured without cmake-variables gets a warning', async () => {
  const files = {
    'cmake-rig.yml': 'cmake-variables: { nvidia: { USE_CUDA: ON } }',
    'build/CMakeCache.txt': 'USE_CUDA:BOOL=OFF\n',
  }
  const { diagnostics } = await new Suite(probes('a'), { gpus: 1, files }).test(...ONE_EACH)
  expect(diagnostics).toMatchObject([{ message: expect.stringContaining('without USE_CUDA=ON') }])
})

test('a test whose own mask names two GPUs gets two', async () => {
  const suite = new Suite(probes('a', '', { ENVIRONMENT: 'CUDA_VISIBLE_DEVICES=6,7' }), { gpus: 2 })
  expect((await suite.test(...ONE_EACH)).seen.a.cuda.split(',').sort()).toEqual(['0', '1'])
})

test('a run in which every test skips itself gets a warning', async () => {
  expect(await new Suite(probes('a', 'exit 77', { SKIP_RETURN_CODE: 77 })).test()).toMatchObject({
    status: 0,
    codes: ['test-skipped'],
  })
})

needing('ctest', ['a machine with no AMD driver', !fs.existsSync('/sys/class/kfd')])(
  'on AMD the lowest mask is narrowed, and the upper two count within it',
  async () => {
    const files = rules({ name: 'pair', gpus: 2 }, { name: 'cpu', gpus: 0 })
    const suite = new Suite(probes(['pair', 'single', 'cpu'], 'meet 3'), { files }).withProgram(
      'rocminfo',
      `for n in $(echo "\${ROCR_VISIBLE_DEVICES-0,1,2,3}" | tr , ' '); do
  printf '*******\\nAgent %s\\n*******\\n  Name: gfx942\\n  Uuid: GPU-XX\\n  Device Type: GPU\\n' $n
done`,
    )
    suite.env.ROCR_VISIBLE_DEVICES = '1,2,3'
    const { seen } = await suite.test(...ONE_EACH)
    expect(seen).toMatchObject({
      pair: { hip: '0,1', cuda: '0,1' },
      single: { hip: '0', cuda: '0' },
      cpu: { hip: '-1', cuda: '-1', rocr: '-1' },
    })
    expect(`${seen.pair.rocr},${seen.single.rocr}`.split(',').sort()).toEqual(['1', '2', '3'])
  },
)

test('with rendezvous each test gets a port, unless it has its own', async () => {
  const tests = [
    probes('ab', 'test "$KEPT" = yes', { ENVIRONMENT: 'KEPT=yes' }),
    probe('own', '', { ENVIRONMENT: 'MASTER_PORT=1234' }),
  ]
  const { status, seen } = await new Suite(tests, { gpus: 2 }).test(...ONE_EACH, '--rendezvous')
  const port = expect.stringMatching(/^\d{5}$/)
  expect(status).toBe(0)
  expect(seen.a.port).toEqual(port)
  expect(seen.b.port).toEqual(port)
  expect(seen.own.port).toBe('1234')
  expect(seen.a.port).not.toBe(seen.b.port)
})

test('a test that needs too many GPUs is skipped and named, with the users of its fixture', async () => {
  const tests = [
    probe('small'),
    probe('huge', '', { RESOURCE_GROUPS: '3,gpus:1', FIXTURES_SETUP: 'data' }),
    probe('user', '', { FIXTURES_REQUIRED: 'data' }),
  ]
  const suite = new Suite(tests, { gpus: 2 })
  expect(await suite.test()).toMatchObject({
    status: 0,
    ran: ['small'],
    diagnostics: [
      { code: 'test-skipped', message: expect.stringMatching(/user \(needs a fixture/) },
    ],
  })
  expect(await suite.results()).toContainEqual(
    expect.objectContaining({ name: 'huge', outcome: 'skipped', reason: 'needs 3 GPUs' }),
  )
})

test.each([
  [0, '0.5', 'No GPU is visible'],
  [1, '2', 'only 1 GPU'],
])('with %d GPUs and a need of %s, the run fails', async (gpus, need, words) => {
  const suite = new Suite(probes(['cpu', 'gpu']), { gpus, files: rules({ name: 'cpu', gpus: 0 }) })
  expect(await suite.test('--gpus-per-test', need)).toMatchObject({
    status: 1,
    ran: [],
    errors: [{ code: 'too-few-gpus', message: expect.stringContaining(words) }],
  })
})

test('a test that hides the GPUs runs beside others only if gpus-per-test is set', async () => {
  const hidden = {
    ENVIRONMENT: 'CUDA_VISIBLE_DEVICES=0',
    ENVIRONMENT_MODIFICATION: 'CUDA_VISIBLE_DEVICES=set:-1',
  }
  const byDefault = await new Suite([probe('gpu'), probes('ab', 'sleep 0.1', hidden)], {
    gpus: 1,
  }).test()
  expect(byDefault.ran).toEqual(['gpu', 'a', 'b'])
  expect(mostAtOnce(byDefault.starts)).toBe(1)
  const withFlag = await new Suite([probe('gpu', 'meet 2'), probe('a', 'meet 2', hidden)], {
    gpus: 1,
  }).test(...ONE_EACH)
  expect(withFlag).toMatchObject({ status: 0, seen: { gpu: { cuda: '0' }, a: { cuda: '-1' } } })
})

test("another vendor's mask does not hide the GPUs", async () => {
  const suite = new Suite(probe('a', '', { ENVIRONMENT: 'HIP_VISIBLE_DEVICES=-1' }), { gpus: 1 })
  expect((await suite.test(...ONE_EACH)).seen.a.cuda).toBe('0')
})

test('-j counts PROCESSORS', async () => {
  const suite = new Suite(probes('abcd', 'meet 2; sleep 0.05', { PROCESSORS: 4 }), { gpus: 4 })
  expect(mostAtOnce((await suite.test(...ONE_EACH, '--ctest-args=-j8')).starts)).toBe(2)
})

needing('ctest', 'taskset', ['two processors', os.availableParallelism() > 1])(
  'tests with PROCESSOR_AFFINITY get processors of their own',
  async () => {
    const code = 'grep Cpus_allowed_list /proc/self/status >> ../pinned; meet 2'
    const suite = new Suite(probes('ab', code, { PROCESSOR_AFFINITY: 'ON' }), { gpus: 2 })
    await suite.test(...ONE_EACH)
    expect(new Set(suite.read('pinned').match(/(?<=\t)\d+$/gm)).size).toBe(2)
  },
)

// CTest lists these two properties only from 4.0.
needing(tool('cmake-3.31', 'cmake'))(
  'CMake 3.31: a generated spec and a timeout signal count',
  async () => {
    const suite = new Suite('', {
      gpus: 2,
      version: 'cmake-3.31',
      files: { 'model.json': spec('5') },
    })
    const tests = [
      probe('generate', 'cp ../model.json made.json', {
        FIXTURES_SETUP: 'spec',
        GENERATED_RESOURCE_SPEC_FILE: suite.at('build/made.json'),
      }),
      probe('user', '', { FIXTURES_REQUIRED: 'spec', RESOURCE_GROUPS: 'gpus:50' }),
      probe('slow', 'trap "touch ../told; exit" USR1; sleep 60 & wait', {
        TIMEOUT: 0.5,
        TIMEOUT_SIGNAL_NAME: 'SIGUSR1',
        TIMEOUT_SIGNAL_GRACE_PERIOD: 30,
      }),
    ]
    const { seen, errors } = await suite.write({ [TEST_FILE]: tests.join('') }).test()
    expect(seen.user.groups).toBe('1 gpus id:5,slots:50')
    expect(errors).toMatchObject([
      { message: expect.stringContaining('slow failed: it timed out') },
    ])
    expect(suite.has('told')).toBe(true)
  },
)
