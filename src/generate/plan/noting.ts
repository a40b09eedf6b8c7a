// After generate or import, notes what each source and its output now say.
import path, { posix } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { unique } from '../../collections/collections.js'

import type { Project } from '../../project/project.js'
import { leadsOutside, modifiedAt } from '../../system/files.js'
import { child, textOrNothing } from '../../system/tree.js'
import type { FileChange } from '../../system/write.js'
import { Notes, type Note } from '../agreement/notes.js'
import type { Change } from '../outputs/change.js'
import { folderOf, type Item } from '../outputs/codec.js'
import type { Pair } from '../outputs/pair.js'
import type { Source } from '../outputs/source.js'
import { PADDLE_OUTPUT } from '../sources/search.js'
import type { History } from './history.js'
import type { ParsedProject } from './parsed-project.js'

/** Older notes are kept while something still differs, since they may know when that last agreed. */
const MOST_NOTES = 8

/** The outputs of the sub-folders among the items. A table asks for a folder if that file exists. */
function folderOutputs({ file }: Source, items: readonly Item[]): string[] {
  const folders = items.flatMap((item) => folderOf(item) ?? [])
  return folders.map((folder) => child(child(posix.dirname(file), folder), PADDLE_OUTPUT))
}

/** The files that are needed to read these items of a pair. The source is first. */
export function filesOf({ configFile }: Project, source: Source, items: readonly Item[]): string[] {
  const config = configFile === undefined || leadsOutside(configFile) ? [] : [configFile]
  return unique([source.file, source.outputFile, ...config, ...folderOutputs(source, items)])
}

/** What a command has done. */
export interface CommandResult {
  readonly written: readonly FileChange[]
  /** What still differs. */
  readonly remaining: readonly Change[]
}

function textsOf(
  project: Project,
  { source, output }: Pair,
  newText: ReadonlyMap<string, string>,
): Note['files'] {
  const asRead = { [source.file]: source.text, [source.outputFile]: output.before }
  const texts: Record<string, string> = {}
  for (const file of folderOutputs(source, source.items)) texts[file] = ''
  for (const file of filesOf(project, source, [])) {
    texts[file] = newText.get(file) ?? asRead[file] ?? textOrNothing(project.tree, file)
  }
  return texts
}

export async function takeNotes(
  parsed: ParsedProject,
  { written, remaining }: CommandResult,
  history: History,
): Promise<void> {
  const { project } = parsed
  const notes = new Notes(project.root)
  const newText = new Map(written.map((change) => [change.path, change.after]))
  const unsettled = new Set(remaining.map(({ pair }) => pair))
  const updated = new Map<string, Note[]>()
  for (const pair of parsed.pairs()) {
    const { file, outputFile } = pair.source
    const [files, older] = [textsOf(project, pair, newText), notes.read(file)]
    const isWritten = newText.has(file) || newText.has(outputFile)
    if (!isWritten && isDeepStrictEqual(files, older[0]?.files)) continue
    const last = newText.has(file) ? file : outputFile
    const time = modifiedAt(path.join(project.root, last)) ?? 0
    const isSettled = !unsettled.has(pair)
    const note = { files, isSettled, commit: await history.head(), written: { file: last, time } }
    updated.set(file, [note, ...(isSettled ? [] : older)].slice(0, MOST_NOTES))
  }
  if (updated.size > 0) notes.write(updated, parsed.sources())
}
