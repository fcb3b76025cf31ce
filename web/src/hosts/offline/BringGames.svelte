<!-- The Home Screen app's half of the move from an iPhone's browser. -->
<script lang="ts">
  import { Refusal } from '../../api/client';
  import { staticSite } from '../../api/site';
  import Form from '../../kit/Form.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { notify } from '../../kit/toast.svelte';
  import Rich from '../../locales/Rich.svelte';
  import { t } from '../../locales/text';
  import { closeAfter, place } from '../../state/navigation.svelte';
  import { player } from '../../state/player.svelte';
  import { restoreCopy } from '../copy';
  import Downloading from '../Downloading.svelte';
  import { note } from './homeScreen';

  const notPasted = t('Nothing was pasted. Tap “Bring my games” again, and then “Paste”.');
  const notCopied = t(
    'Your games have not been copied yet. Open the game in your browser, tap “Install” and then “Copy my games”, and come back here.',
  );

  let { onclose, onrestored }: { onclose: () => void; onrestored: () => void } = $props();
  let restoring = $state(false);

  async function bring() {
    const text = await navigator.clipboard
      .readText()
      .catch(() => Promise.reject(new Refusal(400, 'not-pasted', notPasted)));
    if (!text.startsWith('{')) throw new Refusal(400, 'not-copied', notCopied);
    restoring = true;
    notify(await restoreCopy(new Blob([text])).finally(() => (restoring = false)));
    onrestored();
    note('done');
  }

  function finish() {
    note('done');
    onclose();
  }

  function signIn() {
    onclose();
    place.sheet = 'account';
  }
</script>

<Sheet title={t('Have you played before?')} {onclose}>
  <div class="stack">
    <Form label={t('Bring my games')} action={() => closeAfter(bring(), onclose)}>
      <p>
        <Rich
          text={t(
            'Games that you played in your browser can come along. If <b>Paste</b> pops up, tap that too.',
          )}
        />
      </p>
      {#if restoring}<Downloading>
          <p class="soft" role="status">{t('Bringing your games…')}</p>
        </Downloading>{/if}
    </Form>
    {#if !staticSite && !player.me?.username}
      <button class="button" onclick={signIn}>{t('I have an account')}</button>
    {/if}
    <button class="button" onclick={finish}>{t('I have no games to bring')}</button>
  </div>
</Sheet>
