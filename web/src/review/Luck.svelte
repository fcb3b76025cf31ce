<!-- How much of the result came from the cards, and how much from choices. -->
<script lang="ts">
  import { percent, signed } from '../coach/numbers';
  import type { Reviewed } from './reviewed';

  let { reviewed }: { reviewed: Reviewed } = $props();
  const { review, cast } = $derived(reviewed);
</script>

<section class="stack">
  <h2>Luck and skill</h2>
  <table class="figures">
    <thead>
      <tr><th>Side</th><th>Start</th><th>Cards</th><th>Choices</th><th>Other</th><th>End</th></tr>
    </thead>
    <tbody>
      {#each review.sides as { start, luck, choices, other, result }, side (side)}
        <tr>
          <th scope="row">{cast.side(side)}</th>
          <td>{percent(start)}</td>
          <td>{signed(100 * luck, 0)}</td>
          <td>{signed(100 * choices, 0)}</td>
          <td>{signed(100 * other, 0)}</td>
          <td>{percent(result)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <table class="figures">
    <thead><tr><th>Player</th><th>Best choices</th><th>Gave away</th></tr></thead>
    <tbody>
      {#each review.seats as { best, decisions, lost }, seat (seat)}
        <tr>
          <th scope="row">{cast.name(seat)}</th><td>{best} of {decisions}</td><td>{percent(lost, 1)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="soft">
    These move the chance to win from start to end. “Cards” is the luck of the deals and cuts. “Choices” is
    what the others gave away, less what this side did, judged only by what each player could see. “Other” is
    mostly how those choices happened to turn out.
  </p>
</section>
