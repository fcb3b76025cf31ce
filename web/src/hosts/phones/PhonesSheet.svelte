<!-- The code for a phone to scan, what to do if it does not work, and the way to shut phones out again. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { notify } from '../../kit/toast.svelte';
  import Rich from '../../locales/Rich.svelte';
  import { t } from '../../locales/text';
  import { closeAfter } from '../../state/navigation.svelte';
  import { server } from '../../state/server.svelte';
  import LetPhonesJoin from './LetPhonesJoin.svelte';
  import OtherTowns from './OtherTowns.svelte';
  import { PhoneSwitch } from './phones.svelte';

  interface Props {
    /** Where the code leads, if not to the first screen. */
    table?: string;
    /** Whether the tap that opened this sheet was "Let phones join". */
    opening?: boolean;
    onclose: () => void;
  }
  let { table, opening = false, onclose }: Props = $props();
  const phones = new PhoneSwitch();
  const link = $derived(server.address && server.address + (table ? `/t/${table}` : ''));
  // With the address in it, a browser that has drawn an earlier code does not show that again.
  const picture = $derived(`/api/qr.svg?${new URLSearchParams({ ...(table && { table }), at: link ?? '' })}`);

  onMount(() => void (opening && phones.turn('open')));

  async function stop() {
    await closeAfter(phones.turn('close'), () => server.phones?.open || onclose());
    if (!server.phones?.open) notify(t('Now only this computer can open the game.'));
  }
</script>

<Sheet title={table ? t('Scan to join') : t('Play on a phone')} {onclose}>
  <div class="stack">
    {#if link}
      <img src={picture} alt={t('A QR code for a phone to scan')} width="220" height="220" />
      <p><b>{t('Point the phone’s camera at this code, and tap the link that appears.')}</b></p>
      <p>
        <Rich text={t('Or open <address/>')}>
          {#snippet address()}<code>{link}</code>{/snippet}
        </Rich>
      </p>
      <p class="soft">
        {server.homeOnly
          ? t('The phone must be on the same Wi-Fi, and this computer must stay on.')
          : t('This computer must stay on while you play.')}
      </p>
      {#if phones.problem}<p role="alert">{phones.problem}</p>{/if}
    {:else if phones.busy && !server.phones?.open}
      <p role="status">{t('Letting phones join…')}</p>
    {:else}
      <LetPhonesJoin {phones} />
    {/if}
    {#if server.phones?.open}
      <button class="button" aria-busy={phones.busy} onclick={stop}>{t('Stop letting phones join')}</button>
    {/if}
    {#if server.homeOnly}
      <div>
        {#if link}
          <details>
            <summary>{t('The phone cannot open it?')}</summary>
            <ul class="stack">
              <li>{t('Check that the phone is on this Wi-Fi, and not on a separate one for guests.')}</li>
              <li>
                {t(
                  'If this computer asks whether to allow “Python”, which runs the game, say yes. If it did not ask, allow it in the firewall settings.',
                )}
              </li>
              <li>{t('If either device uses a VPN, turn that off.')}</li>
            </ul>
          </details>
        {/if}
        <OtherTowns />
      </div>
    {/if}
  </div>
</Sheet>

<style>
  .stack {
    text-align: left;
  }

  img {
    justify-self: center;
    max-width: 100%;
    border-radius: 0.5rem;
    background: #fff;
  }

  img ~ p {
    text-align: center;
  }

  ul {
    padding-left: 1.2rem;
  }
</style>
