import { createHash } from 'node:crypto';
import { markup, trusted, type Markup } from './markup.ts';
import { STYLE } from './style.ts';

const hashOf = (source: string): string => `'sha256-${createHash('sha256').update(source).digest('base64')}'`;

/** A whole HTML file, which may load nothing, and run only its own style and script. */
export function pageOf(title: string, body: Markup, script?: string): string {
  const scripts = script ? `script-src ${hashOf(script)}; ` : '';
  const policy = `default-src 'none'; style-src ${hashOf(STYLE)}; ${scripts}base-uri 'none'; form-action 'none'`;
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${trusted(policy)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>${title}</title>
<style>${trusted(STYLE)}</style>
</head>
<body>
${body}
<footer>Written by must-gather-analyzer. Times are UTC. Credentials in quoted text are masked.</footer>
${script ? markup`<script>${trusted(script)}</script>\n` : ''}</body>
</html>
`.source;
}
