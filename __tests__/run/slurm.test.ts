// Runs under the real Slurm.
import { expect } from '@jest/globals'
import { CLI } from '../support/programs.js'
import { inCluster, withSlurm } from '../support/slurm.js'
import { addTest, highestLoad, mostAtOnce, numbered, probes, Suite } from '../support/suites.js'

const RUN = `${process.execPath} ${CLI} test`

withSlurm('array jobs on one node share its GPUs, and their tests never share a port', () => {
  const suite = new Suite(probes(numbered('t', 6), 'meet 4; sleep 0.2'), { gpus: 4 })
  const job = `CUDA_VISIBLE_DEVICES=0,1,2,3 ${RUN} --gpus-per-test 1 --rendezvous --shard $SLURM_ARRAY_TASK_ID/2`
  expect(inCluster(suite, `sbatch --wait --array 1-2 --wrap '${job}'`)).toMatchObject({ status: 0 })
  const starts = suite.takeStarts()
  const portOf = new Map(starts.map(({ name, port }) => [name, port]))
  expect(starts.length).toBe(6)
  expect(mostAtOnce(starts)).toBe(4)
  expect(highestLoad(starts, 4, () => 1)).toBe(1)
  for (const { port, beside } of starts)
    expect(beside.map(({ name }) => portOf.get(name))).not.toContain(port)
})

withSlurm(
  'tests that start through srun get GPUs of their own, with the flags that the run advises',
  () => {
    const masksWith = (...flags) => {
      const tests = ['a', 'b'].map((name) =>
        addTest(name, ['srun', '-n1', ...flags, 'probe', name, 'meet 2']),
      )
      const suite = new Suite(tests, { gpus: 2 })
      const { status } = inCluster(
        suite,
        `sbatch --wait --ntasks 2 --gpus 2 --output out --wrap '${RUN} --gpus-per-test 1'`,
      )
      return [
        status,
        suite
          .takeStarts()
          .map(({ cuda }) => cuda)
          .sort(),
        suite.read('out').includes('--exact --gpus=N'),
      ]
    }
    expect(masksWith('--overlap')).toEqual([0, ['0,1', '0,1'], true])
    expect(masksWith('--exact', '--gpus=1')).toEqual([0, ['0', '1'], false])
  },
)
