// The maker's pictures, in IndexedDB. In localStorage they would leave no room for the saved games.

const STORE = 'pictures';

/** Runs one request, and gives its result once that is on disk. */
async function run(mode, request) {
  const database = await new Promise((resolve, reject) => {
    const opening = indexedDB.open('game-2048-playground');
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: 'id' });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, mode);
    const made = request(transaction.objectStore(STORE));
    transaction.oncomplete = () => resolve(made.result);
    transaction.onabort = () => reject(transaction.error);
    database.close();
  });
}

export const readPictures = () => run('readonly', (store) => store.getAll());
export const writePicture = (picture) => run('readwrite', (store) => store.put(picture));
export const deletePicture = (id) => run('readwrite', (store) => store.delete(id));
