// Hashes.
import { createHash } from 'node:crypto'

/** A short name for a text, in hexadecimal. It is the same on every machine. */
export function digestOf(text: string | Buffer, length: number): string {
  return createHash('sha256').update(text).digest('hex').slice(0, length)
}
