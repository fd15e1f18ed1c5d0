import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { mapText } from '../../src/report/map-text.ts';
import { reportSchema } from '../../src/report/schema.ts';
import { brokenReport } from './fixtures.ts';

test('maps text at every depth, and leaves ids, times, enumerations and addresses', () => {
  const report = brokenReport();
  const mapped = mapText(report, () => 'X');
  const [cause] = mapped.findings;
  assert.equal(
    [
      mapped.input.name,
      cause.subjects[0],
      cause.evidence[0].context[0].text,
      cause.defects[0].reason,
      mapped.baseline.resolved[0],
    ],
    ['X', 'X', 'X', 'X', 'X'],
  );
  assert.equal([cause.id, cause.links, mapped.findings[2].causedBy], ['signer', report.findings[0].links, ['signer']]);
  assert.is(cause.fingerprint, 'X');
  assert.equal(reportSchema.parse(mapped), mapped);
  assert.equal(report, brokenReport());
});

test.run();
