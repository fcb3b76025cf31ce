<script lang="ts">
  import { staticSite } from '../api/site';
  import Choice from '../kit/Choice.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import Switch from '../kit/Switch.svelte';
  import { localVoice, say } from '../kit/voice.svelte';
  import { t, tc } from '../locales/text';
  import { paceOf, PACES, type Pace } from '../state/pace';
  import { largePrint, settings } from '../state/settings.svelte';
  import KeyList from '../table/KeyList.svelte';
  import Alerts from '../table/online/Alerts.svelte';
  import Language from './Language.svelte';
  import Looks from './Looks.svelte';

  const paces: [Pace, string, string][] = [
    ['slow', tc('a pace', 'Slow'), t('Long pauses after each card')],
    ['normal', tc('a pace', 'Normal'), t('Time to follow every point')],
    ['brisk', tc('a pace', 'Brisk'), t('Shorter pauses, and the deck is cut for you')],
    ['quick', tc('a pace', 'Quick'), t('You make only the choices, and hands are counted together')],
    ['fastest', tc('a pace', 'Fastest'), t('Like Quick, with hardly a pause')],
  ];
  let { onclose }: { onclose: () => void } = $props();

  function speakCounts(on: boolean) {
    settings.spokenCount = on;
    void say(t('Fifteen two, fifteen four, and a pair is six.'));
  }
</script>

<Sheet title={t('Settings')} {onclose}>
  <div class="stack" style:gap="0.5rem">
    <Switch label={t('Large print')} bind:checked={largePrint, (on) => (settings.largePrint = on)} />
    <Language />
    <Choice
      legend={t('Pace')}
      options={paces}
      bind:value={() => paceOf(settings), (pace) => Object.assign(settings, PACES[pace])}
    />
    <Switch label={t('Sounds')} bind:checked={settings.sound} />
    <Switch
      label={t('Say the count aloud')}
      disabled={!localVoice()}
      bind:checked={() => settings.spokenCount && !!localVoice(), speakCounts}
    />
    {#if !localVoice()}
      <p class="soft">
        {t('This device has no voice of its own in this language, so it cannot say the count.')}
      </p>
    {/if}
    <Switch label={t('Four-colour deck')} bind:checked={settings.fourColour} />
    <Switch label={t('Ask before laying a card')} bind:checked={settings.confirmPlay} />
    <Switch label={t('Mark par on the board')} bind:checked={settings.par} />
    {#if settings.par}
      <p class="soft">
        {t(
          'A ring on the board shows where each side should be after this deal, to have an even chance. There is none with three players, in seven-card or in lowball.',
        )}
      </p>
    {/if}
    <Looks />
    <h3>{t('Against the computer')}</h3>
    <Switch label={t('Table talk')} bind:checked={settings.talk} />
    <Switch label={t('A quiet word after a costly choice')} bind:checked={settings.quietWord} />
    <Switch label={t('Count my own hands')} bind:checked={settings.countMyself} />
    {#if !staticSite}
      <h3>{t('Alerts')}</h3>
      <Alerts />
    {/if}
    <details>
      <summary>{t('Keys')}</summary>
      <KeyList />
    </details>
    <p class="soft">{t('Fifteen Two, version {version}', { version: import.meta.env.VERSION })}</p>
  </div>
</Sheet>

<style>
  h3 {
    margin-top: 0.6rem;
  }
</style>
