// Makes text that a regular expression matches.
const MOST_TEXTS = 8;
const MOST_REPEATS = 32;
/** A class is stood for by the first of these that it takes. */
const CHARACTERS = ['1', 'a', 'A', ' ', '\r', '\n'].concat(
  Array.from({ length: 94 }, (_, at) => String.fromCharCode(33 + at)),
);

/** A group's start, an atom or a bar, with how often it repeats. */
const TOKEN =
  /(\((?:\?(?:[:=!]|<[=!]|<\w+>))?|\[(?:\\.|[^\]\\])*\]|\\x..|\\u....|\\.|[^])(?:([*+?])\??|\{(\d+)(?:,\d*)?\}\??)?/g;

function characterFor(atom: string): string {
  if (/^(\^|\$|\\[bB])$/.test(atom)) return '';
  if (atom.length === 1 && atom !== '.') return atom;
  const pattern = new RegExp(atom);
  return CHARACTERS.find((each) => pattern.test(each)) ?? '';
}

const joined = (heads: string[], tails: string[]): string[] =>
  tails.flatMap((tail) => heads.map((head) => head + tail)).slice(0, MOST_TEXTS);

/** Gives a text for each choice, with and without what is optional. `digits` stands for `\d+`. */
export function textsMatching({ source, flags }: RegExp, digits: string): string[] {
  const open = [{ done: [] as string[], texts: [''], isLook: false }];
  for (const [, atom, repeat, count] of source.matchAll(TOKEN)) {
    const group = open.at(-1)!;
    if (atom.startsWith('(')) {
      open.push({ done: [], texts: [''], isLook: /[=!]$/.test(atom) });
    } else if (atom === '|') {
      group.done.push(...group.texts.splice(0, Infinity, ''));
    } else {
      const inner = atom === ')' ? open.pop()! : undefined;
      if (inner?.isLook) continue;
      const once = inner ? [...inner.done, ...inner.texts] : [characterFor(atom)];
      const isNumber = !inner && once[0] === '1' && atom !== '1' && /[*+]/.test(repeat ?? '');
      const times = Math.min(Number(count ?? 1), MOST_REPEATS);
      const texts = isNumber ? [digits] : once.map((text) => text.repeat(times));
      const outer = open.at(-1)!;
      outer.texts = joined(
        outer.texts,
        inner && /[*?]/.test(repeat ?? '') ? [...texts, ''] : texts,
      );
    }
  }
  // A copy, since the user's may keep its place between matches.
  const pattern = new RegExp(source, flags.replace(/[gy]/g, ''));
  return [...open[0].done, ...open[0].texts].filter((text) => pattern.test(text));
}
