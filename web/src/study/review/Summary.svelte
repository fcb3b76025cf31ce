<!-- A review at a glance: one lesson and one thing done well come first. -->
<script lang="ts">
  import { staticSite } from '../../api/site';
  import { publish } from '../../hosts/choice';
  import Chips from '../../kit/cards/Chips.svelte';
  import Choice from '../../kit/Choice.svelte';
  import Figures from '../../kit/Figures.svelte';
  import Icon from '../../kit/Icon.svelte';
  import Page from '../../kit/Page.svelte';
  import { sharePage } from '../../kit/share';
  import Sheet from '../../kit/Sheet.svelte';
  import { plural, t, tc } from '../../locales/text';
  import { FILE_PAGE, openedFile } from '../../state/openedFile';
  import { server } from '../../state/server.svelte';
  import { lossAmong } from '../../table/coach/numbers';
  import CheckRecord from '../../table/fair/CheckRecord.svelte';
  import { variantName } from '../../table/terms';
  import OtherSide from '../practice/OtherSide.svelte';
  import Counting from './Counting.svelte';
  import Highlight from './Highlight.svelte';
  import Luck from './Luck.svelte';
  import Mattered from './Mattered.svelte';
  import Record from './Record.svelte';
  import { Reviewed, type Replayed } from './reviewed';
  import SkillPanel from './SkillPanel.svelte';
  import { remarks, whoWon } from './words';

  interface Props {
    replayed: Replayed;
    seat: number;
    unfolded: { details: boolean; decisions: boolean };
    onopen: (position: number) => void;
  }
  let { replayed, seat = $bindable(), unfolded = $bindable(), onopen }: Props = $props();
  const { game, cast, events } = $derived(replayed);
  const reviewed = $derived(replayed instanceof Reviewed && replayed);
  const last = $derived(events.at(-1));
  const names = $derived(
    game.seats.map((_, each): [number, string] => [each, each === cast.you ? t('You') : cast.name(each)]),
  );
  const up = $derived(
    openedFile.value.games.some(({ id }) => id === game.id)
      ? { to: FILE_PAGE, name: t('Games') }
      : { to: '/study', name: tc('one of the five places', 'Study') },
  );
  const about = $derived(
    [
      remarks(game),
      game.prepared && t('This was practice, with prepared cards.'),
      reviewed &&
        (reviewed.review.stakes ?? 'win') !== 'win' &&
        t('Skunks counted for more in this game, so the coach weighs them too.'),
    ].filter(Boolean),
  );
  let sharing = $state(false);
  let noLink = $state(false);

  /** Shares a link to the review, or, if no server has the game, offers its record. */
  async function share() {
    if (sharing) return;
    sharing = true;
    const published = await publish(game.id).finally(() => (sharing = false));
    if (published) await sharePage(t('A game of cribbage, reviewed:'), `/review/${published}?seat=${seat}`);
    else noLink = true;
  }
</script>

{#snippet everyDecision({ decisions }: Reviewed)}
  <details bind:open={unfolded.decisions}>
    <summary>
      {seat === cast.you
        ? plural(decisions.length, 'All your {n} decision', 'All your {n} decisions')
        : plural(decisions.length, 'All {name}’s {n} decision', 'All {name}’s {n} decisions', {
            name: cast.name(seat),
          })}
    </summary>
    <Figures label={t('Every decision')}>
      <thead>
        <tr>
          <th>{tc('noun', 'Deal')}</th><th>{tc('cards', 'Chosen')}</th><th>{tc('choice', 'Best')}</th><th>
            {tc('noun', 'Cost')}
          </th>
        </tr>
      </thead>
      <tbody>
        {#each decisions as { event, deal, kind, played, best, lost, options } (event)}
          <tr>
            <th scope="row">
              <button class="button quiet" onclick={() => onopen(event + 1)}>
                <u>
                  {kind === 'discard'
                    ? t('{deal}, discard', { deal: deal + 1 })
                    : t('{deal}, play', { deal: deal + 1 })}
                </u>
              </button>
            </th>
            <td><Chips cards={played} /></td>
            <td><Chips cards={lost ? best : played} /></td>
            <td>{lost ? lossAmong(options, lost) : tc('cost', 'none')}</td>
          </tr>
        {/each}
      </tbody>
    </Figures>
  </details>
{/snippet}

<Page title={tc('noun', 'Review')} {up}>
  <div class="opening">
    <h2>{last?.kind === 'won' ? whoWon(last, game.rules, cast) : t('This game was not finished.')}</h2>
    {#if reviewed}
      {const { lesson, well_done } = $derived(reviewed.review.highlights[seat])}
      <div class="columns">
        {#if lesson}
          <Highlight {reviewed} highlight={lesson} />
        {:else}
          <p>
            {reviewed.decisions.length
              ? t('This game has no lesson: every choice of cards was as good as the coach’s.')
              : t('This game has no lesson, since there was no card to choose.')}
          </p>
        {/if}
        {#if well_done}<Highlight {reviewed} highlight={well_done} />{/if}
      </div>
    {/if}
  </div>
  <div class="columns ways">
    <button class="button primary" onclick={() => onopen(1)}>{t('Step through the game')}</button>
    {#if last?.kind === 'won'}<OtherSide {game} {cast} />{/if}
  </div>
  {#if about.length}<p class="soft">
      {#each about as line (line)}{line}<br />{/each}
    </p>{/if}
  <div class="columns">
    <div class="stack">
      <Choice legend={t('Whose choices')} options={names} bind:value={seat} />
      {#if reviewed}
        <SkillPanel
          title={seat === cast.you
            ? t('Your skill in this game')
            : t('{name}’s skill in this game', { name: cast.name(seat) })}
          skill={game.skills[seat]}
        >
          {#if seat === cast.you && !game.counts}
            <p class="soft">
              {t(
                'Only whole games played without help count toward your skill in Progress, so this one does not.',
              )}
            </p>
          {/if}
        </SkillPanel>
        <Mattered {reviewed} />
      {:else}
        <p>
          {t(
            'The coach does not cover {variant}, so it has no advice on this game. You can still go through it card by card.',
            { variant: variantName(game.rules.variant) },
          )}
        </p>
      {/if}
      {#if game.counting.length}<Counting {replayed} {onopen} />{/if}
    </div>

    <div class="stack">
      {#if reviewed}
        <Luck {reviewed} {onopen} bind:open={unfolded.details} />
        {@render everyDecision(reviewed)}
      {/if}
      {#if game.seed}<CheckRecord {events} seed={game.seed} />{/if}
      <div class="row">
        <button class="button" aria-busy={sharing} onclick={share}>
          <Icon name="share" />
          {tc('verb', 'Share')}
        </button>
        <Record id={game.id} />
      </div>
      {#if !server.address && !staticSite}<p class="soft">
          {t('The link opens on this computer alone. For anyone else, save this game and send it.')}
        </p>{/if}
    </div>
  </div>
</Page>

{#if noLink}
  <Sheet title={t('Share this game')} onclose={() => (noLink = false)}>
    <div class="stack">
      <p>
        {staticSite
          ? t('This game is kept on this device alone, so a link would not open for anyone else.')
          : t('This game is still only on this device, so a link would not open for anyone else.')}
      </p>
      <p>
        {t('Save it and send it to them instead. They open it under “Study”, with “Open a saved game”.')}
      </p>
      <Record id={game.id} />
    </div>
  </Sheet>
{/if}

<style>
  .opening {
    display: grid;
    gap: clamp(0.3rem, 1.2vw, 1rem);
  }

  .opening .columns,
  .ways {
    row-gap: 0.7rem;
  }

  .ways {
    align-items: stretch;
  }
</style>
