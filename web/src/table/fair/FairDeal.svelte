<!-- The seal on a game's shuffles and, once the game is over, the check of every card against it. -->
<script lang="ts">
  import { isOnDevice } from '../../hosts/choice';
  import Sheet from '../../kit/Sheet.svelte';
  import Rich from '../../locales/Rich.svelte';
  import { plural, t } from '../../locales/text';
  import type { LiveTable } from '../live/live.svelte';
  import { sealOf } from '../live/seals';
  import { faultIn } from './check';
  import Seal from './Seal.svelte';
  import Verdict from './Verdict.svelte';

  let { table, onclose }: { table: LiveTable; onclose: () => void } = $props();
  const { view, director } = $derived(table);
  const seal = $derived(sealOf(view.id, view.game_number ?? 0));
  const history = $derived(director?.scene.history ?? []);
  const deals = $derived(history.filter(({ kind }) => kind === 'dealt').length);
  const seed = $derived((director?.scene.won || view.status === 'abandoned') && table.seed);
</script>

<Sheet title={t('Is the deal fair?')} {onclose}>
  <div class="stack">
    {#if !seed}
      <p>
        {t(
          'Every shuffle of this game was fixed before its first card, and sealed as if in an envelope. When the game is over, come back here to open it and check every card.',
        )}
      </p>
    {:else if !seal}
      <p>{t('This browser was not at the table during the game, so it holds no seal to check against.')}</p>
    {:else}
      <Verdict fault={faultIn(history, seed, seal)}>
        {plural(
          deals,
          'Checked: every card you saw in the one deal was fixed before the game began.',
          'Checked: every card you saw in all {n} deals was fixed before the game began.',
        )}
      </Verdict>
    {/if}
    <p>
      <Rich
        text={t('<b>What the check proves:</b> no card was changed to suit the score or how anyone played.')}
      />
    </p>
    <p>
      <Rich
        text={isOnDevice(view.id)
          ? t(
              '<b>What it does not:</b> that the shuffles were left to chance. This game is dealt on your own device, by a program that anyone can read.',
            )
          : t(
              '<b>What it does not:</b> that the shuffles were left to chance, or that nobody looked at your cards. For those you trust whoever runs the game.',
            )}
      />
    </p>
    {#if seal || seed}<Seal {seal} {seed} />{/if}
  </div>
</Sheet>
