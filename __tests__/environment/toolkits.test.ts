import { describe, expect, test } from '@jest/globals'
import { installedCuda, kfd, machineWith, nvcc, nvidiaSmi, resolveOn } from '../support/machine.js'

const card = (capability) => ({ '/usr/bin/nvidia-smi': nvidiaSmi([capability]) })
const ARCHS = [75, 80, 90]
const SITE = '/venv/lib/site-packages'
const python = (...lines) => ({
  '/usr/bin/python3': () => [...lines, 'done'].map((line) => `cmake-rig ${line}\n`).join(''),
})

describe('CUDA', () => {
  const conda = {
    '/conda/bin/nvcc': nvcc('12.9', ARCHS, '/conda/bin/../targets/x86_64-linux', '/conda/bin/nvcc'),
    '/conda/lib/libcudart.so.12': '',
    '/conda/targets/x86_64-linux/bin/nvcc': { link: '/conda/bin/nvcc' },
    '/conda/targets/x86_64-linux/include/cuda_runtime.h': '',
    '/conda/targets/x86_64-linux/lib/libcudart.so.12': '',
  }
  const inConda = {
    compiler: '/conda/bin/nvcc',
    include: '/conda/targets/x86_64-linux/include',
    libraries: '/conda/targets/x86_64-linux/lib',
  }
  const wheel = {
    [`${SITE}/nvidia/cu13/bin/nvcc`]: nvcc(
      '13.0',
      ARCHS,
      `${SITE}/nvidia/cu13/bin/..`,
      `${SITE}/nvidia/cu13/bin/nvcc`,
    ),
  }

  test.each(
    Object.entries({
      'the newest installed version': [
        { ...installedCuda('/usr/local/cuda-9.2'), ...installedCuda('/usr/local/cuda-12.8') },
        {},
        { root: '/usr/local/cuda-12.8', version: '12.8.89' },
      ],
      'a wrapper script': [
        { ...installedCuda('/opt/c'), '/usr/bin/nvcc': nvcc('12.8', ARCHS, '/opt/c/bin/..') },
        {},
        { root: '/opt/c', compiler: '/opt/c/bin/nvcc' },
      ],
      'a link to ccache': [
        {
          ...installedCuda('/opt/c'),
          '/usr/bin/nvcc': { link: '/opt/ccache' },
          '/opt/ccache': nvcc('12.8', ARCHS, '/opt/c/bin/..', '/usr/bin/nvcc'),
        },
        {},
        { root: '/opt/c' },
      ],
      'a link into a wheel': [
        { ...wheel, '/home/bin/nvcc': { link: `${SITE}/nvidia/cu13/bin/nvcc` } },
        { PATH: '/home/bin' },
        { root: `${SITE}/nvidia/cu13`, compiler: `${SITE}/nvidia/cu13/bin/nvcc` },
      ],
      'conda on PATH': [conda, { PATH: '/conda/bin' }, { root: '/conda', ...inConda }],
      "conda's targets folder as the root": [
        conda,
        { CUDA_HOME: '/conda/targets/x86_64-linux' },
        inConda,
      ],
      'the compiler that CUDACXX names': [
        { ...installedCuda('/a'), ...installedCuda('/usr/local/cuda') },
        { CUDACXX: '/a/bin/nvcc -allow-unsupported-compiler', CUDA_PATH: '/usr/local/cuda' },
        { root: '/a' },
      ],
      'a runtime without nvcc': [
        { '/rt/version.json': '{"cuda": {"name": "SDK", "version": "12.4.1"}}' },
        { CUDA_PATH: '/rt' },
        { version: '12.4.1', compiler: undefined },
      ],
    }),
  )('is found as %s', async (_, [files, variables, toolkit]) => {
    const { cuda, exported, errors } = await resolveOn(machineWith(files, variables))
    expect([errors, cuda]).toMatchObject([[], toolkit])
    expect(exported.CUDAToolkit_ROOT).toBe(cuda.root)
  })

  test('is found among the wheels of the given Python', async () => {
    const { exported } = await resolveOn(
      machineWith({ ...wheel, ...python(`nvidia ${SITE}/nvidia`) }),
      { python: 'python3' },
    )
    expect(exported.CUDA_HOME).toBe(`${SITE}/nvidia/cu13`)
  })

  test("Debian's root is /usr, and no system folder is put first", async () => {
    const files = {
      '/usr/bin/nvcc': nvcc('11.8', ARCHS, '/usr/lib/nvidia-cuda-toolkit'),
      '/usr/lib/nvidia-cuda-toolkit/bin/nvcc': () => '',
      '/usr/lib/libcudart.so': '',
    }
    const { exported } = await resolveOn(machineWith(files), { 'library-path': 'toolkit' })
    expect(exported.CUDA_HOME).toBe('/usr')
    expect(exported.CUDACXX).toBe('/usr/bin/nvcc')
    expect(exported.PATH).toBeUndefined()
    expect(exported.LD_LIBRARY_PATH).toBeUndefined()
  })

  test('on Windows, paths, delimiters and names are its own', async () => {
    const root = 'C:\\Program Files\\NVIDIA GPU Computing Toolkit\\CUDA\\v13.0'
    const files = {
      [`${root}\\bin\\nvcc.exe`]: nvcc('13.0', ARCHS),
      [`${root}\\bin\\x64\\cudart64_13.dll`]: '',
      [`${root.replace('13.0', '9.0')}\\bin\\nvcc.exe`]: nvcc('9.0'),
      'C:\\Windows\\nvidia-smi.exe': (args) => {
        const answer = nvidiaSmi(['8.0'])(args)
        return answer.replaceAll?.('\n', '\r\n') ?? answer
      },
    }
    const machine = {
      ...machineWith(files, {}, 'win32'),
      variables: { Path: 'C:\\Windows', Extra: 'C:\\a' },
    }
    const { exported, outdated } = await resolveOn(machine, {
      'library-path': 'toolkit',
      variables: 'EXTRA+=D:\\b',
    })
    expect(exported).toMatchObject({
      CUDA_PATH: root,
      CUDACXX: `${root}\\bin\\nvcc.exe`,
      CUDAARCHS: '80',
      PATH: `${root}\\bin\\x64;${root}\\bin;C:\\Windows`,
      EXTRA: 'C:\\a;D:\\b',
    })
    expect(outdated).toEqual([])
  })

  test.each([
    { CUDA_HOME: ':/usr/local/cuda' },
    { CUDAToolkit_ROOT: '/gone' },
    { CUDACXX: '/gone/nvcc' },
    { ROCM_PATH: '/gone' },
  ])('%j is an error', async (variables) => {
    const result = await resolveOn(machineWith(installedCuda('/usr/local/cuda'), variables))
    expect(result).toMatchObject({
      environment: undefined,
      errors: [expect.stringContaining(`${Object.keys(variables)}="${Object.values(variables)}"`)],
    })
  })

  test('a root without nvcc is not forced on CMake when PATH has one', async () => {
    const machine = machineWith(
      { ...installedCuda('/a'), '/usr/lib/cuda/version.txt': '' },
      { CUDA_HOME: '/usr/lib/cuda', PATH: '/a/bin' },
    )
    expect(await resolveOn(machine)).toMatchObject({
      exported: { CUDAToolkit_ROOT: '/a' },
      warnings: [expect.stringContaining('has no nvcc')],
    })
  })

  test('a root that the step itself sets is the toolkit, and replaces a bad inherited one', async () => {
    const machine = machineWith(
      { ...installedCuda('/a'), ...installedCuda('/usr/local/cuda') },
      { CUDA_HOME: '/gone' },
    )
    expect((await resolveOn(machine, { variables: 'CUDA_HOME=/a' })).exported).toMatchObject({
      CUDA_HOME: '/a',
      CUDACXX: '/a/bin/nvcc',
    })
    expect((await resolveOn(machine, { variables: 'CUDA_HOME=/later' })).exported.CUDA_HOME).toBe(
      '/later',
    )
  })

  test("conda's folder is not moved before the Python that the job has chosen", async () => {
    const files = { ...conda, '/conda/bin/python3': () => '', '/usr/bin/nvcc': nvcc('11.8') }
    expect(
      (
        await resolveOn(
          machineWith(files, { CUDA_HOME: '/conda', PATH: '/venv/bin:/usr/bin:/conda/bin' }),
        )
      ).exported.PATH,
    ).toBeUndefined()
  })

  test('roots that disagree stay, with a warning', async () => {
    const result = await resolveOn(
      machineWith(
        { ...installedCuda('/a'), ...installedCuda('/b') },
        { CUDA_HOME: '/a', CUDAToolkit_ROOT: '/b' },
      ),
    )
    expect(result.exported.CUDAToolkit_ROOT).toBeUndefined()
    expect(result.exported.CUDACXX).toBe('/a/bin/nvcc')
    expect(result.warnings).toEqual([expect.stringContaining('different toolkits')])
  })
})

describe('architectures', () => {
  const lists = ({ exported }) => [exported.CUDAARCHS, exported.TORCH_CUDA_ARCH_LIST]

  test('a GPU that is newer than the toolkit gets PTX, and one that is older gets nothing', async () => {
    const newer = await resolveOn(
      machineWith({ ...card('8.6'), '/usr/local/cuda/bin/nvcc': nvcc('10.2') }),
    )
    expect(lists(newer)).toEqual(['75', '7.5+PTX'])
    expect(newer.warnings).toEqual([expect.stringContaining('CUDA 10.2')])
    const older = await resolveOn(
      machineWith({ ...card('6.1'), ...installedCuda('/usr/local/cuda') }),
    )
    expect(lists(older)).toEqual([undefined, undefined])
    expect(older.warnings).toEqual([
      expect.stringContaining('older toolkit'),
      expect.stringContaining('is left out'),
    ])
  })

  const cuda = (version, archs) => installedCuda('/usr/local/cuda', version, archs)

  test.each([
    ['8.9', cuda('11.6', [80, 86, 87]), ['86', '8.6+PTX']],
    ['12.0', cuda('12.8', [90, 100, 101]), ['100', '10.0+PTX']],
    ['11.0', cuda('12.9', [100, 101, 103]), ['101', '10.1']],
    ['10.1', cuda('13.0', [100, 103, 110]), ['110', '11.0']],
  ])(
    'a card of %s follows the numbers of the toolkit, and no embedded chip stands in',
    async (capability, toolkit, expected) => {
      expect(lists(await resolveOn(machineWith({ ...card(capability), ...toolkit })))).toEqual(
        expected,
      )
    },
  )

  test.each([
    ['100f', cuda('12.8', [100]), '100'],
    ['90a', cuda('11.8', [90]), '90'],
  ])('%s loses a suffix that the toolkit does not have yet', async (archs, toolkit, built) => {
    expect(await resolveOn(machineWith(toolkit), { 'gpu-archs': archs })).toMatchObject({
      exported: { CUDAARCHS: built },
      warnings: [expect.stringContaining(archs)],
    })
  })

  test.each([
    { CUDAARCHS: 'RAPIDS' },
    { CUDAARCHS: 'OFF' },
    { CUDAARCHS: 'all-major' },
    { TORCH_CUDA_ARCH_LIST: 'Ampere;Hopper' },
  ])('the symbolic %j is left alone', async (variables) => {
    const { exported, warnings, target } = await resolveOn(machineWith(card('9.0'), variables))
    expect(exported[Object.keys(variables)[0]]).toBeUndefined()
    expect(warnings).toEqual([])
    expect(target.gpus.length).toBe(1)
  })

  test.each([{}, { python: 'python3' }])(
    'a PyTorch that is older than the card gets what it knows (%j)',
    async (inputs) => {
      const files = {
        ...card('12.0'),
        ...python(`torch ${SITE}/torch`),
        [`${SITE}/torch/utils/cpp_extension.py`]:
          "supported_arches = ['8.0', '8.6',\n  '8.7', '9.0', '9.0a']",
      }
      expect(lists(await resolveOn(machineWith(files), inputs))).toEqual(['120', '9.0+PTX'])
    },
  )

  test('gpu-archs takes any spelling, and replaces both detection and what the job has', async () => {
    const result = await resolveOn(machineWith(card('8.0'), { CUDAARCHS: '52' }), {
      'gpu-archs': 'sm_120f; 9.0a, 80-real 8.6+PTX 86',
    })
    expect(lists(result)).toEqual(['80-real;86;90a;120f', '8.0;8.6+PTX;9.0a;12.0'])
  })

  test.each([
    ['native', 'auto'],
    ['80a', 'auto'],
    ['90f', 'auto'],
    ['80, gfx942', 'auto'],
    ['80', 'amd'],
  ])('gpu-archs %j with gpu-vendor %s is refused', async (archs, vendor) => {
    expect(
      (await resolveOn(machineWith(), { 'gpu-archs': archs, 'gpu-vendor': vendor })).errors,
    ).toEqual([expect.stringMatching(/^gpu-archs/)])
  })

  test('gpu-archs that the toolkit cannot compile at all are an error', async () => {
    expect(
      (await resolveOn(machineWith(installedCuda('/opt/cuda')), { 'gpu-archs': '70' })).errors,
    ).toEqual([expect.stringContaining('none of them')])
  })

  test("the job's list stays, with a warning if it misses the GPU, and the cache has the final value", async () => {
    const result = await resolveOn(machineWith(card('9.0'), { CUDAARCHS: '75' }))
    expect(lists(result)).toEqual([undefined, '9.0'])
    expect(result.warnings).toEqual([expect.stringContaining('lacks 90')])
    expect(
      (await resolveOn(machineWith(card('9.0')), { variables: 'CUDAARCHS[;]^=80' })).files[
        'cache.cmake'
      ],
    ).toContain('CMAKE_CUDA_ARCHITECTURES "80;90"')
  })
})

describe('ROCm', () => {
  test('from pip is its package, and never the virtual environment', async () => {
    const site = '/venv/lib/python3.12/site-packages'
    const script = Object.assign(() => '', { text: 'from rocm_sdk_core._cli import hipcc' })
    const venv = { '/venv/bin/hipcc': script, '/opt/rocm/.info/version': '6.0.0' }
    const part = (name) => ({ [`${site}/_rocm_sdk_${name}/bin/hipcc`]: () => '' })
    const rootWith = async (files, inputs) => {
      const { exported } = await resolveOn(
        machineWith(files, { PATH: '/venv/bin:/usr/bin' }),
        inputs,
      )
      return [exported.ROCM_HOME, exported.PATH]
    }
    expect(await rootWith({ ...venv, ...part('core'), ...part('devel') })).toEqual([
      `${site}/_rocm_sdk_devel`,
      undefined,
    ])
    expect(await rootWith({ ...venv, ...part('core') })).toEqual([
      `${site}/_rocm_sdk_core`,
      undefined,
    ])
    expect(await rootWith(venv)).toEqual([undefined, undefined])
    expect(
      await rootWith({ ...venv, ...python('_rocm_sdk_core /elsewhere') }, { python: 'python3' }),
    ).toEqual(['/elsewhere', undefined])
  })

  test.each([
    [
      {
        '/usr/bin/hipcc': { link: '/opt/rocm-5.4/hip/bin/hipcc' },
        '/opt/rocm-5.4/hip/bin/hipcc': () => '',
      },
      '/opt/rocm-5.4',
    ],
    [
      {
        '/opt/rocm/core-7.9/.info/version': '7.9.0',
        '/opt/rocm/core-7.10/.info/version': '7.10.0-3',
      },
      '/opt/rocm/core-7.10',
    ],
  ])('is found in layout %#, and an AMD machine exports no CUDA', async (files, root) => {
    const { exported } = await resolveOn(
      machineWith({ ...files, ...kfd([90402]), ...installedCuda('/usr/local/cuda') }),
    )
    expect(exported.ROCM_PATH).toEqual(root)
    expect(exported.ROCM_HOME).toEqual(root)
    expect(exported.CUDA_HOME).toBeUndefined()
  })
})

describe('the loader path', () => {
  const torch = {
    ...python(`torch ${SITE}/torch`),
    [`${SITE}/torch/lib/libtorch.so`]: '',
    [`${SITE}/torch/version.py`]: "cuda: Optional[str] = '12.8'\n",
  }
  const files = {
    ...torch,
    ...installedCuda('/usr/local/cuda'),
    '/usr/lib/llvm-9/lib/libomptarget.so': '',
    '/usr/lib/llvm-14/lib/libomptarget.so': '',
  }

  test('gets nothing by default, and what is asked for in that order, with no stubs and no empty entry', async () => {
    expect(
      (await resolveOn(machineWith(files), { python: 'python3' })).exported.LD_LIBRARY_PATH,
    ).toBeUndefined()
    const { exported } = await resolveOn(machineWith(files), {
      python: 'python3',
      'library-path': 'torch, toolkit, openmp',
    })
    expect(exported.LD_LIBRARY_PATH).toBe(
      `${SITE}/torch/lib:/usr/local/cuda/lib64:/usr/lib/llvm-14/lib`,
    )
  })

  test("has the math libraries of NVIDIA's HPC SDK", async () => {
    const sdk = { ...installedCuda('/sdk/cuda/12.8'), '/sdk/math_libs/12.8/lib64/libcublas.so': '' }
    const { exported } = await resolveOn(machineWith(sdk, { CUDA_HOME: '/sdk/cuda/12.8' }), {
      'library-path': 'toolkit',
    })
    expect(exported.LD_LIBRARY_PATH).toBe('/sdk/cuda/12.8/lib64:/sdk/math_libs/12.8/lib64')
  })

  test('looks for OpenMP under ROCmVersion_DIR first', async () => {
    const machine = machineWith(
      { ...files, '/v/lib/libomptarget.so': '', '/r/llvm/lib/libomptarget.so': '' },
      { ROCmVersion_DIR: '/v/', ROCM_PATH: '/r' },
    )
    expect((await resolveOn(machine, { 'library-path': 'openmp' })).exported.LD_LIBRARY_PATH).toBe(
      '/v/lib',
    )
  })

  test.each([
    ['/usr/local/cuda/lib64/stubs', /error 34/],
    ['/usr/local/cuda-12.4/lib64', /older than torch's CUDA 12.8/],
  ])('warns of an inherited %s, until it is removed', async (entry, cause) => {
    const machine = machineWith(files, { LD_LIBRARY_PATH: entry })
    expect((await resolveOn(machine, { python: 'python3' })).warnings).toEqual([
      expect.stringMatching(cause),
    ])
    expect(
      (await resolveOn(machine, { python: 'python3', variables: `LD_LIBRARY_PATH-=${entry}` }))
        .warnings,
    ).toEqual([])
  })

  test('torch needs a Python, and a Python without it is a warning', async () => {
    expect((await resolveOn(machineWith(), { 'library-path': 'torch' })).errors).toEqual([
      expect.stringContaining('python input'),
    ])
    expect(
      (await resolveOn(machineWith(python()), { python: 'python3', 'library-path': 'torch' }))
        .warnings,
    ).toEqual([expect.stringContaining('no torch')])
  })
})
