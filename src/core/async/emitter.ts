export type Unsubscribe = () => void;

export class Emitter<Value = void> {
  readonly #listeners = new Set<(value: Value) => void>();

  get hasListeners(): boolean {
    return this.#listeners.size > 0;
  }

  on(listener: (value: Value) => void): Unsubscribe {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  emit(value: Value): void {
    for (const listener of [...this.#listeners]) listener(value);
  }
}
