// Credentials that are known by their own shape, or by a fixed phrase before them.
import { MASK, WORD_START } from './marker.ts';

interface Shape {
  /** A cheap test that spares most text the pattern. */
  hint: RegExp;
  /** The first group is kept, and the rest of the match masked. */
  pattern: RegExp;
  accepts?: (secret: string) => boolean;
}

// Counted repeats are bounded, since the regular expression engine keeps a stack entry for each.
const VENDOR_TOKENS: [prefix: string, rest: string][] = [
  ['A[KS]IA', '[A-Z0-9]{16}(?![A-Z0-9])'],
  ['gh[pousr]_', '[A-Za-z0-9]{20,9999}'],
  ['github_pat_', '\\w{20,9999}'],
  ['glpat-', '[\\w-]{16,9999}'],
  ['xox[abeprs]-', '[\\w-]{10,9999}'],
  ['AIza', '[\\w-]{30,9999}'],
  ['ya29\\.', '[\\w.-]{20,9999}'],
  ['GOCSPX-', '[\\w-]{20,9999}'],
  ['hv[sbr]\\.', '[\\w-]{20,9999}'],
  ['[sr]k_(?:live|test)_', '\\w{16,9999}'],
  ['sk-(?:proj|ant)-', '[\\w-]{20,9999}'],
  ['npm_', '[A-Za-z0-9]{36}'],
  ['dckr_pat_', '[\\w-]{20,9999}'],
  ['\\$(?:2[abxy]|apr1|[56y])\\$', '[\\w./$=]{20,9999}'],
];

const isUserAndPassword = (encoded: string): boolean =>
  /^[ -~]+:[ -~]*\n?$/.test(Buffer.from(encoded, 'base64').toString('latin1'));

const SHAPES: Shape[] = [
  {
    // Ignition files hold their content in data: URLs.
    hint: /data:[\w/;=+.-]{0,80},/,
    pattern: new RegExp(
      String.raw`(${WORD_START}data:(?:[a-z]+/[\w.+-]{1,40})?(?:;[\w=-]{1,30}){0,3},)(?!\[masked\])(?:[^\s"\\]|\\u00)+`,
      'g',
    ),
    accepts: (content) => !/^[A-Z]\w{0,40}:/.test(content),
  },
  {
    hint: /eyJ/,
    pattern: new RegExp(
      String.raw`((?:${WORD_START}|(?<=%[0-9A-F]{2})))eyJ[\w+/-]{12}[\w+/-]*={0,2}(?:\.[\w-]+){0,4}`,
      'g',
    ),
  },
  { hint: /sha256~/, pattern: /(sha256~)[\w-]{8,9999}/g },
  {
    hint: new RegExp(VENDOR_TOKENS.map(([prefix]) => prefix).join('|')),
    pattern: new RegExp(`(${WORD_START})(?:${VENDOR_TOKENS.map((token) => token.join('')).join('|')})`, 'g'),
  },
  // A Microsoft Entra client secret.
  { hint: /\dQ~/, pattern: /()[\w~.-]{3}\dQ~[\w~.-]{31,9999}/g },
  {
    hint: /bearer/i,
    pattern: /(bearer(?: {1,4}|%20)(?:token )?)[\w.~+/-]{6,9999}={0,2}/gi,
    accepts: (token) => !/^(?:[A-Za-z][a-z]{0,18}[.=]?|[a-z]+(?:[-_][a-z]+)+\.?|\/.*)$/.test(token),
  },
  { hint: /basic /i, pattern: /(basic {1,4})[A-Za-z0-9+/]{6,9999}={0,2}/gi, accepts: isUserAndPassword },
  {
    // A port before a path, or a tag before a digest, is no password.
    hint: /@/,
    pattern:
      /(:\\?\/\\?\/[^\s:/"'[\\]{0,100}:)(?!\d{1,5}[/,?])(?:[^\s"/]{1,200}|[^\s"@]{1,100})(?=@(?!sha\d{3}:)[\w[])/g,
  },
  { hint: /@/, pattern: /(https?:\/\/)\w{20,200}(?=@)/g },
  { hint: /@/, pattern: /(_proxy(?:=|: )["']?[\w.-]{1,100}:)[^\s"/]{1,200}(?=@)/gi },
  { hint: /@tcp\(/, pattern: /(\w:)[^\s:"]{1,100}(?=@tcp\()/g },
  {
    hint: /(?:sig|signature|credential|accessid|accesskeyid|hmac|code|key)=/i,
    pattern:
      /((?:[?&]|\\u0026|&amp;)(?:sig|(?:x-amz-|x-goog-)?(?:signature|credential)|googleaccessid|awsaccesskeyid|hmac|code|key)=)[\w%+/=.~-]{8,9999}/gi,
  },
  {
    // The installer's kubeadmin password.
    hint: /-\w{5}-\w{5}-/,
    pattern: new RegExp(String.raw`(${WORD_START})(?<!-)[A-Za-z\d]{5}(?:-[A-Za-z\d]{5}){3}(?![\w-])`, 'g'),
    accepts: (password) => /[a-z\d][A-Z]/.test(password),
  },
  { hint: /password (?:is|was) /i, pattern: /(password (?:is|was) )[A-Za-z]{0,60}\d[^\s"\\]*/gi },
  { hint: /machine /, pattern: /(machine \S{1,200} login \S{1,100} password )[^\s"\\]+/g },
  { hint: /ipmitool/, pattern: /(ipmitool [^\n|;&]{0,200}?-P ["']?)[^\s"'\\]+/g },
  {
    hint: /htpasswd /,
    pattern: /(htpasswd (?=(?:-\w{1,5} ){0,3}-\w{0,4}b)(?:-\w{1,5} ){1,4}(?:[^\s-]\S{0,200} ){2}["']?)[^\s"'\\|>]+/g,
  },
  { hint: /mysql/, pattern: /(mysql\w{0,5} [^\n|;&]{0,200}? -p)[^\s"\\]+/g },
  {
    hint: /"value\\*":/,
    pattern:
      /("value\\{0,7}": ?\\{0,7}")[^"\\]+(?=\\{0,7}", ?\\{0,7}"name\\{0,7}": ?\\{0,7}"\w{0,60}(?:PASSWORD|TOKEN|SECRET|_KEY)\\{0,7}")/g,
  },
  { hint: /hooks\.slack\.com/, pattern: /(hooks\.slack\.com\/services\/)[\w/]+/g },
  { hint: /%22/, pattern: /(%22(?:auth|password|token)%22(?:%3A|:)(?:%20)?%22)(?:[\w+/=.~-]|%(?!22))+/gi },
  { hint: /<\//, pattern: /(<\w{0,30}(?:password|secretaccesskey|token)>)[^<\n]+(?=<\/)/gi },
  {
    hint: / -u|--(?:proxy-)?user|creds/,
    pattern: /( (?:-u|--(?:proxy-)?user|--[a-z-]{0,12}creds)[ =]["']?[\w.@|+-]{1,100}:)[^\s"'\\]+/g,
    accepts: (password) => !/^\d{1,10}$|^(?:serviceaccount|admin$|node:)/.test(password),
  },
  {
    hint: / -p/,
    pattern:
      /((?:(?:oc|az|podman|docker|skopeo) login|sshpass)\b[^\n|;&]{0,200}? -p[ =]?)(?:'[^'\n]*'|"[^"\n]*"|[^\s"'\\]+)/g,
    accepts: (password) => !/^["']?[$<]/.test(password),
  },
];

export function maskShapes(text: string): string {
  let masked = text;
  for (const { hint, pattern, accepts } of SHAPES) {
    if (!hint.test(masked)) continue;
    masked = masked.replace(pattern, (match: string, kept: string) =>
      (accepts?.(match.slice(kept.length)) ?? true) ? kept + MASK : match,
    );
  }
  return masked;
}
