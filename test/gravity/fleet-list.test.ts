import { expect, test } from 'vitest';
import { parseVesselLine } from '../../src/rules/gravity/vessel-line.ts';

const at = { x: 4, y: 6.5 };
const whole = { at, heading: 45, speed: 6, armour: 3, firepower: 4, defence: 2 };

test.each([
  ['Hawk 4,6.5 H45 S6 A3 F4 D2', 'Hawk', whole],
  ['Hawk 4,6.5 45 6 3 4 2', 'Hawk', whole],
  ['Hawk,4,6.5,45,6,3,4,2', 'Hawk', whole],
  ['Hawk 4, 6.5 45° 6" 3/4/2', 'Hawk', whole],
  ['Red Hawk at 4,6.5; 45; 6; f4 d2 a3', 'Red Hawk', whole],
  ['Hawk 2, 4,6.5 heading 45, speed: 6, armor 3, firepower 4, defense 2', 'Hawk 2', whole],
  ['A3 (4,6.5)', 'A3', { at }],
  ['Hawk 4 6.5 45 6 3 4 2', 'Hawk', whole],
  ['Hawk 2 4,5', 'Hawk 2', { at: { x: 4, y: 5 } }],
  ['Hawk 4 6½ H45 S6 A3 F4 D2', 'Hawk', whole],
  ['Hawk 4,6 1/2 45 6 3/4/2', 'Hawk', whole],
  ['Hawk 2 at 4 6.5', 'Hawk 2', { at }],
  ['Hawk 7,5 14 H45', 'Hawk', { at: { x: 7.5, y: 14 }, heading: 45 }],
  ['Hawk 4,6.5 H45,S6,A3,F4,D2', 'Hawk', whole],
  ['Hawk 4,6.5 45,6', 'Hawk', { at, heading: 45, speed: 6 }],
  ...['S7½ H45', 'S7,5 H45', 'H45 speed 7,5', '45 7,5', '45 7 1/2', '45, 7½"'].flatMap((course) =>
    ['4,6.5', '4 6.5'].map((point) => [`Hawk ${point} ${course}`, 'Hawk', { at, heading: 45, speed: 7.5 }]),
  ),
  ...['- ', '-', '• ', '* ', '1. ', '2) ', '(3) ', '– '].map((mark) => [`${mark}Hawk - 4,6.5`, 'Hawk', { at }]),
  ['7th Lancer 4,6.5', '7th Lancer', { at }],
])('%s is read', (typed, name, particulars) => {
  expect(parseVesselLine(typed).value).toEqual({ name, particulars });
});

test.each([
  ['Hawk', 'notAVessel'],
  // A profile alone would otherwise pass for a heading, a speed and Armour.
  ['Hawk 4,6 3 4 2', 'notAVessel'],
  ['Hawk 4,6 45 6 H90', 'notAVessel'],
  ['Hawk 4,6 F4 F5', 'notAVessel'],
  ['Hawk 4,6 M3 F4', 'notAVessel'],
  ['Hawk 4,6 north fast', 'notANumber'],
  ['Hawk 4,6 F17', 'outOfRange'],
  ['Hawk 4,14 45', 'notAVessel'],
  ['Hawk 4 14 3 4 2', 'notAVessel'],
  ['Hawk 4,5 3 4 2', 'unclearPoint'],
  ['Hawk 4, 14 45', 'unclearPoint'],
  ['Hawk 7,5 14,5', 'unclearPoint'],
  ['Hawk 4 14 H405', 'outOfRange'],
  ['Hawk -4,6', 'negativePoint'],
])('%s is refused', (typed, reason) => {
  expect(parseVesselLine(typed).refusal.reason).toBe(reason);
});
