import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { Failure } from '../../src/diagnostics/failure.js'
import { expandHostlist } from '../../src/environment/hostlist.js'
import { Folder } from '../support/folder.js'
import { machineWith, nvidiaSmi, resolveOn } from '../support/machine.js'
import { needing, runs } from '../support/programs.js'

describe('host lists', () => {
  needing('scontrol')('expand as scontrol expands them', () => {
    const folder = new Folder({ 'slurm.conf': 'ClusterName=test\nSlurmctldHost=localhost\n' })
    const range = fc
      .tuple(fc.nat(101), fc.nat(3), fc.nat(3))
      .map(
        ([low, more, width]) => String(low).padStart(width, '0') + (more ? `-${low + more}` : ''),
      )
    const group = fc
      .tuple(fc.constantFrom('n', 'gpu-a-', 'x.y'), fc.array(range, { minLength: 1, maxLength: 2 }))
      .map(([name, ranges]) => `${name}[${ranges}]`)
    const pattern = fc.oneof(
      fc.constantFrom('login', 'node07', ''),
      fc.array(group, { minLength: 1, maxLength: 3 }).map((groups) => groups.join('')),
    )
    const property = fc.property(
      fc.array(pattern, { maxLength: 3 }),
      fc.constantFrom(',', ' '),
      (patterns, separator) => {
        const list = ['first', ...patterns].join(separator)
        expect(expandHostlist(list)).toEqual(
          folder
            .must('scontrol', ['show', 'hostnames', list], { SLURM_CONF: folder.at('slurm.conf') })
            .trim()
            .split('\n'),
        )
      },
    )
    fc.assert(property, runs(100))
  })

  test('may have a suffix, as since Slurm 23.11', () =>
    expect(expandHostlist('n[9-10]-ib')).toEqual(['n9-ib', 'n10-ib']))

  test.each([
    'n[3-1]',
    'n[]',
    'n[a-c]',
    'n[1,,2]',
    'n[1[2]]',
    'n[1-2',
    'n[0-65536]',
    'a[1-999]b[1-999]c[1-999]',
  ])('%s is refused', (list) => {
    expect(expandHostlist(list)).toBeInstanceOf(Failure)
  })

  test('any text is refused or gives plain names', () => {
    const property = fc.property(
      fc.string({ unit: fc.constantFrom(...'n019[],- '), maxLength: 20 }),
      (list) => {
        const hosts = expandHostlist(list)
        return hosts instanceof Failure || hosts.every((host) => /^[n\d-]+$/.test(host))
      },
    )
    fc.assert(property, runs(5000))
  })
})

describe('clusters', () => {
  const JOB = {
    SLURM_JOB_ID: '1230042',
    SLURM_NTASKS: '8',
    SLURM_PROCID: '3',
    SLURM_LOCALID: '1',
    NGC_ARRAY_SIZE: '2',
  }
  const rendezvous = (variables, extras) =>
    resolveOn(machineWith({}, variables), { rendezvous: 'true' }, extras)

  test.each([
    ['nodeA,nodeB[001,003],nodeC', 'nodeA'],
    ['jean-zay-ia[810-811]', 'jean-zay-ia810'],
  ])(
    'the master of %s is %s, and later steps get no rank',
    async (SLURM_JOB_NODELIST, MASTER_ADDR) => {
      const { cluster, exported } = await rendezvous({ ...JOB, SLURM_JOB_NODELIST })
      expect(cluster.kind).toBe('slurm')
      expect(exported).toMatchObject({ MASTER_ADDR, MASTER_PORT: '15042', WORLD_SIZE: '8' })
      expect(exported.RANK).toBeUndefined()
    },
  )

  test("one command gets its ranks and its step's first host, and the job's own port wins", async () => {
    const { exported } = await rendezvous(
      { ...JOB, SLURM_NODELIST: 'n[1-4]', SLURM_STEP_NODELIST: 'n[3-4]', MASTER_PORT: '1' },
      { command: ['true'] },
    )
    expect(exported).toMatchObject({ MASTER_ADDR: 'n3', RANK: '3', LOCAL_RANK: '1' })
    expect(exported.MASTER_PORT).toBeUndefined()
  })

  test.each([
    [undefined, undefined],
    ['4294967290', undefined],
    ['0', '3'],
  ])('in the step %s, the rank is %s', async (SLURM_STEP_ID, rank) => {
    const { exported } = await rendezvous(
      { ...JOB, SLURM_NODELIST: 'n1', SLURM_STEP_ID },
      { command: ['true'] },
    )
    expect(exported.RANK).toBe(rank)
  })

  test('a local rank that names no GPU gets a warning', async () => {
    const machine = machineWith(
      { '/usr/bin/nvidia-smi': nvidiaSmi(['9.0']) },
      { ...JOB, SLURM_NODELIST: 'n1', SLURM_STEP_ID: '0' },
    )
    const { warnings } = await resolveOn(machine, { rendezvous: 'true' }, { command: ['true'] })
    expect(warnings).toEqual([expect.stringContaining('--gpus-per-task')])
  })

  test.each(['6199', '6200', '7999', '8000'])(
    'the port of job %s is outside the pool',
    async (SLURM_JOB_ID) => {
      const port = Number(
        (await rendezvous({ SLURM_JOB_ID, SLURM_NODELIST: 'n1' })).exported.MASTER_PORT,
      )
      expect(port > 1024 && (port < 21200 || port > 22999)).toBe(true)
    },
  )

  test('NGC gives its master and its size', async () => {
    const { exported } = await rendezvous({
      NGC_ARRAY_SIZE: '2',
      NGC_GPUS_PER_NODE: '8',
      NGC_MASTER_ADDR: 'launcher',
      NGC_JOB_ID: '7',
    })
    expect(exported).toMatchObject({
      MASTER_ADDR: 'launcher',
      MASTER_PORT: '15007',
      WORLD_SIZE: '16',
    })
  })

  test('a bad host list fails a rendezvous, and is otherwise a warning', async () => {
    const variables = { ...JOB, SLURM_JOB_NODELIST: 'n[1-2' }
    expect((await rendezvous(variables)).errors).toEqual([
      expect.stringContaining('SLURM_JOB_NODELIST'),
    ])
    expect(await resolveOn(machineWith({}, variables))).toMatchObject({
      errors: [],
      warnings: [expect.stringContaining('SLURM_JOB_NODELIST')],
    })
  })

  test('each level shows more, and none shows a secret', async () => {
    const secrets = {
      SLURM_JWT: 'hunter2',
      NGC_CLI_API_KEY: 'hunter3',
      SLURM_EXPORT_ENV: 'ALL,DB=hunter4',
      NGC_PROXY: 'http://me:hunter5@proxy',
      SLURM_JOB_NAME: 'run hunter2',
      OTHER: 'hunter6',
      NGC_JOB_COMMAND: 'run --key hunter7',
    }
    const machine = machineWith(
      {},
      { SLURM_JOB_ID: '1', SLURMD_NODENAME: 'n1', SLURM_CPUS_ON_NODE: '64', ...secrets },
    )
    const [basic, detailed, all] = await Promise.all(
      ['basic', 'detailed', 'all'].map(
        async (level) => (await resolveOn(machine, { 'cluster-info': level })).cluster,
      ),
    )
    expect(basic.variables).toEqual({ SLURM_JOB_ID: '1', SLURMD_NODENAME: 'n1' })
    expect(detailed.variables).toEqual({ ...basic.variables, SLURM_CPUS_ON_NODE: '64' })
    expect(detailed.otherNames).toBeUndefined()
    expect(all.otherNames).toEqual(expect.arrayContaining(Object.keys(secrets)))
    expect(JSON.stringify(all)).not.toContain('hunter')
  })
})
