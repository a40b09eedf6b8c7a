import { describe, expect, test } from '@jest/globals'
import { Folder } from '../support/folder.js'
import { needing, tool } from '../support/programs.js'

const CONFIG = `cmake-variables:
  nvidia: { USE_CUDA: ON, BACKEND: CUDA }
  amd: { BACKEND: HIP }
  none: { BACKEND: 'a "b" \${c};d' }
  '90': { HOPPER: ON, BACKEND: CUDA_90 }
  gfx942: { CDNA: 3 }
`
const PROJECT = `cmake_minimum_required(VERSION 3.20)
project(p NONE)
option(USE_CUDA "Use CUDA" OFF)
file(WRITE \${CMAKE_SOURCE_DIR}/seen "\${USE_CUDA}|\${BACKEND}|\${HOPPER}|\${CDNA}")
`

describe('cmake-variables', () => {
  needing(tool('cmake-3.20', 'cmake'), tool('cmake-4', 'cmake')).each(['cmake-3.20', 'cmake-4'])(
    'reach a build under %s, and leave it when they no longer apply',
    async (version) => {
      const folder = new Folder({ 'cmake-rig.yml': CONFIG, 'CMakeLists.txt': PROJECT })
      folder.env.TMPDIR = folder.path
      const seen = async (...args) => {
        const { exports } = await folder.report('env', ...args)
        folder.must(tool(version, 'cmake'), ['-C', exports.CMAKE_RIG_CACHE, '-B', 'build'])
        return folder.read('seen')
      }
      expect(await seen('--gpu-archs', '80,90a')).toBe('ON|CUDA_90|ON|')
      expect(await seen('--gpu-archs', '80')).toBe('ON|CUDA||')
      expect(await seen('--gpu-archs', 'gfx942:xnack-')).toBe('OFF|HIP||3')
      expect(await seen('--gpu-vendor', 'none')).toBe('OFF|a "b" ${c};d||')
    },
  )

  test.each([
    ['nvdia: { A: 1 }', /Did you mean "nvidia"/],
    ['sm_90: { A: 1 }', /Did you mean "90"/],
    ['9.0: { A: 1 }', /Did you mean "90"/],
    ['amd: { "A B": 1 }', /not the name of a CMake variable/],
    ['amd: { A: [1, 2] }', /single value/],
  ])('%s is refused at its line', async (entry, cause) => {
    const folder = new Folder({ 'cmake-rig.yml': `cmake-variables:\n  ${entry}\n` })
    expect(await folder.report('env')).toMatchObject({
      status: 2,
      errors: [{ line: 2, message: expect.stringMatching(cause) }],
    })
  })
})
