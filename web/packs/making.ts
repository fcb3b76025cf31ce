/** Makes a part of a pack. Each is kept under a hash of all that goes into it, and made again only if that changes. */
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { join, posix } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { loadPyodide, version } from 'pyodide';
import { PROJECT, PYODIDE, PYODIDE_INFO, WHEELS, type Files, type Part } from './contents.ts';

const CACHE = join(PROJECT, '.packs_cache');
const PACKING = fs.readFileSync(join(import.meta.dirname, 'packing.py'), 'utf8');
/** The same files give the same bytes, and bytecode leaves out its columns, which only a traceback uses. */
const env = { PYTHONHASHSEED: '0', PYTHONNODEBUGRANGES: '1' };

export function sha256(...pieces: (string | Uint8Array)[]): string {
  return pieces.reduce((hash, piece) => hash.update(piece), createHash('sha256')).digest('hex');
}

/** The part, gzipped. */
export async function made(part: Part): Promise<Buffer> {
  const inputs = Object.entries(part.files ?? {}).flatMap(([name, data]) => [name, sha256(data)]);
  const pins = part.wheels ? [part.wheels.source, fs.readFileSync(WHEELS)] : [];
  const method = [version, JSON.stringify(env), PACKING, part.recipe ?? ''];
  const kept = join(CACHE, part.name, sha256(...method, ...inputs, ...pins));
  if (!fs.existsSync(kept)) {
    const files = part.wheels ? await wheels(part.wheels) : part.files!;
    const data = part.recipe ? await packed(part, files) : Object.values(files)[0];
    // In one chunk, it needs nothing more of this thread, which goes on to compile the next part.
    keep(kept, await promisify(gzip)(data, { chunkSize: data.length + 64 }));
  }
  return fs.readFileSync(kept);
}

/** In place of the part's older versions, and whole or not at all. */
function keep(file: string, data: Buffer): void {
  const folder = join(file, '..');
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(`${file}.partial`, data);
  fs.renameSync(`${file}.partial`, file);
}

let started: ReturnType<typeof loadPyodide> | undefined;

async function packed(part: Part, files: Files): Promise<Uint8Array> {
  const pyodide = await (started ??= loadPyodide({ indexURL: PYODIDE, env }));
  const folder = `/parts/${part.name}-${performance.now()}`;
  for (const [name, data] of Object.entries(files)) {
    pyodide.FS.mkdirTree(posix.dirname(`${folder}/${name}`));
    pyodide.FS.writeFile(`${folder}/${name}`, data);
  }
  return pyodide.runPython(`${PACKING}\n${part.recipe}(Path("${folder}"))`).toJs();
}

let downloaded: Promise<string> | undefined;

async function wheels(wanted: RegExp): Promise<Files> {
  const folder = await (downloaded ??= download());
  const names = fs.readdirSync(folder).filter((name) => wanted.test(name));
  return Object.fromEntries(names.map((name) => [name, fs.readFileSync(join(folder, name))]));
}

/** With pip, so from wherever this computer gets its packages. It checks each against its pinned hash. */
async function download(): Promise<string> {
  const { python, abi_version } = PYODIDE_INFO;
  const folder = join(CACHE, 'wheels', sha256(fs.readFileSync(WHEELS)));
  await promisify(execFile)(
    process.env.FIFTEENTWO_PYTHON ?? 'python',
    [
      ...['-m', 'pip', 'download', '--quiet', '--no-deps', '--only-binary', ':all:', '--require-hashes'],
      ...['--python-version', python, '--platform', `pyemscripten_${abi_version}_wasm32`],
      ...['--requirement', WHEELS, '--dest', folder],
    ],
    { env: { ...process.env, PIP_CONSTRAINT: '' } }, // those are for this computer's Python
  );
  return folder;
}
