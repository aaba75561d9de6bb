import type { Topic } from '../help/topic.ts';
import { lines, small } from '../text.ts';
import { FLEET_EXAMPLE } from './forms.ts';

export const HEAVENLY_BODIES: Topic = {
  name: 'heavenly bodies',
  title: 'Heavenly Bodies',
  game: 'gravity',
  aliases: ['infinite dark', 'horizon wars', 'planets', 'asteroids', 'covered', 'how to play', 'tape measure'],
  text: lines(
    'I referee planets and asteroids, called **bodies**, for Horizon Wars: Infinite Dark. You can play in two ways.',
    '**With models on a table**, there is nothing to set up. Measure with your tape, and ask `/gravity shoot`, `/gravity manoeuvre` or `/gravity drift`.',
    '**With no table**, I draw one, called the **chart**. `/gravity generate` puts bodies on it, and `/vessel` places, moves and fires your ships, called **vessels**.',
    'I work out gravity, collisions, ranges, dice and odds.',
    'You need your rulebook for what a hit does, who acts next, missions, special rules, contact between vessels and manoeuvre tests.',
  ),
};

const PAGES: readonly Topic[] = [
  {
    name: 'chart',
    title: 'The chart',
    aliases: ['map', 'field', 'coordinates', 'heading'],
    text: lines(
      'The **chart** is my picture of the table, with its planets and vessels. Each channel has one, apart from any boarding game, and `/gravity show` opens it.',
      'A **point** such as `12,30` is 12" across and 30" up from the bottom left corner. A **heading** is the way that a vessel faces, in degrees clockwise from straight up.',
      '`/gravity generate` lays out planets and asteroids for you, and `/gravity add` places one. If my host has switched on the live map, `/gravity map` links to a page where you drag your vessels.',
    ),
  },
  {
    name: 'your fleet',
    title: 'Your fleet of vessels',
    aliases: ['fleet', 'vessels', 'ships', 'list'],
    text: lines(
      'Your **fleet** is the vessels that you have on the chart, which is my picture of the table. Open it with `/gravity show`, tap **Enter fleet**, and type one vessel on each line:',
      `\`${FLEET_EXAMPLE}\``,
      'The name comes first, and then where it stands, in inches across and up. The letters stand for Heading, Speed, Armour, Firepower and Defence. Any that you leave out is 0.',
      'I keep the list for next time. When a vessel is damaged, change its numbers with `/vessel edit`.',
    ),
  },
  {
    name: 'battle',
    title: 'A battle on the chart',
    aliases: ['round', 'rounds', 'turns', 'activation', 'tally'],
    text: lines(
      '1. `/gravity show` opens the chart, my picture of the table. Each player taps **Enter fleet** and lists their vessels.',
      '2. One of you taps **Start battle**. I post a chart for each round, and keep it up to date.',
      '3. Tap **My fleet** to move and fire your vessels one by one, in a message that only you see.',
      '4. Start the next round when you are ready.',
      '5. Tap **End battle** to say who won. The other player can dispute that for seven days.',
      'I tick each vessel that has moved or fired, and count the hits on it. Neither ever stops you: your rulebook says what a vessel may do, and what a hit does.',
    ),
  },
  {
    name: 'wells',
    title: 'Gravity wells',
    aliases: ['well', 'category', 'budget', 'body'],
    text: lines(
      'A **body** is a planet or an asteroid, and its **category** is the strength of its gravity. Its **well** reaches that many inches from its edge. A vessel on the line is inside.',
      '- A shot at a vessel in a well needs **2** more.',
      '- That vessel’s manoeuvre tests need **1** more.',
      '- It cannot end a move farther out than it began, unless it has passed such a test earlier in its activation.',
      'A body never blocks a shot. The categories on a table should add up to 16 or less, but `force` lets you go over.',
      small(
        'Where the rules are silent, I count overlapping wells once, and ignore a well around the firer. A body with no `diameter` is as many inches across as its category.',
      ),
    ),
  },
  {
    name: 'manoeuvres',
    title: 'Manoeuvre tests',
    aliases: ['manoeuvre', 'steer'],
    text: lines(
      'Your rulebook says what a manoeuvre test needs and what it allows, and you roll it yourself.',
      'The test needs **1** more in a **gravity well**, which is the space close to a planet or an asteroid. Give `/gravity manoeuvre` the usual number and your distance, and I work it out.',
      'A vessel that passes may fly straight out of the well in that activation. Tell me so with `manoeuvred:true` in `/vessel move`.',
    ),
  },
  {
    name: 'curves',
    title: 'Moving near a body',
    aliases: ['curve', 'drift', 'orbit', 'push', 'collision', 'crash', 'hit a planet'],
    text: lines(
      'A **body** is a planet or an asteroid, and its **well** is the space that its gravity reaches. I check each move in this order.',
      '1. A vessel that starts in a well cannot end farther out, unless it has passed a manoeuvre test. It flies straight until it is back at its starting distance, and then **curves** around the body.',
      '2. A vessel that hits a body is destroyed.',
      '3. A vessel that ends off the table is removed.',
      '4. A vessel that ends under 2" from a body is **pushed** straight out to 2". It keeps its speed and heading, and is never destroyed by this.',
      small(
        'The curve’s shape is my ruling. It turns the way that the vessel leans, or clockwise if it points straight out. Where wells overlap, the strongest holds it, and then the nearest.',
      ),
    ),
  },
  {
    name: 'shooting',
    title: 'Shooting in Infinite Dark',
    aliases: ['d12', 'firepower', 'defence', 'grouping', 'hits', 'dice', 'attack'],
    text: lines(
      '1. The number that a shot **needs** is the range, rounded up, plus the target’s Armour. Add 2 if the target is in a planet’s gravity well.',
      '2. The firer rolls a D12 for each point of Firepower, and the target one for each point of Defence, up to 16 each.',
      '3. Each of the target’s dice cancels one of the firer’s that shows the same number.',
      '4. I sort the rest into as many groups as can add up to the number needed. Each group is a hit, and what it does is up to you.',
      'To use real dice, type the firer’s and then the target’s in `dice`. `preview` shows you the odds without rolling.',
      small('These are the dice of the 2016 Horizon Wars, so check them against your Infinite Dark rulebook.'),
    ),
  },
  {
    name: 'undoing a change',
    title: 'Undo in Infinite Dark',
    aliases: ['undo', 'mistake', 'take back', 'consent', 'dispute'],
    text: lines(
      '`/gravity undo` takes back the latest move, shot or other change. Use it again to go further back.',
      'Your own change is undone at once, unless it rolled dice, or ended or reopened a battle. For those, and for another player’s change, I ask a player whom it affects to tap **Accept**.',
      'If they decline, you may ask once more after ten minutes. A second refusal is final.',
      'If someone else ended a battle that you played in, you can tap **Dispute** within seven days to reopen it.',
    ),
  },
];

export const GRAVITY_TOPICS: readonly Topic[] = PAGES.map((page) => ({ ...page, game: 'gravity' }));
