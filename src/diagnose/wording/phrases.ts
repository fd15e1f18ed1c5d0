// The phrases by which the sort of a message is known.
import { LONGEST_WEIGHED } from './chain.ts';

const any = (...phrases: string[]): string => phrases.join('|');

// Stock phrases that report a wait, or relay a failure from elsewhere, although they hold alarming words.
const RELAY = new RegExp(
  any(
    String.raw`time(?:d out|out expired) (?:waiting|progressing)[^:;,]*`,
    String.raw`(?:is |are |still )?waiting (?:for|on|to)[^:;]*`,
    String.raw`(?:does not have )?minimum (?:availability|replicas)[^:;]*`,
    String.raw`(?:exceeded its progress deadline|progress ?deadline ?exceeded|exceeds retry count|(?:retries|retry limit|attempts) (?:exceeded|exhausted))`,
    String.raw`(?:too many (?:retries|errors|failures)|has reached the specified backoff limit|backofflimitexceeded)`,
    String.raw`(?:crashloop|imagepull)backoff|back-?off[^:;]*`,
    String.raw`containers with (?:unready|incomplete) status: \[[^\]]*\]`,
    String.raw`(?:readiness|liveness|startup) probe (?:failed|error(?:ed)?):[^]*`,
    String.raw`(?:main process exited|failed with result|entered failed state|dependency failed for|failed to start \S+\.service)[^]*`,
    String.raw`(?:exit (?:status|code):? ?\d+|exited with (?:code |status |error:? )?\d+|non-zero (?:exit|return) code)`,
    String.raw`(?:do|does) not have (?:any )?available \w+|\d+ (?:of|out of|\/) ?\d+ [^:;]*|have \d+ available[^:;]*|in progress|still pending[^]*|not making progress[^:]*|nodes? (?:is|are) (?:at revision|active)[^:]*`,
    String.raw`status: \([^)]*\)`,
    String.raw`rpc error: code = \w+ desc =`,
    String.raw`preemption: [^]*`,
    String.raw`pod has unbound [^.]*`,
    String.raw`(?:is |are )?\bnot (?:yet )?(?:ready|available|healthy|completed?|synced|initialized)|(?<!temporarily )unavailable|degraded`,
    String.raw`leader ?election lost|context canceled|operation cannot be fulfilled[^]*|no resources found[^]*`,
    String.raw`unmounted volumes=[^:]*|networkpluginnotready[^]*|node "[^"]*" not found`,
  ),
  'gi',
);

const REFUSAL = new RegExp(
  any(
    String.raw`\b(?:denied|forbidden|unauthori[sz]ed|not (?:authori[sz]ed|permitted|allowed|supported|valid|trusted|enabled|implemented|compatible)|reject(?:ed|s|ing)|refus(?:ing|es) to)\b`,
    String.raw`\b(?:invalid|illegal|malformed|unsupported|incompatible|immutable|mismatch|corrupt\w*|(?<!timeout |deadline )expired|revoked|duplicate|conflict(?:s|ing)|overlaps?)\b`,
    String.raw`\b(?:must (?:not )?(?:be|have|match|specify|contain)|may not|is required|required value|cannot be (?!found|reached)|(?:do|does|did) ?n[o']t (?:match|support|allow|have permission|tolerate|satisfy)|untolerated)`,
    String.raw`\b(?:unknown (?:flag|field|option|command|authority|revision)|unrecogni[sz]ed|not defined|bad (?:certificate|request|option|superblock)|(?:cannot|failed to|error|unable to) (?:unmarshal|pars|decod)\w*|syntax error)`,
    String.raw`\b(?:no space left|out of (?:memory|range|disk)|oom[- ]?kill\w*|insufficient|exhausted|too (?:many|large|long|small|old|big|low)|read-only file|(?<!deadline |timeout )exceed(?:s|ed|ing)?|quota|low on resource|cannot allocate)`,
    String.raw`\b(?:in use by|already (?:using|in use|allocated|attached|bound|used)|x509|no such host|format error|(?:input/output|i/o|medium) error|authentication (?:failed|required)|segmentation|sigsegv|nil pointer)|^panic: |^fatal error: `,
    String.raw`\b(?:cannot bind|verify failed|verification failed|not satisfiable|ambiguous|unknown directive|is disabled|is locked|is busy|is full)\b`,
    String.raw`\b(?:incorrect|inconsisten\w+|servfail|(?:larger|bigger|greater|longer) than|rate ?limit(?:ed|\b)(?!er)|cannot (?:change|assign)|expected [^:]{5,60} but)`,
    String.raw`: (?:file exists|resource temporarily unavailable|device or resource busy|(?:is|not) a directory|stale file handle)\b`,
  ),
  'i',
);

// The error codes of cloud APIs are words run together.
const REFUSAL_CODE =
  /[a-z](?:Denied|(?<!Deadline)Exceeded|NotAllowed|Violation|Mismatch|Expired)|\b(?:Unauthorized|Invalid|Insufficient|Unsupported)[A-Z]|Auth(?:orization)?Fail|alarm:[A-Z]|\bCode="(?!\w*NotFound)[A-Z]/;

export function isRefusal(text: string): boolean {
  return REFUSAL.test(text) || REFUSAL_CODE.test(text);
}

const ABSENCE =
  /\b(?:not ?found|no such|missing|(?:do|does) ?n[o']t exist|(?:(?:can)?not|(?:can|could|did)n?'t|unable to|failed to) (?:be )?(?:find|found|locate)|no (?:\w+ ){1,3}(?:found|available|exists?|provided|specified|configured|defined)|no matches for|not (?:set|registered|installed|present|configured)|is empty|manifest unknown)\b/i;

const UNREACHABLE =
  /\b(?:connection (?:refused|reset|timed out|lost|closed)|time[d]? ?out|deadline exceeded|no route to host|could not resolve|network is unreachable|unreachable|broken pipe|EOF|server misbehaving|bad gateway|service unavailable|no endpoints available|unable to handle the request|transport is closing|internal server error|(?:status|code)[ :=']+50\d|TRANSIENT_FAILURE)\b/i;

const FAILURE =
  /\b(?:err(?:or)?s?|fail\w*|fatal|cannot|can't|unable|could ?n[o']t|exception|abort\w*|refus\w+|crash\w*|killed)\b/i;

const STATES_WHY = /\b(?:due to|because|please|cannot|can't|can not)\b(?: \S+){3}|please \w+/i;

const TOLERATED =
  /\b(?:fall(?:ing)?[ -]?back|ignor(?:ing|ed)|skipp(?:ing|ed)(?!: failed)|deprecated|(?<!before )continuing|suppressed|assuming|using (?:the )?default|defaulting|recommended|non-?fatal|harmless|is (?:normal|expected)|may not have completed yet|not yet(?! valid)|already exists|(?:creating|installing) (?:it|one|a new)|will be created)\b/i;

const SUCCESS =
  /\b(?:success\w*|succeeded|complete[d]?|finished|passed|(?:is|are|became|now) (?:ready|healthy|available|up|active|running)|status="?ready|NodeReady|result: OK|established|connected to|synced|elected|acquired lease|reached target|recovered|validated|drained|reloaded|check ok|issued|joined|ready to (?:serve|accept)|rolled out|up[ -]to[ -]date|started container)\b/i;
const NEGATION = /\b(?:not|never|un(?:able|successful\w*)|fail\w*|error|wait\w*|until)\b/i;

const DEATH =
  /main process exited|failed with result|entered failed state|^(?:\[FAILED\] )?Failed to start |emergency mode|giving up|could not boot|halting|aborting|exit status [1-9]|exiting/i;

const CLEAN_UP =
  /(?:fail\w*|unable|error)\W+(?:to |while |during )?(?:clean(?:ing)? ?up|unmap|unmounting|tear ?down|roll ?back)/i;
/** Further on, a clean-up is only mentioned. */
const CLEAN_UP_WITHIN = 200;

export function isAbsence(text: string): boolean {
  return ABSENCE.test(text);
}

export function isUnreachable(text: string): boolean {
  return UNREACHABLE.test(text);
}

export function statesWhy(text: string): boolean {
  return STATES_WHY.test(text);
}

export function withoutRelays(text: string): string {
  return text.replace(RELAY, '');
}

/** The message only waits, or passes on a failure from elsewhere. */
export function isRelayed(message: string): boolean {
  return withoutRelays(message) !== message;
}

/** The writer says that it carries on regardless. */
export function isTolerated(message: string): boolean {
  return TOLERATED.test(message.slice(0, LONGEST_WEIGHED));
}

/** It says that something went wrong, rather than just how things are. */
export function isFailure(message: string): boolean {
  return FAILURE.test(message.slice(0, LONGEST_WEIGHED));
}

/** Undoing what has just failed often fails too. */
export function isCleanUp(message: string): boolean {
  return CLEAN_UP.test(message.slice(0, CLEAN_UP_WITHIN));
}

/** The writer expects the next attempt to do better. */
export function isRetried(message: string): boolean {
  return /will (?:be )?retr|will try again/i.test(message);
}

export function isSuccess(message: string): boolean {
  return SUCCESS.test(message) && !NEGATION.test(message);
}

/** The whole machine has come up, which ends the errors of every program on it. */
export function isMachineUp(message: string): boolean {
  return /\bNodeReady\b|Reached target (?:multi-user|Multi-User)/.test(message);
}

/** A process or a unit gave up. */
export function isDeath(message: string): boolean {
  return DEATH.test(message);
}
