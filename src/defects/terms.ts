import { memoize } from 'es-toolkit';

const EMPTY_WORDS = new Set(
  `a about after again all also an and any are as at be because been before being both but by can cannot could did do does
  each even ever every for from get gets had has have hello here hi how however i if in instead into is it its just may me
  more my no nor not now of on once one only or other our out own please same see should since so some still such than thanks
  that the their them then there these they this those though to too until up us use used uses very was we were what when
  where which while who why will with would yet you your`.split(/\s+/),
);

/** What people write in short or as one word, in the words that signatures use. */
const SPELLED_OUT = new Map(
  Object.entries({
    apiserver: 'api server',
    ccm: 'cloud controller manager',
    cno: 'cluster network operator',
    configmap: 'config map',
    cpo: 'control plane operator',
    hcco: 'hosted cluster config operator',
    hcp: 'hosted control plane',
    hostedcluster: 'hosted cluster',
    hypershift: 'hyper shift',
    kas: 'kube api server',
    kubevirt: 'kube virt',
    loadbalancer: 'load balancer',
    nodepool: 'node pool',
    openshift: 'open shift',
    upgrade: 'update',
  }).map(([word, meaning]) => [stemOf(word), meaning.split(' ').map(stemOf)]),
);

const WORD = /^(?:[a-z]{2,24}\d{0,3}|[45]\d\d|[1-9]\d{3})$/;

function stemOf(word: string): string {
  if (word.length <= 3) return word;
  const stem = word.replace(/ie[sd]$/, 'y').replace(/(?<=...)(?:ing|ed|es|ions?|e|(?<!s)s)$/, '');
  return stem.replace(/([^ls])\1$/, '$1');
}

/** An id, a number or punctuation gives '', so that the words on either side of it form no pair. */
function stemsOf(token: string): string[] {
  const words = token.replace(/([a-z])([A-Z])|([A-Z]{2})([A-Z][a-z]{2})/g, '$1$3 $2$4').toLowerCase();
  return words.split(' ').flatMap((word) => {
    if (EMPTY_WORDS.has(word)) return [];
    return WORD.test(word) ? (SPELLED_OUT.get(stemOf(word)) ?? stemOf(word)) : '';
  });
}

const stemsOfToken = memoize(stemsOf);

/** The stems of a text's words, and each pair of neighbours. Ids and web addresses are left out. */
export function termsOf(text: string): string[] {
  if (stemsOfToken.cache.size > 50_000) stemsOfToken.cache.clear();
  const terms: string[] = [];
  let previous = '';
  for (const token of text.replace(/https?:\/\/\S+/g, '\n').match(/[A-Za-z\d]+|\n|[.,;:] /g) ?? []) {
    for (const stem of stemsOfToken(token)) {
      if (stem) terms.push(stem);
      if (stem && previous) terms.push(`${previous} ${stem}`);
      previous = stem;
    }
  }
  return terms;
}
