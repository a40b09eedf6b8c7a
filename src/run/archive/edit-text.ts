// Edits a text file without knowing its encoding.
import fs from 'node:fs'
import { readStart } from '../../system/files.js'

const SAMPLE_BYTES = 4096

/** A string with one character for each of its UTF-8 bytes, as `editText` sees a file. */
export function asBytes(text: string): string {
  return Buffer.from(text).toString('latin1')
}

/**
 * Edits a text file of at most `limit` bytes, and leaves any other file alone. The text has one
 * character for each byte, so every encoding survives. An edited file is left writable.
 */
export function editText(file: string, limit: number, edit: (text: string) => string): void {
  if (fs.statSync(file).size > limit || readStart(file, SAMPLE_BYTES).includes(0)) return
  const before = fs.readFileSync(file, 'latin1')
  const after = before.includes('\0') ? before : edit(before)
  if (after === before) return
  fs.chmodSync(file, 0o600)
  fs.writeFileSync(file, after, 'latin1')
}
