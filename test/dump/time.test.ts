import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { isoTime, parseTime, withYear, yearlessTime } from '../../src/dump/time.ts';
import { SEEDED } from './harness.ts';

test('a time is read as Date reads it, with any fraction and zone', () => {
  const times = fc.integer({ min: Date.UTC(1981, 0), max: Date.UTC(2100, 0) });
  const fractions = fc.constantFrom('', '.5', '.25', '.125', '.999999999');
  const zones = fc.constantFrom('Z', '+00:00', '+05:30', '-0800');
  const property = fc.property(times, fractions, zones, (time, fraction, zone) => {
    const text = new Date(time).toISOString().slice(0, 19) + fraction + zone;
    assert.is(parseTime(`${text} and more`), Date.parse(text));
  });
  fc.assert(property, { ...SEEDED, numRuns: 500 });
});

test('slashes, a comma and a space before the zone are understood, and no zone is UTC', () => {
  assert.is(parseTime('2026/03/04 10:15:00,25'), Date.UTC(2026, 2, 4, 10, 15, 0, 250));
  assert.is(parseTime('2026-03-04 10:15:00.1 +0100 CET m=+0.1'), Date.UTC(2026, 2, 4, 9, 15, 0, 100));
});

test("impossible times, the epoch and Go's zero time are no times", () => {
  const texts = ['2026-13-04T10:15:00Z', '2026-03-04T10:61:00Z', '1970-01-01T00:00:00Z', '0001-01-01T00:00:00Z', ''];
  for (const text of texts) assert.is(parseTime(text), undefined, text);
});

test('a yearless time gets the latest year that is not in the future', () => {
  const captured = Date.UTC(2026, 0, 2);
  assert.is(isoTime(withYear(yearlessTime(12, 31, '23:59:58.5'), captured)), '2025-12-31T23:59:58Z');
  assert.is(isoTime(withYear(yearlessTime(1, 1, '00:00:01'), captured)), '2026-01-01T00:00:01Z');
  assert.is(isoTime(yearlessTime(1, 1, '00:00:01')), null);
});

test.run();
