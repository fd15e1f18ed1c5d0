// The sentences that every format uses for a finding.
import { upperFirst } from 'es-toolkit';
import type { Change, Check, Finding } from '../../../diagnose/finding.ts';
import { plural } from '../../../dump/plural.ts';
import { amount, duration, figure, moment, secondsBetween } from '../../../dump/quantities.ts';
import type { Report } from '../../report.ts';
import { list, paragraph, plain, quiet, strong, withCommands, type Block, type Line } from './document.ts';

export const sentence = (text: string): string => (/[.!?…]$|^$/.test(text.trim()) ? text.trim() : `${text.trim()}.`);

/** An error this close to the capture has not stopped. */
const STILL_GOING_SECONDS = 120;

const isCountedInTitle = ({ count, title }: Finding): boolean => title.startsWith(`${count} `);

/** Such as "09:21Z to 09:40Z". Empty for what has no time. */
export function periodOf(seen: Pick<Finding, 'firstSeen' | 'lastSeen'>, capturedAt: string | null): string {
  const ends = [seen.firstSeen, seen.lastSeen].flatMap((time) => (time ? moment(time, capturedAt) : []));
  return [...new Set(ends)].join(' to ');
}

/** Such as "547 times from 09:21Z until the capture". Empty when there is nothing to say. */
export function extentOf(finding: Finding, capturedAt: string | null): string {
  const { count, counted, firstSeen, lastSeen } = finding;
  const at = (time: string): string => moment(time, capturedAt);
  if (counted === 'objects') {
    const age = firstSeen && capturedAt ? secondsBetween(firstSeen, capturedAt) : 0;
    const since = firstSeen ? `since ${at(firstSeen)}${age > 0 ? ` (${duration(age)})` : ''}` : '';
    return [count > 1 && !isCountedInTitle(finding) ? amount(count, 'object') : '', since].filter(Boolean).join(', ');
  }
  const times = ['once', 'twice'][count - 1] ?? amount(count, 'time');
  if (!lastSeen) return count > 1 ? times : '';
  if (!firstSeen || at(firstSeen) === at(lastSeen)) return `${times} at ${at(lastSeen)}`;
  const silence = capturedAt ? secondsBetween(lastSeen, capturedAt) : undefined;
  if (silence === undefined || finding.role === 'past') return `${times} from ${at(firstSeen)} to ${at(lastSeen)}`;
  const end = silence <= STILL_GOING_SECONDS ? ' until the capture' : `, last ${duration(silence)} before the capture`;
  return `${times} from ${at(firstSeen)}${end}`;
}

export function confidenceOf({ confidence, checks }: Finding): string {
  const count = (outcome: Check['outcome']): number => checks.filter((check) => check.outcome === outcome).length;
  const word = confidence === 'possible' ? 'Possible, not confirmed' : upperFirst(confidence);
  if (checks.length === 0) return word;
  if (count('unchecked') === checks.length) return `${word}; ${amount(checks.length, 'check')} could not be made`;
  const open = count('unchecked') > 0 ? `, ${count('unchecked')} could not be made` : '';
  return `${word}; ${count('passed')} of ${amount(checks.length, 'check')} passed${open}`;
}

const OBJECTS_NAMED = 3;

/** Objects that are counted may be more than those named: some are nameless, and 0.1.0 listed only 20. */
export function totalSubjectsOf({ subjects, totalSubjects = subjects.length, counted, count }: Finding): number {
  return Math.max(totalSubjects, counted === 'objects' ? count : 0);
}

/** The first few objects that the title does not name. A kind or namespace that they share is said once. */
function subjectsOf(finding: Finding): string {
  const { subject, subjects, title } = finding;
  const all = [...new Set([subject ?? [], subjects].flat())];
  if (all.length <= 1) return title.includes(all[0] ?? '') ? '' : (all[0] ?? '');
  const shown = all.slice(0, all.length === OBJECTS_NAMED + 1 ? undefined : OBJECTS_NAMED);
  const names = shown.map((name, index) => {
    const [place = '', kind = ''] = /^(\S+ )(?:[^/]+\/)?/.exec(name) ?? [];
    return name.slice([place, kind].find((start) => shown[index - 1]?.startsWith(start))?.length ?? 0);
  });
  const rest = Math.max(totalSubjectsOf(finding), all.length) - shown.length;
  const last = rest > 0 ? `${figure(rest)} more` : names.pop();
  const listed = `${names.join(', ')} and ${last}`;
  const [kind = ''] = listed.split(' ', 1);
  if (!all.every((name) => name.startsWith(`${kind} `))) return listed;
  return `${plural(kind)}${listed.slice(kind.length)}`;
}

export function whereOf(finding: Finding, report: Report): string {
  const { subject, subjects, cluster } = finding;
  const named =
    cluster && report.clusters.length > 1 && ![subject, ...subjects].some((name) => name?.endsWith(cluster));
  return [subjectsOf(finding), named ? `cluster ${cluster}` : ''].filter(Boolean).join(' in ');
}

/** The objects behind a title such as "10 Pods have failed". */
export function objectsBehind(finding: Finding): Block[] {
  return paragraph(quiet(finding.counted === 'objects' && isCountedInTitle(finding) ? subjectsOf(finding) : ''));
}

export function titleOf(finding: Finding): string {
  return finding.isNew ? `(new) ${finding.title}` : finding.title;
}

/** The title to print above a quote, without an ending that the quote would repeat. */
export function titleAbove(quote: string, finding: Finding): string {
  const title = titleOf(finding);
  // Where nothing says who wrote the error, its title is only its words.
  const isOnlyQuote = finding.signature === null && quote.includes(title.replace(/…$/, ''));
  if (isOnlyQuote) return 'An error that no signature knows:';
  const colon = title.indexOf(': ');
  const repeats = finding.signature === null && colon > 0 && quote.includes(title.slice(colon + 2).replace(/…$/, ''));
  return repeats ? title.slice(0, colon + 1) : title;
}

/** The title to print in the tree of effects, without a beginning that one of its effects would repeat. */
export function titleAmongEffects({ id, title }: Finding, report: Report): string {
  const state = report.findings.find((other) => other.causedBy.includes(id) && title.startsWith(`${other.title}: `));
  return state ? title.slice(`${state.title}: `.length) : title;
}

export function remedyOf({ remedy }: Pick<Finding, 'remedy'>): Block[] {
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
