import path from 'node:path'
import { Failure } from '../diagnostics/failure.js'
import { files } from '../system/files.js'
import { thisMachine, which } from '../system/machine.js'
import type { Variables } from '../system/variables.js'
import type { CTestArguments } from './user-arguments.js'
import type { ListedTest } from './listing.js'
import { Stage } from './stage.js'

/** A build's tests, ready to be run. */
export interface Suite {
  stage: Stage
  user: CTestArguments
  /** What the user's filters select. `-I` counts positions in this list. */
  selected: ListedTest[]
  /** The same, with the fixture tests that CTest adds by itself. */
  complete: ListedTest[]
}

export async function openSuite(
  build: string,
  shardName: string,
  user: CTestArguments,
  variables: Variables,
): Promise<Suite | Failure> {
  if (!files.isFolder(build)) {
    return new Failure('the folder does not exist. Configure and build first')
  }
  if (!files.isFile(path.join(build, 'CTestTestfile.cmake'))) {
    return new Failure(
      'it has no tests. Configure a project whose top CMakeLists.txt calls enable_testing()',
    )
  }
  const ctest = which({ ...thisMachine(build), variables }, 'ctest')
  if (!ctest) return new Failure('ctest is not on PATH. Install CMake 3.20 or later')

  const stage = new Stage(
    ctest,
    build,
    path.join(build, 'Testing', 'cmake-rig', shardName),
    variables,
  )
  const refusal = stage.prepare()
  if (refusal) return refusal
  const complete = await stage.list(user.passed)
  if (complete instanceof Failure) return complete
  // Never at the same time: a listing may write files, as GoogleTest's discovery does.
  const hasFixtures = complete.some(({ requires }) => requires.length > 0)
  const selected = hasFixtures ? await stage.list([...user.passed, '-FA', '.*']) : complete
  if (selected instanceof Failure) return selected
  if (selected.length > 0) return { stage, user, selected, complete }
  return new Failure(`it has no tests${user.passed.length > 0 ? ' that ctest-args selects' : ''}`)
}
