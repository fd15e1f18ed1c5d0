import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { once } from 'es-toolkit';
import { compareText } from '../collections.ts';
import { decodeText } from '../dump/collect/encoding.ts';
import { packageRoot } from '../package-root.ts';
import { SignatureError, type Signature } from './signature.ts';

export interface CatalogueOptions {
  /** Folders of further signatures. One with a built-in signature's id replaces it. */
  signatures?: readonly string[];
  /** Ids to drop. */
  ignore?: readonly string[];
  /** False starts from an empty catalogue. */
  builtIn?: boolean;
}

export interface SignatureFile {
  file: string;
  text: string;
  /** Undefined when the file has faults, each of which is a line of `error`. */
  signature?: Signature;
  error?: string;
}

/** The build puts the validated catalogue beside the code, so that a run need not parse it. */
export const COMPILED_CATALOGUE = 'catalogue.json';

/** The folders of the built-in catalogue that hold tables rather than signatures. */
const TABLES = ['classes/**', 'kinds/**', 'defects/**'];

const HERE = dirname(fileURLToPath(import.meta.url));

const builtInSignatures = once(loadBuiltIn);

export function builtInFolder(): string {
  return join(packageRoot(), 'signatures');
}

/** The signatures of a run, sorted by id. Built-in ones may come without their examples. */
export async function loadCatalogue({ signatures = [], ignore = [], builtIn = true }: CatalogueOptions = {}): Promise<
  Signature[]
> {
  const byId = new Map<string, Signature>();
  for (const signature of builtIn ? await builtInSignatures() : []) byId.set(signature.id, signature);
  for (const folder of signatures) for (const signature of await loadFolder(folder)) byId.set(signature.id, signature);
  for (const id of new Set(ignore)) {
    if (!byId.delete(id))
      throw new SignatureError(`there is no signature ${id} to ignore; \`analyze signatures list\` shows the ids`);
  }
  return [...byId.values()].sort((a, b) => compareText(a.id, b.id));
}

async function loadBuiltIn(): Promise<Signature[]> {
  const compiled = join(HERE, COMPILED_CATALOGUE);
  if (!existsSync(compiled)) return loadFolder(builtInFolder());
  const root = packageRoot();
  const signatures = JSON.parse(readFileSync(compiled, 'utf8')) as Signature[];
  for (const signature of signatures) signature.file = `${root}/${signature.file}`;
  return signatures;
}

export async function loadFolder(folder: string): Promise<Signature[]> {
  const files = await readSignatureFiles(folder);
  const errors = files.flatMap(({ error }) => error ?? []);
  if (errors.length > 0) throw new SignatureError(errors.join('\n'));
  return files.flatMap(({ signature }) => signature ?? []);
}

/** Reads a folder of signatures, or a single file, without stopping at a bad one. */
export async function readSignatureFiles(folder: string): Promise<SignatureFile[]> {
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (!stats) throw new SignatureError(`${folder}: no such folder of signatures`);
  const [{ default: glob }, { parseSignature }] = await Promise.all([import('fast-glob'), import('./validate.ts')]);
  const ignore = resolve(folder) === builtInFolder() ? TABLES : [];
  const names = stats.isDirectory()
    ? await glob('**/*.{yaml,yml}', {
        cwd: folder,
        ignore,
        followSymbolicLinks: false,
        onlyFiles: false,
        caseSensitiveMatch: false,
      })
    : [''];
  const fileOfId = new Map<string, string>();
  return names.sort(compareText).map((name) => {
    const file = join(folder, name);
    let text = '';
    try {
      text = decodeText(readFileSync(file));
      const signature = { ...parseSignature(file, text), file, area: basename(dirname(resolve(file))) };
      const twin = fileOfId.get(signature.id);
      if (twin) throw new SignatureError(`${file}:1: ${twin} has the same id`);
      fileOfId.set(signature.id, file);
      return { file, text, signature };
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      return { file, text, error: error instanceof SignatureError ? error.message : `${file}: ${error.message}` };
    }
  });
}
