import { CONFIG_SCHEMA } from '../../src/project/config-file.js'
import { manifestSchema } from '../../src/generate/manifests/manifest.js'

export function schemas(): Record<string, string> {
  const $schema = 'http://json-schema.org/draft-07/schema#'
  return {
    'schemas/config.schema.json': JSON.stringify({
      $schema,
      title: 'cmake-rig.yml',
      ...CONFIG_SCHEMA,
    }),
    'schemas/rules.schema.json': JSON.stringify({
      $schema,
      title: 'A cmake-rig rule manifest',
      ...manifestSchema(),
    }),
  }
}
