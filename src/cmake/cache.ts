/** The entries of a CMakeCache.txt, by name. */
export function parseCache(text: string): Map<string, string> {
  const entries = text.matchAll(/^(?![#/])"?(.+?)"?:[A-Z]+=(.*?)\r?$/gm)
  return new Map([...entries].map(([, name = '', value = '']) => [name, value]))
}
