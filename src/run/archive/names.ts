// Linux allows file names that are not UTF-8, but the tar library needs text. In an archive, such a
// name is a marker and then one character for each byte.
import { isUtf8 } from 'node:buffer'
import fs from 'node:fs'
import path from 'node:path'

/** A character that Unicode leaves free for private use. */
const MARKER = '\uF8F0'

export function nameAsText(bytes: Buffer): string {
  return isUtf8(bytes) ? bytes.toString() : MARKER + bytes.toString('latin1')
}

function nameAsBytes(name: string): Buffer {
  return name.startsWith(MARKER) ? Buffer.from(name.slice(1), 'latin1') : Buffer.from(name)
}

/** The real path of the file that has this name in the archive of `folder`. */
export function pathOnDisk(folder: string, name: string): string | Buffer {
  if (!name.includes(MARKER)) return path.join(folder, name)
  const parts = name.split('/').flatMap((part) => [Buffer.from('/'), nameAsBytes(part)])
  return Buffer.concat([Buffer.from(folder), ...parts])
}

/** Gives unpacked files their real names. In `names`, each folder comes before its content. */
export function restoreNames(folder: string, names: readonly string[]): void {
  for (const name of names.toReversed()) {
    const [file, own] = [path.join(folder, name), path.posix.basename(name)]
    if (own.startsWith(MARKER)) fs.renameSync(file, pathOnDisk(path.dirname(file), own))
  }
}
