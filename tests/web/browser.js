// Drives real Chromium through its DevTools protocol, on a pipe.
'use strict';
const {spawn} = require('node:child_process');
const {once} = require('node:events');
const fs = require('node:fs');
const os = require('node:os');
const {pathToFileURL} = require('node:url');

/** @typedef {(method: string, params?: object) => Promise<any>} Send */
/** @typedef {(method: string, params: any) => void} Listener */

/**
 * Runs in the page before its own script, and gives the test its monitor's refreshes. After a gap
 * as long as the usual one here, the page runs exactly one picture.
 */
function takeRefreshes() {
    /** @type {FrameRequestCallback | null} */
    let waiting = null;
    let now = 0, wake = () => {};
    const monitor = requestAnimationFrame;
    window.requestAnimationFrame = callback => {
        waiting = callback;
        wake();
        return 0;
    };
    const ready = () => waiting || new Promise(resolve => wake = () => resolve(null));
    Object.assign(window, {
        painted: () => new Promise(monitor),
        async refresh(count = 1, gap = 1000) {
            for (await ready(); count--; await ready()) {
                const callback = /** @type {FrameRequestCallback} */ (waiting);
                waiting = null;
                callback(now += gap);
            }
        },
    });
}

class Tab {
    /** @param {Send} send */
    constructor(send) {
        this.send = send;
        /** @type {string[]} what the program has printed */
        this.lines = [];
        /** @type {string[]} */
        this.requests = [];
        /** @type {string[]} */
        this.exceptions = [];
        /** @type {Listener} */
        this.listener = () => {};
        this.loaded = () => {};
    }

    /** @type {Listener} */
    notice(method, params) {
        if (method === 'Runtime.consoleAPICalled') {
            this.lines.push(params.args[0].value);
        } else if (method === 'Network.requestWillBeSent' && !params.request.url.startsWith('data:')) {
            this.requests.push(params.request.url);
        } else if (method === 'Runtime.exceptionThrown') {
            this.exceptions.push(JSON.stringify(params.exceptionDetails));
        } else if (method === 'Page.loadEventFired') {
            this.loaded();
        }
        this.listener(method, params);
    }

    /**
     * Calls a function in the page.
     * @type {(code: Function, ...values: unknown[]) => Promise<any>}
     */
    async run(code, ...values) {
        const {result, exceptionDetails} = await this.send('Runtime.evaluate',
            {expression: `(${code})(...${JSON.stringify(values)})`, awaitPromise: true, returnByValue: true});
        if (exceptionDetails) {
            throw new Error(result.description);
        }
        return result.value;
    }

    /** @param {string} [path] Without one, it reloads. It returns when the console is ready to run. */
    async load(path) {
        this.lines.length = 0;
        const loading = new Promise(resolve => this.loaded = () => resolve(null));
        await (path ? this.send('Page.navigate', {url: pathToFileURL(path).href}) : this.send('Page.reload'));
        await loading;
        // The limit only keeps a broken page from hanging the test.
        await this.run(() => new Promise((resolve, reject) => {
            refresh(0).then(resolve);
            setTimeout(reject, 60000, new Error('the console has not started'));
        }));
    }

    /** @type {(count: number, gap?: number) => Promise<void>} */
    refresh(...values) {
        return this.run(/** @param {number[]} all */ (...all) => refresh(...all), ...values);
    }

    /** @type {(code: string, down: boolean) => Promise<void>} */
    key(code, down) {
        return this.send('Input.dispatchKeyEvent', {type: down ? 'keyDown' : 'keyUp', code, key: code, windowsVirtualKeyCode: 65});
    }

    /** @type {(selector: string) => Promise<DOMRect>} */
    box(selector) {
        return this.run(/** @param {string} s */ s => document.querySelectorAll(s)[0].getBoundingClientRect().toJSON(), selector);
    }

    /** @param {string} selector */
    async middle(selector) {
        const {x, y, width, height} = await this.box(selector);
        return {x: x + width / 2, y: y + height / 2};
    }

    /** @param {string} selector */
    async click(selector) {
        const place = await this.middle(selector);
        for (const type of ['mousePressed', 'mouseReleased']) {
            await this.send('Input.dispatchMouseEvent', {type, ...place, button: 'left', clickCount: 1});
        }
    }

    /** @type {(selector: string) => Promise<string>} */
    text(selector) {
        return this.run(/** @param {string} s */ s => document.querySelectorAll(s)[0].textContent, selector);
    }

    /** @param {string} path */
    async screenshot(path) {
        fs.writeFileSync(path, (await this.send('Page.captureScreenshot')).data, 'base64');
    }
}

/** A browser with a profile of its own, which can reach no network. */
function openBrowser() {
    const profile = fs.mkdtempSync(`${os.tmpdir()}/rvcade-web-`);
    const child = spawn('chromium', ['--headless', '--remote-debugging-pipe', `--user-data-dir=${profile}`,
        '--no-sandbox', '--disable-gpu', '--disable-dev-shm-usage', '--no-first-run', '--mute-audio',
        '--disable-background-networking', '--disable-component-update', '--host-resolver-rules=MAP * ~NOTFOUND',
        '--blink-settings=primaryPointerType=4,primaryHoverType=2', '--window-size=1280,900'],
    {stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe']});
    const exited = once(child, 'exit');

    /** @type {Map<number, (message: any) => void>} */
    const answers = new Map();
    /** @type {Map<string, Tab>} */
    const tabs = new Map();
    let unread = '', serial = 0;
    child.stdio[4].setEncoding('utf8').on('data', /** @param {string} text */ text => {
        const messages = (unread + text).split('\0');
        unread = messages.pop() || '';
        for (const message of messages.map(json => JSON.parse(json))) {
            const answer = answers.get(message.id), tab = tabs.get(message.sessionId);
            if (answer) {
                answer(message);
            } else if (tab) {
                tab.notice(message.method, message.params);
            }
        }
    });

    /** @type {(sessionId?: string) => Send} */
    const sender = sessionId => (method, params = {}) => new Promise((resolve, reject) => {
        answers.set(++serial, ({result, error}) => error ? reject(new Error(`${method}: ${error.message}`)) : resolve(result));
        child.stdio[3].write(`${JSON.stringify({id: serial, method, params, sessionId})}\0`);
    });
    const send = sender();

    return {
        /**
         * @param {string} path
         * @param {Function[]} scripts To run before the page's own.
         */
        async open(path, ...scripts) {
            const {targetId} = await send('Target.createTarget', {url: 'about:blank', newWindow: true});
            const {sessionId} = await send('Target.attachToTarget', {targetId, flatten: true});
            const tab = new Tab(sender(sessionId));
            tabs.set(sessionId, tab);
            await Promise.all(['Page', 'Runtime', 'Network'].map(domain => tab.send(`${domain}.enable`)));
            await tab.send('Emulation.setFocusEmulationEnabled', {enabled: true});
            for (const script of [takeRefreshes, ...scripts]) {
                await tab.send('Page.addScriptToEvaluateOnNewDocument', {source: `(${script})()`});
            }
            await tab.load(path);
            return tab;
        },
        /** Fails if any page has thrown an exception. */
        async close() {
            send('Browser.close');
            await exited;
            fs.rmSync(profile, {recursive: true, force: true, maxRetries: 10});
            const thrown = [...tabs.values()].flatMap(tab => tab.exceptions);
            if (thrown.length) {
                throw new Error(thrown.join('\n'));
            }
        },
    };
}

module.exports = {openBrowser, Tab};
