// The options command: lists the typed options with their values.
import { visible } from '../diagnostics/wording.js'
import { knownOptions, parseSettings } from '../environment/typed-options.js'
import { looksSecret } from '../system/variables.js'
import { defaultText } from '../options/model.js'
import type { Project } from '../project/project.js'
import { printJson } from '../report/json.js'
import { reportOf } from '../report/report.js'
import type { Flags } from './flags.js'
import { printReport, write } from './print.js'

export async function listOptions(project: Project, flags: Flags): Promise<number> {
  const known = knownOptions(project)
  const { settings, problems } = parseSettings(flags.options, known.options)
  const diagnostics = [...known.problems, ...problems]
  if (diagnostics.length > 0) return printReport(reportOf({ diagnostics }), flags)

  const options = known.options.map((option) => {
    const { path, variable, type, description } = option
    const value =
      settings.findLast((each) => each.option === option)?.value ?? process.env[variable]
    const shown = value !== undefined && looksSecret(variable) ? '(not shown)' : value
    return {
      path,
      variable,
      type: type.label,
      default: defaultText(option),
      value: shown,
      description,
    }
  })
  if (flags.format === 'json') {
    process.stdout.write(printJson(reportOf({}), { options }))
    return 0
  }
  const paragraphs = options.map((each) => [
    `${each.path}  ${each.description}`,
    `  variable: ${each.variable}`,
    `  type:     ${each.type}`,
    `  default:  ${each.default || '(empty)'}`,
    `  value:    ${each.value ?? '(not set)'}`,
  ])
  write(process.stdout, visible(paragraphs.map((lines) => `${lines.join('\n')}\n`).join('\n')))
  return 0
}
