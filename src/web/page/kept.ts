/** What the page keeps between visits. Where a browser allows no storage, it lasts until the page is closed. */
export class Kept<T> {
  readonly #key: string;
  readonly #storage: 'localStorage' | 'sessionStorage';
  #unsaved: T | null = null;

  constructor(name: string, lastsFor: 'browser' | 'tab' = 'browser') {
    this.#key = `voidwarden ${name}`;
    this.#storage = lastsFor === 'tab' ? 'sessionStorage' : 'localStorage';
  }

  read(): T | null {
    try {
      return JSON.parse(window[this.#storage].getItem(this.#key) ?? 'null') ?? this.#unsaved;
    } catch {
      return this.#unsaved;
    }
  }

  /** Null forgets it. */
  write(value: T | null): void {
    this.#unsaved = null;
    try {
      if (value === null) window[this.#storage].removeItem(this.#key);
      else window[this.#storage].setItem(this.#key, JSON.stringify(value));
    } catch {
      this.#unsaved = value;
    }
  }
}
