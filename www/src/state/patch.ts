// Changes a value that is made of groups of fields, such as the work or the state.

/** For some of the groups, some of their fields. */
export type Patch<Whole> = { readonly [Group in keyof Whole]?: Partial<Whole[Group]> };

/** Applies patches in turn. A group in which nothing differs stays the same object, as does the whole. */
export function patched<Whole extends object>(whole: Whole, ...patches: Patch<Whole>[]): Whole {
  let result = whole;
  for (const [group, fields] of patches.flatMap(Object.entries)) {
    const old = result[group as keyof Whole] as Record<string, unknown>;
    const differs = Object.entries(fields ?? {}).some(([field, value]) => old[field] !== value);
    if (differs) result = { ...result, [group]: { ...old, ...fields } };
  }
  return result;
}
