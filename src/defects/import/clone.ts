import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Row } from '../tables.ts';

export interface Commit {
  hash: string;
  parents: string[];
  /** When it was committed, as in the tables: 2025-07-27T14:03Z. */
  time: string;
  author: string;
  /** The author's date and the subject, which a cherry-pick keeps. */
  identity: string;
  subject: string;
  body: string;
}

const LICENCES: [name: string, text: RegExp][] = [
  ['Apache-2.0', /Apache License/],
  ['MIT', /Permission is hereby granted, free of charge/],
];

export function minuteOf(time: number): string {
  return `${new Date(time).toISOString().slice(0, 16)}Z`;
}

/** A local clone, bare or not, which is only ever read. */
export class Clone {
  readonly repository: string;
  readonly #folder: string;

  private constructor(repository: string, folder: string) {
    this.repository = repository;
    this.#folder = folder;
  }

  /** Under the name that `git clone` gives it. */
  static find(clones: string, repository: string): Clone | undefined {
    const folder = ['', '.git'].map((end) => join(clones, basename(repository) + end)).find(existsSync);
    return folder === undefined ? undefined : new Clone(repository, folder);
  }

  git(args: string[], input?: string): string {
    return execFileSync('git', ['-C', this.#folder, '-c', 'core.quotePath=false', ...args], {
      encoding: 'utf8',
      maxBuffer: 2 ** 29,
      stdio: 'pipe',
      input,
    });
  }

  /** The newest first. */
  commits(args: string[]): Commit[] {
    return this.git(['log', '-z', '--format=%H%n%P%n%ct%n%at%n%an%n%s%n%b', ...args])
      .split('\0')
      .filter(Boolean)
      .map((entry) => {
        const [hash = '', parents = '', committed, authored, author = '', subject = '', ...body] = entry.split('\n');
        const time = minuteOf(Number(committed) * 1000);
        const identity = `${authored} ${subject}`;
        return { hash, parents: parents.split(' '), time, author, identity, subject, body: body.join('\n').trim() };
      });
  }

  /** The tip of each branch named `<prefix><minor>`, by its minor. */
  branches(prefix: string): Map<string, string> {
    const patterns = ['remotes/origin', 'heads'].map((place) => `refs/${place}/${prefix}*`);
    const refs = this.git(['for-each-ref', '--format=%(refname) %(objectname)', ...patterns]);
    return new Map([...refs.matchAll(new RegExp(`/${prefix}([45]\\.\\d+) (\\w+)`, 'g'))].map(([, a, b]) => [a!, b!]));
  }

  /** '' where there is no such file. */
  file(revision: string, path: string): string {
    return this.git(['ls-tree', revision, '--', path]) ? this.git(['show', `${revision}:${path}`]) : '';
  }

  source(): Row<'sources'> {
    const [head] = this.commits(['-1', 'HEAD']);
    const text = this.file('HEAD', 'LICENSE');
    return {
      repository: this.repository,
      commit: head?.hash.slice(0, 12) ?? '',
      date: head?.time.slice(0, 10) ?? '',
      licence: LICENCES.find(([, pattern]) => pattern.test(text))?.[0] ?? 'none stated',
    };
  }
}
