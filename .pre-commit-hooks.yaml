# Both look at the whole root, since ports and sub-folders tie tables to each other.
- id: cmake-rig-generate
  name: cmake-rig generate
  description: Write the CMake of tables and manifests, and fail if a file was written.
  entry: cmake-rig generate --fail-on-write
  language: node
  files: &watched (^|/)(testslist\.csv|CMakeLists\.txt|cmake-rig\.yml|[^/]+\.(cmake|rules\.yml))$
  pass_filenames: false

- id: cmake-rig-check
  name: cmake-rig check
  description: Fail if a row is invalid or generated CMake is out of date.
  entry: cmake-rig check
  language: node
  files: *watched
  pass_filenames: false
