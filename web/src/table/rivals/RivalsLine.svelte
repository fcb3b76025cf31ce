<!-- How the player stands against the first of these rivals that there is anything to say of. -->
<script lang="ts">
  import { t } from '../../locales/text';
  import { isWorthSaying, nameOf, standingOf, type Rivalry } from './rivals.svelte';

  interface Props {
    rivalries: Rivalry[];
    /** Whether a line is on its way, so that its room is held and the buttons below it do not move. */
    due: boolean;
    onopen: () => void;
  }
  let { rivalries, due, onopen }: Props = $props();
  const rivalry = $derived(rivalries.find(({ to_agree }) => to_agree) ?? rivalries.find(isWorthSaying));
</script>

{#if rivalry}
  <button onclick={onopen}>
    <span class="tight-name">
      {#if rivalry.to_agree}
        <u>{t('{name} has entered your old tally', { name: nameOf(rivalry) })}</u>
      {:else}
        {t('All time:')} <u>{standingOf(rivalry)}</u>
      {/if}
    </span>
  </button>
{:else if due}
  <div></div>
{/if}

<style>
  /* A full-sized target, in the room of one line. */
  button {
    min-height: 44px;
    margin-block: calc(0.65em - 22px);
    font-weight: 650;
  }

  div {
    min-height: 1.3em;
  }
</style>
