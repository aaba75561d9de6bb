import type { FacesRefusal } from '../rules/dice.ts';
import { clip } from '../rules/names.ts';
import { count } from './text.ts';
import { code, echoed, line, type Sentences } from './wording.ts';

export const FACES_REFUSALS = {
  impossibleFace: ({ typed, sides }) =>
    line`${echoed(typed)} is not a face of a D${sides}. Type each die by itself, such as ${code('3 5')}, or leave ${code('dice')} out and I will roll.`,
  leftOverFaces: ({ faces }) =>
    `This needs fewer dice than you typed: ${count(faces.length, 'face')} left over (${clip(faces.join(' '), 60)}). Send it again without.`,
} satisfies Sentences<FacesRefusal>;
