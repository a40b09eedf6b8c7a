// The README's picture: the real report on the Paddle example after two careless edits.
import path from 'node:path'
import { play } from './scene.js'
import { terminalPicture } from './terminal-picture.js'

const SCENE = {
  setup: `cp -R "${path.resolve('examples/paddle')}/." .
commit
sed -e '/^test_allreduce,/s/,120,/,300,/' -e '/^test_broadcast,/s/rocm/rcom/' collective/testslist.csv > edited
mv edited collective/testslist.csv`,
  command: 'cmake-rig check',
}

export function reportPicture(): string {
  return terminalPicture(SCENE.command, play(SCENE))
}
