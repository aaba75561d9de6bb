/** One line of visible text: no control or direction-changing characters, and single spaces. */
export function tidyName(typed: string): string {
  return typed
    .normalize('NFC')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .replace(/[\p{Cs}\p{Bidi_Control}\p{Noncharacter_Code_Point}\u200b\u2060]/gu, '')
    .replace(/ {2,}/g, ' ')
    .trim();
}

/** What two spellings of one name share, whatever their case, accents and apostrophes. */
export function nameKey(name: string): string {
  return tidyName(name).normalize('NFKD').replace(/\p{M}/gu, '').replace(/[’‘`]/g, "'").toLowerCase();
}

/** At most `limit` UTF-16 units, which is how Discord counts, and never half a character. */
export function clip(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/\p{Cs}$/u, '')}…`;
}
