// speed.js PAGE KEY: how many pictures a second Chromium could run and draw, with the sound on, if
// the page did not wait for the monitor.
'use strict';
const {openBrowser} = require('./browser.js');

const [page, key] = process.argv.slice(2);
const WARMING = 120, TIMED = 600;

/** @param {number} count */
async function picturesASecond(count) {
    const began = performance.now();
    await refresh(count);
    return 1000 * count / (performance.now() - began);
}

(async () => {
    const browser = openBrowser();
    try {
        const tab = await browser.open(page);
        await tab.key('KeyQ', true);
        await tab.refresh(WARMING);
        console.log(key, Math.floor(await tab.run(picturesASecond, TIMED)));
    } finally {
        await browser.close();
    }
})();
