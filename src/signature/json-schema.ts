import * as z from 'zod';
import { signatureSchema } from './schema.ts';

/** The text of docs/signature.schema.json. Draft 7 is the newest that editors' YAML support reads in full. */
export function renderJsonSchema(): string {
  const { $schema, ...rest } = z.toJSONSchema(signatureSchema, { io: 'input', target: 'draft-7', reused: 'ref' });
  return `${JSON.stringify({ $schema, title: 'must-gather-analyzer signature', ...rest }, null, 2)}\n`;
}
