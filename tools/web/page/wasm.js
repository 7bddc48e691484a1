// Starts the WebAssembly that is in the page, and gives it the little of WASI that it uses.
'use strict';

/**
 * The functions of wasm/page.h. Pointers and booleans are numbers.
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(bytes: number) => number} bundle_room
 * @property {() => void} console_start
 * @property {(pads: number) => number} console_run
 * @property {() => number} console_take_samples
 * @property {() => number} console_pixels
 * @property {() => number} console_samples
 * @property {() => number} console_sample_hz
 * @property {() => number} console_picture_ms
 * @property {(bytes: number) => number} saves_room
 * @property {() => number} saves_buffer
 * @property {() => number} saves_bytes
 * @property {() => number} saves_load
 * @property {() => number} saves_merge
 * @property {(kept: boolean) => void} saves_settle
 * @property {() => number} board_baud
 * @property {() => void} board_send
 */

/**
 * @typedef {object} Wasm
 * @property {Exports} c
 * @property {(at: number, size: number) => Uint8Array} bytes A view of its memory.
 */

/** @typedef {(wasm: Wasm) => Record<string, Function>} Imports */

/** @param {string} id */
function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} base64 */
function decode(base64) {
    return Uint8Array.from(atob(base64), letter => letter.charCodeAt(0));
}

/** @param {unknown} error */
function messageOf(error) {
    return error instanceof Error ? error.message || error.name : String(error);
}

/**
 * Each line that the C prints goes to the browser's log, and exit() throws the last of them.
 * @type {Imports}
 */
function systemCalls(wasm) {
    const decoder = new TextDecoder();
    let unfinished = '', lastLine = '';
    return {
        /** @type {(file: number, pieces: number, count: number, written: number) => number} */
        fd_write(file, pieces, count, written) {
            const words = new Uint32Array(wasm.c.memory.buffer);
            words[written / 4] = 0;
            for (let at = pieces / 4; count--; at += 2) {
                unfinished += decoder.decode(wasm.bytes(words[at], words[at + 1]), {stream: true});
                words[written / 4] += words[at + 1];
            }
            const lines = unfinished.split('\n');
            unfinished = lines.pop() || '';
            for (lastLine of lines) {
                console.log(lastLine);
            }
            return 0;
        },
        proc_exit() {
            throw new Error(lastLine);
        },
    };
}

/**
 * A fresh instance, which holds the cartridge. A call that nobody serves answers "unsupported".
 * @param {Imports} [imports]
 * @returns {Promise<Wasm>}
 */
async function startWasm(imports = () => ({})) {
    const WASI_ENOSYS = 52;
    const code = await WebAssembly.compile(decode(element('wasm').textContent || ''));
    const wasm = /** @type {Wasm} */ ({});
    wasm.bytes = (at, size) => new Uint8Array(wasm.c.memory.buffer, at, size);

    const served = {...systemCalls(wasm), ...imports(wasm)};
    for (const {name} of WebAssembly.Module.imports(code)) {
        served[name] = served[name] || (() => WASI_ENOSYS);
    }
    const instance = await WebAssembly.instantiate(code, {page: served, wasi_snapshot_preview1: served});
    wasm.c = /** @type {Exports} */ (instance.exports);
    wasm.c._initialize();

    const bundle = decode(element('cartridge').textContent || '');
    wasm.bytes(wasm.c.bundle_room(bundle.length), bundle.length).set(bundle);
    return wasm;
}
