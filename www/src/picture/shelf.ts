// Keeps pictures over a reload. They are too large for the tab's own storage, so they are in the
// browser's database, by names that begin with their time. Without it they last until the reload.

const DATABASE = "slidewise-pictures";
const TABLE = "pictures";
const KEPT_MS = 7 * 24 * 3600 * 1000;

/** Some browsers store no `Blob` in a private window. */
interface Stored {
  type: string;
  bytes: ArrayBuffer;
}

const atHand = new Map<string, Blob>();

/** Stores a picture, and gives its name. */
export async function keep(file: Blob): Promise<string> {
  const name = `${Date.now()}-${Math.random().toString(36).slice(2)}`;
  const stored: Stored = { type: file.type, bytes: await file.arrayBuffer() };
  atHand.set(name, file);
  await inTable((table) => table.put(stored, name));
  return name;
}

/** The picture of this name, if it is still there. */
export async function recall(name: string): Promise<Blob | undefined> {
  if (atHand.has(name)) return atHand.get(name);
  const stored = await inTable<Stored | undefined>((table) => table.get(name));
  return stored && new Blob([stored.bytes], { type: stored.type });
}

/** The same, for a picture that cannot be done without. */
export async function fileNamed(name: string): Promise<Blob> {
  const file = await recall(name);
  if (!file) throw new Error("this browser no longer holds that picture: give it again");
  return file;
}

/** Deletes the pictures that are over a week old, apart from those `inUse`. */
export async function forgetOld(inUse: (string | undefined)[]): Promise<void> {
  const old = await inTable((table) =>
    table.getAllKeys(IDBKeyRange.upperBound(`${Date.now() - KEPT_MS}`)),
  );
  for (const name of old ?? []) {
    if (!inUse.includes(name as string)) await inTable((table) => table.delete(name));
  }
}

/** The result of one request once it is written, or nothing if storage is off or full. */
async function inTable<Result>(
  ask: (table: IDBObjectStore) => IDBRequest<Result>,
): Promise<Result | undefined> {
  let database: IDBDatabase | undefined;
  try {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
    await new Promise((resolve, reject) =>
      Object.assign(opening, { onsuccess: resolve, onerror: reject }),
    );
    database = opening.result;
    const transaction = database.transaction(TABLE, "readwrite");
    const request = ask(transaction.objectStore(TABLE));
    await new Promise((resolve, reject) =>
      Object.assign(transaction, { oncomplete: resolve, onabort: reject }),
    );
    return request.result;
  } catch {
    return undefined;
  } finally {
    database?.close();
  }
}
