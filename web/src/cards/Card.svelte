<script lang="ts">
  import { cardName } from './cards';
  import { pip, pips, RANK_STROKES, suitColour } from './marks';

  let { code = null }: { code?: string | null } = $props();
</script>

<svg viewBox="-50 -70 100 140" role="img" aria-label={code ? cardName(code) : 'face-down card'}>
  <rect
    x="-49.5"
    y="-69.5"
    width="99"
    height="139"
    rx="7.5"
    fill={code ? '#fdf8ec' : '#8c2429'}
    stroke="#b9ad92"
  />
  {#if code}
    {@const [rank, suit] = code}
    <g style:color={suitColour(suit)} fill="currentColor">
      {#each [0, 180] as turn (turn)}
        <path
          transform="rotate({turn}) translate(-41 -60)"
          d={RANK_STROKES[rank]}
          fill="none"
          stroke="currentColor"
          stroke-width="5.4"
          stroke-linecap="round"
          stroke-linejoin="round"
        />
        <path transform="rotate({turn})" d={pip(suit, -32, -15, 1.1)} />
      {/each}
      <path d={pips('JQK'.includes(rank) ? 'A' : rank, suit)} />
    </g>
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    aspect-ratio: 5 / 7;
  }
</style>
