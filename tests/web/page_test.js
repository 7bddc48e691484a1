// page_test.js BUILD SIMULATOR...: `make web`'s pages in real Chromium.
'use strict';
const assert = require('node:assert/strict');
const {execFileSync, spawn} = require('node:child_process');
const fs = require('node:fs');
const {setTimeout: sleep} = require('node:timers/promises');
const tty = require('node:tty');
const {openBrowser} = require('./browser.js');

/** @typedef {InstanceType<typeof import('./browser.js').Tab>} Tab */

const [build, ...simulator] = process.argv.slice(2);
const work = `${build}/tests/web`;
const KEYS = ['Space', 'KeyZ', 'ShiftLeft', 'Enter', 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight',
    'KeyM', 'KeyN', 'KeyU', 'KeyO', 'KeyI', 'KeyK', 'KeyJ', 'KeyL']; // for each bit of the pads

/** @param {string[]} words */
function make(...words) {
    execFileSync('make', ['-s', `BUILD=${build}`, ...words], {stdio: ['ignore', 'ignore', 'pipe']});
}

/** @type {(name: string, ...settings: string[]) => string} */
function pageOf(name, ...settings) {
    make('web', `SRC=tests/web/programs/${name}.c`, ...settings);
    fs.renameSync(`${build}/src.html`, `${work}/${name}.html`);
    return `${work}/${name}.html`;
}

/** @param {() => unknown} condition The limit only keeps a broken run from hanging. */
async function eventually(condition) {
    for (let tries = 0; !await condition(); await sleep(20)) {
        assert.ok(++tries < 15000, `never true: ${condition}`);
    }
}

/** @type {(tab: Tab, prefix: string) => Promise<string | undefined>} The last such line, soon. */
async function last(tab, prefix) {
    await tab.refresh(4);
    return tab.lines.filter(line => line.startsWith(prefix)).pop();
}

/** @type {(tab: Tab, pads: number, before: number) => Promise<void>} */
async function hold(tab, pads, before) {
    for (const [bit, code] of KEYS.entries()) {
        if ((pads ^ before) >> bit & 1) {
            await tab.key(code, Boolean(pads >> bit & 1));
        }
    }
}

/** @type {(tab: Tab, points: number) => Promise<string | undefined>} What keeper.c says of it. */
async function save(tab, points) {
    const pads = points | 1 << KEYS.indexOf('ShiftLeft'), said = () => tab.lines.find(line => /saved$/.test(line));
    await tab.refresh(4);
    tab.lines.length = 0;
    await hold(tab, pads, 0);
    await hold(tab, 0, pads);
    await eventually(() => tab.refresh(10).then(said));
    return said();
}

// ---- These run in the page.

/** @param {number} count The hashes of that many more pictures, as LOG has them. */
async function hashPictures(count) {
    const table = Int32Array.from({length: 256}, (_, crc) => {
        for (let bit = 0; bit < 8; bit++) {
            crc = crc >>> 1 ^ (crc & 1 ? 0xedb88320 : 0);
        }
        return crc;
    });
    const screen = /** @type {CanvasRenderingContext2D} */ (document.querySelectorAll('canvas')[0].getContext('2d'));
    const hashes = [];
    while (hashes.length < count) {
        await refresh();
        const rgba = screen.getImageData(0, 0, 640, 480).data;
        let crc = -1;
        for (let i = 0; i < rgba.length; i += 4) {
            crc = crc >>> 8 ^ table[(crc ^ (rgba[i + 1] & 0xf0 | rgba[i + 2] & 15)) & 255];
            crc = crc >>> 8 ^ table[(crc ^ rgba[i] >> 4) & 255];
        }
        hashes.push((~crc >>> 0).toString(16).padStart(8, '0'));
    }
    return hashes;
}

// The sound card's clock keeps up with the samples, however fast the test runs.
function overhear() {
    window.heard = {samples: [], starts: []};
    const start = AudioBufferSourceNode.prototype.start, resume = AudioContext.prototype.resume;
    AudioContext.prototype.resume = function () {
        return resume.call(heard.context = this);
    };
    Object.defineProperty(AudioContext.prototype, 'currentTime', {get() { return heard.samples.length / this.sampleRate; }});
    AudioBufferSourceNode.prototype.start = function (when = 0) {
        heard.starts.push(Math.round(when * this.context.sampleRate) - heard.samples.length);
        heard.samples.push(.../** @type {AudioBuffer} */ (this.buffer).getChannelData(0).map(sample => sample * 32768));
        start.call(this, when);
    };
}

function standInPort() {
    window.portEvents = [];
    const port = {
        /** @param {{baudRate: number}} options */
        async open({baudRate}) {
            portEvents.push(`open ${baudRate}`);
            port.readable = new ReadableStream({start(stream) {
                window.fromBoard = bytes => stream.enqueue(Uint8Array.from(bytes));
            }, cancel() {
                window.fromBoard = () => {};
            }});
            port.writable = new WritableStream({write: bytes => toBoard(btoa(String.fromCharCode(...bytes)))});
        },
        async close() {
            portEvents.push(port.readable.locked || port.writable.locked ? 'still locked' : 'close');
        },
        readable: new ReadableStream(),
        writable: new WritableStream(),
    };
    window.fromBoard = () => {};
    Object.defineProperty(navigator, 'serial', {value: {requestPort: async () => port}});
}

// ---- The tests.

/**
 * @param {string[]} settings
 * @returns {string[][]} Each line of LOG, without its cycle.
 */
function desktopLog(...settings) {
    make('play', 'GAME=dino', `LOG=${work}/log`, ...settings);
    return String(fs.readFileSync(`${work}/log`)).split('\n').map(line => line.split(' ').slice(1));
}

/**
 * Plays on the desktop, then presses the same keys at the page and expects the same pictures.
 * @type {(tab: Tab, ...settings: string[]) => Promise<void>}
 */
async function playAsDesktop(tab, ...settings) {
    const wanted = [], got = [];
    let held = 0, latched = 0;
    for (const [kind, value] of desktopLog(`SAVE=${work}/save`, ...settings)) {
        if (kind === 'pads') {
            latched = parseInt(value, 16);
        } else if (kind === 'picture' && wanted.push(value) && latched !== held) {
            // The page takes its keys when the picture is complete, just after the latch.
            got.push(...await tab.run(hashPictures, wanted.length - got.length));
            await hold(tab, latched, held);
            held = latched;
        }
    }
    got.push(...await tab.run(hashPictures, wanted.length - got.length));
    assert.deepEqual(got, wanted);
}

/** @type {(browser: ReturnType<typeof openBrowser>, game: string) => Promise<Tab>} */
async function openWithSound(browser, game) {
    const tab = await browser.open(`${build}/${game}.html`, overhear);
    await tab.key('KeyQ', true);
    await eventually(() => tab.run(() => heard.context && heard.context.state === 'running'));
    return tab;
}

/**
 * The page's first samples are those of the desktop's last WAV.
 * @type {(tab: Tab, count: number) => Promise<void>}
 */
async function soundsAsDesktop(tab, count) {
    const WAV_HEADER = 44;
    const wav = new Int16Array(Uint8Array.from(fs.readFileSync(`${work}/wav`).subarray(WAV_HEADER)).buffer, 0, count);
    assert.ok(wav.some(sample => sample));
    assert.deepEqual(await tab.run(/** @param {number} n */ n => heard.samples.slice(0, n), count), [...wav]);
    assert.equal(await tab.run(() => new Set(heard.starts).size), 1, 'the pieces of sound meet');
}

/** @type {Record<string, (browser: ReturnType<typeof openBrowser>) => Promise<void>>} */
const TESTS = {
    async 'a module sounds as it does on the desktop'(browser) {
        make('web', 'play', 'GAME=tracker', 'FRAMES=40', `WAV=${work}/wav`);
        const tab = await openWithSound(browser, 'tracker');
        await tab.run(hashPictures, 40);
        await soundsAsDesktop(tab, 25000);
    },

    async 'keys give the desktop’s pictures and sound, and the score is there after a reload'(browser) {
        make('web', 'GAME=dino');
        const tab = await openWithSound(browser, 'dino');
        const script = execFileSync(`${build}/host/autoplay`, ['dino', '150'], {encoding: 'utf8'});
        const gameOver = Number(script.match(/over at frame (\d+)/)[1]), SAVING_FRAMES = 200;
        fs.writeFileSync(`${work}/script`, script);
        await playAsDesktop(tab, `INPUT=${work}/script`, `FRAMES=${gameOver + SAVING_FRAMES}`, `WAV=${work}/wav`);

        await soundsAsDesktop(tab, 100000);

        await tab.load();
        const BEST_SCORES = 'FRAMES=2200'; // they follow the title and the demo, if there are any
        const pictures = desktopLog(BEST_SCORES, `SAVE=${work}/save`).filter(([kind]) => kind === 'picture');
        await tab.refresh(pictures.length - 1);
        const [shown] = await tab.run(hashPictures, 1);
        assert.equal(shown, pictures[pictures.length - 1][1]);
        assert.ok(!desktopLog(BEST_SCORES).flat().includes(shown), 'without the score, that picture never comes');
        assert.equal(new Set(tab.requests).size, 1, 'nothing else is loaded');
        await tab.screenshot(`${work}/desktop.png`);
    },

    async 'every key and gamepad button reaches its pad, and none sticks'(browser) {
        const tab = await browser.open(keeper);
        await tab.click('#mute'); // which must not take Space and Enter for itself
        await tab.refresh(4);
        for (const pads of [0x5551, 0x3333, 0x0f0b, 0x00fb, 0xaaaa]) {
            await hold(tab, pads, 0);
            assert.equal(await last(tab, 'pads'), `pads ${pads.toString(16).padStart(4, '0')}`);
            await tab.run(() => dispatchEvent(new Event('blur')));
            assert.equal(await last(tab, 'pads'), 'pads 0000');
        }
        await tab.run(() => {
            /** @type {(axes: number[], ...down: number[]) => any} */
            const pad = (axes, ...down) => ({axes, buttons: Array.from({length: 17}, (_, i) => ({pressed: down.includes(i)}))});
            navigator.getGamepads = () => [null, pad([-1, 0.2], 0, 9, 16), pad([0, 0], 1, 13), pad([1, 1])];
        });
        assert.equal(await last(tab, 'pads'), 'pads 2249');
    },

    async 'the game keeps its own rate on any monitor, and P freezes it'(browser) {
        for (const hz of [30, 60, 144]) {
            const tab = await browser.open(keeper);
            await tab.refresh(1.8 * hz | 0, 1000 / hz);
            await tab.key('KeyP', true);
            await tab.refresh(200);
            assert.deepEqual(tab.lines.slice(2), ['frame 100']);
        }
    },

    async 'a phone shows the picture and all the controls either way up, and takes two thumbs'(browser) {
        make('web');
        const phone = await browser.open(`${build}/launcher.html`), tab = await browser.open(keeper);
        await phone.refresh(30);
        for (const [width, height] of [[390, 664], [844, 340], [320, 480], [568, 270]]) {
            for (const page of [phone, tab]) {
                await page.send('Emulation.setDeviceMetricsOverride', {width, height, deviceScaleFactor: 2, mobile: true});
                await page.send('Emulation.setTouchEmulationEnabled', {enabled: true, maxTouchPoints: 5});
            }
            await phone.screenshot(`${work}/phone-${width}x${height}.png`);
            const boxes = await Promise.all(['canvas', 'nav', '#cross', '#actions', '#select', '#start'].map(part => tab.box(part)));
            for (const [i, a] of boxes.entries()) {
                assert.ok(a.x >= 0 && a.y >= 0 && a.right <= width && a.bottom <= height && a.height >= 36, JSON.stringify(a));
                assert.ok(!boxes.slice(i + 1).some(b => a.x < b.right && b.x < a.right && a.y < b.bottom && b.y < a.bottom));
            }

            const left = await tab.middle('[data-button=LEFT]'), up = await tab.middle('[data-button=UP]');
            const a = await tab.middle('[data-button=A]'), b = await tab.middle('[data-button=B]');
            for (const [type, fingers, pads] of /** @type {[string, object[], string][]} */ ([
                ['touchStart', [left, a], '0041'], ['touchMove', [{x: left.x, y: up.y}, b], '0052'], ['touchEnd', [], '0000'],
                ['touchStart', [await tab.middle('#start')], '0008'], ['touchCancel', [], '0000']])) {
                await tab.send('Input.dispatchTouchEvent', {type, touchPoints: fingers.map((finger, id) => ({...finger, id}))});
                await eventually(async () => await last(tab, 'pads') === `pads ${pads}`);
            }
        }
    },

    async 'two tabs that save at once lose nothing'(browser) {
        const tabs = [await browser.open(keeper), await browser.open(keeper)];
        assert.deepEqual(await Promise.all([save(tabs[0], 16), save(tabs[1], 64)]), ['saved', 'saved']);
        assert.equal(await save(tabs[0], 32), 'saved');
        await tabs[1].load();
        assert.equal(await last(tabs[1], 'scores'), 'scores 64 32 16');
    },

    async 'the scores of version 1 are carried over'(browser) {
        const tab = await browser.open(keeper);
        await tab.run(/** @param {number[]} file */ file => withSaveFile(() => Uint8Array.from(file)),
            [...fs.readFileSync('tests/saves/version1.sav')]);
        for (const best of [0, 16]) {
            await tab.load();
            assert.equal(await last(tab, 'dino'), 'dino 65002');
            assert.equal(await last(tab, 'scores'), `scores ${best} 0 0`);
            assert.equal(await save(tab, 16), 'saved');
        }
    },

    async 'a save that the browser refuses fails in the game and on the page, and the next is whole'(browser) {
        const tab = await browser.open(keeper);
        assert.equal(await save(tab, 1), 'saved');
        await tab.run(() => {
            const put = IDBObjectStore.prototype.put;
            IDBObjectStore.prototype.put = function (/** @type {unknown} */ value, /** @type {IDBValidKey=} */ key) {
                const request = put.call(this, value, key);
                request.onsuccess = () => location.hash || this.transaction.abort(); // as a full disk does
                return request;
            };
        });
        assert.equal(await save(tab, 2), 'not saved');
        assert.match(await tab.text('#unsaved'), /not keeping your scores/);
        await tab.screenshot(`${work}/unsaved.png`);
        await tab.run(() => location.hash = 'room');
        assert.equal(await save(tab, 3), 'saved');
        assert.equal(await tab.text('#unsaved'), '');
        await tab.load();
        assert.equal(await last(tab, 'scores'), 'scores 3 2 1');

        const barred = await browser.open(keeper, () => Object.defineProperty(window, 'indexedDB', {value: null}));
        assert.equal(await last(barred, 'scores'), 'scores 0 0 0');
        assert.match(await barred.text('#unsaved'), /not keeping your scores/);
        assert.equal(await save(barred, 1), 'not saved');
    },

    async 'a cartridge of a mebibyte gives the desktop’s pictures, under its own title'(browser) {
        const cartridge = `CART=${build}/basys3/fw/tests/cart/programs/flipbook.rvc`;
        make('web', cartridge);
        fs.renameSync(`${build}/flipbook.html`, `${work}/flipbook.html`);
        const tab = await browser.open(`${work}/flipbook.html`);
        fs.writeFileSync(`${work}/script`, '9 START\n10 RIGHT\n');
        await playAsDesktop(tab, 'GAME=', cartridge, `INPUT=${work}/script`, 'FRAMES=40');
        assert.equal(await tab.text('h1'), 'Flip Book');
    },

    async 'a title stays text'(browser) {
        const tab = await browser.open(pageOf('titled'));
        await tab.refresh(1);
        const shown = await tab.run(() => [document.title, document.querySelectorAll('h1')[0].textContent,
            document.querySelectorAll('canvas')[0].getAttribute('aria-label')]);
        assert.deepEqual(shown, Array(3).fill('</title><b x=\'">&lt;{{wasm}} Zoë'));
    },

    async 'the button says so when no board answers'(browser) {
        const tab = await browser.open(pageOf('titled', 'TIMEOUT=50'), standInPort);
        await tab.send('Runtime.addBinding', {name: 'toBoard'});
        await tab.click('#send');
        await eventually(async () => /^Not sent: the port: no answer/.test(await tab.text('#sending')));
        assert.match((await tab.run(() => portEvents)).join(), /^open \d+,close$/);
    },

    async 'the button loads the simulated board'(browser) {
        const board = spawn(simulator[0], [...simulator.slice(1), `PTY=${work}/port`], {stdio: 'ignore'});
        try {
            const tab = await browser.open(keeper, standInPort);
            await eventually(() => fs.existsSync(`${work}/port`));
            const port = new tty.ReadStream(fs.openSync(`${work}/port`, fs.constants.O_RDWR | fs.constants.O_NOCTTY));
            execFileSync('stty', ['-F', `${work}/port`, 'raw', '-echo']);
            let said = '';
            port.on('error', () => {}).on('data', /** @param {Uint8Array} bytes */ bytes => {
                said += String.fromCharCode(...bytes);
                tab.run(/** @param {number[]} all */ all => fromBoard(all), [...bytes]);
            });
            tab.listener = (method, {payload}) => method === 'Runtime.bindingCalled' && port.write(payload, 'base64');
            await tab.send('Runtime.addBinding', {name: 'toBoard'});
            await tab.click('#send');
            await eventually(async () => /running|Not sent/.test(await tab.text('#sending')));
            assert.equal(await tab.text('#sending'), 'The board is running this game.');
            await eventually(() => said.includes('scores 0 0 0\n'));
            port.destroy();
        } finally {
            board.kill();
        }
    },
};

fs.rmSync(work, {recursive: true, force: true});
fs.mkdirSync(work, {recursive: true});
const keeper = pageOf('keeper', 'TIMEOUT=120000');
(async () => {
    for (const [sentence, test] of Object.entries(TESTS).filter(([name]) => name.includes(process.env.ONLY_TEST || ''))) {
        console.log(`  web: ${sentence}`);
        const browser = openBrowser();
        await test(browser).finally(browser.close);
    }
})();
