import { nameKey } from '../../rules/names.ts';
import { lines, small } from '../text.ts';
import type { Chapter, Rule } from './glossary.ts';
import { GLOSSARY, ruleLine } from './glossary.ts';
import { gameOf, type Link, type Topic } from './topic.ts';

const linkTo = ({ title }: Chapter): Link => ({ name: nameKey(title), title });

export const RULES_GUIDE: Topic = {
  name: 'rules',
  title: 'Every rule in a line',
  game: 'both',
  aliases: ['glossary', 'special rules'],
  text: 'These pages explain each rule that I mention. Tap a heading, or ask for a rule by its name, as in `/help night fighting`.',
  links: GLOSSARY.map(linkTo),
};

/** A page for each chapter, and one for each rule that is not the subject of one of `guides`. */
export function ruleTopics(guides: readonly Topic[]): Topic[] {
  return GLOSSARY.flatMap((chapter) => {
    const taken = guides
      .filter((guide) => gameOf(guide) === (chapter.game ?? 'boarding'))
      .flatMap(({ name, title, aliases = [] }) => [name, title, ...aliases].map(nameKey));
    const guide = guides.filter(({ name }) => name === chapter.guide);
    const caveat = chapter.caveat && small(chapter.caveat);
    const page = ({ name, text, aliases }: Rule): Topic => ({
      name: nameKey(name),
      title: name,
      game: chapter.game,
      aliases,
      text: lines(text, caveat),
      links: [linkTo(chapter), ...guide],
    });
    return [
      ...chapter.rules.filter(({ name }) => !taken.includes(nameKey(name))).map(page),
      {
        ...linkTo(chapter),
        game: chapter.game,
        text: lines(...chapter.rules.map(ruleLine), caveat),
        links: [RULES_GUIDE, ...guide],
      },
    ];
  });
}
