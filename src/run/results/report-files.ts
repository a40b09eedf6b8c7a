// Finds the JUnit files that a user names.
import path from 'node:path'
import { files, withSlashes } from '../../system/files.js'

/** The JUnit files that a path names: itself, the XML files anywhere in that folder, or what the glob matches. */
export async function reportFiles(cwd: string, typed: string): Promise<string[]> {
  const whole = path.resolve(cwd, typed)
  if (files.isFile(whole)) return [whole]
  const { globSync } = await import('tinyglobby')
  const options = { absolute: true, dot: true, expandDirectories: false }
  const found = files.isFolder(whole)
    ? globSync('**/*.xml', { ...options, cwd: whole })
    : globSync(withSlashes(typed), { ...options, cwd })
  return found.map((file) => path.normalize(file)).sort()
}

export async function allReportFiles(cwd: string, typed: readonly string[]): Promise<string[]> {
  return (await Promise.all(typed.map((each) => reportFiles(cwd, each)))).flat()
}
