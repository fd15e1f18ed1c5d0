import { excerpt, maskContext } from '../../dump/excerpt.ts';
import { distinctBy } from '../../dump/grouping.ts';
import { at } from '../../dump/json.ts';
import { maskCredentials } from '../../dump/mask.ts';
import type { Citation, DumpRecord } from '../../dump/model.ts';
import { nameOf } from '../../dump/place.ts';
import type { Quote } from '../../match/quote.ts';
import type { Evidence } from '../finding.ts';
import { tellingLine } from '../statements.ts';
import { errorOf, lastLinks } from '../wording/chain.ts';

const QUOTE_LENGTH = 800;
const GIST_LENGTH = 320;

/** The evidence for the first `most` quotes that differ. */
export function evidenceOf(quotes: Iterable<Quote>, most: number): Evidence[] {
  let evidence: Evidence[] = [];
  for (const quote of quotes) {
    if (evidence.length >= most) break;
    evidence = distinctBy(
      [...evidence, 'record' in quote ? ofRecord(quote.record, quote.focus) : ofField(quote)],
      ({ path, line, text }) => `${path}:${line}:${text}`,
    );
  }
  return evidence.filter(({ text }) => text !== '');
}

export function ofRecord(record: DumpRecord, focus?: string): Evidence {
  const { text, message, source, count } = record;
  const said =
    focus && !tellingLine(record).includes(focus)
      ? lineWith(message.includes(focus) ? message : text, focus)
      : tellingLine(record);
  // A long message is quoted from its telling line on, so that the quote starts where the citation points.
  const quoted = source === 'log' ? text : text.slice(Math.max(0, text.indexOf(said)));
  const error = errorOf(maskCredentials(said));
  const gist = source === 'log' && /^"|="/.test(said) && error.includes(focus ?? '') ? error : said;
  return cited(record.cite(said), quoted, gist, focus || lastLinks(error, GIST_LENGTH), describeSource(record), count);
}

function lineWith(text: string, part: string): string {
  const start = text.indexOf(part);
  if (start < 0) return text;
  const end = text.indexOf('\n', start + part.length);
  return text.slice(text.lastIndexOf('\n', start) + 1, end < 0 ? undefined : end);
}

function ofField({ object, field, focus }: Exclude<Quote, { record: DumpRecord }>): Evidence {
  const value = at(object.value, ...field) ?? '';
  const key = field.at(-1);
  const whole = typeof value === 'object' ? JSON.stringify(value) : String(value);
  const isLong = whole.includes('\n');
  const shown =
    isLong && focus ? lineWith(whole, focus) : typeof key === 'string' && !isLong ? `${key}: ${whole}` : whole;
  return cited(object.cite(field, isLong ? shown : undefined), shown, shown, focus, nameOf(object), 1);
}

function cited(
  { path, line, text: row, context }: Citation,
  text: string,
  gist: string,
  focus: string | undefined,
  source: string,
  count: number,
): Evidence {
  return {
    path,
    line,
    text: excerpt(row ?? text, QUOTE_LENGTH, focus),
    gist: excerpt(row?.replace(/\s+/g, ' ') ?? gist, GIST_LENGTH, focus),
    source,
    count,
    context: maskContext(context),
  };
}

function describeSource({ source, about, writer, reason, type, status, log }: DumpRecord): string {
  const subject = about?.name ? nameOf(about) : about?.kind;
  if (source === 'event') return `Event ${reason}${subject ? ` on ${subject}` : ''}`.replace('  ', ' ');
  if (source === 'condition') {
    const state =
      writer.container === undefined
        ? `${type}${status ? `=${status}` : ''}`
        : `${writer.container ? `container ${writer.container} ` : ''}${type}${status ? ` with code ${status}` : ''}`;
    return [subject, state].filter(Boolean).join(', ');
  }
  const { namespace, pod, container, node, unit } = writer;
  if (pod)
    return `${log?.previous ? 'Previous log' : 'Log'} of ${namespace ? `${namespace}/` : ''}${pod}${container ? `, container ${container}` : ''}`;
  const program = unit ?? container;
  return program || node ? `Log of ${[program, node].filter(Boolean).join(' on ')}` : 'Text';
}
