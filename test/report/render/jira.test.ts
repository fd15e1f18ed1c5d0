// The forms here came through Jira Cloud's converter, @atlaskit/editor-wikimarkup-transformer 12.2, as the text meant.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { renderJira } from '../../../src/report/render/jira.ts';
import { brokenReport } from '../fixtures.ts';

function withCause(fields) {
  const report = brokenReport();
  Object.assign(report.findings[0], { isNew: false, ...fields });
  return renderJira(report);
}

const sectionOf = (text, heading) => text.split(`h3. ${heading}\n`)[1].split('\n\n')[0];

test('an id is a link, and nothing is a character reference', () => {
  const text = withCause({});
  assert.match(text, '\n[DEMO-1|https://issues.example.com/browse/DEMO-1]\n');
  assert.not.match(text, /&#\d/);
});

for (const [remedy, markup] of [
  ['`oc adm top pod a-b -n c --sum`', String.raw`{{oc adm top pod a-b \-n c \-\-sum}}`],
  ["`oc get a -o jsonpath='{.b[*]}' | wc`", String.raw`{{oc get a \-o jsonpath='\{.b\[\*\]\}' \| wc}}`],
  ['Run `curl https://a.example` there', 'Run\n{noformat}\ncurl https://a.example\n{noformat}\nthere'],
  ['`echo a\\-b`', '{noformat}\necho a\\-b\n{noformat}'],
  ['[~me] !a.png! *b* (x) :) ABC-1', String.raw`\[\~me\] \!a.png\! \*b\* \(x) :\) ABC\-1`],
  ['https://a.example :P &lt;', 'https:{anchor:text}//a.example :{anchor:text}P &{anchor:text}lt;'],
]) {
  test(`${remedy} stays as it is`, () => assert.is(sectionOf(withCause({ remedy }), 'Do'), markup));
}

test('a quote is verbatim, and cannot end its own block', () => {
  const evidence = [{ ...brokenReport().findings[0].evidence[0], gist: 'a -b- [c|d] {noformat} *e*' }];
  assert.match(withCause({ evidence }), '{noformat}\na -b- [c|d] {\u200bnoformat} *e* [1]\n{noformat}');
});

test('a title that needs an escape is not bold, since Cloud drops escapes there', () => {
  assert.match(withCause({ title: 'Pod a is down' }), '\n*Pod a is down*\n');
  assert.match(withCause({ title: 'Pod [a|b] is down' }), '\nPod \\[a\\|b\\] is down\n');
});

test.run();
