export const STYLE = `
:root {
  color-scheme: light;
  --page: #f5f6f8; --card: #fff; --inset: #f3f4f6; --line: #dde1e6; --text: #1b1f24; --quiet: #59636e;
  --bad: #b42318; --doubt: #975a00; --good: #177245; --action: #0b5cad;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "Liberation Mono", monospace;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    color-scheme: dark;
    --page: #0f1216; --card: #181c22; --inset: #21262e; --line: #333a44; --text: #e6e9ed; --quiet: #9da7b3;
    --bad: #ff8a80; --doubt: #e8b04b; --good: #5fd18f; --action: #7ab8ff;
  }
}
.bad { --tone: var(--bad); }
.doubt { --tone: var(--doubt); }
.good { --tone: var(--good); }
.action { --tone: var(--action); }
.neutral { --tone: var(--quiet); }
.bad, .doubt, .good, .action, .neutral { --tint: color-mix(in srgb, var(--tone) 8%, var(--card)); }

* { box-sizing: border-box; }
[hidden] { display: none !important; }
body {
  max-width: 1120px; margin: 0 auto; padding: 28px 20px; background: var(--page); color: var(--text);
  font: 15px/1.5 system-ui, -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif; overflow-wrap: anywhere;
}
h1 { margin: 10px 0 6px; font-size: 24px; line-height: 1.3; }
h3 { margin: 0; font-size: 16px; }
h4, .panel > h2 { margin: 14px 0 4px; color: var(--quiet); font-size: 12px; letter-spacing: .06em; text-transform: uppercase; }
p, ul, ol { margin: 4px 0; }
ul, ol { padding-left: 22px; }
li { margin: 3px 0; }
a { color: var(--action); }
code, samp, blockquote, .context { font: 13px/1.5 var(--mono); }
code { display: inline-block; max-width: 100%; padding: 0 5px; border: 1px solid var(--line); border-radius: 4px; background: var(--inset); }
blockquote { margin: 8px 0; padding: 8px 12px; border-left: 3px solid var(--tone); background: var(--inset); white-space: pre-wrap; }
summary { cursor: pointer; }
mark { border-radius: 2px; background: #ffe066; color: #1b1f24; }
.copy { margin-left: 6px; padding: 2px 8px; border: 1px solid var(--line); border-radius: 4px; background: var(--card); color: var(--action); font: inherit; font-size: 12px; cursor: pointer; user-select: none; }
.skip:not(:focus) { position: absolute; clip-path: inset(50%); }
nav { display: flex; flex-wrap: wrap; gap: 2px 16px; margin-top: 8px; font-size: 13px; }
.quiet, figcaption, .legend, footer { color: var(--quiet); }
figcaption, .legend, footer { margin-top: 10px; font-size: 13px; }
footer { margin-top: 28px; }
.citation { font-size: 12px; text-decoration: none; }

header { margin-bottom: 18px; }
main:focus { outline: none; }
header p { margin: 0; }
.verdict {
  display: inline-block; padding: 3px 12px; border-radius: 5px; background: var(--tone); color: var(--card);
  font-size: 13px; font-weight: 700; letter-spacing: .06em; text-transform: uppercase;
}
.card { margin: 0; border: 1px solid var(--line); border-radius: 8px; background: var(--card); overflow: hidden; }
.padded { padding: 14px 18px; }
.chapter > h2 { margin: 28px 0 10px; font-size: 18px; }
.panel { display: grid; grid-template-columns: 110px minmax(0, 1fr); gap: 12px; padding: 12px 18px; }
.panel + .panel { border-top: 1px solid var(--line); }
.panel > h2 { margin: 7px 0 0; color: var(--tone); }
.panel.action { background: var(--tint); }

#graph { display: block; width: 100%; font-size: 13px; fill: var(--text); }
marker { fill: var(--quiet); }
.node rect { fill: var(--inset); stroke: var(--line); }
.node.bad rect { fill: var(--tint); stroke: var(--tone); stroke-width: 2; }
.node rect.inferred { stroke: var(--quiet); }
.node:hover rect { stroke: var(--action); }
svg a { text-decoration: none; }
.edge { fill: none; stroke: var(--quiet); stroke-width: 1.2; }
#stacked-graph { display: none; font-size: 13px; }
#stacked-graph > div + div { margin-top: 16px; }
#stacked-graph ul { margin: 0; padding: 0; list-style: none; }
#stacked-graph li { position: relative; margin: 8px 0 0; padding-left: 16px; }
#stacked-graph li::before { content: "↳"; position: absolute; top: 4px; left: 2px; color: var(--quiet); }
.box { position: relative; display: block; padding: 5px 8px; border: 1px solid var(--line); border-radius: 6px; background: var(--inset); color: inherit; text-decoration: none; break-inside: avoid; }
.box.bad { border: 2px solid var(--tone); background: var(--tint); }
.box.inferred { border: 1px dashed var(--quiet); }
.box + .box { margin-top: 18px; }
.box + .box::before { content: "↓"; position: absolute; top: -20px; left: 12px; color: var(--quiet); }

#timeline { margin: 6px 0; padding-right: 16px; font-size: 13px; }
.row { display: grid; grid-template-columns: 36% minmax(0, 1fr); gap: 0 16px; align-items: end; }
.row a { display: block; overflow: hidden; color: inherit; text-decoration: none; text-overflow: ellipsis; white-space: nowrap; }
.row a:hover { text-decoration: underline; }
.row svg { display: block; width: 100%; overflow: visible; }
.ticks { fill: var(--quiet); font-size: 12px; text-anchor: middle; }
.onset { stroke: var(--bad); stroke-width: 1.5; }
.inferred, .capture { stroke-dasharray: 4 3; }
.grid { stroke: var(--line); }
.capture { stroke: var(--text); }
.rate { fill: var(--quiet); opacity: .55; }
.change { fill: var(--action); stroke: var(--card); }
.lane :is(rect, circle, path) { fill: var(--tone); }
.lane rect { opacity: .5; }

.clusters { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(440px, 100%), 1fr)); gap: 12px; }
.tiles { display: grid; grid-template-columns: repeat(auto-fill, minmax(200px, 1fr)); gap: 6px 16px; padding: 0; list-style: none; color: var(--quiet); font-size: 13px; }
.tiles strong { color: var(--tone); font-size: 20px; }
.tiles svg { display: block; width: 100%; height: 4px; margin-top: 4px; fill: var(--tone); }
.track { fill: var(--line); }
.clusters table { width: 100%; margin-top: 10px; border-collapse: collapse; font-size: 13px; text-align: left; }
.clusters td { padding: 3px 8px 3px 0; border-top: 1px solid var(--line); }

#filter { display: flex; gap: 8px; align-items: center; margin-bottom: 10px; white-space: nowrap; }
#filter :is(input, select) { padding: 7px 10px; border: 1px solid var(--line); border-radius: 6px; background: var(--card); color: inherit; font: inherit; }
#filter input { flex: 1; min-width: 0; }
.finding { margin-bottom: 6px; }
.objects { max-height: 12em; overflow-y: auto; }
.finding:target { border-color: var(--action); }
.finding > summary { display: flex; gap: 12px; align-items: baseline; padding: 8px 14px; }
.finding > summary::after { content: "+"; margin-left: auto; color: var(--quiet); }
.finding[open] > summary::after { content: "−"; }
.finding > div { padding: 8px 18px 14px; border-top: 1px solid var(--line); }
.badge { flex: 0 0 124px; border-radius: 4px; background: var(--tint); color: var(--tone); font-size: 12px; font-weight: 600; line-height: 22px; text-align: center; }
.evidence { margin: 4px 0; font-size: 14px; }
.evidence > summary samp { display: block; margin-left: 15px; overflow: hidden; color: var(--quiet); text-overflow: ellipsis; white-space: nowrap; }
.evidence[open] > summary samp { display: none; }
.context { margin-bottom: 12px; border: 1px solid var(--line); border-radius: 6px; }
.context table { width: 100%; border-collapse: collapse; font-size: 12px; white-space: pre-wrap; }
.context th { width: 1%; padding: 0 10px; color: var(--quiet); font-weight: 400; text-align: right; vertical-align: top; white-space: nowrap; user-select: none; }
.cited { background: color-mix(in srgb, var(--doubt) 18%, var(--card)); }

@media screen {
  .filtered { display: none; }
}
@media print, (max-width: 1040px) {
  #graph { display: none; }
  #stacked-graph { display: block; }
  .row a { white-space: normal; }
}
@media screen and (max-width: 640px) {
  body { padding: 16px 10px; }
  h1 { font-size: 20px; }
  .panel, .row { display: block; }
  .panel, .padded, .finding > div { padding-inline: 12px; }
  #timeline { padding-left: 10px; }
  .ticks text:nth-child(even) { display: none; }
  #filter, .finding > summary { flex-wrap: wrap; }
  #filter input { flex-basis: 100%; }
  .finding > summary > :last-child { flex-basis: 100%; order: 1; }
}
@media print {
  body { max-width: none; padding: 0; background: none; font-size: 12px; print-color-adjust: exact; }
  nav, .skip, .copy, #filter, #no-match, .finding > summary::after, .evidence > summary samp, .context { display: none; }
  details::details-content { content-visibility: visible; }
  summary { list-style: none; }
  mark { background: none; color: inherit; }
  code, samp, blockquote { font-size: 11px; }
  .objects { max-height: none; }
  #timeline, .clusters > *, .evidence { break-inside: avoid; }
  h2, h4, summary { break-after: avoid; }
}
`;
