// Recognises the commands that add a test or set its properties.
import { unquote } from './arguments.js'
import type { Call } from './call.js'

export function setsTestProperties({ name, args }: Call): boolean {
  return name === 'set_tests_properties' || (name === 'set_property' && args[0] === 'TEST')
}

/** Whether it is `add_test`, or a function that has the word "test" in its name. */
export function addsTest({ name }: Call): boolean {
  return /(?:^|_)test(?:_|$)/.test(name) && !name.includes('propert')
}

/** The test that a command is about, if it is about one. */
export function testNamedBy({ args }: Call): string {
  return unquote(args[args[0] === 'NAME' || args[0] === 'TEST' ? 1 : 0] ?? '')
}

/** All the tests whose properties the command sets. */
export function testsChangedBy(call: Call): string[] {
  if (!setsTestProperties(call)) return []
  const start = call.name === 'set_property' ? 1 : 0
  const end = call.args.findIndex((arg) => /^(?:PROPERT(?:Y|IES)|APPEND(?:_STRING)?)$/.test(arg))
  return call.args.slice(start, end).map(unquote)
}
