import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BlockSplitter } from '../../../src/dump/log/block-splitter.ts';
import { chunkSizes, chunksOf, collect, POD_LOG, SEEDED } from '../harness.ts';

function regroup(text, lineBytes, sizes) {
  const texts = [];
  const blocks = new BlockSplitter(lineBytes, (block) => texts.push(block.toString()));
  for (const chunk of chunksOf(Buffer.from(text), sizes)) blocks.write(chunk);
  blocks.end();
  return { texts, overlong: blocks.overlong };
}

test('lines are cut at the limit and counted, in blocks that do not depend on the chunks', () => {
  const lengths = fc.array(fc.constantFrom(0, 5, 999, 1000, 1001, 90_000, 400_000), { maxLength: 12 });
  const property = fc.property(lengths, chunkSizes(300_000), (widths, sizes) => {
    const lines = widths.map((width, index) => String(index % 10).repeat(width));
    const { texts, overlong } = regroup(lines.join('\n'), 1000, [...sizes, 5000]);
    assert.ok(texts.join('') === lines.map((line) => line.slice(0, 1000)).join('\n'));
    assert.is(overlong, widths.filter((width) => width > 1000).length);
    assert.ok(texts.slice(0, -1).every((text) => text.endsWith('\n')));
    assert.equal(texts, regroup(lines.join('\n'), 1000, [Infinity]).texts);
  });
  fc.assert(property, SEEDED);
});

test('a line just over the limit is cut and listed', () => {
  const { logs, blemishes } = collect(
    { [POD_LOG]: `ok\nerror: ${'x '.repeat(60)}\nok\n` },
    { limits: { lineBytes: 12 } },
  );
  assert.equal(blemishes, [{ path: POD_LOG, message: '1 over-long line was cut (raise the limit with --max-line)' }]);
  const error = [...logs[0].tallies.values()].find(({ latest }) => latest.line === 2);
  assert.is(error.latest.wording.text, 'error: x x x');
  assert.is(logs[0].lines, 3);
});

test('a panic at the end of a block stays with its stack', () => {
  const calm = 'calm line\n'.repeat(13_200);
  const { texts } = regroup(`${calm}panic: boom\n${'main.run()\n'.repeat(50)}${calm}`, 1000, [Infinity]);
  assert.equal(
    texts.map((text) => text.slice(0, 11)),
    ['calm line\nc', 'panic: boom'],
  );
});

test('the last block holds the whole end of a log, wherever the one before it ends', () => {
  const { texts } = regroup('calm line\n'.repeat(26_320), 1000, [Infinity]);
  assert.is(texts.length, 2);
  assert.ok(texts[1].split('\n').length > 1000);
});

test.run();
