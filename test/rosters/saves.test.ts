import { expect, test } from 'vitest';
import { rule, troops, wargear, weapon } from '../support/cards.ts';
import { read, roster, unit, upgrade } from './build.ts';

async function cardWith(...gear) {
  const crew = unit('Crew', {}, troops('Rating', 1, 'Infantry|7|4|4|4|4|1|4|1|7|3+', ...gear));
  return (await read(JSON.stringify({ roster: roster([crew]) }))).value.units[0].card;
}

/** Such as "5+, melee 4+, asks 3". */
function savesOn({ kinds: [{ stats }], doubts }) {
  const { Inv, InvShooting, InvMelee } = stats;
  const asked = doubts.map(({ roll }) => `asks ${roll ?? '?'}`);
  return [Inv, InvShooting && `shooting ${InvShooting}`, InvMelee && `melee ${InvMelee}`, ...asked]
    .filter(Boolean)
    .join(', ');
}

test.each([
  ['It affords its wearer a 4+ Invulnerable Save.', '4+'],
  ['Forged long ago, when the ship was new. Its wearer benefits from an Invulnerable Save of 5+.', '5+'],
  ['The wearer receives a 2+ Armour Save, a 3+ invulnerable saving throw and a fine hat.', '3+'],
  ['Counts as heavy plate (2+/4++).', '4+'],
  ['Invulnerable Save: 6+', '6+'],
  [`${'It is very old. '.repeat(30)}It bestows a 4+ Invulnerable Save.`, '4+'],
  ['The Phase Cloak gives a 4+ Invulnerable Save against all attacks.', '4+'],
  ['It gives a 4+ Invulnerable Save, and scalds any foe when it is charged.', '4+'],
  ['It gives a 4+ Invulnerable Save and when struck it rings.', '4+'],
  ['It gives a 5+ Invulnerable Save, but its bearer cannot Run.', '5+'],
  ['It gives a 5+ Invulnerable Save against shooting and in close combat.', '5+'],
  ['It gives a 4+ Invulnerable Save against shooting.', 'shooting 4+'],
  ['It gives a 4+ Invulnerable Save (against ranged attacks only).', 'shooting 4+'],
  ['It gives a 4+ Invulnerable Save, but only in close combat.', 'melee 4+'],
  ['While locked in combat, its bearer has a 5+ Invulnerable Save.', 'melee 5+'],
  ['It gives a 5+ Invulnerable Save. This save may only be used against Melee attacks.', 'melee 5+'],
  ['It gives a 4+ Invulnerable Save, which is increased to 3+ during the Assault phase.', '4+, melee 3+'],
  ['It gives a 6+ Invulnerable Save (improving to a 5+ Invulnerable Save in close-combat).', '6+, melee 5+'],
  ['It gives a 5+ Invulnerable Save. This improves to 4+ against Shooting Attacks.', '5+, shooting 4+'],
  ['A 4+ Invulnerable Save against shooting and a 5+ Invulnerable Save in melee.', '5+, shooting 4+'],
  ['A 5+ Invulnerable Save in the Shooting phase, and a 3+ Invulnerable Save in the Assault phase.', '5+, melee 3+'],
  ['It gives a 4+ Invulnerable Save, reduced to 6+ in close combat.', '6+, shooting 4+'],
  ['It gives a 5+ Invulnerable Save, or 3+ against Flame weapons.', '5+, asks 3'],
  ['It gives a 4+ Invulnerable Save, rising to 3+ in a Challenge.', '4+, asks 3'],
  ['It gives a 4+ Invulnerable Save against Shooting Attacks that strike its front.', 'asks 4'],
  ['It gives a 4+ Invulnerable Save, except in close combat.', 'asks 4'],
  ['If it stood still, the bearer has a 4+ Invulnerable Save.', 'asks 4'],
  ['Once per battle the bearer may gain a 2+ Invulnerable Save.', 'asks 2'],
  ['Friendly models within 6" gain a 6+ Invulnerable Save.', 'asks 6'],
  ['All models in the bearer’s unit gain a 6+ Invulnerable Save.', 'asks 6'],
  ['The bearer has an Invulnerable Save equal to the turn number.', 'asks ?'],
  ['It gives a 5+ Invulnerable Save, or 3+ against hits from weapons with the Melee type.', '5+, melee 3+'],
  ['It gives a 5+ Invulnerable Save, rising to 4+ while Captain Oskel is locked in combat.', '5+, melee 4+'],
  ['It gives a 4+ Invulnerable Save in melee and a 6+ Invulnerable Save against all other attacks.', '6+, melee 4+'],
  ['A 5+ Invulnerable Save in the Movement and Shooting phases, and a 4+ Invulnerable Save in melee.', '5+, melee 4+'],
  ['When worn, it gives a 4+ Invulnerable Save while also keeping out the rain.', '4+'],
  ['It gives a 4+Invunerable Save.', '4+'],
  ['It gives a 4+ Invulnerable Save, which may be re-rolled once a turn.', '4+'],
  ['It gives a +4 Invulnerable Save.', '4+'],
  ['It gives a 6+ Invulnerable Save (so a 4+ Invulnerable Save is better).', '6+'],
  ['It counts as Voidborn Terminator armour.', 'asks ?'],
  ['It counts as Terminator armour for the purposes of transport.', ''],
  ['No Invulnerable Saves may be taken against its blows.', ''],
  ['The bearer cannot claim the 5+ Invulnerable Save of a shield.', ''],
  ['Enemy models in contact have their Invulnerable Save reduced to 6+.', ''],
  ['Its bearer adds 1 to its Invulnerable Save.', ''],
])('%s', async (text, expected) => {
  expect(savesOn(await cardWith(wargear('Phase Cloak', text)))).toBe(expected);
});

test('a rule grants a save by its name or its text', async () => {
  const ward = upgrade('Ward', { rules: { 'Ward (5+)': 'It confers an Invulnerable Save of the value in brackets.' } });
  expect(savesOn(await cardWith(rule('Invulnerable Save (4+)')))).toBe('4+');
  expect(savesOn(await cardWith(ward))).toBe('5+');
});

test.each([
  [null, '6+'],
  [5, '4+'],
  [3, '3+'],
])('wargear that adds 1 to a save of %s gives %s', async (roll, expected) => {
  const text =
    'It improves an Invulnerable Save by 1, to a maximum of 3+. It gives a 6+ Invulnerable Save if it has none.';
  const halo = roll ? [wargear('Halo', `It gives a ${roll}+ Invulnerable Save.`)] : [];
  expect(savesOn(await cardWith(wargear('Familiar', text), ...halo))).toBe(expected);
});

test('better armour counts where the profile forgot it, and Feel No Pain is read by its meaning too', async () => {
  const plate = wargear('Plate', 'It provides a 2+ Armour Save. It also bestows Feel No Pain (5+).');
  const [kind] = (await cardWith(plate, wargear('Tonic', 'It gives Feel No Pain (4+) against poison.'))).kinds;
  expect([kind.stats.Sv, kind.rules]).toEqual(['2+', ['Feel No Pain (5+)', 'Plate', 'Tonic']]);
});

test('a Feel No Pain with a condition, or in a rule’s text, is asked about', async () => {
  const grit = upgrade('Grit', { rules: { Grit: 'Models with this rule gain Feel No Pain (6+).' } });
  const named = upgrade('Tough', { rules: { 'Feel No Pain (5+)': 'So Feel No Pain (3+) passes on a 3.' } });
  const { doubts } = await cardWith(wargear('Tonic', 'It gives Feel No Pain (4+) against poison.'), grit, named);
  expect(doubts.map(({ about, name, roll }) => [about, name, roll])).toEqual([
    ['feelNoPain', 'Tonic', 4],
    ['feelNoPain', 'Grit', 6],
  ]);
});

test('a weapon’s rule may grant its bearer a save', async () => {
  const rules = [{ name: 'Parry', description: 'Its bearer has a 5+ Invulnerable Save in close combat.' }];
  expect(savesOn(await cardWith({ ...weapon('Sabre', 1, '-|User|-|Melee, Parry'), rules }))).toBe('melee 5+');
});
