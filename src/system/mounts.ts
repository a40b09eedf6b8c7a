// Finds mount points, so that we never delete or change the files of another file system.
import path from 'node:path'
import { files } from './files.js'

/** The mount points at or below `folder`, which is a real path. Only Linux tells them. */
export function mountsIn(folder: string): string[] {
  const lines = files.read('/proc/self/mountinfo')?.split('\n') ?? []
  const unescape = (text: string): string =>
    text.replace(/\\([0-7]{3})/g, (_, octal: string) => String.fromCharCode(parseInt(octal, 8)))
  return lines
    .map((line) => unescape(line.split(' ')[4] ?? ''))
    .filter((point) => point === folder || point.startsWith(folder + path.sep))
}
