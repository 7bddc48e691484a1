// Plays each picture's samples straight after the last's. An AudioWorklet would need HTTPS.
'use strict';

/**
 * Browsers allow sound only after a key or a touch.
 * @param {number} rate Samples a second, which the browser converts to its sound card's.
 * @returns {(samples: Float32Array) => void}
 */
function openSpeaker(rate) {
    const CUSHION = Math.round(rate * 0.06), MOST_QUEUED = rate * 0.2;
    /** @type {AudioContext | undefined} */
    let context;
    let next = 0; // in samples, so that the pieces meet exactly

    for (const gesture of ['keydown', 'pointerup', 'gamepadconnected']) {
        addEventListener(gesture, () => {
            context = context || new AudioContext({sampleRate: rate});
            context.resume();
        });
    }

    // The sound card's clock drifts from ours: a queue that ran dry gets a cushion of silence, and
    // one that grew too long skips these samples.
    return samples => {
        if (!context || context.state !== 'running' || !samples.length) {
            return;
        }
        const now = Math.ceil(context.currentTime * rate);
        next = next <= now ? now + CUSHION : next;
        if (next - now < MOST_QUEUED) {
            const buffer = context.createBuffer(1, samples.length, rate);
            buffer.copyToChannel(samples, 0);
            const source = new AudioBufferSourceNode(context, {buffer});
            source.connect(context.destination);
            source.start(next / rate);
            next += samples.length;
        }
    };
}
