// What a run sets up to share its host with others.
import { error, type Diagnostic } from '../../diagnostics/diagnostic.js'
import { Failure, ReportedFailure } from '../../diagnostics/failure.js'
import { keyOfGpu, type DeviceMasks } from '../../environment/device-masks.js'
import { outerMarks, type Supervisor } from '../../system/supervisor.js'
import { LockFolder, lockFolderName, LOCKS_VARIABLE } from './lock-folder.js'
import { Turns } from './turns.js'

export interface SharedHost {
  readonly turns: Turns
  close(): void
}

function unusable(failure: Failure): Diagnostic {
  const message = failure.about(
    `The folder in which runs take turns on the GPUs, ${lockFolderName()}, cannot be used`,
  )
  return error('write-failed', message, {
    hint: `Let all users write to it, or name another one in ${LOCKS_VARIABLE}.`,
  })
}

/** `stop` is called if the folder stops working later. */
export async function joinHost(
  { devices }: DeviceMasks,
  { mark }: Supervisor,
  stop: (reason: Diagnostic) => void,
): Promise<SharedHost | ReportedFailure> {
  const folder = await LockFolder.open(mark)
  if (folder instanceof Failure) return new ReportedFailure([unusable(folder)])
  const turns = new Turns(folder, devices.map(keyOfGpu), outerMarks(), (failure) => {
    stop(unusable(failure))
  })
  return {
    turns,
    close: () => {
      folder.close()
    },
  }
}
