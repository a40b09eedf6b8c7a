// A GPU counts only if a process can use it, and the build is for it.
import { describe, expect, jest, test } from '@jest/globals'
import { masksForAll, deviceMasksOf } from '../../src/environment/device-masks.js'
import {
  installedCuda,
  kfd,
  machineWith,
  nvidiaSmi,
  resolveOn,
  uuidOf,
} from '../support/machine.js'

const SMI = '/usr/bin/nvidia-smi'
const ids = ({ target }) => target.gpus.map(({ id }) => id)
const withCards = (capabilities, options, variables, files) =>
  machineWith({ [SMI]: nvidiaSmi(capabilities, options), ...files }, variables)
const INSTANCES =
  '  MIG 1g.10gb Device  0: (UUID: MIG-aa)\n  MIG 1g.10gb Device  1: (UUID: MIG-bb)\n'

describe('a listed NVIDIA card', () => {
  test.each([
    [{ compute_mode: 'Prohibited' }, 'Prohibited'],
    [{ 'mig.mode.current': 'Enabled' }, 'MIG mode'],
    [{ pstate: '[GPU requires reset]' }, 'reset'],
    [{ gpu_recovery_action: 'Drain and Reset' }, 'reset'],
    [{ 'memory.total': '[GPU is lost]' }, 'cannot reach'],
    [{ 'fabric.state': 'In Progress' }, 'fabric manager'],
  ])('with %j is left out, and named', async (state, reason) => {
    const result = await resolveOn(withCards(['9.0', '9.0'], { states: { 0: state } }))
    expect(ids(result)).toEqual([uuidOf(1)])
    expect(result.warnings).toEqual([expect.stringContaining(reason)])
    expect(masksForAll(result.target)).toEqual({ CUDA_VISIBLE_DEVICES: uuidOf(1) })
    expect(JSON.parse(result.files['gpus.json']).local[0].gpus).toEqual([{ id: '1', slots: 1 }])
  })

  test('in a healthy state counts, by its index, and needs no mask', async () => {
    const state = {
      compute_mode: 'Default',
      pstate: 'P0',
      gpu_recovery_action: 'None',
      'fabric.state': 'Completed',
    }
    const result = await resolveOn(withCards(['9.0', '9.0'], { states: { 0: state } }))
    expect(ids(result)).toEqual(['0', '1'])
    expect(result.warnings).toEqual([])
    expect(masksForAll(result.target)).toEqual({})
  })

  test('that takes one process at a time is not shared', async () => {
    const { target } = await resolveOn(
      withCards(['9.0'], { states: { 0: { compute_mode: 'Exclusive_Process' } } }),
    )
    expect(deviceMasksOf(target)).toMatchObject({ ids: ['0'], canShare: false })
  })

  test.each([0, 255])(
    'that is off the bus is named, and the others keep their instances (status %i)',
    async (status) => {
      const error = 'Unable to determine the device handle for GPU0000:65:00.0: Unknown Error\n'
      const healthy = nvidiaSmi(['8.0', '8.0', '8.0'])
      const smi = (args) => ({
        status,
        stdout:
          healthy(args).stdout ??
          healthy(args)
            .replace(/^.*\n/, error)
            .replace(/^GPU 1:.*\n/m, `$&${INSTANCES}`),
        ...(healthy(args).status && { status: 2 }),
      })
      const result = await resolveOn(machineWith({ [SMI]: smi }))
      expect(ids(result)).toEqual(['MIG-aa', 'MIG-bb', uuidOf(2)])
      expect(result.errors).toEqual([])
      expect(result.warnings).toEqual([expect.stringMatching(/^GPU 0 .*0000:65:00.0/)])
    },
  )

  test('is named by its UUID among mixed cards, whose order CUDA may change', async () => {
    expect(ids(await resolveOn(withCards(['8.0', '9.0'])))).toEqual([uuidOf(0), uuidOf(1)])
    expect(
      ids(await resolveOn(withCards(['8.0', '9.0'], {}, { CUDA_VISIBLE_DEVICES: '1' }))),
    ).toEqual(['1'])
  })

  test('is used together with whole cards only, and a MIG instance alone', async () => {
    const mixed = await resolveOn(withCards(['8.0', '8.0', '8.0'], { instances: INSTANCES }))
    expect(deviceMasksOf(mixed.target)).toMatchObject({
      ids: [uuidOf(1), uuidOf(2), 'MIG-aa', 'MIG-bb'],
      together: 2,
    })
    const split = await resolveOn(withCards(['8.0'], { instances: INSTANCES }))
    expect(masksForAll(split.target)).toEqual({ CUDA_VISIBLE_DEVICES: 'MIG-aa' })
  })
})

describe('a card and the architectures of the build', () => {
  test.each([
    ['80', '9.0', true],
    ['80-real', '8.6', true],
    ['80-real', '9.0', false],
    ['90', '8.0', false],
    ['90a', '10.0', false],
    ['100f', '10.3', true],
    ['100f', '12.0', false],
    ['101', '11.0', true],
  ])('%s runs on %s: %s', async (archs, card, runs) => {
    const { target, warnings } = await resolveOn(withCards([card]), { 'gpu-archs': archs })
    expect([target.gpus.length, warnings.length]).toEqual(runs ? [1, 0] : [0, 1])
  })

  test('a card that the toolkit cannot compile for does not meet min-gpus', async () => {
    const machine = withCards(
      ['6.1', '8.9'],
      {},
      { CUDAARCHS: 'native' },
      installedCuda('/usr/local/cuda'),
    )
    expect(ids(await resolveOn(machine))).toEqual([uuidOf(1)])
    expect((await resolveOn(machine, { 'min-gpus': '2' })).errors).toEqual([
      expect.stringContaining('can use 1 GPU'),
    ])
  })

  test("a build's cache counts before the variables", async () => {
    const buildCache = new Map([['CMAKE_CUDA_ARCHITECTURES', '90']])
    expect(ids(await resolveOn(withCards(['8.0', '9.0']), {}, { buildCache }))).toEqual([uuidOf(1)])
  })

  test.each([
    ['gfx942:xnack-', ['1']],
    ['gfx9-generic', ['0', '1']],
    ['gfx1100', []],
  ])('on AMD, %s leaves %j', async (archs, left) => {
    expect(ids(await resolveOn(machineWith(kfd([90006, 90402])), { 'gpu-archs': archs }))).toEqual(
      left,
    )
  })
})

describe('a broken driver', () => {
  const BROKEN = {
    [SMI]: () => ({
      status: 18,
      stdout: 'Failed to initialize NVML: Driver/library version mismatch',
    }),
  }

  test.each([
    [BROKEN, 'mismatch'],
    [{ ...BROKEN, ...kfd([90402]) }, 'mismatch'],
    [{ [SMI]: () => ({ status: undefined, stderr: 'it did not answer' }) }, 'did not answer'],
    [{ [SMI]: () => 'a, b, c, d, e, f, g' }, 'a, b, c'],
    [
      {
        '/usr/bin/rocminfo': () => ({ status: 1, stdout: 'ROCk module is NOT loaded' }),
        '/sys/bus/pci/devices/1/vendor': '0x1002',
        '/sys/bus/pci/devices/1/class': '0x120000',
      },
      'ROCk',
    ],
    [{ ...kfd([90402]), '/dev/kfd': { denied: true } }, 'render group'],
  ])('is an error, unless the machine only builds (%#)', async (files, cause) => {
    const machine = machineWith(files)
    expect(await resolveOn(machine)).toMatchObject({
      exported: {},
      errors: [expect.stringContaining(cause)],
    })
    for (const inputs of [
      { 'gpu-vendor': 'none' },
      { 'gpu-archs': '90' },
      { 'gpu-archs': 'gfx942' },
    ]) {
      expect((await resolveOn(machine, inputs)).errors).toEqual([])
    }
  })

  test('of AMD is not asked beside a working NVIDIA card', async () => {
    const rocminfo = jest.fn(() => ({ status: 1 }))
    const result = await resolveOn(withCards(['9.0'], {}, {}, { '/usr/bin/rocminfo': rocminfo }))
    expect(result).toMatchObject({ gpu: { vendor: 'nvidia' }, errors: [], warnings: [] })
    expect(rocminfo).not.toHaveBeenCalled()
  })
})

describe("a processor's graphics", () => {
  const ROCM = { '/opt/rocm/.info/version': '6.4.1' }

  test('are used only with ROCm, or when they are asked for', async () => {
    expect(await resolveOn(machineWith(kfd([100306])))).toMatchObject({
      gpu: { vendor: 'none' },
      warnings: [expect.stringContaining('gfx1036')],
    })
    expect((await resolveOn(machineWith({ ...kfd([100306]), ...ROCM }))).gpu.count).toBe(1)
    expect((await resolveOn(machineWith(kfd([100306])), { 'gpu-vendor': 'amd' })).gpu.count).toBe(1)
  })

  test('give way to a card', async () => {
    const { target, exported } = await resolveOn(machineWith({ ...kfd([100306, 110000]), ...ROCM }))
    expect(exported.PYTORCH_ROCM_ARCH).toBe('gfx1100')
    expect(masksForAll(target)).toEqual({
      ROCR_VISIBLE_DEVICES: '1',
      HIP_VISIBLE_DEVICES: '0',
      CUDA_VISIBLE_DEVICES: '0',
    })
  })
})

test('an override for one AMD node counts only the nodes that can be opened', async () => {
  const files = { ...kfd([90402, 100301, 100302]), '/dev/dri/renderD128': { denied: true } }
  const { target } = await resolveOn(machineWith(files, { HSA_OVERRIDE_GFX_VERSION_1: '10.3.0' }))
  expect(target.gpus.map(({ arch }) => arch)).toEqual(['gfx1030', 'gfx1032'])
})

test.each([
  [{ '/proc/device-tree/compatible': 'nvidia,p3668-0000\0nvidia,tegra194\0' }, 'R35', '72'],
  [{}, 'R36', '87'],
  [{}, 'R35', ''],
])('a Jetson without nvidia-smi is found (%#)', async (files, release, archs) => {
  const machine = machineWith({
    ...files,
    '/etc/nv_tegra_release': `# ${release} (release), REVISION: 4.1\n`,
  })
  expect((await resolveOn(machine, { 'min-gpus': '1' })).gpu).toMatchObject({
    vendor: 'nvidia',
    count: 1,
    archs,
  })
})
