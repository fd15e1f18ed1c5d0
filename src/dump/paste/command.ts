import { isSecretResource } from '../../mask/secret-kinds.ts';
import { kindOf } from './kinds.ts';
import type { PastedSection } from './pasted.ts';

/** What a command line says of the output under it. */
export interface Command {
  kind?: string;
  name?: string;
  namespace?: string;
  writer: PastedSection['writer'];
  previous?: boolean;
  printsSecrets?: boolean;
}

export const PROMPT = String.raw`(?:\([\w.-]{1,40}\) )?(?:${[
  String.raw`\[[\w.-]{1,40}@[^\]]{1,120}\] ?[$#]`,
  String.raw`[\w.-]{1,40}@[\w.-]{1,80}(?::[^\s$#]{0,120} ?[$#]| \S{1,80} [%$#])`,
  String.raw`(?:PS [A-Z/]|[A-Z]:\\)[^>]{0,120}>`,
  String.raw`(?:ba)?sh-\d\.\d[$#]`,
  String.raw`(?:[~/]\S{0,80} ?)?[$❯](?= |$|oc |kubectl )`,
].join('|')})`;
const PROMPTED = new RegExp(`^${PROMPT} *`);
// These marks also start comments and list items, so a known program must follow.
const WEAK_PROMPT = /^(?:(?:[~/]\S{0,80} )?[#%]|\+{1,3}|➜ +\S+(?: git:\(\S+\))?(?: ✗)?) */;
const PROGRAM =
  /^(?:sudo )?(?:oc|kubectl|k|om[cg]|journalctl|systemctl|crictl|podman|docker|cat|tail|grep|curl|dig|ssh|etcdctl|openshift-install|hypershift|hcp|virtctl|dmesg|df|ls) /;
const BARE_COMMAND =
  /^(?:sudo )?(?:(?:oc|kubectl)(?:\.exe)? +(?:-|(?:get|describe|logs|adm|exec|debug|apply|create|delete|patch|rsh|extract|project|rollout|events|version)\b)|journalctl +-)/;
const SENTENCE = / (?:the|is|are|was|shows?|says|gives|returns|reports|fails|failed|hangs|but|with|error:?) /i;
const CLIENT = /^(?:\S*\/)?(?:oc|kubectl|k|om[cg])(?:\.exe)?$/;
const VALUE_FLAG =
  /^(?:-[nclouL]|--(?:namespace|container|selector|output|unit|context|kubeconfig|tail|since|field-selector|sort-by|role|path|as))$/;

const NAMES_ONLY = /^(?:name|wide)$/;

function parseArguments(words: string[]): { positional: string[]; flags: Map<string, string> } {
  const positional: string[] = [];
  const flags = new Map<string, string>();
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? '';
    const joined = /^(--?[\w-]+)=(.*)$/.exec(word) ?? /^(-[no])(.+)$/.exec(word);
    if (joined) flags.set(joined[1] ?? '', joined[2] ?? '');
    else if (VALUE_FLAG.test(word)) flags.set(word, words[++index] ?? '');
    else if (/^-[a-z]+u$/.test(word)) flags.set('-u', words[++index] ?? '');
    else if (!word.startsWith('-')) positional.push(word);
  }
  return { positional, flags };
}

// A shell variable or a <placeholder> names nothing.
function literal(word: string | undefined): string | undefined {
  return word && /^[a-z\d][\w.:@-]*$/i.test(word) ? word : undefined;
}

function writerOf(fields: PastedSection['writer']): PastedSection['writer'] {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

/** Commands that print a bare credential, which masking could not recognise. */
const PRINTS_SECRETS = new RegExp(
  [
    String.raw`\b(?:cat|less|more|head|tail|jq|yq) [^|;]{0,200}(?:kubeconfig|kube/config|secret|passw|token|credentials|keyring|auth\.json|(?:docker|kubelet)/config\.json|\.key\b|id_(?:rsa|ed25519|ecdsa))(?![^\s|;]*\.log)`,
    String.raw`\bbase64 (?:-\w*[dD]|--decode)|\becho "?\$\{?\w{0,40}(?:PASS|TOKEN|SECRET|KEY)|\bprintenv \w{0,40}(?:PASS|TOKEN|SECRET|KEY)`,
    String.raw`\bwhoami (?:-t|--show-token)|\b(?:create|get|new)[ -]token\b|\bget-(?:key|login-password|access-token)\b|\bprint-(?:key|access-token)\b`,
    String.raw`\bvault (?:kv get|read)\b|\bopenssl rand\b|\bsecretsmanager get-secret-value\b|\bkeyvault secret show\b`,
  ].join('|'),
);

function interpret(text: string): Command {
  const command = interpretProgram(text);
  // A log that is searched for such words is still a log.
  const isLog = /\b(?:logs|node-logs|journalctl)\b/.test(text);
  const isRedirected = /[^2]> ?[^&\s]\S*$/.test(text);
  return !isLog && !isRedirected && PRINTS_SECRETS.test(text) ? { ...command, printsSecrets: true } : command;
}

function interpretProgram(text: string): Command {
  const words = (text.split(/[|;>]| -- /, 1)[0] ?? '').replace(/["']/g, '').trim().split(/\s+/);
  const { positional, flags } = parseArguments(words);
  const unit = literal(flags.get('-u') ?? flags.get('--unit'))?.replace(/\.service$/, '');
  if (positional.includes('journalctl')) return { writer: writerOf({ unit }) };
  const client = positional.findIndex((word) => CLIENT.test(word));
  if (client < 0) return { writer: {} };

  const [verb, target = '', second] = positional.slice(client + 1);
  const namespace = literal(flags.get('-n') ?? flags.get('--namespace'));
  const [resource = '', named] = target.split('/');
  if (verb === 'logs') {
    const container = literal(flags.get('-c') ?? flags.get('--container') ?? second);
    const writer = writerOf({ namespace, pod: literal(named ?? resource), container });
    return {
      namespace,
      writer,
      ...(words.some((word) => /^(?:-p|--previous(?:=true)?)$/.test(word)) && { previous: true }),
    };
  }
  if (verb === 'adm' && target === 'node-logs') return { writer: writerOf({ node: literal(second), unit }) };
  if (verb === 'debug' && kindOf(resource) === 'Node') return { writer: writerOf({ node: literal(named) }) };
  if (verb !== 'get' && verb !== 'describe') return { namespace, writer: {}, printsSecrets: verb === 'extract' };
  const kind = kindOf(resource);
  const showsData = verb === 'describe' || flags.has('-o') || flags.has('--output') || flags.has('--template');
  return {
    kind,
    name: literal(named ?? second),
    namespace,
    writer: {},
    printsSecrets: showsData && target.split(',').some(isSecretResource) && !NAMES_ONLY.test(flags.get('-o') ?? ''),
  };
}

/** Reads a prompt with its command, or a marker that introduces a container's log. */
export function parseCommand(row: string): Command | undefined {
  const text = row.trimStart();
  const marker = /^==== (START|END) logs for container (\S+) of pod ([^\s/]+)\/(\S+) ====$/.exec(text);
  if (marker) {
    const [, edge, container, namespace, pod] = marker;
    return { writer: edge === 'START' ? { namespace, pod, container } : {} };
  }
  if (PROMPTED.test(text)) return interpret(text.replace(PROMPTED, ''));
  const bare = text.replace(WEAK_PROMPT, '');
  const known = BARE_COMMAND.test(bare) || (bare !== text && PROGRAM.test(bare));
  return known && !SENTENCE.test(bare.split('|', 1)[0] ?? '') ? interpret(bare) : undefined;
}
