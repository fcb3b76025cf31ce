<!-- The check of the deal away from the table, where every card of the game is known. -->
<script lang="ts">
  import Icon from '../../kit/Icon.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { t } from '../../locales/text';
  import type { GameEvent } from '../live/scene';
  import { holdsSeal } from '../live/seals';
  import { faultIn, hash } from './check';
  import Seal from './Seal.svelte';
  import Verdict from './Verdict.svelte';

  let { events, seed }: { events: GameEvent[]; seed: string } = $props();
  const seal = $derived(hash(seed));
  let open = $state(false);
</script>

<button class="button" onclick={() => (open = true)}><Icon name="shield" /> {t('Check the deal')}</button>
{#if open}
  <Sheet title={t('Is the deal fair?')} onclose={() => (open = false)}>
    <div class="stack">
      <Verdict fault={faultIn(events, seed, seal)}>
        {t('Checked: every card comes from this game’s shuffles.')}
      </Verdict>
      {#if holdsSeal(seal)}
        <p>
          {t(
            'This browser saw them sealed at the start, so no card was changed to suit the score or how anyone played.',
          )}
        </p>
      {:else}
        <p>
          {t(
            'This browser did not see them sealed, or has forgotten it. To know that they were fixed before the game began, compare the seal under “Details” with the one in the table’s menu.',
          )}
        </p>
      {/if}
      <Seal {seal} {seed} />
    </div>
  </Sheet>
{/if}
