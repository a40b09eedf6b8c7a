import { describe, expect } from '@jest/globals'
import { CLI, needing, tool } from './support/programs.js'
import { copyOf } from './support/release.js'
import { registered } from './support/tables.js'
import { answerAsNvidiaSmi } from '../scripts/stand-in-gpus.js'

const BUILD = '"$CMAKE" -C "$CMAKE_RIG_CACHE" -B build && "$CMAKE" --build build --parallel 2'
const build = (folder, CMAKE, ...flags) =>
  folder.must(process.execPath, [CLI, 'env', ...flags, '--', 'sh', '-c', BUILD], { CMAKE })

describe('the examples', () => {
  needing('c++', 'cmake', tool('cmake-3.20', 'cmake'), tool('cmake-4', 'cmake')).each([
    'cmake-3.20',
    'cmake-4',
  ])('saxpy builds without CUDA under %s, and passes', async (version) => {
    const folder = copyOf('examples/saxpy')
    build(folder, tool(version, 'cmake'), '--gpu-vendor', 'none')
    const gpus = answerAsNvidiaSmi(2)
    expect(
      await folder.withProgram('nvidia-smi', gpus).rig('test', '--gpus-per-test', '1'),
    ).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('3 passed, 0 failed'),
    })
  })

  needing(
    'c++',
    'nvcc',
    tool('cmake-4', 'cmake'),
  )('saxpy builds its kernel with only what env exports, and falls back to the CPU', async () => {
    const folder = copyOf('examples/saxpy')
    build(folder, tool('cmake-4', 'cmake'), '--gpu-archs', '80, 90')
    expect(folder.read('build/CMakeFiles/saxpy.dir/flags.make')).toMatch(/sm_80.*sm_90/)
    expect(await folder.rig('test', '--ctest-args', '-L cpu')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('3 passed, 0 failed'),
    })
    expect((await folder.report('test', '--gpu-vendor', 'none')).errors).toMatchObject([
      { code: 'too-few-gpus' },
    ])
  })

  needing('cmake', 'make')("the manifest's rules build", () => {
    expect(
      build(copyOf('examples/models'), 'cmake')
        .match(/(?<=^iree-compile .* -o ).*/gm)
        .sort(),
    ).toEqual(['out/bert_cuda.vmfb', 'out/resnet_cuda.vmfb'])
  })

  needing('cmake')("Paddle's layout registers its tests", () => {
    const tests = registered(
      copyOf('examples/paddle/collective'),
      '-DWITH_GPU=ON',
      '-DWITH_NCCL=ON',
      '-DLINUX=ON',
    )
    expect(tests.map(({ name }) => name)).toEqual([
      'test_allreduce',
      'test_broadcast',
      'test_ring',
      'test_pipeline',
    ])
  })
})
