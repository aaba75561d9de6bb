import { sumKnown } from './list.ts';
import { NO_PROFILES } from './profiles.ts';
import { has, holdsModels, isModel, type Selection, subtree, wordsOf } from './selection.ts';

/** A selection cut down to what moves as one on the table, and the units that were bought through it. */
interface Separated {
  readonly own: Selection;
  readonly nested: readonly Selection[];
}

export function separate(root: Selection): Separated {
  const nested: Selection[] = [];
  const onFoot = walksOnFoot(root);
  const prune = (parent: Selection): Selection => {
    const children: Selection[] = [];
    for (const child of parent.children) {
      if (standsAlone(child, parent, onFoot)) nested.push(child);
      else children.push(prune(child));
    }
    return besideFollowers({ ...parent, children });
  };
  return { own: prune(root), nested };
}

/** Whether a model bought through another is a second model, such as a drone, and not the same one promoted. */
function follows(child: Selection, leader: Selection): boolean {
  if (!has(child, 'body') || has(child, 'vehicle') || has(child, 'consul') || has(child, 'character')) return false;
  const [body, ...more] = leader.profiles.bodies;
  if (!body || more.length > 0 || has(leader, 'vehicle')) return false;
  const others = child.profiles.bodies;
  if (has(leader, 'character')) return others.every(({ name }) => name !== body.name);
  const words = wordsOf(body);
  return leader.type !== 'unit' && !body.foreign && !others.flatMap(wordsOf).some((word) => words.includes(word));
}

/** A leader and the models that go with him, side by side in one selection that has his name. */
export function withFollowers(leader: Selection, followers: readonly Selection[]): Selection {
  if (followers.length === 0) return leader;
  const isUnit = leader.type === 'unit';
  const profiles = isUnit ? { ...leader.profiles, bodies: [], weapons: [] } : NO_PROFILES;
  const children = [leader, ...followers].map((model): Selection => ({ ...model, type: 'model' }));
  return { ...leader, type: isUnit ? 'unit' : 'model', points: 0, profiles, children };
}

function besideFollowers(selection: Selection): Selection {
  const [body] = selection.profiles.bodies;
  if (!body) return selection;
  const following = (parent: Selection): Selection[] =>
    parent.children.flatMap((child) => (isModel(child) ? [child] : following(child)));
  const models = following(selection);
  if (!models.every((model) => follows(model, selection))) return selection;
  const apart = new Set(models);
  const alone = (parent: Selection): Selection => ({
    ...parent,
    children: parent.children.filter((child) => !apart.has(child)).map(alone),
  });
  return models.length > 0 ? withFollowers(alone(selection), models) : selection;
}

function standsAlone(child: Selection, parent: Selection, onFoot: boolean): boolean {
  if (!holdsModels(child)) return false;
  if (isVehicle(child)) return child.type === 'unit' || onFoot || has(parent, 'tercio');
  // Some catalogues type a squad's rank and file as a unit.
  if (child.type === 'unit') return child.number === 1 || !has(child, 'body') || has(parent, 'tercio');
  if (has(parent, 'tercio') || has(child, 'transport')) return isModel(child) || child.children.some(isPlainModel);
  return has(child, 'retinue') && child.children.some(isPlainModel);
}

function isPlainModel(selection: Selection): boolean {
  return selection.type !== 'unit' && isModel(selection);
}

/** The profile is on the vehicle's own selection, or on a part of it such as its hull. */
function isVehicle(selection: Selection): boolean {
  const hasHull = selection.children.some((child) => child.type !== 'unit' && has(child, 'vehicle'));
  const hasTroops = has(selection, 'body') && !has(selection, 'vehicle');
  return has(selection, 'vehicle') || (selection.type === 'model' && hasHull && !hasTroops);
}

/** A vehicle among such models is their transport; among other vehicles it is one of a squadron. */
function walksOnFoot(selection: Selection): boolean {
  if (isVehicle(selection)) return false;
  return has(selection, 'body') || selection.children.some((child) => child.type !== 'unit' && walksOnFoot(child));
}

/** The outermost models under a selection. */
export function modelsUnder(selection: Selection): Selection[] {
  const typed = (parent: Selection): Selection[] =>
    parent.children.flatMap((child) => (child.type === 'upgrade' ? typed(child) : [child]));
  // Some catalogues type a squad's leader as an upgrade, though he has a model's profile.
  const isLeader = (child: Selection): boolean =>
    selection.type === 'unit' && child.type === 'upgrade' && has(child, 'body') && typed(child).length === 0;
  const rankAndFile = typed(selection);
  // Beside a lone character, such an upgrade is the same model promoted.
  const isSquad =
    rankAndFile.length > 1 ||
    rankAndFile.some(
      (each) => each.number > 1 || typed(each).length > 1 || (has(each, 'body') && !has(each, 'character')),
    );
  const members = isSquad ? [...rankAndFile, ...selection.children.filter(isLeader)] : rankAndFile;
  return members.length > 0 || selection.type === 'model' ? members : selection.children.filter(holdsModels);
}

/** A model inside a model is the same one promoted, as a consul is inside his Centurion. */
export function modelsIn(selection: Selection): number {
  const inside = sumKnown(modelsUnder(selection).map(modelsIn));
  return Math.max(inside, selection.number);
}

export function costOf(selection: Selection): number {
  return sumKnown(subtree(selection).map((part) => part.points));
}
