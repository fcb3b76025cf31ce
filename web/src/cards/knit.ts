/** The back of the cards: a Selbu rose, knitted in cream on red. */

import type { Layer } from './drawing';

/** The top right quarter of the chart. Its first column and last row are the card's centre lines. */
const CHART = `
#.#.#.#.#.#.#
.............
#...#...#...#
.#.#.#.#.#.#.
..#...#...#..
.............
#############
.............
#....#......#
....##...#...
...###..###..
..####...#...
.#####.......
.####.#####..
.###.#####...
.##.#####....
.#.#####.....
..#####......
#..........#.`
  .trim()
  .split('\n');

const STITCH = 3.4;

function stitches(yarn: string): string {
  const [rows, columns] = [CHART.length - 1, CHART[0].length - 1];
  let path = '';
  for (let row = -rows; row <= rows; row++) {
    for (let column = -columns; column <= columns; column++) {
      if (CHART[rows - Math.abs(row)][Math.abs(column)] === yarn) {
        path += `M${(column * STITCH - 1).toFixed(1)} ${(row * STITCH - 1.1).toFixed(1)}l1 2.2 1-2.2`;
      }
    }
  }
  return path;
}

export const BACK: Layer[] = [
  ['M-44.5-64.5h89v129h-89z', '#771a20'],
  [stitches('.'), '#a3282d', 1.5],
  [stitches('#'), '#fbf1da', 1.8],
];
