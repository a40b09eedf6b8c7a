import fs from 'node:fs'
import { once } from 'node:events'
import { describe, expect, test } from '@jest/globals'
import { probe } from '../../src/system/probe.js'
import { Folder } from '../support/folder.js'
import { CLI, needing, succeeds, SYSTEM_PYTHON } from '../support/programs.js'

const hasTorch = succeeds(
  SYSTEM_PYTHON,
  '-c',
  'import importlib.util as u; assert u.find_spec("torch")',
)
const hasOpenMp = succeeds('sh', '-c', 'ls /usr/lib/llvm-*/lib/libomptarget.so')

describe('with real programs', () => {
  needing(['python3-torch', hasTorch])(
    "torch's libraries are those that torch reports, and torch accepts the arch list",
    async () => {
      const folder = new Folder({
        'torch/lib/libtorch.so': '',
        'importlib.py': 'raise SystemExit(1)',
      })
      const { exports } = await folder.report(
        'env',
        '--python',
        SYSTEM_PYTHON,
        '--library-path',
        'torch',
        '--gpu-archs',
        '80, 8.6+PTX',
      )
      const script =
        'import torch.utils.cpp_extension as e; print(e.TORCH_LIB_PATH, *e._get_cuda_arch_flags())'
      const [libraries, ...flags] = new Folder()
        .must(SYSTEM_PYTHON, ['-c', script], exports)
        .trim()
        .split('\n')
        .pop()
        .split(' ')
      expect(exports.LD_LIBRARY_PATH).toBe(libraries)
      expect(flags.map((flag) => flag.split('code=').pop())).toEqual([
        'sm_80',
        'compute_86',
        'sm_86',
      ])
    },
  )

  needing(['libomp-dev', hasOpenMp], SYSTEM_PYTHON)(
    'the loader finds libomptarget.so',
    async () => {
      const load = [SYSTEM_PYTHON, '-c', 'import ctypes; ctypes.CDLL("libomptarget.so")']
      const { status } = await new Folder().rig('env', '--library-path', 'openmp', '--', ...load)
      expect(status).toBe(0)
    },
  )

  needing('sh')(
    'a probe that hangs, or prints without end, is stopped with its children',
    async () => {
      const folder = new Folder()
      const ask = (script) =>
        probe('/bin/sh', ['-c', script], { cwd: folder.path, variables: folder.env, seconds: 0.5 })
      expect(await ask('sleep 1000 & echo $! > pid; wait')).toEqual({
        status: undefined,
        stdout: '',
        stderr: 'it did not answer within 0.5 seconds',
      })
      expect((await ask('yes')).stderr).toBe('it does not stop printing')
      expect(
        folder.run('sh', ['-c', `cut -d ' ' -f 3 /proc/${folder.read('pid').trim()}/stat`]).stdout,
      ).toMatch(/^Z?\s*$/)
    },
  )
})

describe('cmake-rig env', () => {
  needing('sh')(
    'prints shell text in which no value is expanded, and its report apart from it',
    async () => {
      const folder = new Folder().withProgram('nvidia-smi', 'echo broken; exit 9')
      const value = `'$(touch x)' "\`touch x\`" \\ *`
      const { stdout, stderr } = await folder.rig(
        'env',
        '--gpu-archs',
        '90',
        '--variables',
        `V=${value}`,
      )
      expect(folder.must('sh', ['-c', `${stdout} printf %s "$V"`])).toEqual(value)
      expect(fs.readdirSync(folder.path)).toEqual([])
      expect(stderr).toContain('broken')
    },
  )

  test('passes on the exit status, the signal that ended the command, and that it is missing', () => {
    const folder = new Folder()
    const ending = (...command) => folder.run(process.execPath, [CLI, 'env', '--', ...command])
    expect(ending('sh', '-c', 'exit 42').status).toBe(42)
    expect(ending('sh', '-c', 'kill $$').signal).toBe('SIGTERM')
    expect(ending('no-such-program').status).toBe(127)
  })

  test('says that a path through a file cannot be started', async () => {
    expect(await new Folder({ file: '' }).rig('env', '--', 'file/x')).toMatchObject({
      status: 126,
      stderr: expect.stringContaining('ENOTDIR'),
    })
  })

  test('passes a signal on to the command, and removes its files afterwards', async () => {
    const running = new Folder().start(process.execPath, [
      CLI,
      'env',
      '--',
      'sh',
      '-c',
      'trap "exit 5" TERM; ls "$CMAKE_RIG_GPUS"; while :; do sleep 0.05; done',
    ])
    await once(running.child.stdout, 'data')
    running.child.kill('SIGTERM')
    const { status, output } = await running
    expect(status).toBe(5)
    expect(output).toMatch(/gpus\.json\n$/)
    expect(fs.existsSync(output.trim())).toBe(false)
  })
})
