import { dump as toYaml } from 'js-yaml';
import type { ClusterState } from '../../../cluster/state.ts';
import { ofRecord } from '../../../diagnose/describe/evidence.ts';
import type { Evidence, Finding } from '../../../diagnose/finding.ts';
import type { Dump, DumpRecord } from '../../../dump/model.ts';
import { nameOf } from '../../../dump/place.ts';
import { maskCredentials } from '../../../mask/credentials.ts';
import { DRAFT_MARKS } from '../../../signature/draft-marks.ts';
import type { Signature } from '../../../signature/signature.ts';
import { UsageError } from '../../failure.ts';
import { sketchOfObject } from './from-object.ts';
import { sketchOfRecord } from './from-record.ts';
import { replaceNames } from './literals.ts';
import type { Sketch } from './sketch.ts';

const ID_WORDS = 6;
const FILLERS = /^(?:an?|the|is|are|was|to|of|in|on|for|with|by|and|or|has|this|that|please|error)$/;

/** The file of a signature that matches what a finding quotes. It holds nothing unmasked. */
export function draftSignature(
  finding: Finding,
  state: ClusterState,
  catalogue: readonly Signature[],
  chosenId?: string,
): { id: string; text: string } {
  return draftOf(sketchOf(finding, state), finding, catalogue, chosenId);
}

export function draftOf(
  sketch: Sketch,
  finding: Pick<Finding, 'severity' | 'remedy'>,
  catalogue: readonly Signature[],
  chosenId?: string,
): { id: string; text: string } {
  const id = chosenId ?? freeId(maskCredentials(sketch.topic), catalogue);
  const section = (keys: object, flowLevel = -1): string =>
    toYaml(keys, {
      lineWidth: -1,
      noRefs: true,
      flowLevel,
      replacer: (_, value: unknown) => (typeof value === 'string' ? maskCredentials(value) : value),
    });
  const text = [
    section({ format: 1, id }),
    `${DRAFT_MARKS.title}\n`,
    section({ title: sketch.title, severity: finding.severity }),
    '# Use symptom if it always follows from something else, note if it is no fault, noise if it is harmless.\n',
    section({ role: 'cause' }),
    `${DRAFT_MARKS.explanation}\n`,
    section({ explanation: '' }),
    `${DRAFT_MARKS.remedy}\n`,
    section({ remedy: remedyOf(finding, sketch) }),
    `# ${sketch.advice}\n`,
    section({ match: { [sketch.name]: sketch.clause } }),
    '# Credentials are masked here, but names and addresses are those of the dump.\n',
    section({ examples: sketch.examples }, 5),
  ];
  return { id, text: text.join('') };
}

function sketchOf(finding: Finding, { dump, healthOf }: ClusterState): Sketch {
  const ailing = dump.objects.find(
    (object) =>
      healthOf(object).summary !== '' && nameOf(object) === finding.subject && object.cluster.name === finding.cluster,
  );
  const names = dump.objects.flatMap(({ name, namespace }) => [name, namespace]);
  const quoted = finding.evidence.flatMap((evidence) => recordBehind(evidence, dump) ?? []);
  // A pod's phase says less than the state of its containers.
  const states = dump.records.filter(
    ({ object, type }) => ailing && object === ailing && /Waiting|Terminated/.test(type),
  );
  for (const record of [...quoted, ...states]) {
    const sketch = sketchOfRecord(record, names);
    if (sketch) return sketch;
  }
  if (ailing && finding.noteKind !== 'update-risk') return sketchOfObject(ailing, healthOf(ailing));
  throw new UsageError(`${finding.id} quotes too little fixed wording to draft a signature from`);
}

function recordBehind({ path, line, text, source, count }: Evidence, { records }: Dump): DumpRecord | undefined {
  // Citing a field parses its file, so the cheap tests come first.
  const isNear = ({ log, about }: DumpRecord): boolean =>
    log ? log.path === path : source.includes(about?.name ?? '');
  return records.find((record) => {
    const own = record.count === count && isNear(record) && ofRecord(record);
    return own && own.path === path && own.line === line && own.text === text && own.source === source;
  });
}

/** An id that no signature has, since one that is taken would override it. */
function freeId(topic: string, catalogue: readonly Signature[]): string {
  const words =
    topic
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .replace(/(?<=can)'t/g, 'not')
      .replace(/n't/g, ' not')
      .match(/[a-z\d]+/g) ?? [];
  const stem =
    [...new Set(words.filter((word) => !FILLERS.test(word)))].slice(0, ID_WORDS).join('-') || 'new-signature';
  let id = stem;
  for (let number = 2; catalogue.some((signature) => signature.id === id); number += 1) id = `${stem}-${number}`;
  return id;
}

/** The general advice, with this dump's names in its commands turned into templates. */
function remedyOf({ remedy }: Pick<Finding, 'remedy'>, { variables }: Sketch): string {
  const steps = (remedy || 'Find out why it happens.').replaceAll('{{', '{ {');
  const general = steps.replace(/`[^`]+`/g, (command) =>
    replaceNames(command, (name) => (variables.has(name) ? `{{ ${variables.get(name)} }}` : undefined)),
  );
  return `${general}\n`;
}
