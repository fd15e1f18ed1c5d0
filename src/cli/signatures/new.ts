import { existsSync, mkdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { readDump } from '../../analyze.ts';
import { describeSystemError } from '../../archive/disk.ts';
import { expandInputs } from '../../archive/inputs.ts';
import { diagnose } from '../../diagnose/diagnose.ts';
import type { Finding } from '../../diagnose/finding.ts';
import { excerpt } from '../../dump/excerpt.ts';
import { prefilterOf } from '../../match/prefilter.ts';
import { printable } from '../../report/render/printable.ts';
import { signatureSchema } from '../../signature/schema.ts';
import { UsageError } from '../failure.ts';
import { limitsOf, type CatalogueArgs } from '../options.ts';
import { guardOf, STANDARD_STREAM, writeWhole } from '../output.ts';
import { withProgress } from '../progress.ts';
import { catalogueOf } from './catalogue.ts';
import { draftOf, draftSignature } from './draft/draft.ts';
import { citedLine, sketchOfLine } from './draft/from-line.ts';

const YAML_FILE = /\.ya?ml$/i;

interface NewArgs extends CatalogueArgs {
  dump: string[];
  from?: string;
  id?: string;
  output?: string;
}

/** Drafts a signature, and gives what to print. */
export async function create(args: NewArgs): Promise<string> {
  const output = args.output === STANDARD_STREAM ? undefined : args.output;
  const id = chosenId(args.id, output);
  const inputs = await expandInputs(args.dump);
  if (output) guardOf(inputs)(output);

  const catalogue = await catalogueOf(args);
  const prefilter = prefilterOf(catalogue);
  const limits = limitsOf({ ...args });
  const cited = args.from?.includes(':') ? await citedLine(inputs, args.from, { limits }) : undefined;
  const { dump } = await withProgress((onProgress) => readDump(inputs, prefilter, { limits, onProgress }));
  const { state, findings } = diagnose(dump, catalogue, prefilter);
  if (args.from === undefined) return offer(findings);

  const draft = cited
    ? draftOf(sketchOfLine(cited, dump), { severity: 'error', remedy: '' }, catalogue, id)
    : draftSignature(chosenFinding(findings, args.from), state, catalogue, id);
  if (!output) return draft.text;
  const file = YAML_FILE.test(output) ? output : join(output, `${draft.id}.yaml`);
  save(file, draft.text);
  return `Wrote ${file}\nFill in and remove its TODOs, then run: analyze signatures test ${dirname(file)}\n`;
}

function chosenId(given: string | undefined, output = ''): string | undefined {
  const ofFile = YAML_FILE.test(output) ? basename(output).replace(YAML_FILE, '') : undefined;
  if (given && ofFile && given !== ofFile) throw new UsageError(`the file of ${given} must be named ${given}.yaml`);
  const id = given ?? ofFile;
  const fault = id === undefined ? undefined : signatureSchema.shape.id.safeParse(id).error?.issues[0];
  if (fault) throw new UsageError(`the id ${id} ${fault.message}`);
  return id;
}

function offer(findings: readonly Finding[]): string {
  const open = findings.filter(({ signature, noteKind }) => signature === null && noteKind !== 'update-risk');
  if (open.length === 0)
    throw new UsageError('the input has no finding without a signature; --from PATH:LINE drafts from any line');
  const rows = open.map(
    ({ id, role, title }) => `${id.padEnd(4)} ${role.padEnd(7)}  ${printable(excerpt(title, 160))}\n`,
  );
  return `${rows.join('')}\nThese findings have no signature. Choose one, as in --from ${open[0]?.id}\n`;
}

function chosenFinding(findings: readonly Finding[], from: string): Finding {
  const finding = findings.find(({ id }) => id === from || id === `f${from}`);
  if (!finding) throw new UsageError(`there is no finding ${from}; leave out --from to list them`);
  if (finding.signature === null) return finding;
  throw new UsageError(
    `${finding.id} already has a signature; \`analyze signatures show ${finding.signature} --yaml\` prints it`,
  );
}

function save(file: string, text: string): void {
  if (existsSync(file)) throw new UsageError(`will not write ${file}: it exists; choose another name with --id`);
  try {
    mkdirSync(dirname(file), { recursive: true });
  } catch (error) {
    throw new UsageError(`cannot write ${file}: ${describeSystemError(error)}`);
  }
  writeWhole(file, text);
}
