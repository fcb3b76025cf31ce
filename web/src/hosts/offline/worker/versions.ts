/** The versions of the app on this device, each in a cache of its own. Several sites may share an origin. */

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { Downloader } from '../../device/runtime/downloader';
import { builtManifest, PACKS, type Manifest, type Pack } from '../../device/runtime/manifest';
import { isPageOf, MARK } from './requests';

declare const __FILES__: { url: string; integrity: string }[]; // from the build
declare const self: ServiceWorkerGlobalScope & {
  SITE_STAMP?: string; // from `fifteentwo site`
};

/** Stored last, so only a whole version has one. Workers of other versions read it: add fields, but change none. */
export interface Version {
  cacheName: string;
  serial: number;
  manifest: Manifest;
}

export const FILES = __FILES__;
export const STAMP = self.SITE_STAMP;
export const ROOT = new URL(self.registration.scope);

const ANY_VERSION = `${MARK} ${ROOT.pathname} `;
const THIS_VERSION =
  ANY_VERSION + bytesToHex(sha256(utf8ToBytes(JSON.stringify([FILES, STAMP]))).slice(0, 8));
const RECORD = 'version.json';
const LOCALES = `${ROOT.href}locales/`;

/** In this cache, or else in any. */
export const find = (path: string, cacheName?: string): Promise<Response | undefined> =>
  caches.match(new URL(path, ROOT), { cacheName, ignoreVary: true });

/** The whole ones, newest first. */
export async function versions(): Promise<Version[]> {
  const names = (await caches.keys()).filter((name) => name.startsWith(ANY_VERSION));
  const records = await Promise.all(names.map(async (name) => (await find(RECORD, name))?.json()));
  return records.filter(Boolean).sort((a, b) => b.serial - a.serial);
}

/** Stores this worker's version as the newest, with every file checked against its hash. */
export async function keep(): Promise<void> {
  // A host may add to a page as it sends it, so the page is known by what it names.
  const page = await fetch(ROOT, { cache: 'reload', redirect: 'error' });
  if (!page.ok || !isPageOf(await page.clone().text(), FILES, STAMP)) {
    throw new Error('The host sent the page of another version.');
  }
  const requests = FILES.filter(({ url }) => url !== 'index.html' && !url.startsWith('locales/')).map(
    ({ url, integrity }) => new Request(url, { integrity, cache: 'no-cache' }),
  );
  const cache = await caches.open(THIS_VERSION);
  await cache.addAll(requests);
  await cache.put(ROOT, page);
  const [newest] = await versions();
  const earlier = newest ? await (await caches.open(newest.cacheName)).keys() : [];
  await keepCatalogues(
    cache,
    earlier.map(({ url }) => url).filter((url) => url.startsWith(LOCALES)),
  );
  const record: Version = {
    cacheName: THIS_VERSION,
    serial: (newest?.serial ?? 0) + 1,
    manifest: builtManifest(),
  };
  await cache.put(RECORD, new Response(JSON.stringify(record)));
}

/** A language is kept once a page has been read in it, and later versions then keep it too. */
export async function keepLanguage(language = 'en'): Promise<void> {
  const [{ cacheName }] = await versions();
  const files = [`${LOCALES}${language}.json`, `${LOCALES}${language}.mo`];
  if (language === 'en' || (await Promise.all(files.map((file) => find(file, cacheName)))).every(Boolean))
    return;
  await keepCatalogues(await caches.open(cacheName), files);
}

/** A language that the game no longer has must not stop an update. */
async function keepCatalogues(cache: Cache, files: string[]): Promise<void> {
  for (const file of files) {
    const answer = await fetch(file, { cache: 'no-cache' });
    if (answer.ok) await cache.put(file, answer);
    else if (answer.status !== 404) throw new Error(`The host did not send ${file}.`);
  }
}

/** Gets this version of each pack that an earlier version holds, so that whatever played offline still does. */
export async function keepPacks(): Promise<void> {
  const packs = new Downloader(builtManifest(), ROOT);
  for (const { manifest } of await versions()) {
    const earlier = new Downloader(manifest, ROOT);
    if (await earlier.holds(Object.keys(manifest.packs) as Pack[])) return packs.download();
    for (const pack of PACKS) {
      if (pack in manifest.packs && (await earlier.holds([pack]))) await packs.download([pack]);
    }
  }
}

export async function dropBefore(version: Version): Promise<void> {
  for (const { cacheName, serial } of await versions()) {
    if (serial < version.serial) await caches.delete(cacheName);
  }
}
