// Reads CMakeCache.txt.
import path from 'node:path'
import { files } from '../system/files.js'

/** The entries of a build's CMakeCache.txt, by name. There are none if there is no build. */
export function readCache(build: string, types = /./): Map<string, string> {
  const text = files.read(path.join(build, 'CMakeCache.txt')) ?? ''
  const entries = [...text.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)]
  return new Map(
    entries.flatMap(([, name = '', type = '', value = '']) =>
      types.test(type) ? [[name, value]] : [],
    ),
  )
}
