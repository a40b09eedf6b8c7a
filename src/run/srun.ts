// Srun sets the device mask of its step anew, so our mask does not reach a test that it starts.
import path from 'node:path'
import { warning, type Diagnostic } from '../diagnostics/diagnostic.js'
import { listed } from '../diagnostics/wording.js'
import type { Capacity } from './schedule/capacity.js'
import type { Job } from './schedule/jobs.js'

const ASKS_FOR_GPUS = /^(?:-G|--gpus|--gres=|--gres$)/

export function warnOfSrun(jobs: readonly Job[], capacity: Capacity): Diagnostic[] {
  const sharing = jobs.filter(({ test: { command = [] }, planned }) => {
    const held = capacity.gpusHeldBy(planned)
    if (
      held === 0 ||
      held === capacity.gpus ||
      !command.some((word) => path.basename(word) === 'srun')
    ) {
      return false
    }
    return command.includes('--overlap') || !command.some((word) => ASKS_FOR_GPUS.test(word))
  })
  if (sharing.length === 0) return []
  const message = `These tests start through srun, which may show each of them every GPU of the job: ${listed(
    sharing.map(({ test }) => test.name),
    5,
  )}.`
  const hint =
    'Give srun --exact --gpus=N and not --overlap, for example in MPIEXEC_PREFLAGS. Each test then gets GPUs of its own.'
  return [warning('doubtful-environment', message, { hint })]
}
