import type { Manner } from '../rules/units/card.ts';

/** When a granted save counts: always, against one manner of attack, for the bearer's whole unit, or in other cases. */
export type Scope = 'always' | Manner | 'unit' | 'sometimes';

export interface Grant {
  /** Null when the text grants a save and its roll cannot be read. */
  readonly roll: number | null;
  readonly scope: Scope;
}

/** What the text of one piece of wargear, or of one rule, does for its bearer's saves. */
export interface Saves {
  readonly name: string;
  readonly armour: number | null;
  readonly invulnerable: readonly Grant[];
  /** It improves by 1 an invulnerable save from elsewhere, as far as this roll. */
  readonly improvesTo: number | null;
  /** A Feel No Pain that it may give, and that the card must ask about. */
  readonly feelNoPain?: Grant;
}

/** In one sentence. Real ones have three at most. */
const MOST_ROLLS = 6;

const INVULNERABLE = String.raw`inv(?:ul\w*|\b)(?: sav(?:es?|ing throws?))?`;
const rollFor = (save: string): string =>
  String.raw`\(?([2-6])\+{1,2}\)? ${save}|${save}(?: value)?(?: of| is| at|:)? \(?([2-6])\+{1,2}\)?`;
/** As in "rising to 3+", which names no save because it goes on from the last. */
const CHANGED = String.raw`\b(?:(?:increas|improv|ris|rais|reduc|worsen|drop|fall|upgrad|boost)\w*(?: \w+){0,4}? to|becom(?:es?|ing)|or) (?:an? )?([2-6])\+{1,2}(?! (?:armou?r|cover))(?: ${INVULNERABLE})?`;
const INVULNERABLE_ROLL = new RegExp(String.raw`${CHANGED}|${rollFor(INVULNERABLE)}|([2-6])\+\+`, 'g');
const ARMOUR_ROLL = new RegExp(rollFor('armou?r(?: save|(?=,| and ))'), 'g');
const FEEL_NO_PAIN_ROLL = new RegExp(rollFor('feel no pain'), 'g');

const ABOUT_INVULNERABLE = /\binv(?:ul|\b)|\d\+\+/;
const GOES_ON = /^(?:however,? )?(?:this|that|it|the save)\b|\bth(?:is|at) save\b/;
const RESTRICTS =
  /^(?:however,? )?th(?:is|at|e) (?:invulnerable )?save\b.*\b(?:only|lost|not be (?:taken|used|made))\b/;
const UNNUMBERED = /\b(?:gain|grant|confer|provide|give|receive|ha(?:s|ve))s? an invulnerable save/;
/** It borrows another armour's save without printing it. */
const BORROWED = /\b(?:counts? as|suit of) [^,]{0,40}terminator armou?r(?!.*\bpurposes?\b)/;
const PLUS_ONE =
  /(?:\+ ?1|adds? (?:1|one)) to [^,]{0,40}invulnerable|(?:improv|increas)[^,]{0,40}invulnerable[^,]{0,30} by \+?(?:1|one)\b|invulnerable saves? [^,]{0,20}(?:improv|increas)\w+ by \+?(?:1|one)\b/;

/** Where the words about one save end. What only narrows them, such as ", but only in close combat", is no end. */
const CLAUSE_END =
  /(?:[;,(–—]| - | (?:and|but|or|as well as|in addition|instead of)\b)(?! ?(?:but |which |that |this )?(?:(?:may|can|is|applies) )?(?:only|except|unless|not against|(?:can|may )not be (?:taken|used|made)))(?! ?(?:(?<!and |and|but |but)(?:when|while|if|during|until)|against|in (?:close|melee|combat)|close combat|melee|shooting)\b(?!.*\d\+$))/;
const CONDITION =
  /\b(?:against|versus|vs|if|when(?:ever)?|whil(?:e|st)|until|unless|except|during|within|once|only|after|then|instead|provided|long as|turn|phase|challenges?|friendly|allied|other models?|another model|may (?:choose|elect|activate)|in (?:base )?contact|on a (?:roll|\d))\b/;
const DENIAL =
  /\b(?:cannot|not|no|never|loses?|ignor\w+|re-?roll\w*|negat\w+)\b[^,]{0,30}$|^(?:(?:any|all|an|the) )?(?:enemy|target)\b|^for example/;
const FOR_UNIT =
  /\b(?:(?:all|every|any|each) (?:\w+ )?models?\b.* in (?:a|the|its|their|his|her|that)(?: same| bearer.s)? unit|(?:and|to) (?:its|his|her|their|any) unit|unit (?:that|which) (?:includes|contains))\b/;
const HAS_NONE =
  /\bif (?:it|they|he|she|the \w+) (?:do(?:es)? not (?:already )?(?:have|possess)|ha(?:s|ve) no(?:ne)?)\b.*/;
const IN_COMBAT =
  /\b(?:(?:locked|engaged) in (?:close )?combat|(?:close |in )combat|melee|(?:assault |fight (?:sub-)?)phase)\b/g;
const UNDER_FIRE = /\b(?:shooting(?: phase)?|ranged)\b/g;
/** Words that add nothing to "in close combat" or "against shooting". */
const FILLER =
  /\b(?:against|versus|vs|when|while|whilst|during|in|from|by|as|part|of|only|but|which|that|this|it|is|may|can|be|used|taken|applies|made|inflicted|caused|suffered|all|any|an?|the|enemy|attacks?|wounds?|hits?|weapons?|with|type|and|or|instead|invulnerable|save)\b|[^a-z]/g;

/** `before` and `after` are the words on either side of the roll that bear on it. */
function scopeOf(before: string, after: string): Scope {
  const tail = after.replace(HAS_NONE, '').replace(/ against (?:all|any) (?:other )?(?:attacks|wounds|hits)$/, '');
  const words = `${before} ${tail}`;
  const fight = words.search(IN_COMBAT) >= 0;
  const shoot = words.search(UNDER_FIRE) >= 0;
  if (!fight && !shoot) {
    if (CONDITION.test(words) || /\b(?:not|cannot)\b/.test(tail)) return 'sometimes';
    return FOR_UNIT.test(words) ? 'unit' : 'always';
  }
  // An opening such as "In close combat," is judged like the words after the roll.
  const [opening = ''] = /^(?:against|when|whil|during|in )[^,]*(?:,|$)/.exec(before.trim()) ?? [];
  const subject = before.trim().slice(opening.length);
  const unexplained = `${opening} ${tail}`.replace(IN_COMBAT, '').replace(UNDER_FIRE, '').replace(FILLER, '');
  if (unexplained || CONDITION.test(subject) || FOR_UNIT.test(subject)) return 'sometimes';
  if (`${opening}${tail}`.trim() === '') return 'always';
  if (fight && shoot) return 'always';
  return fight ? 'fight' : 'shoot';
}

function grantsIn(sentence: string, rolls: RegExp): Grant[] {
  const matches = [...sentence.matchAll(rolls)].slice(0, MOST_ROLLS);
  if (matches.length === 0) return [];
  let before = sentence.slice(0, matches[0]?.index);
  if (DENIAL.test(before)) return [];
  // "If it stood still, it gains…" governs every save in the sentence.
  const governed = scopeOf(before, '') === 'sometimes';
  return matches.map((match, index) => {
    const next = matches[index + 1];
    const gap = sentence.slice(match.index + match[0].length, next?.index);
    const end = (next ? `${gap}0+` : gap).search(CLAUSE_END);
    const scope = governed ? 'sometimes' : scopeOf(before, end < 0 ? gap : gap.slice(0, end));
    before = end < 0 ? '' : gap.slice(end).replace(/^\W*(?:(?:and|but|or)\b)?/, '');
    return { roll: Number(match.slice(1).find(Boolean)), scope };
  });
}

/** A save that gets worse in some cases is not simply the better of the two. */
function withExceptions(grants: readonly Grant[]): Grant[] {
  return grants.map((grant) => {
    const worse = grants.find(({ roll }) => (roll ?? 0) > (grant.roll ?? 7))?.scope;
    if (grant.scope !== 'always' || !worse) return grant;
    if (worse === 'always') return { ...grant, scope: 'sometimes' };
    if (worse === 'shoot' || worse === 'fight') return { ...grant, scope: worse === 'shoot' ? 'fight' : 'shoot' };
    return grant;
  });
}

/** Slips of typing, and turns of phrase that look like conditions or grants and are none. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/close-combat/g, 'close combat'],
  [/\binv[a-z]{2,7}able(?= sav)/g, 'invulnerable'],
  [/\+(?=inv|armou?r)/g, '+ '],
  [/(?<=\ba )\+([2-6])(?= inv| armou?r)/g, '$1+'],
  [/\((?:so|e\.g|i\.e|for example)\b[^)]{0,200}\)/g, ''],
  [/\b(?:when|while) (?:worn|equipped|carried),/g, ''],
  [/\bwhil(?:e|st) also\b|\b(?:that|which) (?:may|can) be re-?rolled\b/g, 'and'],
  [/\b(?:when|while|whilst) (?:[\p{L}’']+ ){1,3}is (?=(?:locked|engaged) in)/gu, 'while '],
  [/\bmovement (?:phase )?(?:and|or) shooting phases?/g, 'shooting phase'],
];

function sentencesOf(text: string): string[] {
  return REWORDINGS.reduce((so, [words, plain]) => so.replace(words, plain), text.toLowerCase())
    .split(/(?<!\b(?:inv|vs))\.(?!\d)|•/)
    .map((sentence) => sentence.replace(/\s+/g, ' ').trim());
}

function invulnerableIn(name: string, sentences: readonly string[]): Grant[] {
  let grants: Grant[] = [];
  for (const sentence of sentences) {
    const goesOn = grants.length > 0 && GOES_ON.test(sentence);
    if (!ABOUT_INVULNERABLE.test(sentence) && !goesOn) continue;
    // A rule such as "Aegis (5+)" keeps its roll in its name.
    const named = /\(([2-6])\+{1,2}\)/.exec(name)?.[1];
    const numbered = /\d\+/.test(sentence);
    const worded = named && !numbered ? sentence.replace(/(?<=s an )invulnerable save/, `${named}+ $&`) : sentence;
    const found = grantsIn(worded, INVULNERABLE_ROLL);
    const unread = worded.search(INVULNERABLE_ROLL) < 0 && !PLUS_ONE.test(sentence);
    if (unread && RESTRICTS.test(sentence)) {
      const scope = scopeOf('', sentence);
      grants = grants.map((grant) => ({ ...grant, scope: scope === 'always' ? 'sometimes' : scope }));
    } else if (unread && (UNNUMBERED.test(sentence) || /invulnerable[^,]{0,50}\b[2-6]\+/.test(sentence))) {
      grants.push({ roll: null, scope: 'sometimes' });
    }
    grants.push(...found);
  }
  if (grants.length === 0 && sentences.some((each) => BORROWED.test(each))) return [{ roll: null, scope: 'sometimes' }];
  return withExceptions(grants);
}

/** Null if the text does nothing for a save. What cannot be read for certain is granted `sometimes`, so that the card asks. */
export function readSaves(name: string, text: string): Saves | null {
  if (!/sav(?:e|ing)|inv|\+\+|terminator armou?r/i.test(text)) return null;
  // A name such as "Phase Shield" is no condition.
  const sentences = sentencesOf(
    /sav|inv/i.test(name) || name.length < 5 ? text : text.toLowerCase().replaceAll(name.toLowerCase(), 'wargear'),
  );
  const invulnerable = invulnerableIn(name, sentences);
  const armour = sentences.flatMap((each) => grantsIn(each, ARMOUR_ROLL)).find(({ scope }) => scope === 'always');
  const bonus = sentences.find(
    (sentence) => PLUS_ONE.test(sentence) && !DENIAL.test(sentence.split(PLUS_ONE)[0] ?? ''),
  );
  const certain = bonus !== undefined && scopeOf('', bonus.replace(/\bif .*already.*/, '')) === 'always';
  if (bonus && !certain) invulnerable.push({ roll: null, scope: 'sometimes' });
  const improvesTo = certain ? Number(/max\w*(?: of)? ([2-6])\+/.exec(bonus)?.[1] ?? 2) : null;
  if (!armour && improvesTo === null && invulnerable.length === 0) return null;
  return { name, armour: armour?.roll ?? null, invulnerable, improvesTo };
}

/** The Feel No Pain that a text grants, outright or not. */
export function feelNoPainIn(text: string): Grant[] {
  if (!/feel no pain/i.test(text)) return [];
  return sentencesOf(text).flatMap((sentence) => grantsIn(sentence, FEEL_NO_PAIN_ROLL));
}
