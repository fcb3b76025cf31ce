<!-- A plaque for each side: its peg, its name, its score and, in a series, its wins. -->
<script lang="ts">
  import Peg from '../board/Peg.svelte';
  import type { Cast } from '../play/cast';

  let { cast, scores, wins }: { cast: Cast; scores: number[]; wins?: number[] } = $props();
  const sides = $derived(scores.map((_, step) => ((cast.mySide ?? 0) + step) % scores.length));
</script>

<ul class={['plain', { crowded: cast.seats.length > 2 }]} aria-label="Scores">
  {#each sides as side (side)}
    <li data-side={side}>
      <Peg {side} />
      <span class="name">{cast.side(side).replace(' and ', ' & ')}</span>
      {#key scores[side]}<b class="score">{scores[side]}</b>{/key}
      {#if wins}
        <span class="wins" role="img" aria-label="games won: {wins[side]}">★{wins[side]}</span>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0.3rem;
    min-width: 0;
    container-type: inline-size;
  }

  li {
    display: grid;
    flex: 1 1 5rem;
    grid-template: 'peg name score wins' / auto minmax(0, auto) auto auto;
    gap: 0 8px;
    align-items: center;
    justify-content: center;
    min-width: 0;
    min-height: 44px;
    padding: 0 8px;
    border-radius: 0.7rem;
    background: #1d0f05b8;
    box-shadow:
      inset 0 1px 3px #0008,
      0 1px 0 #fff2;
  }

  .name {
    grid-area: name;
    overflow: hidden;
    font-weight: 600;
    line-height: 1.15;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .score {
    grid-area: score;
    font: 600 1.7rem / 1 var(--font-display);
    animation: moved 900ms;
  }

  .wins {
    grid-area: wins;
    color: var(--brass);
    font-weight: 700;
    line-height: 1;
  }

  @container (11rem < width < 30rem) {
    .crowded li,
    li:has(.wins) {
      grid-template: 'name name name' 'peg score wins' / 1fr auto 1fr;
      justify-content: stretch;
      gap: 0 0.25rem;
      align-content: center;
      padding: 0 0.3rem;
      text-align: center;
    }

    :is(.crowded li, li:has(.wins)) > :global(svg) {
      grid-area: peg;
      justify-self: end;
    }

    :is(.crowded li, li:has(.wins)) .score {
      font-size: 1.35rem;
    }
  }

  @keyframes moved {
    from {
      color: var(--brass);
      scale: 1.25;
    }
  }
</style>
