import { club } from '../state/club.svelte';
import { notify } from './toast.svelte';

/** By the phone's share sheet, or else the clipboard. With no address that others can open, the text goes alone. */
export async function share(text: string, url = club.address): Promise<void> {
  try {
    return await navigator.share({ text, url: url ?? undefined });
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return;
  }
  await copy(url ? `${text} ${url}` : text);
}

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyBySelecting(text)) return void prompt('Copy this:', text);
  }
  notify('Copied. Paste it into a message.');
}

/** Over plain HTTP, as on a home network, a page has no share sheet and no clipboard. */
function copyBySelecting(text: string): boolean {
  const focused = document.activeElement;
  const box = Object.assign(document.createElement('textarea'), {
    value: text,
    readOnly: true,
    className: 'unseen',
  });
  (focused?.closest('dialog') ?? document.querySelector('dialog[open]') ?? document.body).append(box);
  box.select();
  box.setSelectionRange(0, text.length);
  const copied = document.execCommand('copy');
  box.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
