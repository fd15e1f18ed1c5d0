// The update that the upgrade checks ask about.
import { InputError } from '../archive/entry.ts';
import type { Cluster } from '../dump/model.ts';
import { minorOf, parseVersion } from '../dump/version.ts';

export interface Target {
  /** As given, or the next minor: "4.19" or "4.19.7". */
  name: string;
  minor: number;
  /** Given with `--to`, rather than assumed to be the next minor. */
  isAsked: boolean;
  /** It names one release. */
  isExact: boolean;
  /** How many minors it is ahead of the cluster; NaN when the cluster's version is unknown. */
  steps: number;
}

const FIRST_OF_5 = minorOf('5.0');

export function minorName(minor: number): string {
  return minor >= FIRST_OF_5 ? `5.${minor - FIRST_OF_5}` : `4.${minor}`;
}

/** The version without a leading "v". */
export function parseTarget(text: string): string {
  if (parseVersion(text) && /^[\w.-]+$/.test(text)) return text.replace(/^v/, '');
  throw new InputError(`--to takes an OpenShift version such as 4.19 or 4.19.7, not "${text}"`);
}

export function targetOf({ version }: Cluster, to?: string): Target | undefined {
  const current = minorOf(version);
  if (to === undefined && Number.isNaN(current)) return undefined;
  const name = to ?? minorName(current + 1);
  return {
    name,
    minor: minorOf(name),
    isAsked: to !== undefined,
    isExact: /^\d+\.\d+\.\d/.test(name),
    steps: minorOf(name) - current,
  };
}

/** Most obstacles block only an update to a new minor, so the checks are milder for a patch update. */
export function isPatchUpdate(target: Target | undefined): boolean {
  return target !== undefined && target.steps <= 0;
}
