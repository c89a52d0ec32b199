/** A clock that can be paused. Once a wait's signal is aborted, it never ends. */

export class Clock {
  isPaused = false;
  #banked = 0;
  #since = performance.now();
  /** @type {(() => void)[]} */
  #onResume = [];

  /**
   * Seconds since it was made, less those for which it was paused.
   * @param {number} at An event's time stamp.
   */
  read(at = performance.now()) {
    return this.#banked + (this.isPaused ? 0 : Math.max(at - this.#since, 0) / 1000);
  }

  /** @param {boolean} isPaused */
  pause(isPaused) {
    this.#banked = this.read();
    this.#since = performance.now();
    this.isPaused = isPaused;
    if (!isPaused) for (const wake of this.#onResume.splice(0)) wake();
  }

  /**
   * Wait for the frame that paints what has just been shown, and read the clock then.
   * @param {AbortSignal} signal
   */
  async frame(signal) {
    do {
      await this.#wait((wake) => requestAnimationFrame(wake), signal);
    } while (this.isPaused);
    return this.read();
  }

  /** @type {(seconds: number, signal: AbortSignal) => Promise<void>} */
  async until(seconds, signal) {
    while (this.isPaused || this.read() < seconds) {
      // Rounded up, since a timer of no length would spin through the last part of a millisecond.
      await this.#wait((wake) => setTimeout(wake, Math.ceil(1000 * (seconds - this.read()))), signal);
    }
  }

  /** @type {(schedule: (wake: () => void) => void, signal: AbortSignal) => Promise<void>} */
  #wait(schedule, signal) {
    return new Promise((resolve) => {
      const wake = () => signal.aborted || resolve();
      if (this.isPaused) this.#onResume.push(wake);
      else schedule(wake);
    });
  }
}
