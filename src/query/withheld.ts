import { locate } from '../dump/layout.ts';
import { parseCommand } from '../dump/paste/command.ts';
import { isSecretKind } from '../mask/secret-kinds.ts';
import { SecretLines } from '../mask/secret-lines.ts';

/** Files that are a credential and nothing else, so that no word in them gives it away. */
const CREDENTIAL_FILE =
  /(?:^|\/)(?:kubeadmin-password|(?:ht)?passw(?:or)?d|g?shadow|token|credentials|kubeconfig|pull-?secret(?:\.\w+)?|auth\.json|\.docker\w+|id_(?:rsa|ecdsa|ed25519)|[^/]+\.(?:key|keyring|ign|htpasswd|kubeconfig)|secrets\/(?:[^/]+\/){0,2}[^/]+(?<!\.log|\.txt|gz|\.zip|\.tar))$/;

export function holdsKeyMaterial(path: string): boolean {
  const { content } = locate(path);
  if (content.is === 'objects') return isSecretKind(content.kind ?? '');
  if (content.is === 'log') return false;
  if (content.is === 'skipped' && content.holds === 'key material') return true;
  // An archive that the analysis skips as a whole has a layout of its own.
  const inner = path.lastIndexOf('!/');
  return inner < 0 ? CREDENTIAL_FILE.test(path) : holdsKeyMaterial(path.slice(inner + 2));
}

/** The lines that are never printed: those of key material, and in pasted text the output of a command that prints any. */
export class WithheldLines {
  readonly #secrets = new SecretLines();
  readonly #outputs: { first: number; last: number }[] = [];
  readonly #isPasted: boolean;

  constructor(isPasted: boolean) {
    this.#isPasted = isPasted;
  }

  add(line: number, text: string): void {
    this.#secrets.add(line, text);
    const command = this.#isPasted ? parseCommand(text.replace(/^[\s>]+/, '')) : undefined;
    if (!command) return;
    const open = this.#outputs.at(-1);
    if (open?.last === Infinity) open.last = line - 1;
    if (command.printsSecrets) this.#outputs.push({ first: line + 1, last: Infinity });
  }

  isUndecided(line: number): boolean {
    return this.#secrets.isUndecided(line);
  }

  end(lastLine: number): void {
    this.#secrets.end(lastLine);
  }

  /** What the line is part of, such as "Secret". */
  at(line: number): string | undefined {
    const isOutput = this.#outputs.some(({ first, last }) => first <= line && line <= last);
    return this.#secrets.kindAt(line) ?? (isOutput ? 'credential' : undefined);
  }
}
