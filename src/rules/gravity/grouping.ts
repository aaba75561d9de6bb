export type Group = readonly number[];

export function total(faces: readonly number[]): number {
  return faces.reduce((sum, face) => sum + face, 0);
}

/** `faces` less one die for each of `taken` that it holds. */
export function without(faces: readonly number[], taken: readonly number[]): number[] {
  const left = [...faces];
  for (const face of taken) {
    if (left.includes(face)) left.splice(left.indexOf(face), 1);
  }
  return left;
}

/** Makes `wanted` groups from faces sorted high to low, or finds that it cannot be done. */
function split(faces: Group, needs: number, wanted: number, hopeless: Set<string>): Group[] | null {
  if (wanted === 0) return [];
  const [highest] = faces;
  const spare = total(faces) - wanted * needs;
  if (highest === undefined || spare < 0 || wanted * Math.ceil(needs / highest) > faces.length) return null;
  const key = String.fromCharCode(wanted, ...faces);
  if (hopeless.has(key)) return null;

  const grow = (group: Group, short: number, from: number): Group[] | null => {
    if (short <= 0) {
      const others = split(without(faces, group), needs, wanted - 1, hopeless);
      return others && [group, ...others];
    }
    // Of the dice that would finish the group, the lowest is never a worse choice than the rest.
    const finisher = faces.findLastIndex((face) => face >= short);
    for (let index = Math.max(from, finisher); index < faces.length; index++) {
      const face = faces[index] ?? 0;
      const tried = index > Math.max(from, finisher) && face === faces[index - 1];
      const found = tried || face - short > spare ? null : grow([...group, face], short - face, index + 1);
      if (found) return found;
    }
    return null;
  };

  // If any split works, one that uses the highest die does.
  const groups = grow([highest], needs - highest, 1);
  if (!groups) hopeless.add(key);
  return groups;
}

/** The most groups that each add up to `needs` or more. No group holds a die that it could do without. */
export function bestGroups(faces: readonly number[], needs: number): Group[] {
  const sorted = faces.toSorted((a, b) => b - a);
  const alone = sorted.filter((face) => face >= needs).map((face) => [face]);
  const rest = sorted.slice(alone.length);
  const hopeless = new Set<string>();
  for (let wanted = Math.floor(total(rest) / needs); wanted > 0; wanted--) {
    const groups = split(rest, needs, wanted, hopeless);
    if (groups) return [...alone, ...groups];
  }
  return alone;
}
