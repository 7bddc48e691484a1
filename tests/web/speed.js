// speed.js BUILD KEY: src.html's pictures for each second of CPU time. That is the time of all its
// process's threads, with every picture painted and the sound on.
'use strict';
const {openBrowser} = require('./browser.js');

const [build, key] = process.argv.slice(2);
const WARMING = 120, TIMED = 600;

/** @param {number} count */
async function paintPictures(count) {
    while (count--) {
        await refresh();
        await painted();
    }
}

(async () => {
    const browser = openBrowser();
    try {
        const tab = await browser.open(`${build}/src.html`);
        await tab.key('KeyQ', true);
        await tab.send('Performance.enable');
        /** @param {number} count */
        const secondsAfter = async count => {
            await tab.run(paintPictures, count);
            /** @type {{metrics: {name: string, value: number}[]}} */
            const {metrics} = await tab.send('Performance.getMetrics');
            return metrics.filter(({name}) => name === 'ProcessTime')[0].value;
        };
        const began = await secondsAfter(WARMING);
        console.log(key, Math.floor(TIMED / (await secondsAfter(TIMED) - began)));
    } finally {
        await browser.close();
    }
})();
