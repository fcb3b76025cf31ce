<!-- The organiser's choices for the play-offs. -->
<script lang="ts">
  import Choice from '../kit/Choice.svelte';
  import Field from '../kit/Field.svelte';
  import Form from '../kit/Form.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import { list, t, tc } from '../locales/text';
  import { closeAfter } from '../state/navigation.svelte';
  import type { LiveNight } from './live.svelte';
  import type { Night } from './night';
  import { lengthName } from './playoffs';

  let { live, night, onclose }: { live: LiveNight; night: Night; onclose: () => void } = $props();

  // svelte-ignore state_referenced_locally (what is being typed is not to change under a finger)
  const terms = $state({ qualifiers: night.qualifiers, best_of: 3, consolation: 0 });
  const ranked = $derived(night.order.map((player) => night.players[player]));
  const here = $derived(ranked.filter(({ left }) => !left));
  const gone = $derived(ranked.filter(({ left }) => left).map(({ name }) => name));
  const rest = $derived(here.length - terms.qualifiers > 1);
  const lengths = (...games: number[]) => games.map((each): [number, string] => [each, lengthName(each)]);

  const start = () =>
    closeAfter(live.startPlayoffs({ ...terms, consolation: rest ? terms.consolation : 0 }), onclose);
</script>

<Sheet title={t('Play-offs')} {onclose}>
  <Form label={t('Draw the bracket')} action={start}>
    <Field
      label={t('How many qualify')}
      type="number"
      inputmode="numeric"
      min={2}
      max={here.length}
      bind:value={terms.qualifiers}
    />
    <Choice legend={t('Each match')} options={lengths(1, 3, 5)} bind:value={terms.best_of} />
    {#if rest}
      <Choice
        legend={t('A consolation for the rest')}
        options={[[0, tc('consolation', 'None')], ...lengths(1, 3)]}
        bind:value={terms.consolation}
      />
    {/if}
    {#if night.players.some(({ short }) => short)}
      <p>{t('Not everyone has had all their games. The seeds follow the standings as they are.')}</p>
    {/if}
    <p class="soft">
      {#if gone.length}{t('Left out, having gone home: {names}.', { names: list(gone) })}{/if}
      {t('To leave out someone who has gone, first set “Has left” under “Players”.')}
    </p>
  </Form>
</Sheet>
