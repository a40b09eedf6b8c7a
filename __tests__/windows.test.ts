// The bundles under a Windows Node, through Wine. There is no Windows CTest, so its answers are recorded.
import fs from 'node:fs'
import path from 'node:path'
import { afterAll, describe, expect } from '@jest/globals'
import { lazy } from '../src/collections/collections.js'
import { Folder } from './support/folder.js'
import { CLI, needing, ROOT, succeeds, tool } from './support/programs.js'
import { addTest, Suite } from './support/suites.js'

const NODE = path.join(tool('windows', ''), '../node.exe')
const [COMPILER, PWSH] = ['x86_64-w64-mingw32-gcc', tool('powershell', 'pwsh')]
const test = needing('wine', NODE, COMPILER, 'ctest', PWSH)

let started
const windows = lazy(() => {
  const folder = (started = new Folder())
  Object.assign(folder.env, {
    WINEPREFIX: folder.at('prefix'),
    WINEDEBUG: '-all',
    WINEDLLOVERRIDES: 'mscoree,mshtml=',
    WINEPATH: `Z:${folder.path}`,
    LANG: 'C.UTF-8',
  })
  folder.must(COMPILER, [path.join(ROOT, '__tests__/stand-ins/windows.c'), '-o', 'ctest.exe'])
  for (const name of ['program.exe', 'taskkill.exe'])
    fs.copyFileSync(folder.at('ctest.exe'), folder.at(name))
  fs.mkdirSync(folder.env.WINEPREFIX)
  folder.must('sh', ['-c', '{ wineserver --persistent; wine winecfg -v win10; } > log 2>&1'])
  return folder
})
afterAll(() => started?.run('sh', ['-c', 'wineserver --kill; wineserver --wait']))

/** Under Wine, Node's standard streams have to be files. */
function rig(folder, args, variables = {}) {
  const streams = new Folder()
  const script = `"$@" < /dev/null > ${streams.at('out')} 2> ${streams.at('err')}`
  const { status } = folder.run('sh', ['-c', script, 'sh', 'wine', NODE, `Z:${CLI}`, ...args], {
    ...windows().env,
    CMAKE_RIG_LOCKS: undefined,
    ...variables,
  })
  return { status, stdout: streams.read('out'), stderr: streams.read('err') }
}

test('check and generate agree with Linux', async () => {
  const files = { 'tests/testslist.csv': 'name,command,timeout\r\nsums,sums --größe 3,5\r\n' }
  const [here, there] = [new Folder(files), new Folder(files)]
  await here.rig('generate')
  expect(rig(there, ['check']).status).toBe(1)
  expect(rig(there, ['generate']).status).toBe(0)
  expect(rig(there, ['check']).status).toBe(0)
  expect(there.read('tests/testslist.cmake')).toBe(here.read('tests/testslist.cmake'))
})

describe('env', () => {
  const VALUE = 'é "$x" `y` ’z'
  const FLAGS = ['env', '--variables', `V<<END\n${VALUE}\nmore\nEND\nPATH^=D:\\my tools`]

  test('prints code for PowerShell', () => {
    const folder = new Folder()
    const evaluated = (args, script) => {
      folder.write({ code: rig(folder, args).stdout })
      return folder.run(
        PWSH,
        ['-NoProfile', '-Command', `Get-Content code | Invoke-Expression; ${script}`],
        {
          DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
          POWERSHELL_TELEMETRY_OPTOUT: '1',
          POWERSHELL_UPDATECHECK: 'Off',
          LANG: 'C.UTF-8',
        },
      )
    }
    expect(evaluated(FLAGS, '$env:V').stdout).toBe(`${VALUE}\nmore\n`)
    expect(evaluated(['env', '--min-gpus', '1'], '"went on"')).toMatchObject({
      status: 1,
      stdout: '',
    })
  })

  test("prints code for MSYS2's bash, with PATH as bash needs it", () => {
    const folder = new Folder()
    const { stdout } = rig(folder, FLAGS, { MSYSTEM: 'UCRT64' })
    const printed = folder.must('bash', ['-c', `${stdout} echo "$V"; echo "$PATH"`])
    expect(printed).toContain(`${VALUE}\nmore\n/d/my tools:`)
    expect(printed).toContain(':/c/windows/system32:')
  })

  test.each(['run.bat', 'run'])(
    'runs the batch file %s, with its arguments and its status',
    (name) => {
      const folder = new Folder({ 'run.bat': '@echo %~1 %V%\r\n@exit /b 7\r\n' })
      expect(rig(folder, ['env', '--variables', 'V=set', '--', name, 'two words'])).toMatchObject({
        status: 7,
        stdout: 'two words set\r\n',
      })
    },
  )
})

test('the runner starts .exe and .bat tests, and ends those that hang with their children', async () => {
  const [program, mark] = [windows().at('program.exe'), `mark-${process.pid}`]
  const suite = new Suite('', {
    files: {
      'fails.bat': '@exit /b 3\r\n',
      'passes.bat': '@echo from %1\r\n',
      'hangs.bat': `@program hangs ${mark}\r\n`,
    },
  })
  const tests = [
    addTest('passes', [program, '0', 'a "b" c'], {
      PASS_REGULAR_EXPRESSION: 'a "b" c. mask 5',
      ENVIRONMENT: 'cuda_visible_devices=5',
    }),
    addTest('fails', [program, '3']),
    addTest('crashes', [program, 'crashes'], { WILL_FAIL: 'ON' }),
    addTest('hangs', [program, 'forks', mark], { TIMEOUT: 2 }),
    addTest('batch-passes', [suite.at('passes.bat')]),
    addTest('batch-fails', [suite.at('fails.bat')]),
    addTest('batch-hangs', [suite.at('hangs.bat')], { TIMEOUT: 2 }),
  ]
  suite.write({ 'build/CTestTestfile.cmake': tests.join('') })
  const recorded = (...args) =>
    suite.must('ctest', ['--test-dir', 'build', ...args]).replaceAll('"/', '"Z:/')
  suite.write({ listing: recorded('--show-only=json-v1'), count: recorded('-N') })
  const variables = {
    RECORDED_LISTING: `Z:${suite.at('listing')}`,
    RECORDED_COUNT: `Z:${suite.at('count')}`,
  }

  expect(rig(suite, ['test'], variables)).toMatchObject({ status: 1 })
  const reasons = Object.fromEntries(
    (await suite.results()).map(({ name, outcome, reason }) => [name, `${outcome} ${reason}`]),
  )
  expect(reasons).toEqual({
    passes: expect.stringMatching(/^passed/),
    fails: expect.stringContaining('status 3'),
    crashes: expect.stringMatching(/^failed.*0xC0000005/),
    hangs: expect.stringContaining('timed out'),
    'batch-passes': expect.stringMatching(/^passed/),
    'batch-fails': expect.stringContaining('status 3'),
    'batch-hangs': expect.stringContaining('timed out'),
  })
  expect(succeeds('pgrep', '--full', mark)).toBe(false)
})
