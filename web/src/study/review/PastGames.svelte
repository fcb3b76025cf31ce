<!-- Past games, each of which opens its review. -->
<script lang="ts">
  import { staticSite, to } from '../../api/site';
  import type { Schemas } from '../../api/types';
  import Rich from '../../locales/Rich.svelte';
  import { plural, regionalDate, t, tc } from '../../locales/text';
  import { outcome, remarks } from './words';
  import { Cast } from '../../table/live/cast';

  let { games }: { games: Schemas['PastGame'][] } = $props();

  /** A game that a device stored under an earlier release has neither figure, even as null. */
  function details({ ended, practice, on_device, winner, skill, mistakes }: Schemas['PastGame']): string {
    const made =
      winner !== null &&
      typeof mistakes === 'number' &&
      (mistakes ? plural(mistakes, '{n} mistake', '{n} mistakes') : t('no mistakes'));
    const scored = typeof skill === 'number' && t('skill {skill}', { skill });
    const where = on_device && !staticSite && t('played on a device');
    return [regionalDate(ended * 1000), practice && tc('kind of game', 'practice'), where, scored, made]
      .filter(Boolean)
      .join(' · ');
  }
</script>

<ol class="plain" aria-label={t('Past games')}>
  {#each games as game (game.id)}
    {const cast = $derived(new Cast(game))}
    <li class="entry">
      <p>
        <Rich text={t('<b>{outcome}:</b> <scores/>')} values={{ outcome: outcome(game, cast) }}>
          {#snippet scores()}<span style:display="inline-block">{cast.standing(game.scores)}</span>{/snippet}
        </Rich><br />
        {#if remarks(game)}<span class="soft">{remarks(game)}</span><br />{/if}
        <span class="soft">{details(game)}</span>
      </p>
      <a class="button" href={to(`/review/${game.id}`)}>{tc('a game, with the coach', 'Review')}</a>
    </li>
  {/each}
</ol>
