<!-- A club's roster, for its organisers. -->
<script lang="ts">
  import { ask, at } from '../api/client';
  import Downloading from '../hosts/Downloading.svelte';
  import Page from '../kit/Page.svelte';
  import { alphabetically, plural, t, tc } from '../locales/text';
  import AddMembers from './AddMembers.svelte';
  import { hostOf } from './hosts';
  import { inOrder } from './inOrder';
  import MemberSheet from './MemberSheet.svelte';
  import type { Club } from './night';

  let { id }: { id: string } = $props();

  let club = $state.raw<Club>();
  let problem = $state('');
  let opened = $state<number>();
  const members = $derived([...(club?.members ?? [])].sort((a, b) => alphabetically(a.name, b.name)));
  const member = $derived(members.find(({ number }) => number === opened));

  const hear = inOrder<Club>(
    (found) => ([club, problem] = [found, '']),
    (refusal) => (problem = refusal.message),
  );
  const look = () => hear(ask(hostOf(id).GET('/api/clubs/{id}', at(id))));

  $effect(() => void look());
</script>

<Page title={t('Members')} up={{ to: `/clubs/${id}`, name: t('The club') }}>
  {#if problem}
    <p class="problem" role="alert">{problem}</p>
    <button class="button" onclick={look}>{t('Try again')}</button>
  {/if}
  {#if club?.organising}
    <div class="columns">
      <section class="stack">
        <h2>{t('Add members')}</h2>
        <AddMembers club={id} primary={!members.length} onadded={look} />
        <p class="soft">{t('Anyone who plays at a night becomes a member too.')}</p>
      </section>
      <section class="stack">
        <h2 aria-live="polite">
          {members.length ? plural(members.length, '{n} member', '{n} members') : t('No members yet')}
        </h2>
        <ul class="plain">
          {#each members as { number, name, deputy } (number)}
            <li class="entry">
              <p>
                <b>{name}</b>
                {#if deputy}<span class="soft">{t('Deputy')}</span>{/if}
              </p>
              <button
                class="button"
                aria-label={t('Change {name}', { name })}
                onclick={() => (opened = number)}
              >
                {tc('verb', 'Change')}
              </button>
            </li>
          {/each}
        </ul>
      </section>
    </div>
  {:else if club}
    <p>{t('Only the club’s organiser and deputies can see its members.')}</p>
  {:else}
    <Downloading />
  {/if}
</Page>

{#if club && member}
  <MemberSheet {club} {member} {members} onclose={() => ((opened = undefined), look())} />
{/if}

<style>
  b {
    margin-right: 0.4rem;
  }
</style>
