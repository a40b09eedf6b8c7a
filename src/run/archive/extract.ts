// Unpacks a build, and makes its files and links fit the place where it will be.
import path from 'node:path'
import { Failure } from '../../diagnostics/failure.js'
import { LIMITS } from '../../diagnostics/limits.js'
import { asBytes, editText } from './edit-text.js'
import { catchSystemError, withSlashes } from '../../system/files.js'
import type { Replacement } from './replacement.js'
import { removeFile } from '../../system/scratch.js'
import { extractTar, finishEntries, type TarEntry } from './tar.js'
import { BUILD_INFO_FILE, type BuildInfo } from './build-info.js'
import { moveLink, movesAnything, type Moves } from './moves.js'
import { isCmakeFile, pathRewriter } from './rewrite.js'

/** A larger text file is data, and not a script or a list of settings. */
const SCRIPT_BYTES = 8 * 1024 * 1024

export interface Extraction {
  archive: string
  info: BuildInfo
  moves: Moves
  /** What to carry over from the folder that is replaced. It is relative to that, as is `report`. */
  kept: readonly string[]
  /** This run's JUnit file. One from the archive would pass for an earlier attempt. */
  report: string
}

function rewriteFiles(folder: string, entries: readonly TarEntry[], moves: Moves): void {
  const rewrite = pathRewriter(
    new Map([...moves].map(([from, to]) => [asBytes(from), asBytes(to)])),
  )
  // A hard link has another type, so no content is rewritten twice.
  for (const { name, type } of entries) {
    if (type !== 'File' || name === BUILD_INFO_FILE) continue
    const limit = isCmakeFile(name) ? LIMITS.outputBytes : SCRIPT_BYTES
    editText(path.join(folder, name), limit, (text) => rewrite(name, text))
  }
}

/** The folder is replaced only after the whole archive was read without a fault. */
export async function extractBuild(
  replacement: Replacement,
  { archive, info, moves, kept, report }: Extraction,
): Promise<Failure | undefined> {
  const folder = replacement.next
  const all = await extractTar(archive, folder)
  if (all instanceof Failure) return all
  const entries = all
    .filter(({ name }) => name !== withSlashes(report))
    .map((entry) =>
      entry.type === 'SymbolicLink'
        ? { ...entry, target: moveLink(moves, info.build, entry.name, entry.target) }
        : entry,
    )
  return catchSystemError(() => {
    if (movesAnything(moves)) rewriteFiles(folder, entries, moves)
    if (entries.length < all.length) removeFile(path.join(folder, report))
    for (const name of kept) replacement.keep(name)
    const failure = finishEntries(folder, entries)
    if (!failure) replacement.swap()
    return failure
  })
}
