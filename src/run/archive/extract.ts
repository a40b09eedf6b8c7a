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
import { checkSameProject } from './build-folder.js'
import { pathsBesideCheckout, sourceCopyTest } from './user-data.js'

/** A larger text file is data, and not a script or a list of settings. */
const SCRIPT_BYTES = 8 * 1024 * 1024

export interface Extraction {
  archive: string
  root: string
  info: BuildInfo
  moves: Moves
  /** What to carry over from the folder that is replaced. It is relative to that, as is `report`. */
  kept: readonly string[]
  /** This run's JUnit file. One from the archive would pass for an earlier attempt. */
  report: string
}

function rewriteFiles(
  { next: folder, target }: Replacement,
  entries: readonly TarEntry[],
  { root, info, moves }: Extraction,
): void {
  const inBytes = new Map([...moves].map(([from, to]) => [asBytes(from), asBytes(to)]))
  const rewrite = pathRewriter(inBytes, (text) => pathsBesideCheckout(text, info.root, root))
  const isSourceCopy = sourceCopyTest(root, target)
  // A hard link has another type, so no content is rewritten twice.
  for (const { name, type } of entries) {
    if (type !== 'File' || name === BUILD_INFO_FILE) continue
    const limit = isCmakeFile(name) ? LIMITS.outputBytes : SCRIPT_BYTES
    editText(path.join(folder, name), limit, (text) => {
      const rewritten = rewrite(name, text)
      return rewritten === text || isSourceCopy(folder, name) ? text : rewritten
    })
  }
}

/** The folder is replaced only after the whole archive was read without a fault. */
export async function extractBuild(
  replacement: Replacement,
  extraction: Extraction,
): Promise<Failure | undefined> {
  const { archive, root, info, moves, kept, report } = extraction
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
    if (movesAnything(moves)) rewriteFiles(replacement, entries, extraction)
    if (entries.length < all.length) removeFile(path.join(folder, report))
    for (const name of kept) replacement.keep(name)
    return (
      checkSameProject(root, replacement.target, folder) ??
      finishEntries(folder, entries) ??
      replacement.swap()
    )
  })
}
