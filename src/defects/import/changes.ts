// What a merge did to the code that ships.
import type { Clone } from './clone.ts';
import type { Merge } from './merges.ts';

export interface Change {
  functions: string[];
  /** Texts that the code emitted, on or beside the lines that changed. */
  messages: string[];
  /** The comments that were added, which often quote the error that they guard against. */
  comments: string;
  /** The lines that were added or removed. */
  code: string;
}

const NOT_SHIPPED =
  /(?:^|\/)(?:tests?|e2e|testdata|test-data|testutils?|fixtures?|__tests__|[\w-]*integration-tests[\w-]*|docs?|hack|examples?|contrib|\.\w[^/]*)\/|_test\.go$|\.md$|(?:^|\/)(?:OWNERS\w*|Makefile|\.\w[^/]*)$/;
const READABLE = ['go', 'sh', 'yaml', 'service', 'template'].map((end) => `*.${end}`);
const GENERATED = ['*zz_*', '*bindata*', '*_test.go', '*crd*.yaml', '*swagger*', '*openapi*', '*mock*'];
const VENDORED = [':!vendor', ':!*/vendor/*'];
/** A larger change is a rewrite or a rebase, whose words fit any error. */
const MOST_FILES = 25;

const FUNCTION = /^func (?:\([^)]*\) )?(\w+)/;
const EMITS =
  /\b(?:Errorf?|errors\.New|Wrapf?|Warning\w*|Warnf?|Fatal\w*|ErrorS|Eventf?|Sprintf|panic|echo)\b|[mM]essage/;

/** The text of `git diff-tree` for each merge. */
function diffsOf(clone: Clone, merges: readonly Merge[], args: string[]): Map<string, string> {
  const input = merges.map(({ change }) => `${change.hash} ${change.parents[0]}\n`).join('');
  const parts = clone.git(['diff-tree', '--stdin', '-r', ...args], input).split(/^([\da-f]{40})\n/m);
  return new Map(parts.flatMap((part, index) => (index % 2 === 1 ? [[part, parts[index + 1] ?? ''] as const] : [])));
}

/** A new version of a dependency shows as go.mod. */
export function shippedFiles(clone: Clone, merges: readonly Merge[]): Map<Merge, string[]> {
  const diffs = diffsOf(clone, merges, ['--name-only', '--', ...VENDORED]);
  const filesIn = (diff = ''): string[] => diff.split('\n').filter((file) => file && !NOT_SHIPPED.test(file));
  return new Map(merges.map((merge) => [merge, filesIn(diffs.get(merge.change.hash))]));
}

export function parseChange(diff: string): Change {
  const functions = new Set<string>();
  const messages = new Set<string>();
  const comments: string[] = [];
  const code: string[] = [];
  for (const patch of diff.split(/^diff --git /m).slice(1)) {
    if (NOT_SHIPPED.test(/^a\/(\S+)/.exec(patch)?.[1] ?? '')) continue;
    for (const hunk of patch.split(/^@@ [^@]*@@ ?/m).slice(1)) {
      const [header = '', ...lines] = hunk.split('\n');
      let inside = FUNCTION.exec(header)?.[1];
      for (const line of lines) {
        const [mark, text] = [line[0], line.slice(1)];
        // Functions that the fix added are skipped: they cannot appear in the defect's stack traces.
        if (mark !== '+') inside = FUNCTION.exec(text)?.[1] ?? inside;
        const comment = /^\s*(?:\/\/|#) ?(.*)/.exec(text)?.[1];
        if (comment !== undefined) {
          if (mark === '+') comments.push(comment);
          continue;
        }
        if (mark === '+' || mark === '-') {
          code.push(text);
          if (inside && text.trim()) functions.add(inside);
        }
        if (mark !== '+' && EMITS.test(text))
          for (const [, literal] of text.matchAll(/"((?:[^"\\]|\\.)+)"/g)) messages.add(literal!);
        if (mark !== '+' && text === '}') inside = undefined;
      }
    }
  }
  return { functions: [...functions], messages: [...messages], comments: comments.join(' '), code: code.join('\n') };
}

export function readChanges(clone: Clone, files: ReadonlyMap<Merge, string[]>): Map<Merge, Change> {
  const merges = [...files].filter(([, own]) => own.length > 0 && own.length <= MOST_FILES).map(([merge]) => merge);
  const paths = [...READABLE, ...VENDORED, ...GENERATED.map((pattern) => `:!${pattern}`)];
  const diffs = diffsOf(clone, merges, ['-p', '-U3', '--no-renames', '--', ...paths]);
  return new Map(merges.map((merge) => [merge, parseChange(diffs.get(merge.change.hash) ?? '')]));
}
