import { GOAL_NAMES, MISSION_NAMES, scenarioName } from '../../rules/campaign/terms.ts';
import { GOALS } from '../../rules/deck/goals.ts';
import { rulesOf } from '../../rules/mission/compendium.ts';
import type { Scenario } from '../../rules/mission/scenario.ts';
import { EVENTS_GUIDE } from '../club/help.ts';
import { VOID_TOPICS } from '../damage/void.ts';
import { GRAVITY_TOPICS, HEAVENLY_BODIES } from '../gravity/help.ts';
import { howToDeploy, howToWin, specialRule } from '../mission/briefing.ts';
import { ALL_OR_NOTHING_STAKES, GAME_LENGTH } from '../mission/compendium.ts';
import { SOLO_GUIDE } from '../solo/help.ts';
import { lines, small } from '../text.ts';
import { DAMAGE_RESULTS, ruleLine } from './glossary.ts';
import { RULES_GUIDE, ruleTopics } from './rule-topics.ts';
import type { Topic } from './topic.ts';

const SEALS: Topic = {
  name: 'seals',
  title: 'Sealed notes',
  aliases: ['sha256', 'cheating', 'notes'],
  text: lines(
    'A **sealed note** lets you prove that you did not swap your hidden units.',
    'When you use `/blip lock`, I write down which unit has which number, with some random text so that nobody can guess the note. I show everyone its **seal**, a SHA-256 code that only that exact note gives. Tap **Seal** to see it, or look in the log.',
    '`/blip verify` gives you your note, and lists who has joined or left a unit since. Once the game is over you can publish the notes, when the other side taps **Accept** or after seven days. Anyone can then check them with the program `sha256sum`.',
    'This does not protect you from whoever hosts the bot, who can read its database.',
  ),
};

const BOARDING: readonly Topic[] = [
  {
    name: 'start',
    title: 'Voidwarden',
    game: 'both',
    aliases: ['getting started'],
    text: 'I referee one game in each channel or thread of a server. There are four ways to start.',
  },
  {
    name: 'steps',
    title: 'A campaign, step by step',
    aliases: ['how to play'],
    text: lines(
      '1. `/hitandrun start` picks the ship. Your opponent taps **Join**.',
      '2. For secret units, tap **My blips**, give me your list, and **Lock and deal**. Your key comes by DM.',
      '3. **Set up** leads you through deployment.',
      '4. **Start Turn** is one tap a turn, and **End my turn** pings your opponent. `/damage roll` does the same, and switches Catastrophic Damage on.',
      '5. **Score** adds up the VP, or `/hitandrun result` reports a winner and moves on.',
      'No campaign? `/damage roll` and `/blip muster` work by themselves.',
    ),
  },
  RULES_GUIDE,
  {
    name: 'campaign',
    title: 'The Hit & Run campaign',
    aliases: ['ships', 'frigate', 'cruiser', 'battleship', 'endings', 'draw', 'winning the campaign'],
    text: lines(
      'A campaign is a series of missions aboard one ship, which the Attacker boards and the Defender holds.',
      'The first mission is Void Strike, and the last is Salvation. Between them come the Wrecking missions: one on a frigate, three on a cruiser and five on a battleship.',
      'Each win before Salvation earns a Boarding Point, and a draw earns none. If the Attacker then has more, the ship is **doomed**. Otherwise it is **saved**. Who wins Salvation decides the ending:',
      '- Doomed, and the Attacker wins: **Triumphant Escape**',
      '- Doomed, and the Defender wins: **Pyrrhic Victory**',
      '- Saved, and the Attacker wins: **Fighting Retreat**',
      '- Saved, and the Defender wins: **Hunted Down**',
      'My ruling gives a drawn Salvation to the side with more points, or to the Defender if they are level.',
      `Before any mission’s first turn, the Attacker may propose **All or Nothing**. ${ALL_OR_NOTHING_STAKES}`,
    ),
  },
  {
    name: 'turns',
    title: 'Taking turns',
    aliases: ['console', 'player turn', 'end turn', 'nudge', 'ping'],
    text: lines(
      'Each player turn has one post, which I keep up to date. If chat buries it, `/hitandrun status` moves it down.',
      '**My blips** opens your private console: reveals, doors, reserves, Ordnance and **End my turn**, which pings your opponent with what they missed. `/mission done` does the same. A table that only taps **Start Turn** loses nothing.',
      'With counters and cards, the post’s **Details** has the whole roll, and the console’s **More** has your cards, standing orders and whatever you record by hand.',
      'I roll for the blips that you held back under **My reserve**: 3+ from Turn 2, and no roll in Turn 4 (ruling). The console brings one on by hand. In All or Nothing the Defender’s whole army is held, and I roll each blip’s edge.',
      'At a move a day, `/hitandrun reminders hours:24` nudges whoever is awaited.',
    ),
  },
  {
    name: 'damage',
    title: 'Catastrophic Damage',
    text: lines(
      'One roll of 2D6 opens each turn, +1 if Ordnance was fired in the turn before. `/damage roll` switches it on; after that tap **Start Turn**. Tap **Ordnance fired** when it happens, and the next roll counts it.',
      ...DAMAGE_RESULTS.map(ruleLine),
      'Once a Wildfire’s blasts are placed, tap **Scatter**. **Roll hits** takes one unit through wounds, saves and Pinning. A follow-up that you skip never holds up the game. `/damage odds` gives the chances, and `/mission conditions` switches rules on or off.',
    ),
  },
  {
    name: 'blips',
    links: [SEALS],
    title: 'Blips (Enemy Unknown)',
    aliases: ['enemy unknown', 'key', 'secret', 'dm'],
    text: lines(
      'A **blip** is a numbered counter that stands for one of your units. The enemy does not know which, until the unit is seen, shoots or fights.',
      '1. Give me your army list with `/blip muster`, typed or as a file. Only you see it.',
      '2. Use `/blip lock` when it is right. I shuffle the numbers and send you a direct message with your **key**, which says which unit is which. `/blip list` shows it too.',
      '3. In play, tap **My blips** to reveal, hide or destroy them. You can also type `/blip reveal 1 4`, `/blip hide 2-5` or `/blip destroy 3`.',
      'When a unit becomes a blip again, I take its name out of my earlier posts, so the enemy has to remember it.',
      'For the next mission, **Same army, deal again** gives your units new numbers.',
    ),
  },
  {
    name: 'counters',
    title: 'Counters on the deck',
    aliases: ['sight', 'line of sight', 'deploy', 'positions'],
    text: lines(
      'With a deck plan, **Deploy on the plan** gives each blip a place. Once both sides have one I judge sight: whoever is seen, even in passing, is revealed, and is a blip again after a whole player turn unseen.',
      '**Move a counter** in **My blips** shows the path before you confirm. Or type `/blip move 3 to:4,9`, in inches from the bottom left; an area or `door 4` does too. `/blip map` shades what the enemy can see.',
      'Once both sides have counters and Turn 1 has begun, a move, an arrival or a door that breaks a rule waits for the other side’s **Accept**. `/help accept` says more.',
      'A unit is one marker, not its models.',
    ),
  },
  {
    name: 'attacking',
    title: 'Cards and attacks',
    aliases: ['cards', 'losses', 'casualties'],
    text: lines(
      'A `.ros`, `.rosz` or JSON list gives each unit a card. For a typed list, its first attack asks for the numbers once.',
      'In **My blips**, pick from **Give an order…**, which lists what each unit may do now. I show what to expect and why, and **Roll** does the rest. It reveals your blip and takes the plainest losses. `/attack shoot`, `charge`, `fight` and `wreck` do the same.',
      '**See the dice…** on the turn’s post shows every die. **Standing orders** in **My blips** sets your Reactions, in secret.',
      '`/blip card` corrects a card, and lets you **Choose other models** to lose. Once Turn 1 has begun, a correction or a loss taken back needs the other side’s Accept.',
      '`/attack roll` takes typed numbers. Any rule that I list as not applied is yours, with `/roll`.',
    ),
  },
  {
    name: 'lists',
    title: 'Army lists',
    aliases: ['army', 'roster', 'battlescribe', 'new recruit', 'draft'],
    text: lines(
      'Upload a `.rosz`, `.ros`, `.json` or text export from BattleScribe or New Recruit, up to 5 MB and 200 units. I keep the units, never the file.',
      'Or type them, split by lines or `;`: `Praetor (IC) (Warlord); 2x Tactical Squad; Apothecary`.',
      'In the draft, **Change a unit** renames or removes it, marks a character or the Warlord, or puts it in another unit. `/blip muster` with no options can also reuse an army from another game.',
    ),
  },
  {
    name: 'characters',
    title: 'Characters in blips',
    aliases: ['ic', 'retinue', 'apothecary'],
    text: lines(
      'A **blip** is the numbered counter that hides a unit. An Independent Character who is in a unit shares its blip, and a retinue shares its leader’s.',
      'Use `/blip join` and `/blip leave` at any time. A character who leaves takes the next unused number. The other side sees counters merge or split, but not who is in them.',
      'An apothecary or the like must be in a unit before you use `/blip lock`.',
      'When a unit dies, I ask whether its characters died too, and any survivors keep the blip. If only a character dies, use `/blip slain`.',
      'A character who joins or leaves a revealed unit stays unnamed until you reveal them.',
    ),
  },
  {
    name: 'missions',
    title: 'Playing a mission',
    aliases: ['setup', 'scoring', 'game length', 'objectives', 'one-off'],
    text: lines(
      '**Briefing** shows the deployment, special rules and how to win. **Set up** rolls the objectives and leads through zones, reserves and the first turn; skip what you like.',
      GAME_LENGTH,
      'Most VP wins, but a side with nothing left on the table loses (Wipe Out). Slay the Warlord and First Blood are 1 VP each (ruling).',
      'Tell me when an objective falls, and I roll what it sets off. **Score** starts from what I know and asks for the rest.',
      `\`/mission start\` plays one mission by itself. For a mission’s rules, ask by name: \`/help ${GOAL_NAMES.drives}\`, \`/help ${MISSION_NAMES.salvation}\`.`,
    ),
  },
  {
    name: 'deck',
    title: 'The deck plan',
    aliases: ['doors', 'vacuum', 'compartments', 'tiles'],
    text: lines(
      '`/deck generate` draws a table to build, and lists its walls and doors. Areas have names, doors have numbers and tiles run from A1. With a plan I roll each door in a Power Surge, and follow the vacuum for you.',
      'Tap **Deck** to open, shut or destroy doors. They start shut. Opening or destroying one beside a vented area vents the next area, whose other doors slam.',
      'For your own table, edit `/deck export` and send it to `/deck import`. After the size comes one line for each 2" row, two characters to a square: `##` wall, `..` floor, `++` door.',
      '```\nDeck 48 x 48\n........##......\n........++......\n##++######......\n```',
      small('That is one corner: each row of a 48" table has 48 characters, and there are 24 rows.'),
    ),
  },
  {
    name: 'dice',
    title: 'Your own dice',
    text: lines(
      'Give `dice` the faces that you rolled: `3 5`, `3,5` or `3+5`. I use them in the order that the rule asks, roll any still needed, and mark yours as entered. Enter a D3 as its D6 face, and a roll-off with the Attacker’s die first.',
      'Nothing counts twice. If my reply is lost and you repeat the command, or you both type the same turn, result or undo within a minute, I show the first again, with a button to go ahead anyway.',
    ),
  },
  {
    name: 'undo',
    title: 'Undo',
    aliases: ['consent', 'mistake', 'fair play', 'accept', 'always accept', 'reopen', 'dispute'],
    text: lines(
      '`/hitandrun undo` takes back the last public action, and can be repeated, back into an earlier mission with its keys. `/hitandrun log` keeps both the action and its undoing.',
      'If that action showed dice or a secret, or was the other side’s, whoever sat opposite at the time must **Accept**. So must they for a second deal of blips, a ruling changed in mid-mission, or a new game over their blips. You confirm alone only while no opponent has used a command here. A declined undo can be asked for once more, ten minutes later.',
      'For seven days, a side can reopen an ending or an abandonment that it did not report, with no Accept. Only a new campaign or mission in which both sides have acted bars that.',
      '**What else waits for an Accept**',
      'An action is clean if it breaks no rule, and uses my dice and the cards as they stand. A clean action never waits. One that is not, and would take something from the other side, waits for their **Accept** before I roll any die.',
      'That covers an attack with entered dice or changed numbers, a choice that they won, and starting a turn before they have ended theirs. Once both sides have counters it covers entered damage dice, any move or door that breaks a rule, and what is changed or destroyed by hand.',
      'Cards are fixed when Turn 1 begins. A later correction counts once it is accepted, and for a hidden blip I ask when it is revealed. If any reason would tell of a hidden blip, I tell its owner first.',
      '**Always accept** is for friends at one table. It lasts for the game, does not cover undoing dice, and can be withdrawn in `/hitandrun rulings`. A table with neither counters nor cards is asked none of this.',
    ),
  },
  {
    name: 'seats',
    title: 'Seats, teams and organisers',
    aliases: ['teams', 'organiser', 'spectator', 'free table'],
    text: lines(
      'Seated players act and others watch. Either player can run the whole public game from one phone, so you can also play solo. `/hitandrun join` with a taken side asks to be a team-mate, who shares its army and key; **My team** shows who does. Whoever has held one side’s key cannot sit on the other in that mission.',
      'With no game in the channel, the first roll or muster opens a **free table**: no mission and no turn limit.',
      'Members with Manage Server are **organisers**. They can undo, end and reseat in the open, but cannot overturn a Decline, and they see no secrets. One who has sat in a game is just a player there.',
    ),
  },
  SOLO_GUIDE,
  EVENTS_GUIDE,
  {
    name: 'rulings',
    title: 'Rulings you can change',
    aliases: ['seven', 'tie', 'cargo', 'memory', 'options'],
    text: lines(
      '`/hitandrun rulings` sets these, with the other side’s Accept once a mission is under way. The first of each is the default.',
      '- `seven`: the rules print a 7 in two rows. **Hull Quake** or **Power Surge**.',
      '- `tie`: on level points the **ship survives** and nobody leads, or a **roll-off** gives the lead.',
      '- `cargo`: Explosive Cargo lasts **this mission** or **the rest of the campaign**.',
      '- `memory`: **players remember** a blip that is hidden again, or the **bot remembers** and leaves its name up.',
    ),
  },
  {
    name: 'live-map',
    title: 'The live map',
    game: 'both',
    aliases: ['map', 'drag', 'page', 'browser', 'television'],
    text: '`/blip map` and `/gravity map` give you a private link to a page where you drag counters or vessels, and see the other side’s moves as they happen. Nothing happens there until you confirm it, and this channel keeps up. Open a link within 15 minutes. It then works in that browser only, and whoever opens it plays as you. The watcher’s link shows no secret. If there is no link, the host has not set `MAP_URL`.',
  },
  {
    name: 'privacy',
    title: 'Privacy',
    game: 'both',
    aliases: ['data', 'erase', 'delete'],
    text: 'I store your Discord id, your moves, the unit and area names that you give me, your units’ cards, your name in the server if you sign up for a club event, a hash of each live map link and, for a day, a form that I refused. I cannot read your messages. Whoever hosts me can read my database. `/hitandrun forget` unlinks you from every game and event, and erases your armies. A server’s games are deleted 30 days after I am removed from it.',
  },
];

const SCENARIOS: readonly Scenario[] = [
  { type: 'voidstrike', goal: null },
  ...GOALS.map((goal): Scenario => ({ type: 'wrecking', goal })),
  { type: 'salvation', goal: null },
  { type: 'allornothing', goal: null },
];

function missionTopic(scenario: Scenario): Topic {
  const { special } = rulesOf(scenario);
  const rules = special.length > 0 && lines('### Special rules', ...special.map(specialRule));
  const leader = scenario.type === 'salvation' && '- The Infantry of the side that leads have Fleet and Fearless.';
  return {
    name: (scenario.goal ? GOAL_NAMES[scenario.goal] : MISSION_NAMES[scenario.type]).toLowerCase(),
    title: scenarioName(scenario),
    text: lines(
      howToDeploy(scenario),
      rules,
      leader,
      howToWin(scenario),
      scenario.type === 'allornothing' && small(ALL_OR_NOTHING_STAKES),
    ),
  };
}

/** A menu holds 25, so Infinite Dark has one entry, whose page leads to its others. */
export const GUIDES: readonly Topic[] = [...BOARDING, ...VOID_TOPICS, { ...HEAVENLY_BODIES, links: GRAVITY_TOPICS }];

const PAGES: readonly Topic[] = [...GUIDES, SEALS, ...GRAVITY_TOPICS, ...SCENARIOS.map(missionTopic)];

export const TOPICS: readonly Topic[] = [...PAGES, ...ruleTopics(PAGES)];
