<!-- The organiser's changes to one member. -->
<script lang="ts">
  import { ask } from '../api/client';
  import Field from '../kit/Field.svelte';
  import Form from '../kit/Form.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import Switch from '../kit/Switch.svelte';
  import { t } from '../locales/text';
  import { closeAfter } from '../state/navigation.svelte';
  import { hostOf, isOnDevice } from './hosts';
  import type { Club } from './night';

  type Member = Club['members'][number];
  interface Props {
    club: Club;
    member: Member;
    members: Member[];
    onclose: () => void;
  }
  let { club, member, members, onclose }: Props = $props();

  // svelte-ignore state_referenced_locally (what is being typed is not to change under a finger)
  const [host, params, { name, deputy }] = [
    hostOf(club.id),
    { path: { id: club.id, number: member.number } },
    member,
  ];
  const body = $state({ name, deputy });
  let into = $state<number>();
  const other = $derived(members.find(({ number }) => number === into));

  const save = () =>
    closeAfter(ask(host.PATCH('/api/clubs/{id}/members/{number}', { params, body })), onclose);
  const remove = () => closeAfter(ask(host.DELETE('/api/clubs/{id}/members/{number}', { params })), onclose);
  const merge = () =>
    closeAfter(
      ask(host.POST('/api/clubs/{id}/members/{number}/merge', { params, body: { into: into! } })),
      onclose,
    );
</script>

<Sheet title={name} {onclose}>
  <div class="stack">
    <Form label={t('Save')} action={save}>
      <Field label={t('Name')} bind:value={body.name} autocomplete="off" />
      {#if club.owner && !isOnDevice(club.id)}
        <Switch label={t('Deputy')} bind:checked={body.deputy} />
        <p class="soft">
          {t('A deputy can run nights, and takes the club over if you delete your account.')}
        </p>
      {/if}
    </Form>
    {#if members.length > 1}
      <details>
        <summary>{t('Merge with another member')}</summary>
        <Form label={t('Merge them')} primary={false} action={merge}>
          <label>
            {t('{name} is the same person as', { name })}
            <select class="list" required bind:value={into}>
              <option value={undefined}></option>
              {#each members.filter(({ number }) => number !== member.number) as each (each.number)}
                <option value={each.number}>{each.name}</option>
              {/each}
            </select>
          </label>
          {#if other}
            <p>{t('All their cards will count for {name}. This cannot be undone.', { name: other.name })}</p>
          {/if}
        </Form>
      </details>
    {/if}
    <details>
      <summary>{t('Remove from the club')}</summary>
      <Form label={t('Yes, remove them')} primary={false} action={remove}>
        <p>{t('Their cards stay in their seasons. Adding the name again brings them back.')}</p>
      </Form>
    </details>
  </div>
</Sheet>

<style>
  div {
    overflow-wrap: anywhere;
  }

  label {
    display: grid;
    gap: 0.3rem;
    font-weight: 700;
  }
</style>
