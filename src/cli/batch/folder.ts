// Keeps a report folder right across batches: no report is left under the name of another or a changed upload.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { extensionOf, FORMATS } from '../../report/render/index.ts';

/** The extension of the file that records why an upload could not be read. */
export const FAILED = '.failed';
// Hidden, so that neither `summary` nor a shell's glob takes them for reports.
const ORIGINS = '.uploads';
const REPLACED = '.replaced';

/** Identifies the upload behind a report's name: where it is, and its state when the reports were made. */
interface Origin {
  place: string;
  state: string;
}

export class ReportFolder {
  readonly #path: string;

  constructor(path: string) {
    this.#path = path;
  }

  /** Whether an earlier batch saved the reports of another upload under this name. */
  isTaken(name: string, upload: string): boolean {
    const earlier = this.#earlierOrigin(name);
    return earlier !== undefined && earlier.place !== this.#originOf(upload).place && this.#filesOf(name).length > 0;
  }

  /** Reserves a name for an upload. Reports of a different file are moved aside; returns the folder they went to. */
  claim(name: string, upload: string): string | undefined {
    const origin = this.#originOf(upload);
    rmSync(join(this.#path, name + FAILED), { force: true });
    const movedTo = this.#earlierOrigin(name)?.state === origin.state ? undefined : this.#moveAside(name);
    mkdirSync(join(this.#path, ORIGINS), { recursive: true });
    writeFileSync(join(this.#path, ORIGINS, name), `${origin.place} ${origin.state}`);
    return movedTo;
  }

  /** Puts the reason in place of the reports. Returns the folder that those were moved to, if any. */
  markFailed(name: string, reason: string): string | undefined {
    const movedTo = this.#moveAside(name);
    writeFileSync(join(this.#path, name + FAILED), `${reason}\n`);
    return movedTo;
  }

  #filesOf(name: string): string[] {
    const files = [...FORMATS.map(extensionOf), FAILED].map((extension) => name + extension);
    return files.filter((file) => existsSync(join(this.#path, file)));
  }

  #moveAside(name: string): string | undefined {
    const files = this.#filesOf(name);
    if (files.length === 0) return undefined;
    mkdirSync(join(this.#path, REPLACED), { recursive: true });
    const aside = mkdtempSync(join(this.#path, REPLACED, `${name}-`));
    for (const file of files) renameSync(join(this.#path, file), join(aside, file));
    return aside;
  }

  // The path is hashed, since the folder of an anonymized batch may be handed on.
  #originOf(upload: string): Origin {
    const stats = existsSync(upload) ? statSync(upload) : undefined;
    const place = createHash('sha256').update(relative(this.#path, upload)).digest('hex');
    return { place, state: `${stats?.size}:${stats?.mtimeMs}` };
  }

  #earlierOrigin(name: string): Origin | undefined {
    const file = join(this.#path, ORIGINS, name);
    if (!existsSync(file)) return undefined;
    const [place = '', state = ''] = readFileSync(file, 'utf8').split(' ');
    return { place, state };
  }
}
