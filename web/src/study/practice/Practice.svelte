<!-- A button that gives prepared cards to a practice table, and the sheet that asks against which level. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Level, Rules, Schemas, Target } from '../../api/types';
  import { dealing } from '../../hosts/dealing.svelte';
  import Form from '../../kit/Form.svelte';
  import Icon from '../../kit/Icon.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { t, tc } from '../../locales/text';
  import { go } from '../../state/navigation.svelte';
  import { choices } from '../../state/settings.svelte';
  import LevelChoice from '../../table/talk/LevelChoice.svelte';
  import { botSeat, seating } from '../../table/talk/people';
  import { levelAt, levelsFor } from '../../table/terms';

  type Table = Schemas['NewTable'];
  type Prepared = Partial<Pick<Table, 'muggins' | 'scores' | 'dealer' | 'stakes' | 'deals' | 'position'>>;

  interface Props {
    title: string;
    rules: Pick<Rules, 'players' | 'target' | 'variant' | 'coached'>;
    /** The player's. The computer takes the rest. */
    seat: number;
    /** The one to offer first, if not the player's usual. */
    usual?: Level | null;
    prepare: () => Prepared | Promise<Prepared>;
    disabled?: boolean;
    /** Says what will be dealt. */
    children: Snippet;
  }
  let { title, rules, seat, usual, prepare, disabled = false, children }: Props = $props();

  let open = $state(false);
  let chosen = $state<Level>();
  const level = $derived.by(() => {
    const [offered, wish] = [levelsFor(rules), levelAt(rules, chosen ?? usual ?? choices.level)];
    return offered.includes(wish) ? wish : offered.at(-1)!;
  });

  async function deal() {
    const round = ['me', ...seating().map((who) => botSeat(level, who))];
    const { players, variant, target } = rules;
    const seats = Array.from({ length: players }, (_, each) => round[(each - seat + players) % players]);
    const usually = { muggins: false, skunks_double: false, clock: true, over_days: false };
    const table: Table = {
      seats,
      variant,
      target: target as Target,
      series: 'single',
      start: 'full',
      ...usually,
      ...(await prepare()),
    };
    if (open) await dealing.deal(table, (id) => open && go(`/t/${id}`));
  }
</script>

<button class="button" {disabled} onclick={() => (open = true)}><Icon name="cards" /> {title}</button>
{#if open}
  <Sheet {title} onclose={() => (open = false)}>
    <Form label={tc('verb', 'Play')} action={deal}>
      {@render children()}
      <p><b>{t('This is practice with prepared cards, so it counts toward nothing.')}</b></p>
      <LevelChoice game={rules} bind:value={() => level, (each) => (chosen = each)} />
    </Form>
  </Sheet>
{/if}
