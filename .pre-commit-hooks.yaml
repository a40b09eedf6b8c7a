# Both look at the whole root, since ports and sub-folders tie tables to each other. They always
# run, since pre-commit would skip a commit that only deletes a test's file.
- id: cmake-rig-generate
  name: cmake-rig generate
  description: Write the CMake of tables and manifests, and fail if a file was written.
  entry: cmake-rig generate --only-new-if-staged --fail-on-write
  language: node
  always_run: true
  pass_filenames: false

- id: cmake-rig-check
  name: cmake-rig check
  description: Fail if a row is invalid or generated CMake is out of date.
  entry: cmake-rig check --only-new-if-staged
  language: node
  always_run: true
  pass_filenames: false
