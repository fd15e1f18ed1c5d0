import { once } from 'es-toolkit';
import { groupBy } from '../collections.ts';
import { minorOf, patchOf } from '../dump/version.ts';
import { readTable, type Row } from './tables.ts';

export type Release = Row<'releases'>;

/** Versions before `earliest` lack a merge, and those from `release` on hold it. Either is '' where none is known. */
export interface Shipment {
  earliest: string;
  release: string;
}

/** The releases that reached customers. */
export class Releases {
  readonly oldest: string;
  readonly #ofMinor: Map<number, Release[]>;
  readonly #byVersion: Map<string, Release>;

  /** The oldest first. */
  constructor(rows: readonly Release[]) {
    this.oldest = rows[0]?.version ?? '';
    this.#ofMinor = groupBy(rows, ({ version }) => minorOf(version));
    this.#byVersion = new Map(rows.map((row) => [row.version, row]));
  }

  get(version: string): Release | undefined {
    return this.#byVersion.get(version);
  }

  of(minor: string): readonly Release[] {
    return this.#ofMinor.get(minorOf(minor)) ?? [];
  }

  /** The first release from a version on, since some versions were built and never shipped. */
  from(version: string): Release | undefined {
    return this.of(version).find((release) => patchOf(release.version) >= patchOf(version));
  }

  /** Where a merge to a minor's branch shipped. Its time lies between two ISO times, such as the ends of a day. */
  shipmentOf(minor: string, notBefore: string, notAfter = notBefore): Shipment {
    const releases = this.of(minor);
    const last = releases.at(-1);
    const next = last ? `${minor}.${patchOf(last.version) + 1}` : '';
    return {
      earliest: releases.find(({ lacksAfter }) => notBefore <= lacksAfter)?.version ?? next,
      release: releases.find(({ holdsBefore }) => notAfter < holdsBefore)?.version ?? '',
    };
  }
}

export const knownReleases = once(() => new Releases(readTable('releases')));
export const supportDates = once(() => readTable('support'));
