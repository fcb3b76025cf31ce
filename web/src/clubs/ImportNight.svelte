<!-- A night from its spreadsheet. Nothing is kept until the organiser has seen its names and standings. -->
<script lang="ts">
  import { ask, Refusal } from '../api/client';
  import type { Schemas } from '../api/types';
  import ChooseFile from '../hosts/ChooseFile.svelte';
  import Choice from '../kit/Choice.svelte';
  import Field from '../kit/Field.svelte';
  import Form from '../kit/Form.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import { attempt } from '../kit/toast.svelte';
  import { plural, t, tc } from '../locales/text';
  import { calendar, dayName } from '../state/days.svelte';
  import { go } from '../state/navigation.svelte';
  import { hostOf, MAX_SHEET } from './hosts';
  import { type Club } from './night';
  import Numbered from './Numbered.svelte';
  import Placings from './Placings.svelte';
  import SheetColumns from './SheetColumns.svelte';

  interface Choices {
    tab?: string;
    columns?: Schemas['SheetColumn']['role'][];
    encoding?: Schemas['Spelling']['encoding'];
  }
  /** A file, and how it reads with these choices. What is kept is always what is shown. */
  interface Shown {
    file: Blob;
    day: string;
    choices: Choices;
    sheet: Schemas['SheetPreview'];
  }
  let { club, onclose }: { club: Club; onclose: () => void } = $props();

  let day = $state(calendar.today);
  // svelte-ignore state_referenced_locally (it starts as the last night's)
  let season = $state(club.season ?? calendar.today.slice(0, 4));
  let shown = $state.raw<Shown>();
  /** The id of the night that this one replaces, or empty to keep both. Nothing is chosen at first. */
  let replace = $state<string>();
  let problem = $state('');
  let looks = 0;

  const upload = <Query,>(file: Blob, query: Query) => ({
    params: { path: { id: club.id }, query },
    body: '',
    bodySerializer: () => file,
    headers: { 'Content-Type': 'application/octet-stream' },
  });

  async function look(file: Blob, choices: Choices) {
    const [mine, query] = [++looks, { ...choices, day }];
    const sheet = await ask(hostOf(club.id).POST('/api/clubs/{id}/sheets/preview', upload(file, query)));
    if (mine === looks) [shown, problem] = [{ file, day: query.day, choices, sheet }, ''];
  }

  /** It is copied, since a browser will not send a file again once it has been saved over. */
  async function read(file: File) {
    await look(new Blob([await file.slice(0, MAX_SHEET + 1).arrayBuffer()]), {});
  }

  const lookAgain = (choices: Choices) =>
    attempt(
      () => look(shown!.file, choices),
      (message) => (problem = message),
    );

  async function keep({ file, day, choices, sheet }: Shown) {
    if (sheet.same_day.length && replace === undefined)
      throw new Refusal(422, 'bad-value', t('Choose whether this replaces the night that is already here.'));
    const query = { ...choices, day, season, replace: replace || undefined };
    const { id } = await ask(hostOf(club.id).POST('/api/clubs/{id}/sheets', upload(file, query)));
    go(`/night/${id}`);
  }

  /** The button that was pressed has gone, and the answer to it is above. */
  function fromTheTop(step: HTMLElement) {
    step.focus({ preventScroll: true });
    step.parentElement?.scrollTo(0, 0);
  }

  const replacing = ({ id, players, finished }: Schemas['DaysNight']): [string, string, string] => [
    id,
    tc('a night', 'Replace'),
    finished
      ? plural(players, 'The night of {n} player is deleted', 'The night of {n} players is deleted')
      : plural(
          players,
          'The night under way, of {n} player, is deleted',
          'The night under way, of {n} players, is deleted',
        ),
  ];
</script>

<Sheet title={t('Add a past night')} {onclose}>
  {#if !shown}
    <div class="stack">
      <p>
        {t(
          'Choose the night’s spreadsheet, from Excel or saved as CSV. It needs a row for each game, or for each line of the players’ cards. You will see the standings before they are kept.',
        )}
      </p>
      <Field label={t('Day')} type="date" bind:value={day} />
      <Field label={t('Season')} bind:value={season} maxlength={40} autocomplete="off" />
      <ChooseFile label={t('Choose the file')} {read} />
    </div>
  {:else}
    {const { sheet, choices } = $derived(shown!)}
    {const newcomers = $derived(new Set(club.members.length ? sheet.newcomers : []))}
    <div class="stack" tabindex="-1" {@attach (step) => (void choices, fromTheTop(step))}>
      {#if sheet.problem}
        <p class={{ problem: sheet.understood || choices.columns }} role="alert">{sheet.problem}</p>
      {:else}
        <p role="status">
          <b>{dayName(shown.day)}</b><br />
          {plural(sheet.standings.length, '{n} player', '{n} players')} ·
          {plural(sheet.games, '{n} game', '{n} games')}
        </p>
      {/if}
      {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
      {#if sheet.tabs.length}
        <label>
          <b>{t('Which tab')}</b>
          <select class="list" bind:value={() => sheet.tab, (tab) => lookAgain({ tab: tab! })}>
            {#each sheet.tabs as tab (tab)}<option value={tab}>{tab}</option>{/each}
          </select>
        </label>
      {/if}
      {#if sheet.spellings.length}
        <Choice
          legend={t('Which spelling is right?')}
          options={sheet.spellings.map(({ encoding, name }) => [encoding, name])}
          bind:value={() => choices.encoding, (encoding) => lookAgain({ ...choices, encoding })}
        />
      {/if}
      {#if choices.encoding || !sheet.spellings.length}
        {#if sheet.notes.length}
          <ul>
            {#each sheet.notes as note (note)}<li>{note}</li>{/each}
          </ul>
        {/if}
        {#if sheet.standings.length}
          <Placings placings={sheet.standings}>
            {#snippet who({ place, name })}
              <Numbered number={place} {name} />
              {#if newcomers.has(name)}<small>{t('New to the club')}</small>{/if}
            {/snippet}
          </Placings>
        {/if}
        {#if sheet.tab !== null}
          {#key sheet.tab}
            <SheetColumns
              columns={sheet.columns}
              open={!sheet.understood}
              read={(columns) => look(shown!.file, { ...choices, columns })}
            />
          {/key}
        {/if}
        {#if !sheet.problem}
          <Form label={t('Keep this night')} action={() => keep(shown!)}>
            {#if sheet.same_day.length}
              <Choice
                legend={t('That day already has a night')}
                options={[
                  ...sheet.same_day.map(replacing),
                  ['', tc('a night', 'Add'), t('Both count toward the season')],
                ]}
                bind:value={replace}
              />
            {/if}
          </Form>
        {/if}
      {/if}
      <button class="button" onclick={() => (looks++, ([shown, replace] = [undefined, undefined]))}>
        {t('Choose another file or day')}
      </button>
    </div>
  {/if}
</Sheet>

<style>
  div {
    outline: none;
    overflow-wrap: break-word;
  }

  /* The sheet itself scrolls downwards. */
  div :global([role='group']) {
    overflow-y: hidden;
  }

  label {
    display: grid;
    gap: 0.3rem;
  }

  ul {
    padding-left: 1.2rem;
  }

  small {
    display: block;
    padding-left: calc(1.3em + 0.3rem);
    color: var(--accent);
    font-size: 1em;
    font-weight: 400;
  }
</style>
