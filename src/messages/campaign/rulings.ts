import { RULINGS, type Ruling, type Rulings } from '../../rules/campaign/rulings.ts';
import { CONTROLS } from '../controls.ts';
import { button, type Message, message, row } from '../message.ts';
import { lines, small } from '../text.ts';
import { type Line, line, markdownOf, strong } from '../wording.ts';

type Words = {
  readonly [R in Ruling]: { readonly question: string; readonly answers: Readonly<Record<Rulings[R], string>> };
};

export const RULING_WORDS: Words = {
  seven: { question: 'A damage roll of 7', answers: { quake: 'Hull Quake', surge: 'Power Surge' } },
  tie: { question: 'Level Boarding Points', answers: { survives: 'ship survives', rolloff: 'roll-off' } },
  cargo: {
    question: 'Explosive Cargo lasts',
    answers: { mission: 'this mission', campaign: 'the rest of the campaign' },
  },
  memory: { question: 'A blip hidden again', answers: { players: 'players remember', bot: 'bot remembers' } },
};

export function rulingLine(rulings: Partial<Rulings>, ruling: Ruling): Line | null {
  const answers: Readonly<Record<string, string>> = RULING_WORDS[ruling].answers;
  const value = rulings[ruling];
  return value === undefined ? null : line`${RULING_WORDS[ruling].question}: ${strong(answers[value] ?? '')}`;
}

export function rulingWords(rulings: Partial<Rulings>, ruling: Ruling): string | null {
  const said = rulingLine(rulings, ruling);
  return said && markdownOf([said]);
}

export type RulingsNews = 'shown' | 'changed' | 'saved';

/** `game` is null where there is none, and the server's defaults are shown. */
export function rulingsMessage(rulings: Rulings, news: RulingsNews, game: number | null): Message {
  const headings = {
    shown: game === null ? 'This server’s rulings' : 'This game’s rulings',
    changed: 'Rulings changed',
    saved: 'Saved as this server’s rulings',
  };
  return message(
    'neutral',
    lines(
      `## ${headings[news]}`,
      ...RULINGS.map((ruling) => `- ${rulingWords(rulings, ruling)} (\`${ruling}\`)`),
      small(
        news === 'saved'
          ? 'New games start with these.'
          : 'A change counts from now on. `/help rulings` explains each.',
      ),
    ),
    news === 'changed' && game !== null && row(button(CONTROLS.saveRulings.id({ game }), 'Save for the server')),
  );
}

export const SAVED_FOR_NEW_GAMES = '**Saved as this server’s rulings, for new games.** This one is under way.';
