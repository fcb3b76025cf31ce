<!-- A club's nights, its season and its settings. -->
<script lang="ts">
  import { ask } from '../api/client';
  import { to } from '../api/site';
  import Downloading from '../hosts/Downloading.svelte';
  import Choice from '../kit/Choice.svelte';
  import Download from '../kit/Download.svelte';
  import Figures from '../kit/Figures.svelte';
  import Page from '../kit/Page.svelte';
  import Rich from '../locales/Rich.svelte';
  import { plural, t, tc } from '../locales/text';
  import { whileInView } from '../state/server.svelte';
  import ClubSettings from './ClubSettings.svelte';
  import { csvAt, hostOf, isOnDevice } from './hosts';
  import ImportNight from './ImportNight.svelte';
  import { inOrder } from './inOrder';
  import NewNight from './NewNight.svelte';
  import { dayTitle, type Club } from './night';
  import Numbered from './Numbered.svelte';
  import OnThisDevice from './OnThisDevice.svelte';
  import { explained } from './seasons';

  let { id }: { id: string } = $props();

  let club = $state.raw<Club>();
  let problem = $state('');
  let season = $state<string | null>(null);
  let sheet = $state<'new' | 'import' | 'settings'>();
  const open = $derived(club?.nights.some(({ finished }) => !finished));

  const hear = inOrder<Club>(
    (found) => ([club, problem] = [found, '']),
    (refusal) => (problem = refusal.message),
  );
  const look = () =>
    hear(ask(hostOf(id).GET('/api/clubs/{id}', { params: { path: { id }, query: { season } } })));

  function onclose() {
    sheet = undefined;
    void look();
  }

  const notes = ({ finished, players, online }: Club['nights'][number]) =>
    [!finished && t('Under way'), plural(players, '{n} player', '{n} players'), online && t('online')]
      .filter(Boolean)
      .join(' · ');

  $effect(() => void look());
  $effect(() => (open ? whileInView(look) : undefined));
</script>

<Page title={club?.name ?? t('A club')} up={{ to: '/clubs', name: tc('one of the five places', 'Clubs') }}>
  {#if problem}
    <p class="problem" role="alert">{problem}</p>
    <button class="button" onclick={() => ((season = null), look())}>{t('Try again')}</button>
  {/if}
  {#if club}
    {#if club.seasons.length > 1}
      <Choice
        legend={t('Season')}
        options={club.seasons.map((each) => [each, each])}
        bind:value={() => season ?? club!.season, (each) => (season = each)}
      />
    {/if}
    <div class="columns">
      <section class="stack">
        <h2>{t('Nights')}</h2>
        {#if club.organising}
          <button class={['button', { primary: !open }]} onclick={() => (sheet = 'new')}>
            {t('Start a night')}
          </button>
          <a class="button" href={to(`/members/${id}`)}>
            {club.members.length
              ? plural(club.members.length, '{n} member', '{n} members')
              : t('Add members')}
          </a>
        {:else if !club.nights.length}
          <p class="soft">{t('This club has had no night yet.')}</p>
        {/if}
        <ul class="plain">
          {#each club.nights as night (night.id)}
            <li class="entry">
              <p>
                <b>{dayTitle(night.day)}</b><br />
                <span class="soft">
                  {notes(night)}
                </span>
              </p>
              <a class={['button', { primary: !night.finished }]} href={to(`/night/${night.id}`)}>
                <Rich
                  text={night.finished
                    ? t('Results<unseen>: {day}</unseen>')
                    : t('Open<unseen>: {day}</unseen>')}
                  values={{ day: dayTitle(night.day) }}
                >
                  {#snippet unseen(words)}<span class="unseen">{words}</span>{/snippet}
                </Rich>
              </a>
            </li>
          {/each}
        </ul>
        {#if club.organising}
          <div class="row">
            <button class="button" onclick={() => (sheet = 'import')}>{t('Add a past night')}</button>
            <button class="button" onclick={() => (sheet = 'settings')}>
              {t('Club’s settings')}
            </button>
          </div>
        {/if}
        {#if isOnDevice(id)}<OnThisDevice {id} />{/if}
      </section>
      <section class="stack">
        <h2>{club.season ? t('Season: {season}', { season: club.season }) : t('The season')}</h2>
        <p class="soft">
          {explained(club.season_rule)}
        </p>
        {#if club.standings.length}
          <Figures label={t('The season')}>
            <thead>
              <tr>
                <th>{t('Player')}</th><th>{t('Points')}</th><th>{t('Nights')}</th><th>
                  {tc('games won', 'Wins')}
                </th>
              </tr>
            </thead>
            <tbody>
              {#each club.standings as { place, name, points, nights, wins } (name)}
                <tr>
                  <th class="name"><Numbered number={place} {name} /></th>
                  <td><b>{points}</b></td>
                  <td>{nights}</td>
                  <td>{wins}</td>
                </tr>
              {/each}
            </tbody>
          </Figures>
          {const query = $derived(`?season=${encodeURIComponent(club.season ?? '')}`)}
          <Download name="cribbage-season.csv" file={csvAt(id, `/api/clubs/${id}/season.csv` + query)}>
            {t('Season spreadsheet')}
          </Download>
        {/if}
      </section>
    </div>
  {:else}
    <Downloading />
  {/if}
</Page>

{#if club && sheet === 'settings'}
  <ClubSettings {club} {onclose} />
{:else if club && sheet === 'import'}
  <ImportNight {club} {onclose} />
{:else if club && sheet}
  <NewNight {club} {onclose} />
{/if}

<style>
  a {
    position: relative;
  }

  h2 {
    overflow-wrap: anywhere;
  }

  thead th + th {
    padding-left: 0.7rem;
  }
</style>
