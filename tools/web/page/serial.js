// Sends the game to a board. The protocol is tools/load's own C, which waits for the port as it
// does on a desktop; WebAssembly's promise integration lets the page go on meanwhile.
'use strict';

/**
 * @typedef {object} SerialPort
 * @property {(options: {baudRate: number}) => Promise<void>} open
 * @property {() => Promise<void>} close
 * @property {ReadableStream<Uint8Array> | null} readable
 * @property {WritableStream<Uint8Array>} writable
 */

// What TypeScript's own declarations lack.
const {serial} = /** @type {{serial?: {requestPort: () => Promise<SerialPort>}}} */ (navigator);
const promises = /** @type {{Suspending?: new (call: Function) => Function, promising: (call: Function) => () => Promise<void>}} */ (
    /** @type {unknown} */ (WebAssembly));

/** @type {<T>(promise: Promise<T>, ms: number, otherwise: T) => Promise<T>} */
function within(promise, ms, otherwise) {
    return new Promise((resolve, reject) => {
        const timer = setTimeout(resolve, ms, otherwise);
        promise.then(resolve, reject).finally(() => clearTimeout(timer));
    });
}

/**
 * The bytes from an open port.
 * @param {SerialPort} port
 */
function listenTo(port) {
    /** @type {number[]} */
    const bytes = [];
    /** @type {ReadableStreamDefaultReader<Uint8Array>} */
    let reader;
    let wanted = true, wake = () => {};

    // After noise on the line, the browser ends the stream and offers another.
    const listening = (async () => {
        while (wanted && port.readable) {
            reader = port.readable.getReader();
            try {
                for (let read; !(read = await reader.read()).done; wake()) {
                    read.value.forEach(byte => bytes.push(byte));
                }
                wanted = false;
            } catch (error) {
                console.log(messageOf(error));
            }
            reader.releaseLock();
        }
    })();

    return {
        discard: () => bytes.splice(0),
        /** @param {number} ms */
        async next(ms) {
            if (!bytes.length) {
                await within(new Promise(resolve => wake = () => resolve(null)), ms, null);
            }
            return bytes.length ? bytes.shift() : -1;
        },
        async close() {
            wanted = false;
            await reader.cancel().catch(() => {});
            await listening;
        },
    };
}

/**
 * @param {SerialPort} port
 * @param {(bytes: number) => void} onProgress
 */
async function sendToBoard(port, onProgress) {
    const {Suspending, promising} = promises;
    if (!Suspending) {
        throw new Error('this browser is too old for it');
    }
    let sent = 0;
    const wasm = await startWasm(({bytes}) => ({
        serial_now_ms: () => performance.now(),
        serial_discard: () => input.discard(),
        serial_next_byte: new Suspending(/** @param {number} ms */ ms => input.next(ms)),
        serial_write: new Suspending(/** @type {(at: number, size: number, ms: number) => Promise<boolean>} */ (at, size, ms) => {
            onProgress(sent += size);
            return within(output.write(bytes(at, size).slice()).then(() => true), ms, false);
        }),
    }));

    await port.open({baudRate: wasm.c.board_baud()});
    const input = listenTo(port), output = port.writable.getWriter();
    try {
        await promising(wasm.c.board_send)();
    } finally {
        await input.close();
        await output.abort().catch(() => {});
        output.releaseLock();
        await port.close();
    }
}

function offerSending() {
    const button = /** @type {HTMLButtonElement} */ (element('send')), notice = element('sending');
    let clearing = 0;

    /** @type {(text: string, isBad?: boolean, ms?: number) => void} */
    function tell(text, isBad = false, ms = 0) {
        notice.textContent = text;
        notice.classList.toggle('bad', isBad);
        clearTimeout(clearing);
        clearing = ms && setTimeout(tell, ms, '');
    }

    button.hidden = !serial;
    button.onclick = async () => {
        button.disabled = true;
        tell('Choose the board’s port. If it has two, choose the second.');
        try {
            await sendToBoard(await (/** @type {NonNullable<typeof serial>} */ (serial)).requestPort(),
                bytes => tell(`Sending: ${Math.round(bytes / 1024)} KiB`));
            tell('The board is running this game.', false, 6000);
        } catch (error) {
            const choseNone = error instanceof DOMException && error.name === 'NotFoundError';
            tell(choseNone ? '' : `Not sent: ${messageOf(error)}`, true, 30000);
        }
        button.disabled = false;
    };
}
