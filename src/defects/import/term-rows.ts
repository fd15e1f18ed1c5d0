// What a family is searched by. Words are stemmed and sorted and phrases are hashed, so no sentence can be read back.
import { basename } from 'node:path';
import { uniqBy } from 'es-toolkit';
import { compareText } from '../../collections.ts';
import { componentsSeenIn } from '../components.ts';
import { namesOf, shinglesOf, wordsOf } from '../index-terms.ts';
import type { Row } from '../tables.ts';
import type { Change } from './changes.ts';
import { plainTitle } from './lineage.ts';
import type { Merge } from './merges.ts';
import type { Note } from './notes.ts';

export interface Described {
  id: string;
  merges: Merge[];
  notes: Note[];
  files: string[];
  changes: Change[];
}

const MOST = { commits: 8, subject: 24, words: 60, code: 12, files: 8, functions: 12, quoted: 90, emitted: 50 };
const TRAILER = /^(?:[\w-]+-by|Change-Id|Made-with|Commit-Message-\S+):.*$|^\(cherry picked from.*$|\S+@\S+\.\w+/gim;
const TICKET = /\[[^\]]*\]|\b[A-Z][A-Z\d]+-\d+\b|\bNO-JIRA\b/g;
const TELLS_OF_TROUBLE =
  /["`]|err|fail|fatal|panic|unable|can ?not|can't|could ?n[o']t|denied|refused|forbidden|invalid|not found|no such|time[d ]*out|degraded|missing|crash|must /i;
const AFTER_THE_FIX = /\b(?:With this (?:release|update|fix)|As a workaround)[^]*/;

function textsOf({ merges, notes, changes }: Described): { subject: string; prose: string; code: string } {
  const commits = uniqBy(
    merges.flatMap((merge) => (merge.commits.length <= MOST.commits ? merge.commits : [])),
    ({ subject }) => subject,
  );
  const titles = uniqBy(merges, ({ title }) => plainTitle(title)).map(({ title }) => title);
  const prose = [
    ...notes.map(({ text }) => text.replace(AFTER_THE_FIX, '')),
    ...commits.flatMap(({ subject, body }) => [subject, body.replace(TRAILER, '')]),
    ...changes.map(({ comments }) => comments),
  ];
  return {
    subject: titles.join('\n\n').replace(TICKET, ' '),
    prose: prose.join('\n\n').replace(/\bOCPBUGS-\d+/g, ' '),
    code: changes.map(({ code }) => code).join('\n'),
  };
}

function keysOf(phrases: string[], most: number): string {
  const keys = new Set(phrases.flatMap((phrase) => shinglesOf(phrase).map(({ key }) => key)));
  return [...keys].slice(0, most).sort(compareText).join('');
}

export function termRows(families: readonly Described[]): Row<'terms'>[] {
  const texts = families.map((family) => {
    const { subject, prose, code } = textsOf(family);
    return { family, subject, prose, own: wordsOf(subject), said: wordsOf(prose), named: namesOf(code) };
  });
  const holders = new Map<string, number>();
  for (const { own, said, named } of texts)
    for (const word of new Set([...own, ...said, ...named])) holders.set(word, (holders.get(word) ?? 0) + 1);
  const rarest = (words: string[], most: number): string[] =>
    words.toSorted((a, b) => holders.get(a)! - holders.get(b)!).slice(0, most);
  const cell = (words: string[]): string => [...new Set(words)].sort(compareText).join(' ');

  return texts.map(({ family: { id, notes, files, changes }, subject, prose, own, said, named }) => {
    const others = (words: string[]): string[] => words.filter((word) => !own.includes(word));
    const sentences = `${subject}\n\n${prose}`.split(/\n\s*\n|(?<=[a-z]\.)\s+(?=[A-Z])/);
    const quoting = sentences.filter((sentence) => TELLS_OF_TROUBLE.test(sentence));
    const messages = changes.flatMap((change) => change.messages);
    const functions = [...new Set(changes.flatMap((change) => change.functions))];
    const names = [...new Set(files.filter((file) => /^[!-~]+\.go$/.test(file)).map((file) => basename(file)))];
    return {
      id,
      subject: cell(rarest(own, MOST.subject)),
      words: cell([...others(said).slice(0, MOST.words), ...rarest(others(named), MOST.code)]),
      files: names.length <= MOST.files ? cell(names) : '',
      functions: functions.length <= MOST.functions ? cell(functions) : '',
      quoted: keysOf(quoting, MOST.quoted),
      emitted: keysOf(messages, MOST.emitted),
      mentions: [...componentsSeenIn([subject, ...notes.map(({ text }) => text)].join('\n'))].join(),
    };
  });
}
