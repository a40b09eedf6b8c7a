// What env exports works with the real CMake, nvcc, hipcc and PyTorch, or is named.
import path from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { Folder } from '../support/folder.js'
import { installedCuda, kfd, machineWith, nvidiaSmi, resolveOn } from '../support/machine.js'
import { CLI, needing, succeeds, SYSTEM_PYTHON } from '../support/programs.js'
import { cmakeOf } from '../support/suites.js'

const CUDA_PROJECT = {
  'CMakeLists.txt': 'cmake_minimum_required(VERSION 3.20)\nproject(p CUDA)\n',
}
const configure = (folder, ...flags) =>
  folder.run(process.execPath, [
    CLI,
    'env',
    ...flags,
    '--',
    'sh',
    '-c',
    'cmake -C "$CMAKE_RIG_CACHE" -B build',
  ])

describe('with the real nvcc', () => {
  needing('nvcc', cmakeOf('system'), cmakeOf('cmake-3.31')).each([
    ['system', '120f', false],
    ['system', '90a', true],
    ['system', 'all-major', true],
    ['cmake-3.31', '120f', true],
  ])('the %s CMake and %s: only a refusal gets a warning', (version, archs, isTaken) => {
    const folder = new Folder(CUDA_PROJECT)
    folder.env.PATH = `${path.dirname(cmakeOf(version))}:${folder.env.PATH}`
    const { status, stderr } = configure(folder, '--gpu-archs', archs)
    expect({ configures: status === 0, warns: /refuses 120f/.test(stderr) }).toEqual({
      configures: isTaken,
      warns: !isTaken,
    })
  })
})

needing('hipcc', 'nvcc')("Debian's hipcc builds for AMD, although nvcc is there", () => {
  const kernel = '#include <hip/hip_runtime.h>\n__global__ void kernel(int* n) { *n = 1; }\n'
  const folder = new Folder({ 'k.hip': kernel })
  const compile = 'hipcc --offload-arch="$PYTORCH_ROCM_ARCH" -c k.hip -o k.o'
  folder.must(process.execPath, [CLI, 'env', '--gpu-archs', 'gfx90a', '--', 'sh', '-c', compile])
  expect(folder.read('k.o')).toContain('amdgcn-amd-amdhsa--gfx90a')
})

needing('rocminfo', ['no AMD GPU', !succeeds('test', '-e', '/dev/kfd')])(
  'the real rocminfo without a card is no broken driver',
  async () =>
    expect(await new Folder().report('env', '--gpu-vendor', 'amd')).toMatchObject({ status: 0 }),
)

const hasTorch = succeeds(
  SYSTEM_PYTHON,
  '-c',
  'import importlib.util as u; assert u.find_spec("torch")',
)

needing(['python3-torch', hasTorch])(
  'an inherited list gets a warning exactly if PyTorch refuses it',
  async () => {
    const lists = ['8.0 8.6+PTX', 'Ampere;7.5', '8.0;12.0', '80', '8.0,8.6', 'Nova']
    const script = `import os, sys, torch.utils.cpp_extension as extension
for each in sys.argv[1:]:
    os.environ["TORCH_CUDA_ARCH_LIST"] = each
    try: extension._get_cuda_arch_flags()
    except ValueError: print("refuses", each)`
    const folder = new Folder()
    const refused = folder.must(SYSTEM_PYTHON, ['-c', script, ...lists]).match(/(?<=^refuses ).*/gm)
    const named = []
    for (const list of lists) {
      Object.assign(folder.env, { CUDAARCHS: '80', TORCH_CUDA_ARCH_LIST: list })
      const { diagnostics } = await folder.report(
        'env',
        '--gpu-vendor',
        'nvidia',
        '--python',
        SYSTEM_PYTHON,
      )
      if (diagnostics.some(({ message }) => message.includes('will refuse'))) named.push(list)
    }
    expect(named).toEqual(refused)
    expect(named).toHaveLength(4)
  },
)

describe('a machine without a GPU', () => {
  const builder = (variables) => machineWith(installedCuda('/usr/local/cuda'), variables)

  test.each([
    [{ 'gpu-archs': 'all-major' }, {}, '75-real;80-real;90-real;100-real;120'],
    [{ 'gpu-archs': 'ALL' }, {}, '75-real;80-real;86-real;89-real;90-real;100-real;120'],
    [{ 'gpu-vendor': 'nvidia' }, { CUDAARCHS: '80;90' }, '80;90'],
    [{ 'gpu-vendor': 'nvidia' }, { CUDAARCHS: 'all' }, 'all'],
    [{ 'gpu-vendor': 'nvidia', variables: 'CUDAARCHS=86' }, {}, '86'],
    [{ 'gpu-vendor': 'amd' }, { PYTORCH_ROCM_ARCH: 'gfx942' }, 'gfx942'],
    [{ 'gpu-archs': 'amdgcnspirv gfx11-generic' }, {}, 'amdgcnspirv;gfx11-generic'],
  ])('builds for GPUs with %j and %j', async (inputs, variables, archs) => {
    const { files, warnings } = await resolveOn(builder(variables), inputs)
    expect(files['cache.cmake']).toMatch(/set\(WITH_(GPU|ROCM) "?ON/)
    expect(files['cache.cmake']).toContain(`_ARCHITECTURES "${archs}"`)
    expect(warnings).toEqual([])
  })

  test.each([
    [{ 'gpu-vendor': 'nvidia' }, {}, 'warnings', 'the build is for the CPU'],
    [{ 'gpu-vendor': 'nvidia' }, { CUDAARCHS: 'native' }, 'warnings', 'the build is for the CPU'],
    [{ 'gpu-vendor': 'nvidia' }, { CUDAARCHS: '52' }, 'warnings', '52, which CUDA 12.8'],
    [{ 'gpu-archs': 'native' }, {}, 'errors', 'has no GPU'],
  ])('names the trouble with %j and %j', async (inputs, variables, kind, text) =>
    expect((await resolveOn(builder(variables), inputs))[kind]).toEqual([
      expect.stringContaining(text),
    ]),
  )

  test('needs nvcc for all-major', async () =>
    expect((await resolveOn(machineWith(), { 'gpu-archs': 'all-major' })).errors).toEqual([
      expect.stringContaining('no nvcc'),
    ]))
})

test("native replaces the job's list with that of the GPUs", async () => {
  const machine = machineWith({ '/usr/bin/nvidia-smi': nvidiaSmi(['9.0']) }, { CUDAARCHS: '70' })
  expect((await resolveOn(machine, { 'gpu-archs': 'native' })).exported.CUDAARCHS).toBe('90')
})

test("Slurm's equal masks on an AMD node mean the same GPUs", async () => {
  const variables = { SLURM_JOB_ID: '1', ROCR_VISIBLE_DEVICES: '1,2', CUDA_VISIBLE_DEVICES: '1,2' }
  const { target, exported } = await resolveOn(machineWith(kfd([90402, 90402, 90402]), variables))
  expect(target.gpus.map(({ id }) => id)).toEqual(['1', '2'])
  expect(exported).toMatchObject({ CUDA_VISIBLE_DEVICES: '0,1', HIP_PLATFORM: 'amd' })
})
