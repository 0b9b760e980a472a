// A WebAssembly file, whose data, code and functions' names can be changed.

import { readFileSync, writeFileSync } from "node:fs";

const [CUSTOM_SECTION, CODE_SECTION, DATA_SECTION, FUNCTION_NAMES] = [0, 10, 11, 1];
const HEADER_BYTES = 8;

/** Reads WebAssembly's numbers, and the byte strings that follow their lengths. */
class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.rest = bytes;
  }

  /** @returns {number} */
  number() {
    const byte = this.rest[0];
    this.rest = this.rest.subarray(1);
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  /** @returns {Buffer} */
  bytes() {
    const length = this.number();
    const bytes = this.rest.subarray(0, length);
    this.rest = this.rest.subarray(length);
    return bytes;
  }

  /** @returns {[number, Buffer][]} */
  sections() {
    /** @type {[number, Buffer][]} */
    const sections = [];
    while (this.rest.length > 0) sections.push([this.number(), this.bytes()]);
    return sections;
  }
}

/** @type {(value: number) => Buffer} */
const number = (value) =>
  value < 128 ? Buffer.of(value) : Buffer.concat([Buffer.of((value % 128) + 128), number(value >> 7)]);
/** @type {(bytes: Buffer) => Buffer} */
const sized = (bytes) => Buffer.concat([number(bytes.length), bytes]);
/** @type {(section: [number, Buffer]) => Buffer} */
const written = ([id, bytes]) => Buffer.concat([number(id), sized(bytes)]);

export class Program {
  #path;
  #header;
  #sections;
  #imported;
  /** @type {string[]} The name of each of the bodies, if the file has names. */
  names = [];

  /** @param {string} path */
  constructor(path) {
    const file = readFileSync(path);
    const module = new WebAssembly.Module(file);
    this.#path = path;
    this.#header = file.subarray(0, HEADER_BYTES);
    this.#sections = new Reader(file.subarray(HEADER_BYTES))
      .sections()
      .filter(([id]) => id !== CUSTOM_SECTION);
    this.#imported = WebAssembly.Module.imports(module).filter(({ kind }) => kind === "function").length;
    const code = new Reader(this.#sections.filter(([id]) => id === CODE_SECTION)[0][1]);
    this.bodies = Array.from({ length: code.number() }, () => code.bytes());

    const data = new Reader(this.#sections.filter(([id]) => id === DATA_SECTION)[0][1]);
    /** Each is a flag, `i32.const`, its address and `end`, before its bytes. */
    this.segments = Array.from({ length: data.number() }, () => {
      const [, , address] = [data.number(), data.number(), data.number(), data.number()];
      return { address, bytes: data.bytes() };
    });

    const parts = WebAssembly.Module.customSections(module, "name").flatMap((section) =>
      new Reader(Buffer.from(section)).sections(),
    );
    for (const [, part] of parts.filter(([id]) => id === FUNCTION_NAMES)) {
      const list = new Reader(part);
      for (let left = list.number(); left > 0; left--) {
        const [index, name] = [list.number() - this.#imported, String(list.bytes())];
        if (index >= 0) this.names[index] = name;
      }
    }
  }

  /** Of the custom sections, it keeps only the functions' names. */
  save() {
    /** @type {(items: Buffer[]) => Buffer} */
    const list = (items) => Buffer.concat([number(items.length), ...items]);
    const named = this.names.flatMap((name, index) => [
      Buffer.concat([number(this.#imported + index), sized(Buffer.from(name))]),
    ]);
    const naming = Buffer.concat([sized(Buffer.from("name")), written([FUNCTION_NAMES, list(named)])]);
    const sections = this.#sections.map(([id, bytes]) =>
      written([id, id === CODE_SECTION ? list(this.bodies.map(sized)) : bytes]),
    );
    writeFileSync(this.#path, Buffer.concat([this.#header, ...sections, written([CUSTOM_SECTION, naming])]));
  }
}
