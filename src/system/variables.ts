// The names of environment variables: which are valid, reserved or secret.

/** Environment variables by name. */
export type Variables = Readonly<Record<string, string | undefined>>

export const VARIABLE_NAME = /^[A-Za-z_]\w*$/

/** The runner ignores or refuses these, or they would break later steps. */
export function isReserved(name: string): boolean {
  return /^(?:NODE_OPTIONS$|GITHUB_|RUNNER_|ACTIONS_)/i.test(name)
}

export function looksSecret(name: string): boolean {
  return /JWT|JWKS|TOKEN|SECRET|PASS(?:W|PHRASE|$)|CRED|COOKIE|AUTH|(?<!WC)KEY(?!S)/i.test(name)
}

/** On Windows names have no case, so one spelling is chosen. */
export function canonicalName({ platform }: { platform: NodeJS.Platform }, name: string): string {
  return platform === 'win32' ? name.toUpperCase() : name
}

/** A plain object does not ignore case, as the variables of Windows do. */
export function withCanonicalNames(variables: Variables): Variables {
  return Object.fromEntries(
    Object.entries(variables).map(([name, value]) => [canonicalName(process, name), value]),
  )
}
