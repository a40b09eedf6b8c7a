// Works out where each path of the machine that built is on this machine.
import path from 'node:path'
import { files, leadsOutside, withSlashes } from '../../system/files.js'
import { thisMachine, which } from '../../system/machine.js'
import { run } from '../../system/programs.js'
import { makeScratchFolder, removeFolder, writeFiles } from '../../system/scratch.js'
import { CMAKE_PARTS, type BuildInfo } from './build-info.js'

/** New paths by old path, with forward slashes. Where several old paths fit, the longest counts. */
export type Moves = ReadonlyMap<string, string>

export function longestFirst(moves: Moves): string[] {
  return [...moves.keys()].sort((a, b) => b.length - a.length)
}

export function movesAnything(moves: Moves): boolean {
  return [...moves].some(([from, to]) => from !== to)
}

export function movePath(moves: Moves, old: string): string {
  const from = longestFirst(moves).find((each) => `${old}/`.startsWith(`${each}/`))
  return from === undefined ? old : `${moves.get(from) ?? from}${old.slice(from.length)}`
}

export function folderMoves(info: BuildInfo, root: string, build: string): Moves {
  const pairs: [string, string][] = [
    [info.root, root],
    [info.rootInCmake, root],
    [info.build, build],
    [info.buildInCmake, build],
  ]
  // An old path stays if it still leads to the right folder. The build folder may not exist yet.
  const leadsTo = (from: string, to: string): boolean =>
    files.realPath(from) === to ||
    path.join(files.realPath(path.dirname(from)), path.basename(from)) === to
  return new Map(
    pairs
      .filter(([from]) => from.length > 1)
      .map(([from, to]) => [from, leadsTo(from, to) ? from : withSlashes(to)]),
  )
}

/** The values of `CMAKE_PARTS` for the CMake on PATH. */
async function ownCmakeParts(cwd: string): Promise<string[]> {
  const cmake = which(thisMachine(cwd), 'cmake')
  if (!cmake) return []
  const folder = makeScratchFolder()
  const script = CMAKE_PARTS.map((name) => `message(STATUS "\${${name}}")\n`).join('')
  writeFiles(folder, { 'parts.cmake': script })
  const { stdout } = await run(cmake, ['-P', 'parts.cmake'], { cwd: folder })
  removeFolder(folder)
  return stdout.toString().match(/(?<=^-- ).+/gm) ?? []
}

/** Adds the parts of the builder's CMake that this machine does not have in the same place. */
export async function withCmakeMoves(
  moves: Moves,
  { cmake }: BuildInfo,
  cwd: string,
): Promise<Moves> {
  const isMissing = (old: string): boolean => old !== '' && !files.exists(movePath(moves, old))
  if (!cmake.some(isMissing)) return moves
  const own = await ownCmakeParts(cwd)
  const added = cmake.map((old, index): [string, string] => [old, own[index] ?? old])
  return new Map([...moves, ...added.filter(([old]) => isMissing(old))])
}

/** Where a symbolic link of the build has to point now. `name` is relative to the build. */
export function moveLink(moves: Moves, oldBuild: string, name: string, target: string): string {
  if (path.isAbsolute(target)) return movePath(moves, target)
  const folder = path.posix.dirname(name)
  if (!movesAnything(moves) || !leadsOutside(path.posix.join(folder, target))) return target
  // The link leaves the build, and the build may now lie elsewhere in the checkout.
  const moved = (...parts: string[]): string => movePath(moves, path.posix.join(oldBuild, ...parts))
  return path.posix.relative(moved(folder), moved(folder, target))
}
