name: download-artifact
description: Copies artifacts out of $HUB, into one folder.
inputs:
  name: { description: The artifact }
  pattern: { description: A glob of artifacts }
  path: { description: Where to put them }
  merge-multiple: { description: Taken as true }
runs:
  using: composite
  steps:
    - shell: bash
      env:
        NAMES: ${{ inputs.name || inputs.pattern }}
        TO: ${{ inputs.path }}
      run: mkdir -p "$TO" && cp "$HUB"/artifacts/$NAMES/* "$TO"
