<!-- Which of the computer's players takes an empty seat, and at what level. -->
<script lang="ts">
  import type { View } from '../../api/types';
  import { online } from '../../hosts/server/online';
  import Form from '../../kit/Form.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { t } from '../../locales/text';
  import { closeAfter } from '../../state/navigation.svelte';
  import { choices } from '../../state/settings.svelte';
  import LevelChoice from '../talk/LevelChoice.svelte';
  import { botSeat, nameOf, seating, whoIn } from '../talk/people';
  import PersonChoice from '../talk/PersonChoice.svelte';
  import { levelAt } from '../terms';

  let { view, seat, onclose }: { view: View; seat: number; onclose: () => void } = $props();

  // svelte-ignore state_referenced_locally (as they were when the sheet opened)
  const [seated, rules] = [view.seats.map(whoIn), view.rules];
  const free = seating().filter((who) => !seated.includes(who));
  let who = $state(free[0]);
  let level = $state(levelAt(rules, choices.level));

  const add = () => closeAfter(online.setSeat(view.id, seat, botSeat(level, who)), onclose);
</script>

<Sheet title={t('A computer player')} {onclose}>
  <Form label={t('Give {name} the seat', { name: nameOf(who) })} action={add}>
    <PersonChoice legend={t('Who')} among={free} {level} styled={rules.coached} bind:value={who} />
    <LevelChoice game={rules} bind:value={level} />
  </Form>
</Sheet>
