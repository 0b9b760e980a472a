// The app's sound library keeps its contexts to itself, so they are caught as it makes them. The
// app takes `AudioContext` as its script loads, so this one must be imported first.

/** How long a browser that has no sound output is taken at its word, in milliseconds. */
const NO_OUTPUT_FOR = 60_000;

/** @type {Set<AudioContext>} */
const wanted = new Set();
let noOutputUntil = 0;

if (window.AudioContext) {
  window.AudioContext = class extends AudioContext {
    /**
     * With no output, the library would try every sample rate and channel count, and close none of
     * those contexts. Firefox runs them all, and slows to a halt.
     * @param {AudioContextOptions} [options]
     */
    constructor(options) {
      if (performance.now() < noOutputUntil) throw new Error("there is no sound output");
      super(options);
      if (this.destination.maxChannelCount > 0) return;
      noOutputUntil = performance.now() + NO_OUTPUT_FOR;
      this.close().catch(console.warn);
    }

    /** @override */
    resume() {
      wanted.add(this);
      return super.resume();
    }

    /** @override */
    suspend() {
      wanted.delete(this);
      return super.suspend();
    }

    /** @override */
    close() {
      wanted.delete(this);
      return super.close();
    }
  };
}

/**
 * Starts the app's sound at the end of a touch or at a key, the only moments when browsers allow
 * it. The app may have opened it earlier: as the finger came down, or on coming back to the page.
 */
export function startSoundOnGestures() {
  const start = () => {
    for (const context of wanted) if (context.state !== "running") context.resume().catch(console.warn);
  };
  for (const event of ["pointerup", "touchend", "keydown"]) addEventListener(event, start, { capture: true });
}
