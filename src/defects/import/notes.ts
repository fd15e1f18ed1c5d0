// The release notes. They alone cover the components that have no clone, and defects that have no fix yet.
import { minorOf } from '../../dump/version.ts';
import type { Clone } from './clone.ts';
import { idsIn } from './merges.ts';

export interface Note {
  ids: string[];
  /** The release that fixes the defect; '' for a known issue. */
  fixedIn: string;
  heading: string;
  text: string;
}

const FIXES = /^(?:bug fix|fixed issue)/i;
const PAGE = /^ocp-product-docs-plaintext\/(\d\.\d+)\/release_notes\/ocp-(\d)-(\d+)-release-notes\.txt$/;

export function parseNotes(minor: string, page: string): Note[] {
  const notes: Note[] = [];
  let [patch, kind, heading] = ['0', '', ''];
  for (const block of page.replace(/^```[^]*?^```/gm, (code) => code.replace(/^[#*]/gm, ' ')).split(/^(?=[#*]+ )/m)) {
    const [, level, title = ''] = /^(#+) (.*)/.exec(block) ?? [];
    if (level) {
      // The pages of 4.20 write their own minor as 4.2, so only the patch is read.
      const announced = /^RH[A-Z]A-.*? [45]\.\d+\.(\d+)\b/.exec(title)?.[1];
      const isKind = announced !== undefined || patch !== '0' || level === '#' || FIXES.test(title);
      patch = announced ?? patch;
      if (isKind) kind = title;
      heading = isKind ? '' : title;
      continue;
    }
    // An id elsewhere in an item is only mentioned.
    const ids = idsIn([...block.matchAll(/\((?:OCPBUGS-\d+[,\s]*(?:and )?)+\)/g)].join());
    const isFixed = FIXES.test(kind);
    if (ids.length > 0 && (isFixed || /^known issue/i.test(kind)))
      notes.push({ ids, fixedIn: isFixed ? `${minor}.${patch}` : '', heading, text: block.slice(2).trim() });
  }
  return notes;
}

/** The newest minor first. A minor that was dropped from the repository is read from its history. */
export function readNotes(clone: Clone): Note[] {
  const pattern = 'ocp-product-docs-plaintext/*/release_notes/ocp-*';
  const log = clone.git(['log', '--no-renames', '--diff-filter=AM', '--name-only', '--format=%H', '--', pattern]);
  const pages = new Map<string, string>();
  let commit = '';
  for (const line of log.split('\n')) {
    const [, minor, ...own] = PAGE.exec(line) ?? [];
    if (/^[\da-f]{40}$/.test(line)) commit = line;
    else if (minor === own.join('.') && !pages.has(minor)) pages.set(minor, clone.file(commit, line));
  }
  return [...pages].sort(([a], [b]) => minorOf(b) - minorOf(a)).flatMap(([minor, page]) => parseNotes(minor, page));
}
