<!-- What is needed only now and then. -->
<script lang="ts">
  import { to } from '../api/site';
  import Download from '../kit/Download.svelte';
  import Form from '../kit/Form.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import { t, tc } from '../locales/text';
  import { closeAfter } from '../state/navigation.svelte';
  import { csvAt, isOnDevice } from './hosts';
  import Invitation from './Invitation.svelte';
  import type { LiveNight } from './live.svelte';
  import type { Night } from './night';
  import NightSettings from './NightSettings.svelte';

  let { live, night }: { live: LiveNight; night: Night } = $props();
  let sheet = $state<'invite' | 'settings' | 'place' | 'leave'>();
  const onclose = () => (sheet = undefined);
  const going = $derived(!night.terms.finished);
  const files = $derived(
    night.order.length ? { standings: t('Standings spreadsheet'), games: t('Games spreadsheet') } : {},
  );
  const places = $derived(night.players.filter(({ unclaimed }, number) => unclaimed && number !== night.me));

  /** For a phone that has joined as someone new, when its player has a place already. */
  const takePlace = (name: string) => closeAfter(live.join(name), onclose);
</script>

<nav class="row" aria-label={t('More')}>
  {#if going && !isOnDevice(night.id) && !(night.organising && !night.round && !night.terms.rotation)}
    <button class="button" onclick={() => (sheet = 'invite')}>{t('Invite someone')}</button>
  {/if}
  {#if night.organising}<button class="button" onclick={() => (sheet = 'settings')}>
      {t('Night’s settings')}
    </button>{/if}
  <a class="button" href={to(`/clubs/${night.club}`)}>{t('The club')}</a>
  {#if night.organising || !going}
    <a class="button" href={to(`/standings/${night.id}`)}>{t('Large screen')}</a>
    {#if night.order.length || (night.round && !night.terms.rotation)}
      <a class="button" href={to(`/sheet/${night.id}`)}>{t('Sheet to print')}</a>
    {/if}
    {#if going && night.terms.rotation && night.round && !night.unsettled && !night.playoffs}
      <a class="button" href={to(`/cards/${night.id}`)}>{t('Check the cards')}</a>
    {/if}
    {#each Object.entries(files) as [file, label] (file)}
      <Download
        name="cribbage-{file}-{night.terms.day}.csv"
        file={csvAt(night.id, `/api/nights/${night.id}/${file}.csv`)}
      >
        {label}
      </Download>
    {/each}
  {/if}
  {#if going && night.me !== null && !night.terms.doubles}
    <button class="button" onclick={() => (sheet = 'place')}>{t('Joined by the wrong name?')}</button>
  {/if}
  {#if going && night.me !== null && !night.players[night.me].left}
    <button class="button" onclick={() => (sheet = 'leave')}>{t('Leave the night')}</button>
  {/if}
</nav>

{#if sheet === 'invite'}
  <Sheet title={t('Invite someone')} {onclose}><Invitation {night} /></Sheet>
{:else if sheet === 'settings'}
  <NightSettings {live} {night} {onclose} />
{:else if sheet === 'place'}
  <Sheet title={t('Take your own place')} {onclose}>
    <div class="stack">
      {#each places as { name } (name)}
        <Form label={t('I am {name}', { name })} action={() => takePlace(name)} />
      {/each}
      <p>
        {t(
          'If you are on the list under another name, ask the organiser to let this phone take that place. It then shows here. The organiser can also correct your name.',
        )}
      </p>
    </div>
  </Sheet>
{:else if sheet === 'leave'}
  <Sheet title={t('Leave the night?')} {onclose}>
    <div class="stack">
      <p>{t('You will get no more games. Those that you have played still count, and you can come back.')}</p>
      {#if night.terms.doubles}<p><b>{t('Your partner leaves with you.')}</b></p>{/if}
      <button class="button primary" onclick={onclose}>{tc('verb', 'Stay')}</button>
      <Form label={t('Yes, leave')} primary={false} action={() => closeAfter(live.leave(), onclose)} />
    </div>
  </Sheet>
{/if}
