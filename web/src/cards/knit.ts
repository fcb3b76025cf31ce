/** The back of the cards: a Selbu rose, knitted in cream on red. */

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

const [WIDTH, HEIGHT, PIXELS] = [89, 129, 3];

/** A thousand stitches on each of twenty cards would slow a phone, so they are knitted once, into a picture. */
function knit(done: BlobCallback): void {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: WIDTH * PIXELS,
    height: HEIGHT * PIXELS,
  });
  const cloth = canvas.getContext('2d', { willReadFrequently: true })!;
  cloth.fillStyle = '#771a20';
  cloth.fillRect(0, 0, canvas.width, canvas.height);
  cloth.setTransform(PIXELS, 0, 0, PIXELS, canvas.width / 2, canvas.height / 2);
  cloth.lineCap = cloth.lineJoin = 'round';
  for (const [yarn, colour, width] of [
    ['.', '#a3282d', 1.5],
    ['#', '#fbf1da', 1.8],
  ] as const) {
    [cloth.strokeStyle, cloth.lineWidth] = [colour, width];
    cloth.stroke(new Path2D(stitches(yarn)));
  }
  canvas.toBlob(done);
}

knit((picture) => {
  if (picture)
    document.documentElement.style.setProperty('--card-back', `url(${URL.createObjectURL(picture)})`);
});
