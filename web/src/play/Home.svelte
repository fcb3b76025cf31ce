<!-- The first screen: one obvious button, and everything else a tap away. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { staticSite, to } from '../api/site';
  import { offline } from '../hosts/offline/offline.svelte';
  import Readiness from '../hosts/offline/Readiness.svelte';
  import { stranded } from '../hosts/whereabouts';
  import Fetched from '../kit/Fetched.svelte';
  import Icon from '../kit/Icon.svelte';
  import { takeFocus } from '../kit/input';
  import Sheet from '../kit/Sheet.svelte';
  import { attempt } from '../kit/toast.svelte';
  import { t, tc } from '../locales/text';
  import { lastPraise } from '../progress/lately';
  import { go } from '../state/navigation.svelte';
  import { server, whileInView } from '../state/server.svelte';
  import { choices } from '../state/settings.svelte';
  import Unread from '../table/online/Unread.svelte';
  import { gameName, lengthTitle, levelName } from '../table/terms';
  import { dealing } from '../hosts/dealing.svelte';
  import { arranged, callTo, hasUnreadChat, Lobby } from './lobby.svelte';
  import { company, nearest, playSolo } from './newTables';
  import Offer from './Offer.svelte';
  import OnAPhone from './OnAPhone.svelte';
  import Suggestion from './Suggestion.svelte';
  import Title from './Title.svelte';
  import Waiting from './Waiting.svelte';

  const lobby = new Lobby();

  let sheet = $state<'solo' | 'invited' | 'matched' | 'tables' | null>(null);
  let asked = false;

  const invitations = $derived(server.home?.invitations ?? []);
  const { current, others } = $derived(arranged(lobby.unfinished, lobby.ended));
  const tables = $derived(current ? [current, ...others] : others);
  const game = $derived(nearest(choices));
  const opponents = $derived.by(() => {
    const [left, next, right] = company(game.players);
    // Translators: this and the next two stand under "Play", on the first screen's big button.
    if (right)
      return t('with {partner}, against {one} and {other}', { partner: next, one: left, other: right });
    return next
      ? t('against {one} and {other}', { one: left, other: next })
      : t('against {name}', { name: left });
  });
  const offered = $derived([gameName(game), opponents].filter(Boolean).join(', '));
  const [action, ...details] = $derived(current ? callTo(current) : [tc('start a game', 'Play'), offered]);
  const waiting = $derived(invitations.length + others.length);

  async function play() {
    if (current) return go(`/t/${current.id}`);
    if (asked) return;
    asked = true;
    await attempt(playSolo).finally(() => (asked = false));
  }
  const close = () => (sheet = null);

  // Signing in changes whose tables these are, and being ready for offline changes where they belong.
  const player = $derived(server.me?.id);
  const playsOffline = $derived(offline.state === 'ready' && lobby.ready);
  $effect(() => {
    void [player, playsOffline];
    untrack(() => lobby.ready && !asked && lobby.refresh()); // a guest made by "Play" has none yet
  });

  // At once, and again when the download ends.
  $effect(() => void (lobby.ready && (offline.state, dealing.getReady())));

  onMount(() => {
    void lobby.open();
    return whileInView(() => lobby.refresh());
  });
</script>

<main class={['cloth', { crowded: waiting > 0 }]}>
  <div class="title"><Title praise={lastPraise()} /></div>

  {#if lobby.ready}
    <div class="start stack">
      <button class="button primary" onclick={play} {@attach takeFocus}>
        <b>{action}</b>
        {#each details as detail (detail)}<span>{detail}</span>{/each}
        {#if current && hasUnreadChat(current)}<span><Unread /> {t('New message')}</span>{/if}
      </button>
      <button class="button" onclick={() => (sheet = 'solo')}>
        {#if current}
          {t('Start a new game')}
        {:else}
          <!-- Translators: as in "Best of three to 121, club level". -->
          {t('{length} to {target}, {level} level', {
            length: lengthTitle(choices.series),
            target: game.target,
            level: levelName(game.level),
          })} <u>{t('Change')}</u>
        {/if}
      </button>
      {#if waiting > 0}
        <Waiting
          invitations={invitations.slice(0, 1)}
          tables={invitations.length ? [] : others.slice(0, 1)}
          brief
        />
      {/if}
      {#if waiting > 1}
        <button class="button" onclick={() => (sheet = 'tables')}>
          {t('All your tables ({number})', { number: invitations.length + tables.length })}
          {#if others.some(hasUnreadChat)}<Unread />{/if}
        </button>
      {/if}
      {#if server.home?.night}
        <Offer
          icon="people"
          why={t('It is under way')}
          what={t('Back to your club night')}
          href={to(`/night/${server.home.night.id}`)}
        />
      {:else if waiting === 0}
        <Suggestion />
      {/if}
      <div class="ways">
        {#if !staticSite}
          <button class="button" onclick={() => (sheet = 'invited')}>
            <Icon name="people" />
            {t('Invite friends')}
          </button>
          <button class="button" onclick={() => (sheet = 'matched')}>
            <Icon name="globe" />
            {t('Find a match')}
          </button>
        {:else if staticSite.server}
          <a class="button" href={staticSite.server}><Icon name="people" /> {t('Play online')}</a>
        {/if}
        <a class="button" href={to('/together')}><Icon name="phone" /> {t('On this device')}</a>
        <a class="button" href={to('/board')}><Icon name="board" /> {t('Real cards')}</a>
      </div>
    </div>

    <div class="phone">
      {#snippet onServer()}
        <Fetched from={import('./Stranded.svelte')}>
          {#snippet children(Stranded)}<Stranded {lobby} />{/snippet}
        </Fetched>
      {/snippet}
      <Readiness
        onrestored={() => lobby.refresh()}
        instead={offline.state === 'ready' && stranded().length ? onServer : undefined}
      />
      <OnAPhone />
    </div>
  {/if}
</main>

{#if sheet === 'tables'}
  <Sheet title={t('Your tables')} onclose={close}><Waiting {invitations} {tables} /></Sheet>
{:else if sheet}
  {const kind = $derived(sheet)}
  <Fetched from={import('./NewTable.svelte')} onclose={close}>
    {#snippet children(NewTable)}<NewTable {kind} onclose={close} />{/snippet}
  </Fetched>
{/if}

<style>
  main {
    --card: min(21vw, 11.5dvh);
    display: grid;
    grid-template: 'title' 1fr 'start' auto 'phone' auto / minmax(0, max(24rem, var(--card) * 3.8));
    gap: 0.3rem 5vw;
    align-items: center;
    justify-content: center;
    min-height: calc(var(--room) - 2 * var(--margin, 0.375rem));
    margin: var(--margin, 0.375rem);
    padding: 0 0.75rem clamp(0px, 20dvh - 8rem, 4rem);
  }

  .title {
    grid-area: title;
    align-self: stretch;
    padding-block: calc(var(--bar-foot) - 4px) 0.4rem; /* clear of the corner, which is as tall as the bar */
  }

  /* On a short phone the name stands beside the corner, above the fan of cards. */
  @media (orientation: portrait) and (height < 620px) {
    .title {
      padding-block: 0.7rem 0.2rem;
    }

    .title :global(h1) {
      order: -1;
      margin-bottom: auto;
      padding: 0 116px 0.5rem 0;
      font-size: min(1.8rem, 9vw);
      text-align: start;
    }

    .title :global(p) {
      margin-bottom: auto;
    }
  }

  @media (orientation: portrait) and (height < 720px) {
    .crowded .title :global(p) {
      display: none;
    }
  }

  .crowded .start {
    gap: 0.35rem;
  }

  .crowded .ways :global(svg) {
    display: none;
  }

  .start {
    grid-area: start;
    gap: 0.55rem;
    container-type: inline-size;
  }

  .start > .primary {
    flex-direction: column;
    gap: 0;
    min-height: 4.6rem;
    margin-bottom: 0.2rem;
    border-radius: 1rem;
    overflow-wrap: anywhere;
  }

  /* With large text, the longest word still fits on a line. */
  .primary b {
    font: 600 min(1.8rem, 14cqi) / 1.15 var(--font-display);
  }

  .primary span {
    font-size: calc(1em / 1.15);
    font-weight: 600;
  }

  /* Side by side while the longest words allow it. */
  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }

  .ways > * {
    flex: 1 1 0;
    min-width: min-content;
    gap: 0.3em;
    padding-inline: 0.3em;
  }

  .ways:has(> :nth-child(3)) > * {
    flex-direction: column;
    gap: 0.1em;
  }

  @container (width < 21rem) {
    .ways:has(> :nth-child(3)) :global(svg) {
      display: none;
    }
  }

  u {
    color: var(--brass);
  }

  .phone {
    display: flex;
    flex-wrap: wrap;
    grid-area: phone;
    gap: 0 0.5rem;
    justify-content: center;
    color: var(--cream-soft);
    text-align: center;
  }

  @media (min-aspect-ratio: 5/4) {
    main {
      --card: min(10.5vw, 22dvh);
      --margin: clamp(5px, 5dvh - 1rem, 1.25rem);
      grid-template:
        'title .' 1fr 'title start' auto 'title phone' auto 'title .' 1fr
        / auto minmax(0, 27rem);
      row-gap: clamp(0.3rem, 5dvh - 1rem, 1rem);
      padding: 0.3rem 1rem;
    }

    .title {
      width: calc(var(--card) * 3.8);
      padding: 0;
    }

    /* A phone on its side. */
    @media (height < 30em) {
      main {
        grid-template: 'title start' 1fr 'phone start' auto / min-content minmax(0, 27rem);
        gap: 0 3vw;
      }

      .start {
        gap: 0.35rem;
      }
    }
  }
</style>
