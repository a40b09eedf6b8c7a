import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { load } from 'js-yaml'
import { parseArguments } from '../src/cli/flags.js'
import { parseCommands } from '../src/cmake/parser.js'
import { shellWords } from '../src/options/shell-words.js'
import { Folder } from './support/folder.js'
import { needing, ROOT, tool } from './support/programs.js'
import { release } from './support/release.js'

const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8')
const PAGES = [
  'README.md',
  'CHANGELOG.md',
  'CONTRIBUTING.md',
  ...fs
    .readdirSync(path.join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
]

/** A YAML snippet names its file in its first line, or is a list of steps. */
const SNIPPETS = PAGES.flatMap((page) =>
  Array.from(read(page).matchAll(/^```(\w*)\n([^]*?)^```$/gm), ([, language, text]) => {
    const file = /^# (\S+)\n/.exec(text)?.[1] ?? ''
    const yaml =
      file.startsWith('.github') || text.startsWith('- ')
        ? 'workflow'
        : file.endsWith('.rules.yml')
          ? 'manifest'
          : file
    return { page, text, file, kind: language === 'yaml' ? yaml : language }
  }),
)
const ofKind = (kind) => SNIPPETS.filter((snippet) => snippet.kind === kind)

describe('the snippets of the manual', () => {
  test('are all of a kind that is checked here, or are real output', () => {
    expect([...new Set(SNIPPETS.map(({ kind }) => kind))].sort()).toEqual([
      '.pre-commit-config.yaml',
      'cmake',
      'cmake-rig.yml',
      'csv',
      'manifest',
      'sh',
      'text',
      'workflow',
    ])
  })

  needing(tool('workflow', 'actionlint'), 'git')(
    'workflows pass actionlint, with our real inputs',
    () => {
      const inJob = (steps) =>
        `on: push\njobs:\n  job:\n    runs-on: ubuntu-latest\n    steps:\n${steps.replace(/^(?=.)/gm, '      ')}`
      const files = ofKind('workflow').map(({ text, file }, index) => [
        `.github/workflows/snippet${index}.yml`,
        (file ? text : inJob(text)).replace(/OWNER\/cmake-rig\/?(\S*)@v3/g, './$1'),
      ])
      expect(
        release().write(Object.fromEntries(files)).run(tool('workflow', 'actionlint')),
      ).toMatchObject({ status: 0, output: '' })
    },
  )

  test("the workflow's runners are valid", async () => {
    const { runners } = load(ofKind('workflow').find(({ text }) => text.includes('runners:')).text)
      .jobs.rig.with
    expect(
      JSON.parse((await new Folder().rig('matrix', '--runners', runners)).stdout),
    ).toHaveLength(5)
  })

  test.each(ofKind('cmake-rig.yml'))('the config in $page is valid', async ({ text }) => {
    expect((await new Folder({ 'cmake-rig.yml': text }).report('options')).diagnostics).toEqual([])
  })

  test.each([...ofKind('csv'), ...ofKind('manifest')])(
    'the $kind in $page generates',
    async ({ page, text, file }) => {
      const config = ofKind('cmake-rig.yml').find((each) => each.page === page)?.text ?? ''
      const named = (text.match(/^test_\w+|\w+\.sh/gm) ?? []).map((name) => [
        name.endsWith('.sh') ? name : `${name}.py`,
        '',
      ])
      const folder = await new Folder({
        [file || 'testslist.csv']: text,
        'cmake-rig.yml': config,
        ...Object.fromEntries(named),
      }).generate()
      expect(await folder.errors()).toEqual([])
    },
  )

  test.each(ofKind('cmake'))('the CMake in $page parses', ({ text }) =>
    expect([...parseCommands(text)].length).toBeGreaterThan(0),
  )

  test.each(ofKind('.pre-commit-config.yaml'))(
    'the hook in $page exists at this version',
    ({ text }) => {
      const [{ rev, hooks }] = load(text).repos
      expect(rev).toBe(`v${JSON.parse(read('package.json')).version}`)
      expect(load(read('.pre-commit-hooks.yaml'))).toEqual(
        expect.arrayContaining(hooks.map(expect.objectContaining)),
      )
    },
  )

  needing('shellcheck').each(ofKind('sh'))(
    'the shell in $page passes shellcheck, and gives cmake-rig valid arguments',
    ({ text }) => {
      expect(
        new Folder({ 'snippet.sh': text }).run('shellcheck', ['--shell', 'sh', 'snippet.sh']),
      ).toMatchObject({ status: 0, output: '' })
      const calls = text
        .replace(/ +#.*/g, '')
        .replace(/\\\$SLURM_ARRAY_TASK_ID/, '1')
        .matchAll(/(?<![\w/])cmake-rig (\w+)([^\n")]*)/g)
      for (const [, command, args] of calls)
        expect(parseArguments(command, shellWords.parse(args)).problems).toEqual([])
    },
  )
})

describe('the manual', () => {
  test('has a README whose command for a clone works in this one', () => {
    const [command] = ofKind('sh')
      .find(({ text }) => text.startsWith('node dist/'))
      .text.split('\n')
    expect(Object.assign(new Folder(), { path: ROOT }).run('sh', ['-c', command])).toMatchObject({
      status: 0,
      output: 'Checked 4 tests in 2 tables.\n',
    })
  })

  test.each(PAGES)('%s links only to files and headings that exist', (page) => {
    const broken = Array.from(read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)).filter(
      ([, target, heading]) => {
        const file = target ? path.join(path.dirname(page), target) : page
        if (!fs.existsSync(path.join(ROOT, file))) return true
        return (
          heading &&
          !read(file)
            .match(/(?<=^#+ ).*/gm)
            .some(
              (title) =>
                title
                  .toLowerCase()
                  .replace(/[^\w -]/g, '')
                  .replaceAll(' ', '-') === heading,
            )
        )
      },
    )
    expect(broken.map(([link]) => link)).toEqual([])
  })
})
