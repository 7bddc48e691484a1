// Turns keys, gamepads and fingers into the console's two pads.
'use strict';

/**
 * As INPUT_PADS holds them, with the second pad in the next byte.
 * @type {Record<string, number>}
 */
const BUTTON = {A: 1, B: 2, SELECT: 4, START: 8, UP: 16, DOWN: 32, LEFT: 64, RIGHT: 128};
const SECOND_PAD = 8;

/**
 * For each player, the keys of each button. They go by their place, whatever the layout.
 * @type {Record<string, string[]>[]}
 */
const KEYS = [{
    UP: ['ArrowUp', 'KeyW'], DOWN: ['ArrowDown', 'KeyS'],
    LEFT: ['ArrowLeft', 'KeyA'], RIGHT: ['ArrowRight', 'KeyD'],
    A: ['Space', 'KeyX'], B: ['KeyZ'],
    START: ['Enter', 'NumpadEnter'], SELECT: ['ShiftLeft', 'ShiftRight'],
}, {
    UP: ['KeyI'], DOWN: ['KeyK'], LEFT: ['KeyJ'], RIGHT: ['KeyL'],
    A: ['KeyM'], B: ['KeyN'], START: ['KeyO'], SELECT: ['KeyU'],
}];

// By their number in the browser's standard layout.
const GAMEPAD_BUTTONS = ['A', 'B', 'B', 'A', '', '', '', '', 'SELECT', 'START', '', '', 'UP', 'DOWN', 'LEFT', 'RIGHT'];

/** @param {string} code */
function buttonOfKey(code) {
    let pads = 0;
    KEYS.forEach((keys, player) => {
        const name = Object.keys(keys).find(button => keys[button].includes(code));
        pads |= name ? BUTTON[name] << player * SECOND_PAD : 0;
    });
    return pads;
}

/** @type {(x: number, y: number, threshold: number) => number} */
function directions(x, y, threshold) {
    return (x < -threshold ? BUTTON.LEFT : 0) | (x > threshold ? BUTTON.RIGHT : 0) |
        (y < -threshold ? BUTTON.UP : 0) | (y > threshold ? BUTTON.DOWN : 0);
}

function heldOnGamepads() {
    /** @type {(Gamepad | null)[]} */
    let slots = [];
    try {
        slots = Array.from(navigator.getGamepads());
    } catch (error) {
        // A host may forbid them, or a browser keep them for HTTPS.
    }
    let pads = 0, player = 0;
    for (const gamepad of slots) {
        if (gamepad && player < KEYS.length) {
            let held = directions(gamepad.axes[0], gamepad.axes[1], 0.5);
            gamepad.buttons.forEach((button, i) => held |= button.pressed ? BUTTON[GAMEPAD_BUTTONS[i]] : 0);
            pads |= held << player++ * SECOND_PAD;
        }
    }
    return pads;
}

/**
 * A thumb that starts on the cross steers by its angle, however far it slides.
 * @param {PointerEvent} event
 */
function heldByFinger(event) {
    const cross = element('cross');
    if (event.target instanceof Node && cross.contains(event.target)) {
        const box = cross.getBoundingClientRect();
        const x = event.clientX - (box.left + box.right) / 2, y = event.clientY - (box.top + box.bottom) / 2;
        return directions(x, y, Math.max(box.width / 10, Math.hypot(x, y) / 2));
    }
    const under = document.elementFromPoint(event.clientX, event.clientY);
    return under instanceof HTMLElement ? BUTTON[under.dataset.button || ''] || 0 : 0;
}

/** @returns {() => number} What gives the pads for the next picture. */
function openControls() {
    /** @type {Map<string | number, number>} by key or by finger */
    const holders = new Map();
    let tapped = 0; // so that a press between two pictures counts

    const held = () => [...holders.values()].reduce((all, pads) => all | pads, 0);

    /** @type {(holder: string | number, pads: number | null) => void} */
    function hold(holder, pads) {
        if (pads === null) {
            holders.delete(holder);
        } else {
            holders.set(holder, pads);
            tapped |= pads;
        }
        document.querySelectorAll('[data-button]').forEach(shape => {
            shape.classList.toggle('held', Boolean(held() & BUTTON[shape.getAttribute('data-button') || '']));
        });
    }

    addEventListener('keydown', event => {
        const pressesButton = event.target instanceof HTMLButtonElement && ['Space', 'Enter'].includes(event.code);
        if (buttonOfKey(event.code) && !(event.ctrlKey || event.metaKey || event.altKey || pressesButton)) {
            event.preventDefault();
            hold(event.code, buttonOfKey(event.code));
        }
    });
    addEventListener('keyup', event => hold(event.code, null));
    addEventListener('blur', () => [...holders.keys()].forEach(holder => hold(holder, null)));

    for (const control of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll('.touch'))) {
        control.onpointerdown = event => hold(event.pointerId, heldByFinger(event));
        control.onpointermove = event => holders.has(event.pointerId) && hold(event.pointerId, heldByFinger(event));
        control.oncontextmenu = event => event.preventDefault();
    }
    addEventListener('pointerup', event => hold(event.pointerId, null));
    addEventListener('pointercancel', event => hold(event.pointerId, null));

    return () => {
        const pads = held() | tapped | heldOnGamepads();
        tapped = 0;
        return pads;
    };
}
