// A command under `env --` behaves as it would alone, under the real MPICH, Slurm and make.
import fs from 'node:fs'
import { once } from 'node:events'
import { describe, expect } from '@jest/globals'
import { lazy } from '../../src/collections/collections.js'
import { Folder } from '../support/folder.js'
import { CLI, needing, ROOT, SYSTEM_PYTHON } from '../support/programs.js'
import { inCluster, withSlurm } from '../support/slurm.js'
import { numbered, probes, Suite } from '../support/suites.js'

const ENV = `${process.execPath} ${CLI} env --gpu-vendor none`

const sumOfRanks = lazy(() => {
  const folder = new Folder({
    'sum.c': `#include <mpi.h>
#include <stdio.h>
int main() {
  int rank, sum;
  MPI_Init(0, 0);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Allreduce(&rank, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
  if (rank == 0) printf("sum %d\\n", sum);
  return MPI_Finalize();
}`,
  })
  folder.must('mpicc.mpich', ['sum.c', '-o', 'sum'])
  return folder.at('sum')
})

// It counts the signals that come within a second of the first.
const COUNTER = `import signal, time
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR2])
print("ready", flush=True)
signal.sigwait([signal.SIGUSR2])
print("twice" if signal.sigtimedwait([signal.SIGUSR2], 1) else "once")`

describe('a command under env', () => {
  needing('mpicc.mpich', 'mpiexec.mpich')("joins the other ranks of MPICH's launcher", () =>
    expect(new Folder().must('sh', ['-c', `mpiexec.mpich -n 3 ${ENV} -- ${sumOfRanks()}`])).toBe(
      'sum 3\n',
    ),
  )

  needing('bash', ['Linux', process.platform === 'linux'])(
    'has the descriptors that it would have alone',
    () => {
      const descriptors = (prefix) =>
        new Folder().must('bash', [
          '-c',
          `${prefix} find /proc/self/fd/ -type l ! -lname /dev/null -printf '%f ' 7< /etc/passwd 40>&1`,
        ])
      expect(descriptors(`${ENV} --`)).toBe(descriptors(''))
    },
  )

  needing('make')("shares make's jobserver", () => {
    const folder = new Folder({
      Makefile: `all:\n\t@+${ENV} -- make -s inner\ninner:\n\t@echo made\n`,
    })
    expect(folder.run('make', ['-j2'])).toMatchObject({ stdout: 'made\n', stderr: '' })
  })

  needing('setsid', SYSTEM_PYTHON).each([
    ['to cmake-rig', 1],
    ['to the whole group', -1],
  ])('gets a signal once that is sent %s', async (_, sign) => {
    const running = new Folder().start('setsid', [
      ...ENV.split(' '),
      '--',
      SYSTEM_PYTHON,
      '-c',
      COUNTER,
    ])
    await once(running.child.stdout, 'data')
    process.kill(sign * running.child.pid, 'SIGUSR2')
    expect(await running).toMatchObject({ status: 0, output: 'ready\nonce\n' })
  })
})

describe('under Slurm', () => {
  withSlurm('MPICH starts through srun, and a signal to the job arrives once', () => {
    const folder = new Folder({ 'counter.py': COUNTER })
    const script = `set -e
srun --nodes 2 --ntasks 3 --mpi=pmi2 ${ENV} -- ${sumOfRanks()}
srun --job-name counter ${ENV} -- ${SYSTEM_PYTHON} counter.py > out &
until grep -qs ready out; do sleep 0.1; done
scancel --signal USR2 --name counter
wait; cat out`
    expect(inCluster(folder, script, 2).stdout).toBe('sum 3\nready\nonce\n')
  })

  withSlurm('a job sees only the GPUs that it has asked for, and knows its size', () => {
    const suite = new Suite('', { gpus: 2 })
    suite.write({
      show: `#!/bin/sh\n${process.execPath} ${CLI} env --rendezvous -- sh -c 'echo "sees $CUDA_VISIBLE_DEVICES of $WORLD_SIZE"'`,
    })
    const script = `srun ./show; srun --gpus 1 ./show
sbatch --wait --output out --nodes 2 --ntasks-per-node 3 --gpus-per-node 2 --wrap 'env -u SLURM_NTASKS -u SLURM_NPROCS ./show'; cat out`
    const { stdout, stderr } = inCluster(suite, script, 2)
    expect(stdout.match(/sees.*/g)).toEqual(['sees -1 of 1', 'sees 0 of 1', 'sees 0,1 of 6'])
    expect(stderr).toContain('has not asked for a GPU')
  })

  withSlurm("the manual's recipes work as they are written", () => {
    const manual = fs.readFileSync(`${ROOT}/docs/slurm.md`, 'utf8')
    const recipes = manual.match(/(?<=^```sh\n)[^`]+/gm).join('')
    const suite = new Suite('', { gpus: 2 })
    suite.remove('build').write({
      'bin/cmake-rig': `#!/bin/sh\nexec ${process.execPath} ${CLI} "$@"`,
      'CMakeLists.txt': `cmake_minimum_required(VERSION 3.20)\nproject(p NONE)\nenable_testing()\n${probes(numbered('t', 8), 'true', { TIMEOUT: 30 })}`,
      'allreduce.py':
        'import os\nprint("rank", *map(os.getenv, ["RANK", "WORLD_SIZE", "MASTER_ADDR"]))',
    })
    const { status, stdout } = inCluster(suite, `set -e\n${recipes}`, 2)
    expect({ status, tests: suite.takeStarts().length }).toEqual({ status: 0, tests: 8 })
    expect(stdout.match(/^rank.*/gm).sort()).toEqual(
      numbered('rank ', 4).map((rank) => `${rank} 4 node1`),
    )
  })
})
