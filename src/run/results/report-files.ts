import path from 'node:path'
import { globSync } from 'tinyglobby'
import { files, withSlashes } from '../../system/files.js'

/** The JUnit files that a path names: itself, the XML files anywhere in that folder, or what the glob matches. */
export function reportFiles(cwd: string, typed: string): string[] {
  const whole = path.resolve(cwd, typed)
  if (files.isFile(whole)) return [whole]
  const options = { absolute: true, dot: true, expandDirectories: false }
  const found = files.isFolder(whole)
    ? globSync('**/*.xml', { ...options, cwd: whole })
    : globSync(withSlashes(typed), { ...options, cwd })
  return found.map((file) => path.normalize(file)).sort()
}
