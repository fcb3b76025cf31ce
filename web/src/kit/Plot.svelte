<!-- Lines over a grid. The figures are in the caller's own units, with 0 at the foot. -->
<script lang="ts">
  import { apart, spread, type Spot } from './labels';

  interface Props {
    label: string;
    lines: { spots: Spot[]; colour: string; filled?: boolean }[];
    right: number;
    top: number;
    /** How a height is written. */
    write: (y: number) => string;
    ticks?: { x: number; text: string }[];
    dots?: Spot[];
    /** Numbered from 1, and moved apart where they would overlap. */
    marks?: Spot[];
    cursor?: number;
    onpick?: (x: number) => void;
  }
  let {
    label,
    lines,
    right,
    top,
    write,
    ticks = [],
    dots = [],
    marks = [],
    cursor,
    onpick,
  }: Props = $props();

  const [HEIGHT, LEFT, EDGE, FOOT, MARK] = [190, 56, 12, 24, 12];
  let width = $state(300);
  const across = (x: number) => LEFT + (x / (right || 1)) * (width - LEFT - EDGE);
  const up = (y: number) => HEIGHT - FOOT - (y / top) * (HEIGHT - FOOT - EDGE);
  const path = (spots: Spot[]) => `M${spots.map(({ x, y }) => `${across(x)} ${up(y)}`).join('L')}`;
  const every = $derived(Math.ceil((ticks.length * 22) / (width - LEFT)));

  const pinned = $derived(marks.map(({ x, y }) => ({ x: across(x), y: up(y) })));
  const labels = $derived(
    spread(pinned, 2 * MARK + 2, ({ x, y }) => x >= LEFT && x <= width - EDGE && y >= EDGE && y <= up(0)),
  );

  function pick({ offsetX: x, offsetY: y }: MouseEvent) {
    const mark = marks.find((_, place) => apart(labels[place], { x, y }) <= MARK + 1);
    onpick?.(mark?.x ?? ((x - LEFT) / (width - LEFT - EDGE)) * right);
  }
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (buttons beside it do the same) -->
<div role="img" aria-label={label} style:cursor={onpick && 'pointer'} bind:clientWidth={width} onclick={pick}>
  <svg viewBox="0 0 {width} {HEIGHT}" height={HEIGHT}>
    {#each [0, top / 2, top] as y (y)}
      <path class="grid" d="M{LEFT} {up(y)}H{width - EDGE}" />
      <text x={LEFT - 13} y={up(y)} dy="0.35em" text-anchor="end">{write(y)}</text>
    {/each}
    {#each ticks as { x, text }, place (place)}
      <path class="grid" d="M{across(x)} {EDGE}V{HEIGHT - FOOT + 5}" />
      {#if place % every === 0}<text x={across(x) + 3} y={HEIGHT - 4}>{text}</text>{/if}
    {/each}
    {#each lines as { spots, colour, filled }, place (place)}
      {#if filled}
        <path d="{path(spots)}V{up(0)}H{across(spots[0].x)}z" fill={colour} opacity="0.16" />
      {/if}
      <path class="line" d={path(spots)} stroke={colour} />
    {/each}
    {#if cursor !== undefined}<path
        class="line"
        d="M{across(cursor)} {EDGE}V{up(0)}"
        stroke="var(--ink)"
      />{/if}
    {#each dots as { x, y }, place (place)}
      <circle cx={across(x)} cy={up(y)} r="3" fill="var(--ink-soft)" />
    {/each}
    {#each pinned as { x, y }, place (place)}
      <path class="pin" d="M{x} {y}L{labels[place].x} {labels[place].y}" />
    {/each}
    {#each labels as { x, y }, place (place)}
      <circle class="label" cx={x} cy={y} r={MARK} />
      <text class="mark" {x} {y} dy="0.35em" text-anchor="middle">{place + 1}</text>
    {/each}
  </svg>
</div>

<style>
  svg {
    display: block;
    width: 100%;
    pointer-events: none;
  }

  text {
    fill: var(--ink-soft);
    font-size: 16px;
  }

  .mark {
    fill: var(--paper);
    font-weight: 700;
  }

  .label {
    fill: var(--alarm);
    stroke: var(--paper);
  }

  .pin {
    stroke: var(--alarm);
    stroke-width: 2;
    stroke-linecap: round;
  }

  .grid {
    stroke: var(--rule);
  }

  .line {
    fill: none;
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
</style>
