// Keeps the save file in IndexedDB, whose transactions let two tabs add to it in turn. The console
// waits for each, so a game never hears of a save that the browser has not made.
'use strict';

/**
 * Reads this page's save file, and in the same transaction replaces it if `change` gives another.
 * @param {(file: Uint8Array) => Uint8Array | void} change
 * @returns {Promise<void>}
 */
function withSaveFile(change) {
    const key = element('cartridge').dataset.id || '';
    return new Promise((resolve, reject) => {
        const opening = indexedDB.open('rvcade');
        /** @type {(step: () => void) => () => void} */
        const guarded = step => () => {
            try {
                step();
            } catch (error) {
                reject(error);
            }
        };
        opening.onerror = () => reject(opening.error);
        opening.onupgradeneeded = () => opening.result.createObjectStore('saves');
        opening.onsuccess = guarded(() => {
            const transaction = opening.result.transaction('saves', 'readwrite');
            opening.result.close(); // once the transaction is over
            transaction.oncomplete = () => resolve();
            transaction.onabort = () => reject(transaction.error);
            const store = transaction.objectStore('saves'), reading = store.get(key);
            reading.onsuccess = guarded(() => {
                const file = change(reading.result === undefined ? new Uint8Array() : reading.result);
                if (file) {
                    store.put(file, key);
                }
            });
        });
    });
}

/**
 * Fills the console's save chips.
 * @param {Wasm} wasm
 * @returns {Promise<() => Promise<void>>} What keeps their changes.
 */
async function openSaves({c, bytes}) {
    /** @type {(file: Uint8Array, use: () => number) => void} */
    function give(file, use) {
        bytes(c.saves_room(file.length), file.length).set(file);
        if (!use()) {
            throw new Error('what it holds for this game is damaged, full, or from a newer release');
        }
    }

    /** @param {Promise<void>} attempt */
    async function succeeds(attempt) {
        const trouble = await attempt.then(() => '', messageOf);
        element('unsaved').textContent = trouble && `This browser is not keeping your scores or saved games: ${trouble}`;
        return !trouble;
    }

    give(new Uint8Array(), c.saves_load);
    await succeeds(withSaveFile(file => give(file, c.saves_load)));
    return async () => c.saves_settle(await succeeds(withSaveFile(file => {
        give(file, c.saves_merge);
        return c.saves_bytes() ? bytes(c.saves_buffer(), c.saves_bytes()).slice() : undefined;
    })));
}
