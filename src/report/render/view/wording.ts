// The sentences that every format uses for a finding.
import type { Change, Check, Finding } from '../../../diagnose/finding.ts';
import { amount, duration, figure, moment, secondsBetween } from '../../quantities.ts';
import type { Report } from '../../report.ts';
import { list, paragraph, plain, strong, withCommands, type Block, type Line } from './document.ts';

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const sentence = (text: string): string => (/[.!?…]$|^$/.test(text.trim()) ? text.trim() : `${text.trim()}.`);

/** An error this close to the capture has not stopped. */
const STILL_GOING_SECONDS = 120;

/** Such as "547 times from 09:21Z until the capture". Empty when there is nothing to say. */
export function extentOf(finding: Finding, capturedAt: string | null): string {
  const { count, counted, firstSeen, lastSeen } = finding;
  const at = (time: string): string => moment(time, capturedAt);
  if (counted === 'objects') {
    const age = firstSeen && capturedAt ? secondsBetween(firstSeen, capturedAt) : 0;
    const since = firstSeen ? `since ${at(firstSeen)}${age > 0 ? ` (${duration(age)})` : ''}` : '';
    return [count > 1 ? amount(count, 'object') : '', since].filter(Boolean).join(', ');
  }
  const times = count === 1 ? 'once' : amount(count, 'time');
  if (!lastSeen) return count > 1 ? times : '';
  if (!firstSeen || at(firstSeen) === at(lastSeen)) return `${times} at ${at(lastSeen)}`;
  const silence = capturedAt ? secondsBetween(lastSeen, capturedAt) : undefined;
  if (silence === undefined || finding.role === 'past') return `${times} from ${at(firstSeen)} to ${at(lastSeen)}`;
  const end = silence <= STILL_GOING_SECONDS ? ' until the capture' : `, last ${duration(silence)} before the capture`;
  return `${times} from ${at(firstSeen)}${end}`;
}

export function confidenceOf({ confidence, checks }: Finding): string {
  const count = (outcome: Check['outcome']): number => checks.filter((check) => check.outcome === outcome).length;
  const word = confidence === 'possible' ? 'Possible, not confirmed' : capitalized(confidence);
  if (checks.length === 0) return word;
  if (count('unchecked') === checks.length) return `${word}: ${amount(checks.length, 'check')} could not be made`;
  const open = count('unchecked') > 0 ? `, ${count('unchecked')} could not be made` : '';
  return `${word}: ${count('passed')} of ${amount(checks.length, 'check')} passed${open}`;
}

/** A finding lists only its first objects, so a list this long may not be all of them. */
const MANY_SUBJECTS = 10;

function subjectsOf({ subject, subjects, count, counted, title }: Finding): string {
  if (!subject) return '';
  const others = subjects.filter((other) => other !== subject);
  if (others.length === 0) return title.includes(subject) ? '' : subject;
  if (counted === 'objects' && count > 1) return `the first is ${subject}`;
  if (others.length === 1) return `${subject} and ${others[0]}`;
  return `${subject} and ${others.length >= MANY_SUBJECTS ? 'at least ' : ''}${others.length} more objects`;
}

export function whereOf(finding: Finding, report: Report): string {
  const { subject, subjects, cluster } = finding;
  const named =
    cluster && report.clusters.length > 1 && ![subject, ...subjects].some((name) => name?.endsWith(cluster));
  return [subjectsOf(finding), named ? `cluster ${cluster}` : ''].filter(Boolean).join(' in ');
}

export function titleOf(finding: Finding): string {
  return finding.isNew ? `(new) ${finding.title}` : finding.title;
}

/** The title above a quote. One that ends in the same words leaves them to the quote. */
export function titleAbove(quote: string, finding: Finding): string {
  const title = titleOf(finding);
  const colon = title.indexOf(': ');
  const repeats = finding.signature === null && colon > 0 && quote.includes(title.slice(colon + 2).replace(/…$/, ''));
  return repeats ? title.slice(0, colon + 1) : title;
}

/** The title beside those of its effects. One that starts with the state that it causes leaves that to the effect. */
export function titleAmongEffects({ id, title }: Finding, report: Report): string {
  const state = report.findings.find((other) => other.causedBy.includes(id) && title.startsWith(`${other.title}: `));
  return state ? title.slice(`${state.title}: `.length) : title;
}

export function remedyOf({ remedy }: Finding): Block[] {
  const steps = remedy
    .split('\n')
    .map((step) => step.replace(/^\s*(?:\d+[.)]|-) /, '').trim())
    .filter(Boolean)
    .map(withCommands);
  return steps.length > 1
    ? list(
        'number',
        steps.map((line) => ({ line })),
      )
    : paragraph(...(steps[0] ?? []));
}

const OUTCOMES: Record<Check['kind'], Record<Check['outcome'], string>> = {
  confirm: { passed: 'Holds', failed: 'Does not hold', unchecked: 'Could not check' },
  'look-alike': { passed: 'Ruled out', failed: 'Not ruled out', unchecked: 'Could not rule out' },
};

export function checkOf({ kind, outcome, text }: Check): Line {
  return [strong(`${OUTCOMES[kind][outcome]}:`), plain(' '), ...withCommands(text)];
}

export function changeOf({ time, text }: Change, capturedAt: string | null, onset: string | null = null): Line {
  const lead = onset ? secondsBetween(time, onset) : 0;
  return [plain(`${moment(time, capturedAt)} ${text}${lead > 0 ? ` (${duration(lead)} before)` : ''}`)];
}

export const times = (count: number): string => `${figure(count)}×`;
