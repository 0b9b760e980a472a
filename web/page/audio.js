/**
 * Starts the app's sound at the end of a touch or at a key, the only moments when browsers allow
 * it. The app may have opened it earlier: as the finger came down, or on coming back to the page.
 */
export function startSoundOnGestures() {
  /** @type {Set<AudioContext>} */
  const wanted = new Set();

  // The app's sound library keeps its contexts to itself, so they are caught as it starts them.
  window.AudioContext = class extends AudioContext {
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

  const start = () => {
    for (const context of wanted) if (context.state !== "running") context.resume().catch(console.warn);
  };
  for (const event of ["pointerup", "touchend", "keydown"]) addEventListener(event, start, { capture: true });
}
