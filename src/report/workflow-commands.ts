// Keeps our output from being read as commands to GitHub's runner.

/**
 * GitHub's runner obeys a log line that starts with `::`, and `##[` anywhere in a line. This puts a
 * space into both, so that text from a repository cannot give the runner commands.
 * The runner skips white space before `::`, and counts U+0085 as white space too.
 */
export function breakUpCommands(text: string): string {
  return text.replaceAll('##[', '## [').replace(/^((?:[^\S\r\n]|\u0085)*):(?=:)/gm, '$1: ')
}
