// When a job is cancelled, the runner signals only `docker exec`, which passes nothing on. So the
// step in the container goes on, and a later step has to stop it before it can write its report.
import { setTimeout as pause } from 'node:timers/promises'
import { attempt, files } from '../../system/files.js'
import { writeFiles } from '../../system/scratch.js'
import { inJobFolder } from './state.js'

const WAIT_MS = 30_000

export function noteRunningStep(): void {
  writeFiles(inJobFolder(), { pid: String(process.pid) })
}

export async function stopRunningStep(): Promise<void> {
  const pid = Number(files.read(inJobFolder('pid')))
  // The number may belong to another program by now. All steps have the same command line.
  const own = files.read('/proc/self/cmdline')
  const isRunning = (): boolean =>
    own !== undefined && pid !== process.pid && files.read(`/proc/${pid}/cmdline`) === own
  if (isRunning()) attempt(() => process.kill(pid, 'SIGTERM'))
  const deadline = Date.now() + WAIT_MS
  while (isRunning() && Date.now() < deadline) await pause(100)
}
