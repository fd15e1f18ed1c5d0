// A word with a digit is an id, address, digest or number; so is a generated name's vowelless suffix.
const VARIABLE =
  /(?<![\w-])(?!(?:x509|k8s|http2|ec2|ipv[46]|s3|v\d(?:(?:alpha|beta)\d)?)\b)[A-Za-z_-]{0,80}(?:\d|-[bcdfghjklmnpqrstvwxz]{5}\b)(?:[\w+-]|[.:](?=\w))*/g;
const EDGE = 200;

/** What messages that differ only in ids, addresses, digests and numbers have in common. */
export function templateOf(message: string): string {
  const template = (message.length > 10 * EDGE ? ends(message, 5 * EDGE) : message).replace(VARIABLE, '*');
  return template.length > 2 * EDGE ? ends(template, EDGE) : template;
}

// Both ends, because a wrapped error names its cause last. Cuts fall between words, so half a secret is never kept.
function ends(text: string, length: number): string {
  const head = text.slice(0, Math.max(0, text.lastIndexOf(' ', length)));
  const space = text.indexOf(' ', text.length - length);
  return `${head} …${space < 0 ? '' : text.slice(space)}`;
}
