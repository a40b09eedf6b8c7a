name: checkout
description: Clones a repository from $HUB.
inputs:
  repository: { description: Its owner and name }
  ref: { description: A branch or tag }
  path: { description: Where to put it, default: . }
  submodules: { description: Unused }
  lfs: { description: Unused }
  fetch-depth: { description: Unused }
  token: { description: Unused }
  persist-credentials: { description: Unused }
runs:
  using: composite
  steps:
    - shell: bash
      env:
        FROM: ${{ inputs.repository }}
        REF: ${{ inputs.ref }}
        TO: ${{ inputs.path }}
      run: git clone --quiet --branch "${REF:-main}" "$HUB/repositories/${FROM:-$GITHUB_REPOSITORY}" "$TO"
