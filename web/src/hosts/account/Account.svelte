<!-- The player's name and, for those who want one, their username and password. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { api, ask, type Refusal } from '../../api/client';
  import { to } from '../../api/site';
  import type { Schemas } from '../../api/types';
  import Field from '../../kit/Field.svelte';
  import Form from '../../kit/Form.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import Switch from '../../kit/Switch.svelte';
  import { notify } from '../../kit/toast.svelte';
  import Rich from '../../locales/Rich.svelte';
  import { t, tc } from '../../locales/text';
  import { checkedName } from '../../state/names';
  import { closeAfter } from '../../state/navigation.svelte';
  import { player } from '../../state/player.svelte';
  import { server } from '../../state/server.svelte';
  import * as sync from '../sync';
  import RecoveryCode from './RecoveryCode.svelte';

  const titles = {
    name: t('Change your name'),
    register: t('Keep your games'),
    signIn: t('Sign in'),
    recover: t('Choose a new password'),
    password: t('Change your password'),
    code: t('Get a recovery code'),
    remove: t('Delete everything'),
  };
  let { onclose, first }: { onclose: () => void; first?: keyof typeof titles } = $props();

  /** Why the player is no longer signed in, if they have yet to be told. */
  const { ended } = $derived(player);
  onDestroy(() => player.ended && player.acknowledge());

  let task = $derived(ended?.deleted ? undefined : first);
  let name = $state(server.me?.name ?? '');
  let username = $state(player.ended?.username ?? '');
  let password = $state('');
  let fresh = $state('');
  let typedCode = $state('');
  let issued = $state<{ code: string; news: string }>();
  const registered = $derived(!!server.me?.username);

  const doing = (request: () => Promise<unknown>, news: string) => async () => {
    const done = request().then(() => server.refresh());
    await closeAfter(done, onclose);
    notify(news);
  };
  const issuing = (request: () => Promise<Schemas['RecoveryCode']>, news: string) => async () => {
    issued = { code: (await request()).recovery_code, news };
    await server.refresh();
  };
  const codeFor = (password: string) => ask(api.POST('/api/me/recovery', { body: { password } }));

  const rename = doing(() => server.enter(checkedName(name)), t('Your name is saved.'));
  const register = issuing(
    () =>
      server.enter().then(() => ask(api.POST('/api/me/account', { body: { username, password: fresh } }))),
    t('Your games are kept. You can now sign in anywhere.'),
  );
  const signIn = doing(
    () => ask(api.POST('/api/session', { body: { username, password } })),
    t('You are signed in.'),
  );
  const signOut = doing(sync.signOut, t('You are signed out.'));
  const recover = issuing(
    () => ask(api.POST('/api/session/recovery', { body: { username, code: typedCode, password: fresh } })),
    t('You are signed in, and your old code is used up.'),
  );
  const changePassword = issuing(async () => {
    await ask(api.POST('/api/me/password', { body: { old: password, new: fresh } }));
    // Should the next request fail, sending the form again must not be refused.
    password = fresh;
    return codeFor(fresh);
  }, t('Your password is changed, and any earlier code no longer works.'));
  const newCode = issuing(() => codeFor(password), t('Any earlier code no longer works.'));
  /** Whether the player has been told of clubs that have no deputy, and whether those are to go. */
  const clubs = $state({ asked: false, going: false });
  const remove = doing(
    () =>
      sync.deletePlayer(registered ? password : null, clubs.going).catch((refusal: Refusal) => {
        clubs.asked ||= refusal.code === 'organises-clubs';
        throw refusal;
      }),
    t('Everything about you is deleted.'),
  );
</script>

{#snippet offer(name: keyof typeof titles)}
  <button class="button" onclick={() => (task = name)}>{titles[name]}</button>
{/snippet}
{#snippet usernameField()}
  <Field
    label={t('Username')}
    bind:value={username}
    autocomplete="username"
    autocapitalize="none"
    maxlength={40}
  />
{/snippet}
{#snippet passwordField(label: string)}
  <Field {label} bind:value={password} type="password" autocomplete="current-password" />
{/snippet}
{#snippet freshField(label: string)}
  <Field {label} bind:value={fresh} type="password" autocomplete="new-password" />
{/snippet}

<Sheet
  title={issued
    ? t('Your recovery code')
    : task
      ? titles[task]
      : ended
        ? t('You are signed out')
        : tc('the page of the player’s name and account', 'You')}
  {onclose}
>
  {#if issued}
    <RecoveryCode {...issued} ondone={onclose} />
  {:else if task === 'name'}
    <Form label={t('Save')} action={rename}>
      <Field label={t('Your name')} bind:value={name} maxlength={40} />
    </Form>
  {:else if task === 'register'}
    <Form label={t('Create my account')} action={register}>
      <p>{t('Choose a username and password, and your games follow you to any phone or computer.')}</p>
      {@render usernameField()}
      {@render freshField(t('Password (8 characters or more)'))}
    </Form>
  {:else if task === 'signIn'}
    <Form label={t('Sign in')} action={signIn}>
      {@render usernameField()}
      {@render passwordField(t('Password'))}
    </Form>
    <button class="button quiet" onclick={() => (task = 'recover')}>
      <u>{t('I have forgotten my password')}</u>
    </button>
  {:else if task === 'recover'}
    <Form label={t('Save it and sign in')} action={recover}>
      {@render usernameField()}
      <Field
        label={t('The recovery code that you wrote down')}
        bind:value={typedCode}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
      />
      {@render freshField(t('New password (8 characters or more)'))}
      <p class="soft">{t('No code? Whoever runs this game can set a new password for you.')}</p>
    </Form>
  {:else if task === 'code'}
    <Form label={t('Show my new code')} action={newCode}>
      <p>{t('A recovery code lets you back in if you forget your password.')}</p>
      {@render passwordField(t('Password'))}
    </Form>
  {:else if task === 'password'}
    <Form label={t('Change it')} action={changePassword}>
      {@render passwordField(t('Present password'))}
      {@render freshField(t('New password (8 characters or more)'))}
    </Form>
  {:else if task === 'remove'}
    <Form label={t('Yes, delete for good')} primary={false} action={remove}>
      <p>
        {t(
          'Your name, your chat, your account, your streak, your drills, and your games and clubs on this device are deleted, and unfinished matches end. This cannot be undone.',
        )}
      </p>
      {#if registered}{@render passwordField(t('Password'))}{/if}
      {#if clubs.asked}
        <a class="button" href={to('/clubs')} onclick={onclose}>{t('Go and name a deputy')}</a>
        <Switch label={t('Delete my clubs and their seasons too')} bind:checked={clubs.going} />
      {/if}
    </Form>
  {:else if ended?.deleted}
    <div class="stack">
      <p>
        <Rich
          text={t(
            'The account <b>{username}</b> was deleted, so its games have been removed from this device.',
          )}
          values={{ username: ended.username }}
        />
      </p>
      <button class="button primary" onclick={onclose}>{t('Play as a guest')}</button>
    </div>
  {:else if ended}
    <div class="stack">
      <p>
        <Rich
          text={t(
            'You are no longer signed in as <b>{username}</b>, perhaps because the password was changed. Your games are safe, and come back when you sign in.',
          )}
          values={{ username: ended.username }}
        />
      </p>
      <button class="button primary" onclick={() => (task = 'signIn')}>{t('Sign in again')}</button>
      <button class="button" onclick={onclose}>{t('Play as a guest')}</button>
    </div>
  {:else}
    <div class="stack">
      <p>
        {#if server.me?.username}
          <Rich
            text={t('You are signed in as <b>{username}</b>.')}
            values={{ username: server.me.username }}
          />
        {:else}
          {t('You are playing as a guest, which is all you need. Your games are tied to this browser.')}
        {/if}
        {#if server.me?.name}<Rich
            text={t('Others see you as <b>{name}</b>.')}
            values={{ name: server.me.name }}
          />{/if}
      </p>
      {@render offer('name')}
      {#if registered}
        <a class="button" href={to('/ratings')}>{t('Your ratings')}</a>
        {@render offer('password')}
        {@render offer('code')}
        <Form label={t('Sign out')} primary={false} action={signOut} />
      {:else}
        {@render offer('register')}
        {@render offer('signIn')}
      {/if}
      {@render offer('remove')}
    </div>
  {/if}
</Sheet>

<style>
  .quiet {
    width: 100%;
    margin-top: 0.5rem;
  }
</style>
