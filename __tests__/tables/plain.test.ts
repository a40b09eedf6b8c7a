import { describe, expect, test } from '@jest/globals'
import { Folder } from '../support/folder.js'
import { needing, tool } from '../support/programs.js'
import { configure, csvLine, OUTPUT, plain, TABLE } from '../support/tables.js'

const SHOW =
  '#!/bin/sh\nfor word in "$@"; do printf "<%s>" "$word"; done; echo " $TEST_PORT|$A|${CUDA_VISIBLE_DEVICES-unset}|${HIP_VISIBLE_DEVICES-unset}|${PWD##*/}"\n'
const show = '${CMAKE_CURRENT_SOURCE_DIR}/show'

describe.each(['cmake-3.20', 'cmake-4'])('a plain table under %s', (version) => {
  const [cmake, ctest] = ['cmake', 'ctest'].map((name) => tool(version, name))
  const printed = (folder, build) =>
    folder.must(ctest, ['--test-dir', build, '--verbose']).match(/(?<=^\d+: ).*\|.*\|.*\|\w+$/gm)

  needing(cmake)('passes words, ports and variables as typed, with and without gpus', async () => {
    const command = `${show} '' "two words" 'a;b' WORKING_DIRECTORY COMMAND \\" '#(' [ $<1:live>`
    const folder = plain(
      'name,command,gpus,num_port,envs,working_directory,os',
      csvLine(['bare', command, '', 2, 'A=C:\\x "y"', '/', 'linux']),
      csvLine(['gpu', command, 1, 1, '', '', '']),
      'off,false,,,,,win32;apple',
    )
    const words = '<><two words><a;b><WORKING_DIRECTORY><COMMAND><"><#(><[><live>'
    const output = folder.must(ctest, [
      '--test-dir',
      configure(await folder.write({ show: SHOW }).generate(), [], cmake),
      '--verbose',
    ])
    expect(output).toContain(`${words} 21200|C:\\x "y"|unset|unset|\n`)
    expect(output).toContain(`${words} 21202||unset|unset|tests\n`)
    expect(await folder.errors()).toEqual([])
  })

  needing(cmake)('runs a target that is defined later, and keeps its exit status', async () => {
    const folder = await plain('name,command,gpus', 'target,shower x,1', "skipped,sh -c 'exit 7',1")
      .write({ show: SHOW })
      .generate()
    folder.append(
      OUTPUT,
      `add_executable(shower IMPORTED)\nset_target_properties(shower PROPERTIES IMPORTED_LOCATION ${show})\nset_tests_properties(skipped PROPERTIES SKIP_RETURN_CODE 7)\n`,
    )
    expect(printed(folder, configure(folder, [], cmake))).toEqual(['<x> ||unset|unset|tests'])
  })

  needing(cmake)(
    "tests the project's own arch variables, and warns when none is defined",
    async () => {
      const folder = await plain('name,command,arch', 'a,true,cuda', 'b,true,rocm', 'c,true,gpu')
        .write({ 'cmake-rig.yml': 'archs: { cuda: USE_CUDA }' })
        .generate()
      const listing = folder.must(ctest, [
        '--test-dir',
        configure(folder, ['-DUSE_CUDA=ON'], cmake),
        '-N',
      ])
      expect(listing.match(/(?<=#\d: )\w/g)).toEqual(['a', 'c'])
      expect(folder.run(cmake, ['-P', 'testslist.cmake']).stderr).toMatch(/Warning[^]*USE_CUDA/)
    },
  )
})

describe('a plain table', () => {
  test.each([
    ['command', 'a | b', /no shell runs it/],
    ['command', 'A=1 run', /envs column/],
    ['command', "run 'x", /not closed/],
    ['command', 'run “two words”', /typographic/],
    ['command', '', /blank/],
    ['name', 'two words', /not a name/],
    ['name', 'PROPERTIES', /CMake uses that word/],
    ['gpus', '1.5E+00', /not a whole number/],
    ['gpus', '1.5', /whole number/],
    ['gpus', '25%', /Did you mean "0.25"/],
    ['envs', 'CUDA_VISIBLE_DEVICES=0', /by gpus/],
    ['envs', 'TEST_PORT=1', /by num_port/],
    ['arch', 'xpu', /cuda, rocm, gpu/],
  ])('refuses %s %j', async (column, value, cause) => {
    const cells = { name: 'a', command: 'true', gpus: 1, num_port: 1, [column]: value }
    const { errors } = await plain(Object.keys(cells).join(), csvLine(Object.values(cells))).report(
      'check',
    )
    expect(errors.filter(({ code }) => code === 'bad-cell')).toMatchObject([
      { message: expect.stringMatching(cause) },
    ])
  })

  test('reports drift by column, follows a changed config, and drops frames that no row needs', async () => {
    const folder = await plain('name,command,arch,gpus,labels', 'a,run 1,cuda,1,x').generate()
    folder.replace(TABLE, 'run 1,cuda,1,x', 'run 2,cuda,2,x;y')
    expect((await folder.report('check')).errors).toMatchObject([
      {
        column: 3,
        message: expect.stringMatching(/command is "run 2".*labels is "x;y".*gpus is "2"/),
      },
    ])
    await folder.write({ 'cmake-rig.yml': 'archs: { cuda: USE_CUDA }' }).generate()
    expect(folder.read('testslist.cmake')).not.toContain('WITH_GPU')
    await folder.replace(TABLE, 'cuda,2', ',').generate()
    expect(folder.read('testslist.cmake')).not.toMatch(/gpus|WARNING/)
  })

  test('properties added by hand belong to their test', async () => {
    const folder = await plain('name,command', 'a,true').generate()
    expect(
      await folder
        .append('testslist.cmake', 'set_tests_properties(a PROPERTIES WILL_FAIL ON)\n')
        .errors(),
    ).toEqual(['output-edited a'])
    expect(
      await folder.replace('testslist.cmake', 'set_tests', '# cmake-rig: keep\n$&').errors(),
    ).toEqual([])
  })

  test.each([
    ['0,5', '0.5'],
    ['2.5E-01', '0.25'],
    ['ALL', 'all'],
    ['2.0', '2'],
    ['0', '0'],
  ])('writes gpus %j as %s', async (cell, need) => {
    const folder = await plain('name,command,gpus', csvLine(['a', 'true', cell])).generate()
    expect(folder.read('testslist.cmake')).toContain(`MEASUREMENT "cmake-rig-gpus=${need}"`)
    expect(await folder.errors()).toEqual([])
  })

  test('a comment on the first test moves with it, and a typed port is no difference', async () => {
    const folder = await plain('name,command,envs', 'a,x,TEST_PORT=5000').generate()
    folder.replace('testslist.cmake', 'add_test', '# about a\n$&')
    folder.replace(TABLE, 'a,x', 'first,x,\na,y')
    expect((await folder.rig('generate')).stdout).toContain('changed a: command "x" → "y"\n')
    expect(folder.read('testslist.cmake')).toContain('# about a\nadd_test(NAME a ')
  })

  test('warns until something includes its output', async () => {
    const folder = await new Folder({
      [`tests/${TABLE}`]: 'name,command\na,true\n',
      [OUTPUT]: '# include(tests/testslist.cmake)\n',
    }).generate()
    expect(await folder.findings('warning')).toEqual(['not-included'])
    expect(await folder.replace(OUTPUT, '# ', '').findings('warning')).toEqual([])
  })

  test('is clean in a checkout with CRLF', async () => {
    const folder = await plain('name,command,gpus', 'a,true,1').generate()
    expect(await folder.replace('testslist.cmake', /\n/g, '\r\n').errors()).toEqual([])
  })
})
