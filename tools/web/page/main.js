// Runs the console at its own rate, whatever the monitor's, and works the page's buttons.
'use strict';

/**
 * @param {string} id A button that stays pressed.
 * @returns {() => boolean}
 */
function toggle(id) {
    const button = element(id);
    const isPressed = () => button.getAttribute('aria-pressed') === 'true';
    button.onclick = () => button.setAttribute('aria-pressed', String(!isPressed()));
    return isPressed;
}

function wireButtons() {
    const fill = element('fill');
    fill.hidden = !document.fullscreenEnabled;
    fill.onclick = () => document.fullscreenElement ? document.exitFullscreen() : element('console').requestFullscreen();
    addEventListener('keydown', event => {
        if (event.code === 'KeyP' && !(event.repeat || event.ctrlKey || event.metaKey)) {
            element('pause').click();
        }
    });
    // A button that took the focus from a click would then take Space and Enter from the game.
    document.querySelectorAll('button').forEach(button => button.onmousedown = event => event.preventDefault());
    offerSending();
}

/**
 * @param {number} period In milliseconds.
 * @returns {(now: number) => number} How many pictures are due at each of the monitor's.
 */
function pacer(period) {
    const MOST_AT_ONCE = 4;
    let due = -Infinity;
    return now => {
        // One at a time within a wide margin, so that jitter never makes it none and then two.
        const late = (now - due) / period;
        const count = Math.abs(late) < 0.75 ? 1 : Math.max(0, Math.round(late) + 1);
        due = count > MOST_AT_ONCE ? now + period : due + count * period;
        return count > MOST_AT_ONCE ? 1 : count;
    };
}

async function play() {
    wireButtons();
    const isMuted = toggle('mute'), isFrozen = toggle('pause'), takePads = openControls();
    const wasm = await startWasm(), {c} = wasm;
    c.console_start();
    const keepSaves = await openSaves(wasm);

    const canvas = /** @type {HTMLCanvasElement} */ (element('screen'));
    const screen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', {alpha: false}));
    const sound = openSpeaker(c.console_sample_hz()), picturesDue = pacer(c.console_picture_ms());

    for (;;) {
        const due = picturesDue(await new Promise(requestAnimationFrame));
        if (!due || isFrozen()) {
            continue;
        }
        for (let i = 0; i < due; i++) {
            for (const pads = takePads(); !c.console_run(pads);) {
                await keepSaves();
            }
            const samples = c.console_take_samples();
            sound(new Float32Array(c.memory.buffer, c.console_samples(), isMuted() ? 0 : samples));
        }
        const pixels = c.console_pixels(), {width, height} = canvas;
        screen.putImageData(new ImageData(new Uint8ClampedArray(c.memory.buffer, pixels, 4 * width * height), width), 0, 0);
    }
}

play().catch(error => element('fault').textContent = `The console has stopped: ${messageOf(error)}`);
