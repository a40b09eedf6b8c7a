// The text of --help, made from the option model.
import { defaultText, type Option } from '../options/model.js'
import { boolean } from '../options/types.js'
import { COMMAND_NAMES, COMMANDS, type CommandName } from './commands.js'

function flagHelp([name, each]: [string, Option]): string {
  const isSwitch = each.type === boolean
  const fallback = isSwitch ? '' : defaultText(each)
  const facts = [
    ...(each.type.label.startsWith('lines') ? ['May be repeated.'] : []),
    ...(fallback ? [`Default: ${fallback}.`] : []),
  ]
  const value = isSwitch ? '' : ` <${each.type.label.replace('lines of ', '')}>`
  return `  --${name}${value}\n      ${[each.description, ...facts].join(' ')}\n`
}

export function commandHelp(name: CommandName): string {
  const { description, operands, options } = COMMANDS[name]
  const usage = `Usage: cmake-rig ${name} [FLAG...] ${operands}`.trimEnd()
  return `${usage}\n\n${description}\n\n${Object.entries<Option>(options).map(flagHelp).join('')}`
}

export function generalHelp(): string {
  const commands = COMMAND_NAMES.map(
    (name) => `  ${name.padEnd(10)}${COMMANDS[name].description}\n`,
  )
  return `Usage: cmake-rig COMMAND [FLAG...]

${commands.join('')}
"cmake-rig COMMAND --help" lists a command's flags.
Without a command, Paddle's flags work: -f TABLE..., -d FOLDER..., -o true, -i.
Exit status: 0 done, 1 findings, 2 wrong usage or config, 3 a bug.
`
}
