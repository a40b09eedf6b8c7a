// What a run has to set up before CTest can be asked: its folders, its supervisor, and its signals.
import path from 'node:path'
import { Failure } from '../diagnostics/failure.js'
import { attempt, catchSystemError } from '../system/files.js'
import { which, type Machine } from '../system/machine.js'
import { makeScratchFolder, removeFolder } from '../system/scratch.js'
import { Supervisor } from '../system/supervisor.js'
import { WorkFolder, workFoldersInUse } from '../system/work-folder.js'
import { Cancellation } from './execute/cancellation.js'
import { lockFileIn, makeOwnFolder, OWN_FOLDER } from './execute/logs.js'
import { testFoldersOf } from './suite/build.js'
import { NO_CTEST } from './suite/ctest.js'
import { Lister } from './suite/lister.js'

export interface Workspace {
  /** The folders of the build in which testing is enabled. */
  readonly testFolders: readonly string[]
  /** The folder in which a user would start CTest. */
  readonly start: string
  /** Testing/cmake-rig in the build. */
  readonly ownFolder: string
  /** A private folder outside the build. */
  readonly scratch: string
  readonly supervisor: Supervisor
  readonly cancellation: Cancellation
  readonly lister: Lister
  /** Ends whatever is still running, and gives the signals back. */
  close(): Promise<void>
}

const marksOf = (build: string): string => path.join(build, OWN_FOLDER, 'in-use')

/** Whether any run has its workspace open in this build. */
export function isBeingTested(build: string): boolean {
  return workFoldersInUse(marksOf(build)).length > 0
}

/** `machine` has the variables that the tests get. */
export async function openWorkspace(build: string, machine: Machine): Promise<Workspace | Failure> {
  const testFolders = testFoldersOf(build)
  if (testFolders instanceof Failure) return testFolders
  const ctest = which(machine, 'ctest')
  if (!ctest) return NO_CTEST
  const ownFolder = makeOwnFolder(build)
  if (ownFolder instanceof Failure) return ownFolder
  const scratch = catchSystemError(makeScratchFolder)
  if (scratch instanceof Failure) return scratch

  // A run that cannot write here fails later, with a message about its logs.
  const mark = WorkFolder.open(marksOf(build))
  const cancellation = new Cancellation()
  const releaseSignals = cancellation.catchSignals()
  const supervisor = await Supervisor.ofDaemons()
  const start = (testFolders.length === 1 ? testFolders[0] : undefined) ?? build
  const lister = new Lister({
    ctest,
    start,
    testFolders,
    supervisor,
    folder: scratch,
    lockFile: lockFileIn(ownFolder),
    variables: machine.variables,
    stopSignal: cancellation.signal,
  })
  const close = async (): Promise<void> => {
    await supervisor.close()
    attempt(() => {
      removeFolder(scratch)
    })
    if (mark instanceof WorkFolder) mark.close()
    releaseSignals()
  }
  return { testFolders, start, ownFolder, scratch, supervisor, cancellation, lister, close }
}
