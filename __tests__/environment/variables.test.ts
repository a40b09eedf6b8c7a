import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { Failure } from '../../src/diagnostics/failure.js'
import { applyEdit, parseEdit } from '../../src/environment/edits.js'
import { describeEnvironment, environmentListings } from '../../src/report/environment.js'
import { installedCuda, kfd, machineWith, nvidiaSmi, resolveOn } from '../support/machine.js'
import { runs } from '../support/programs.js'

describe('edits', () => {
  test.each([
    [undefined, 'A^=/opt/x/lib', '/opt/x/lib'],
    ['/opt/lib64', 'A+=/opt/lib', '/opt/lib64:/opt/lib'],
    ['/a::/b:/a:', 'A^=/b', '/b:/a'],
    ['/a:/b', 'A+=/a', '/a:/b'],
    ['/a:/ab', 'A-=/a', '/ab'],
    [undefined, 'A-=/a', undefined],
    ['x', 'A[,]+=y:z,x', 'x,y:z'],
    ['-O2', 'A[ ]+=-g', '-O2 -g'],
    ['x', 'A[=]+=y', 'x=y'],
    ['old', 'A=:0:0', ':0:0'],
    [undefined, 'A?=new', 'new'],
    ['', 'A?=new', undefined],
  ])('%j with %s is %j', async (A, variables, value) => {
    expect((await resolveOn(machineWith({}, { A }), { variables })).exported.A).toBe(value)
  })

  test.each([
    'hunter2',
    'hunter2 x=1',
    'GITHUB_hunter2=1',
    'A=dXNlcjpj\nQhunter2abc=',
    'A<<hunter2\nhunter2 and more',
    '1A=hunter2',
    'A B=hunter2',
    'node_options=hunter2',
    'GITHUB_ENV=hunter2',
    'A*=hunter2',
    'URL: https://me:hunter2@host/?a=b',
    `A=${'hunter2'.repeat(20000)}`,
  ])('%.30s is refused without its value', async (variables) => {
    const { environment, errors } = await resolveOn(machineWith(), { variables })
    expect(environment).toBeUndefined()
    expect(errors).toEqual([expect.not.stringContaining('hunter2')])
  })

  test('a value of several lines is carried whole, and a fault is named by its line', async () => {
    const variables = 'A=1\r\n\r\nKEY<<END\r\n  first\r\n\r\nB=2\r\n END\r\nC=x<<y'
    expect((await resolveOn(machineWith(), { variables })).exported).toMatchObject({
      A: '1',
      KEY: '  first\n\nB=2',
      C: 'x<<y',
    })
    expect((await resolveOn(machineWith(), { variables: `${variables}\n!` })).errors).toEqual([
      expect.stringMatching(/^variables, line 9:/),
    ])
  })

  test('any line is refused or is an edit that changes nothing the second time', () => {
    const lines = fc
      .string({ unit: fc.constantFrom(...'Ab=^+-?[],: '), maxLength: 10 })
      .map((line) => `A${line}`)
    const property = fc.property(
      lines,
      fc.constantFrom(undefined, '', 'b:A', ',b,'),
      (line, old) => {
        const edit = parseEdit(line)
        // Entries that contain part of a long delimiter can join into another one.
        if (edit instanceof Failure || edit.delimiter?.length > 1) return true
        const once = applyEdit(edit, old, ':') ?? old
        return (applyEdit(edit, once, ':') ?? once) === once
      },
    )
    fc.assert(property, runs(5000))
  })

  test('preserve wins over everything, and no report shows an edited value', async () => {
    const inputs = {
      preserve: 'CUDA_HOME, B',
      variables: 'B=1\nPATH+=/hunter2\nCUDACXX=hunter2\nhunter2=1',
    }
    const { environment, exported } = await resolveOn(
      machineWith(installedCuda('/usr/local/cuda')),
      inputs,
    )
    expect(exported.CUDA_HOME).toBeUndefined()
    expect(exported.B).toBeUndefined()
    expect(exported.PATH).toBe('/usr/local/cuda/bin:/usr/bin:/hunter2')
    expect(
      JSON.stringify([
        describeEnvironment(environment),
        environmentListings(environment),
        exported.CMAKE_RIG_DETECTED,
      ]),
    ).not.toContain('hunter2')
  })
})

describe('a second run', () => {
  const node = (capability, root, variables) =>
    machineWith({ '/usr/bin/nvidia-smi': nvidiaSmi(capability), ...installedCuda(root) }, variables)

  test('detects afresh what the first detected, and keeps what the user has set or asked for', async () => {
    const login = await resolveOn(node(['8.0'], '/usr/local/cuda'), { variables: 'MINE=1' })
    const compute = await resolveOn(
      node(['9.0'], '/opt/cuda', { ...login.exported, TORCH_CUDA_ARCH_LIST: '9.0a' }),
    )
    expect(compute.exported).toMatchObject({
      CUDAARCHS: '90',
      CUDA_HOME: '/opt/cuda',
      PATH: '/opt/cuda/bin:/usr/local/cuda/bin:/usr/bin',
    })
    expect(compute.exported.TORCH_CUDA_ARCH_LIST).toBeUndefined()
    expect(compute.outdated).toEqual([])
    expect((await resolveOn(node([], '/opt/cuda', login.exported))).outdated).toEqual([
      'CUDAARCHS',
      'TORCH_CUDA_ARCH_LIST',
    ])
    const asked = await resolveOn(node([], '/opt/cuda'), { 'gpu-archs': '80, 90' })
    expect(
      (await resolveOn(node(['9.0'], '/opt/cuda', asked.exported))).exported.CUDAARCHS,
    ).toBeUndefined()
  })

  test('leaves a PATH alone that already leads to the toolkit, and remembers what it cannot unset', async () => {
    const first = await resolveOn(node(['8.0'], '/opt/cuda'))
    const later = { ...first.exported, PATH: `/venv/bin:${first.exported.PATH}` }
    const second = await resolveOn(node([], '/opt/cuda', later))
    expect(second.exported.PATH).toBeUndefined()
    expect(
      (await resolveOn(node(['9.0'], '/opt/cuda', { ...later, ...second.exported }))).exported
        .CUDAARCHS,
    ).toBe('90')
  })

  test('renews a rendezvous that the first was asked for', async () => {
    const login = await resolveOn(machineWith(), { rendezvous: 'true' })
    const compute = await resolveOn(
      machineWith({}, { ...login.exported, SLURM_JOB_ID: '5', SLURM_JOB_NODELIST: 'n[3-4]' }),
    )
    expect(login.exported.MASTER_ADDR).toBe('127.0.0.1')
    expect(compute.exported.MASTER_ADDR).toBe('n3')
    expect(compute.exported.MASTER_PORT).toBe('15005')
  })
})

describe("FlyDSL's options", () => {
  test('are exported in the one spelling that FlyDSL reads, and defaults are not', async () => {
    const { exported } = await resolveOn(machineWith(), {
      options:
        'flydsl.debug.dump_ir = y\nFLYDSL_DEBUG_LOG_LEVEL=info\nflydsl.autotune.config_dir=/a=b\nflydsl.debug.max_loc_depth=+2',
    })
    expect(Object.entries(exported).filter(([name]) => name.startsWith('FLYDSL'))).toEqual([
      ['FLYDSL_DUMP_IR', '1'],
      ['FLYDSL_DEBUG_LOG_LEVEL', 'INFO'],
      ['FLYDSL_AUTOTUNE_CONFIG_DIR', '/a=b'],
      ['FLYDSL_DEBUG_MAX_LOC_DEPTH', '2'],
    ])
  })

  test.each([
    ['flydsl.debug.max_loc_depth=0', {}, /whole number from 1/],
    ['flydsl.compile.optlevel=1', {}, /Did you mean "flydsl.compile.opt_level"/],
    ['flydsl.debug.dump_ir', {}, /not name=value/],
    ['flydsl.debug.dump_ir=1', { FLYDSL_RUNTIME_KIND: 'cuda' }, /must be the same/],
    ['flydsl.compile.arch=auto', {}, /gfx90a, gfx942/],
  ])('%s with %j is refused', async (options, variables, cause) => {
    expect(
      (await resolveOn(machineWith(kfd([90010, 90402]), variables), { options })).errors,
    ).toEqual([expect.stringMatching(cause)])
  })

  test.each([
    { ARCH: 'x86_64' },
    { COMPILE_ONLY: 'y' },
    { COMPILE_ONLY: 'ture' },
    { FLYDSL_COMPILE_OPT_LEVEL: '' },
    { FLYDSL_DEBUG_LOG_LEVEL: 'info' },
  ])('an inherited %j gets a warning only beside a flydsl option', async (variables) => {
    const [name] = Object.keys(variables)
    const { warnings, exported } = await resolveOn(machineWith({}, variables), {
      options: 'flydsl.debug.dump_ir=1',
    })
    expect(warnings).toEqual([expect.stringContaining(name)])
    expect(exported[name]).toBeUndefined()
    expect((await resolveOn(machineWith({}, variables))).warnings).toEqual([])
  })
})
