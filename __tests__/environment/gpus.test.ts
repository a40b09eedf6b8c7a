import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { hipMask, rocrMask } from '../../src/environment/amd/masks.js'
import { cudaMask } from '../../src/environment/nvidia/masks.js'
import {
  installedCuda,
  kfd,
  machineWith,
  nvidiaSmi,
  resolveOn,
  uuidOf,
} from '../support/machine.js'
import { runs } from '../support/programs.js'

const SMI = '/usr/bin/nvidia-smi'
const withNvidia = (capabilities, variables, options) =>
  machineWith({ [SMI]: nvidiaSmi(capabilities, options) }, variables)
const indices = ({ target }) => target.gpus.map(({ uuid }) => Number(uuid[4]))

describe('NVIDIA', () => {
  test.each([
    [undefined, [0, 1, 2, 3]],
    ['2,3', [2, 3]],
    ['3, 1', [3, 1]],
    ['0,2,-1,1', [0, 2]],
    ['1gpu2', [1]],
    ['0,9,1', [0]],
    ['0,0,1', []],
    [`${uuidOf(2)},GPU-1`, [2, 1]],
    ['GPU-1,0', [1]],
    ['0,GPU-1', [0]],
    ['GPU-', []],
    ['', []],
  ])('CUDA_VISIBLE_DEVICES=%j leaves %j', async (mask, visible) => {
    const result = await resolveOn(
      withNvidia(['9.0', '9.0', '9.0', '9.0'], { CUDA_VISIBLE_DEVICES: mask }),
    )
    expect(indices(result)).toEqual(visible)
    expect(JSON.parse(result.files['gpus.json']).local[0].gpus).toHaveLength(visible.length)
    expect(result.exported.CUDA_VISIBLE_DEVICES).toBeUndefined()
  })

  test('GPUs are counted through a mask that the step itself sets', async () => {
    expect(
      indices(await resolveOn(withNvidia(['9.0', '9.0']), { variables: 'CUDA_VISIBLE_DEVICES=1' })),
    ).toEqual([1])
  })

  test('an index among mixed cards builds for all of them, until the order is settled', async () => {
    const mixed = (variables) =>
      resolveOn(withNvidia(['8.0', '12.0', '9.0'], { CUDA_VISIBLE_DEVICES: '0', ...variables }))
    expect(await mixed()).toMatchObject({
      exported: { CUDAARCHS: '80;90;120', TORCH_CUDA_ARCH_LIST: '8.0;9.0;12.0' },
      warnings: [expect.stringContaining('CUDA_DEVICE_ORDER')],
    })
    expect(await mixed({ CUDA_DEVICE_ORDER: 'PCI_BUS_ID' })).toMatchObject({
      exported: { CUDAARCHS: '80' },
      warnings: [],
    })
  })

  test.each(['[N/A]', '[Insufficient Permissions]'])(
    'a memory cell of %s keeps the GPU',
    async (memory) => {
      expect((await resolveOn(withNvidia(['8.0'], {}, { memory }))).gpu.devices).toEqual([
        { name: 'NVIDIA Card, rev. 2', arch: '80', uuid: uuidOf(0), memoryMiB: undefined },
      ])
    },
  )

  test.each([
    [undefined, ['MIG-aa', 'MIG-bb', uuidOf(1)]],
    ['MIG-bb', ['MIG-bb']],
    ['0', ['MIG-aa']],
    [`MIG-${uuidOf(0)}/1/0,MIG-${uuidOf(0)}/2/0`, [`MIG-${uuidOf(0)}/1/0`, `MIG-${uuidOf(0)}/2/0`]],
  ])('under MIG, %j leaves %j', async (mask, uuids) => {
    const instances =
      '  MIG 3g.40gb     Device  0: (UUID: MIG-aa)\n  MIG 1g.10gb     Device  1: (UUID: MIG-bb)\n'
    const { target } = await resolveOn(
      withNvidia(['8.0', '8.0'], { CUDA_VISIBLE_DEVICES: mask }, { instances }),
    )
    expect(target.gpus.map(({ uuid }) => uuid)).toEqual(uuids)
    expect(target.archs).toEqual(['80'])
  })

  test('an old driver gives the GPUs without their architecture, and a driver too old for the toolkit is named', async () => {
    const machine = machineWith({
      [SMI]: nvidiaSmi(['7.0'], { driver: '470.82.01' }),
      ...installedCuda('/usr/local/cuda'),
    })
    const result = await resolveOn(machine)
    expect(indices(result)).toEqual([0])
    expect(result.exported.CUDAARCHS).toBeUndefined()
    expect(result.warnings).toEqual([
      expect.stringContaining('gpu-archs'),
      expect.stringMatching(/driver 525.*470/),
    ])
  })

  test("WSL's nvidia-smi is found off PATH, and one in the checkout is never run", async () => {
    expect(
      indices(await resolveOn(machineWith({ '/usr/lib/wsl/lib/nvidia-smi': nvidiaSmi(['8.9']) }))),
    ).toEqual([0])
    expect(
      indices(await resolveOn(machineWith({ 'nvidia-smi': nvidiaSmi(['8.9']) }, { PATH: ':.' }))),
    ).toEqual([])
  })

  test('a driver that finds no card is no fault, and fails only with min-gpus', async () => {
    const machine = machineWith({ [SMI]: () => ({ status: 6, stdout: 'No devices were found' }) })
    expect(await resolveOn(machine)).toMatchObject({
      gpu: { vendor: 'none' },
      warnings: [],
      errors: [],
    })
    expect(await resolveOn(machine, { 'min-gpus': '1' })).toMatchObject({
      environment: undefined,
      errors: [expect.stringContaining('min-gpus')],
    })
  })
})

describe('AMD', () => {
  const archs = ({ target }) => target.gpus.map(({ arch }) => arch)
  const THREE = kfd([90010, 90402, 100300])

  test('the KFD topology is decoded in hexadecimal, in numeric order, without nodes that are denied', async () => {
    const files = {
      ...kfd([...Array(8).fill(90402), 90010, 110000, 100300]),
      '/dev/dri/renderD128': { denied: true },
      '/sys/class/kfd/kfd/topology/nodes/2/properties': { denied: true },
    }
    const result = await resolveOn(machineWith(files))
    expect(archs(result)).toEqual([...Array(6).fill('gfx942'), 'gfx90a', 'gfx1100', 'gfx1030'])
    expect(result.exported.PYTORCH_ROCM_ARCH).toBe('gfx90a;gfx942;gfx1030;gfx1100')
    expect(result.files['cache.cmake']).toMatch(
      /WITH_GPU "OFF"[^]*WITH_ROCM "ON"[^]*CMAKE_HIP_ARCHITECTURES "gfx90a;/,
    )
  })

  test.each([
    [{ ROCR_VISIBLE_DEVICES: '2,0' }, ['gfx1030', 'gfx90a']],
    [{ ROCR_VISIBLE_DEVICES: '0,0,1' }, ['gfx90a']],
    [{ HIP_VISIBLE_DEVICES: '0,0,1' }, ['gfx90a', 'gfx942']],
    [{ HIP_VISIBLE_DEVICES: '0, 1' }, ['gfx90a']],
    [{ ROCR_VISIBLE_DEVICES: 'gpu-8000000000000002,0' }, ['gfx942', 'gfx90a']],
    [{ ROCR_VISIBLE_DEVICES: '1', CUDA_VISIBLE_DEVICES: '0' }, ['gfx942']],
    [{ HIP_VISIBLE_DEVICES: '2', CUDA_VISIBLE_DEVICES: '0' }, ['gfx1030']],
    [{ HIP_VISIBLE_DEVICES: '' }, []],
  ])('%j leaves %j', async (masks, visible) =>
    expect(archs(await resolveOn(machineWith(THREE, masks)))).toEqual(visible),
  )

  test('one index in two masks hides every GPU, and the warning says why', async () => {
    const result = await resolveOn(
      machineWith(THREE, { ROCR_VISIBLE_DEVICES: '1', CUDA_VISIBLE_DEVICES: '1' }),
    )
    expect(result).toMatchObject({
      target: { gpus: [] },
      warnings: [expect.stringContaining('counts from 0 within')],
    })
  })

  test('an override is built for, with a warning that names both architectures', async () => {
    const result = await resolveOn(
      machineWith(kfd([100301]), { HSA_OVERRIDE_GFX_VERSION: '10.3.0' }),
    )
    expect(result).toMatchObject({
      exported: { PYTORCH_ROCM_ARCH: 'gfx1030' },
      warnings: [expect.stringMatching(/gfx1031 as gfx1030/)],
    })
  })

  test('a container that was given no GPU has none, and is told', async () => {
    expect(await resolveOn(machineWith({ ...THREE, '/dev/kfd': undefined }))).toMatchObject({
      gpu: { vendor: 'none' },
      warnings: [expect.stringContaining('render group')],
    })
  })

  test("without a topology, rocminfo's agents count and its ISA names do not", async () => {
    const rocminfo = () =>
      'Agent 1\n  Name:  AMD EPYC\nAgent 2\n  Name:  gfx1100\n  Uuid:  GPU-XX\n  Marketing Name:  Radeon\n    ISA 1\n      Name:  amdgcn-amd-amdhsa--gfx11-generic\n'
    expect(
      (await resolveOn(machineWith({ '/opt/rocm/bin/rocminfo': rocminfo }))).gpu.devices,
    ).toEqual([{ name: 'Radeon', arch: 'gfx1100', uuid: undefined }])
  })

  test('NVIDIA is preferred, unless gpu-vendor says otherwise', async () => {
    const machine = machineWith({ ...THREE, [SMI]: nvidiaSmi(['9.0']) })
    const vendors = await Promise.all(
      ['auto', 'amd', 'none'].map(
        async (vendor) => (await resolveOn(machine, { 'gpu-vendor': vendor })).gpu.vendor,
      ),
    )
    expect(vendors).toEqual(['nvidia', 'amd', 'none'])
  })
})

test('any mask leaves some of the devices, each once', () => {
  const devices = ['GPU-ab', 'GPU-ac', undefined].map((uuid) => ({ uuid }))
  const masks = fc.string({
    unit: fc.constantFrom(...'012 ,-x', 'GPU-', 'a', 'b', 'MIG-', 'length'),
    maxLength: 12,
  })
  const property = fc.property(masks, (mask) =>
    [
      cudaMask(mask, devices, () => devices[0]),
      rocrMask(mask, devices),
      hipMask(mask, devices),
    ].every(
      (visible) =>
        new Set(visible).size === visible.length && visible.every((each) => devices.includes(each)),
    ),
  )
  fc.assert(property, runs(3000))
})
