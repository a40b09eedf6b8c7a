import { expect } from '@jest/globals'
import { Folder } from './folder.js'

export const lists = (languages, body) =>
  `cmake_minimum_required(VERSION 3.20)\nproject(p ${languages})\nenable_testing()\n${body}\n`

export function committed(files) {
  const folder = new Folder({ '.gitignore': 'build\n', ...files })
  folder.commit()
  return folder
}

export function configured(body = 'add_test(NAME t COMMAND true)', files = {}) {
  const folder = committed({ 'CMakeLists.txt': lists('NONE', body), ...files })
  folder.must('cmake', ['-B', 'build'])
  return folder
}

export async function packed(folder, ...args) {
  const archive = new Folder().at('build.tar.gz')
  expect(await folder.rig('pack', '--archive', archive, ...args)).toMatchObject({ status: 0 })
  return archive
}

export function cloneOf(origin) {
  const clone = new Folder()
  clone.path = clone.at('other (é) place')
  origin.git('clone', '--quiet', '.', clone.path)
  return clone
}

export const testIn = (folder, archive, ...args) =>
  folder.report('test', '--archive', archive, '--gpu-vendor', 'none', ...args)

export const refused = (text) => ({
  status: 1,
  errors: [{ code: 'bad-archive', message: expect.stringMatching(text) }],
})
