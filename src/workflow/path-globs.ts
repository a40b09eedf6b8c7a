// The globs of `paths-ignore`. A later glob that starts with ! takes files out again.
import { Failure } from '../diagnostics/failure.js'
import { quoted } from '../diagnostics/wording.js'
import { string, validated } from '../options/types.js'

function faultOf(glob: string): Failure | undefined {
  const fault = (text: string, suggestion?: string): Failure =>
    new Failure(`the glob ${quoted(glob)} ${text}`, suggestion)
  const count = (character: string): number => glob.split(character).length
  const path = glob.replace(/^!/, '')
  if (/^- |^["']/.test(glob)) return fault('is a line of text, so it needs no dash and no quotes')
  if (path === '' || path.startsWith('/') || path.split('/').includes('..')) {
    return fault('is not a path from the root of the repository')
  }
  if (path.endsWith('/')) return fault('names a folder, and not its files', `${glob}**`)
  if (/\\\w|\\\*\*/.test(path)) return fault('has a backslash', glob.replaceAll('\\', '/'))
  return count('[') === count(']') && count('{') === count('}')
    ? undefined
    : fault('has a bracket without its partner')
}

export const pathGlob = validated(string, (glob) => faultOf(glob) ?? glob, 'glob')

export async function matcherOf(globs: readonly string[]): Promise<(file: string) => boolean> {
  const { default: picomatch } = await import('picomatch')
  const rules = globs.map((glob) => ({
    isNegated: glob.startsWith('!'),
    // GitHub's own filters read **.md as **/*.md.
    matches: picomatch(glob.replace(/^!/, '').replace(/\*\*(?=[^/*])/g, '**/*'), { dot: true }),
  }))
  return (file) => rules.findLast(({ matches }) => matches(file))?.isNegated === false
}
