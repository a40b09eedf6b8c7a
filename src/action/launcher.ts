// Puts the command line on the PATH of later steps.
import path from 'node:path'
import * as core from '@actions/core'
import { Failure } from '../diagnostics/failure.js'
import { catchSystemError } from '../system/files.js'
import { makeScratchFolder, writeFiles } from '../system/scratch.js'
import { shellQuote } from '../options/shell-words.js'
import { keepPathInContainer } from './job-path.js'

/** Gives later steps `cmake-rig`. It runs on the runner's own Node, so they need none. */
export function putCommandOnPath(): void {
  const script = path.resolve(process.argv[1] ?? '', '..', '..', 'cli', 'index.js')
  const words = [process.execPath, script]
  const launchers = {
    'cmake-rig': `#!/bin/sh\nexec ${words.map(shellQuote).join(' ')} "$@"\n`,
    ...(process.platform === 'win32' && { 'cmake-rig.cmd': `@"${words.join('" "')}" %*\r\n` }),
  }
  const folder = catchSystemError(() => {
    const made = makeScratchFolder()
    writeFiles(made, launchers, 0o755)
    return made
  })
  if (folder instanceof Failure) core.warning(folder.about('cmake-rig cannot be put on PATH'))
  else {
    keepPathInContainer(process.env.PATH ?? '')
    core.addPath(folder)
  }
}
