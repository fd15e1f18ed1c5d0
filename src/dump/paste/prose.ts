import { startsRecord } from './records.ts';

const TROUBLE =
  /error|fail|fatal|panic|unable|cannot|can't|could ?n[o']t|denied|refused|forbidden|unauthorized|invalid|time[d ]{0,2}out|exceeded|not (?:found|ready|allowed|permitted)|no such|no space|unavailable|unhealthy|unreachable|degraded|expired|missing|killed|insufficient|unexpected|x509|does not exist|rejected|emergency|evict|corrupt|crash|conflict|mismatch|unsupported|too (?:many|large|long|old)|out of|not (?:supported|available|exist|valid)/i;
const MACHINE_SHAPE = /\S: +\S|\w=\S|^(?:error|fatal|failed|unable|cannot|could not|warning)\b/i;
const TICKET_HEADING =
  /^(?:#{1,6} |h[1-6]\. |\*\*[^*]+\*\*:?$|(?:description(?: of problem)?|version-release number.{0,50}|how reproducible|steps to reproduce|(?:actual|expected) (?:results?|behaviou?r)|additional info(?:rmation)?|what happened|environment)[:?]?$)/i;
const PERSONAL =
  /(?:^|\s)(?:I(?:'m|'ve)?|[Ww]e(?:'re|'ve)?|[Oo]ur|[Mm]y|[Cc]ustomer|[Tt]hanks|Hi|Hello|[Aa]ny(?:one| ideas?)|[Hh]ere(?:'s| is| are))(?=[\s,.!?]|$)/;
const NARRATIVE =
  /\b(?:but|since|seems?|looks like|yesterday|today|always|sometimes|tried|noticed|following|below|above|shows?|should|issue|after (?:the|an?|upgrading))\b/i;
const SMALL_WORDS = /\b(?:the|an?|is|are|was|were|has|have|and|to|of|in|on|with|when|this|that|it|as|from|because)\b/gi;

/** Whether the text has a word that programs and people use for a failure. */
export function mentionsTrouble(text: string): boolean {
  return TROUBLE.test(text);
}

/** Whether a person wrote the line. In a log, only the clear signs count. */
export function isProse(row: string, inLog: boolean): boolean {
  const text = row.trim();
  if (startsRecord(text) || /^[[{]/.test(text) || row.startsWith('\t')) return false;
  const troubled = mentionsTrouble(text);
  if (troubled && MACHINE_SHAPE.test(text)) return false;
  if (TICKET_HEADING.test(text) || PERSONAL.test(text)) return true;
  if (/^\d{1,2}[.)] ?[A-Z]/.test(text)) return true;
  if (MACHINE_SHAPE.test(text) || !/^[A-Z]/.test(text)) return false;
  if ((text.match(SMALL_WORDS)?.length ?? 0) < 2) return false;
  return troubled || inLog ? NARRATIVE.test(text) || (!troubled && text.endsWith(':')) : true;
}
