// Plays the game that is in the page on the built-in machine, from machine.cpp.

/**
 * @typedef {object} Game What Meikyu has put in the page.
 * @property {string} id Differs between games, and between builds of one.
 * @property {string} parts The machine, the font, the block and the tape, compressed, in base64.
 * @property {number[]} lengths Of those four.
 * @property {number} origin Where the block loads and starts.
 * @property {number} mode The address of what the game waits for.
 * @property {string} characters The machine's, by code.
 */

/**
 * @typedef {object} Machine
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {() => number} ram
 * @property {() => number} glyphs
 * @property {() => number} registers
 * @property {() => number} registersLength
 * @property {(entry: number, modeAddress: number) => void} start
 * @property {(character: number, isRepeat: boolean) => number} press
 * @property {() => number} isIdle
 * @property {() => number} mode
 * @property {(seconds: number) => number} run
 * @property {() => number} show
 * @property {(row: number, column: number) => number} messageAt
 */

const WIDTH = 640;
const HEIGHT = 200;
const RAM_START = 0x8000;
const RAM_LENGTH = 0x8000;
const BEEP_HERTZ = 2400;
const BEEP_VOLUME = 0.04;
/** In seconds. A key is held for one frame, and after a longer stall the game does not catch up. */
const SHORTEST_FRAME = 0.008;
const LONGEST_FRAME = 0.05;
const LOG_LENGTH = 20;

/** @type {Record<string, string>} */
const NAMED_KEYS = {
  ArrowRight: "\x1C",
  ArrowLeft: "\x1D",
  ArrowUp: "\x1E",
  ArrowDown: "\x1F",
  Enter: "\r",
  Backspace: "\b",
  Delete: "\b",
  Escape: "\x1B",
};

/**
 * @template {HTMLElement} Type
 * @param {string} id
 * @param {new () => Type} type
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page lacks #${id}.`);
  return found;
}

/** @param {string} base64 */
function bytesOf(base64) {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

/** @param {Uint8Array} bytes */
function base64Of(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {Game} game */
async function partsOf(game) {
  const stream = new Blob([bytesOf(game.parts)]).stream();
  const whole = await new Response(stream.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
  let end = 0;
  return game.lengths.map((length) => new Uint8Array(whole.slice(end, (end += length))));
}

/**
 * Uses the browser's storage. Where that is blocked or full, the game goes on without it.
 * @template Result
 * @param {(storage: Storage) => Result} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    document.body.classList.add("forgetful");
    return null;
  }
}

/** Keeps the whole state of the machine between visits. */
class Memento {
  /**
   * @param {Machine} machine
   * @param {string} id
   */
  constructor(machine, id) {
    this.key = `meikyu-${id}`;
    this.parts = [
      new Uint8Array(machine.memory.buffer, machine.registers(), machine.registersLength()),
      new Uint8Array(machine.memory.buffer, machine.ram() + RAM_START, RAM_LENGTH),
    ];
  }

  save() {
    withStorage((storage) => storage.setItem(this.key, this.parts.map(base64Of).join(" ")));
  }

  restore() {
    const saved = withStorage((storage) => storage.getItem(this.key)?.split(" ").map(bytesOf)) ?? [];
    if (this.parts.every((part, index) => saved.at(index)?.length === part.length))
      this.parts.forEach((part, index) => part.set(saved[index]));
  }

  forget() {
    withStorage((storage) => storage.removeItem(this.key));
  }
}

/** Shows the machine's pixels with sharp edges at any size. */
class Screen {
  constructor() {
    this.canvas = element("screen", HTMLCanvasElement);
    this.source = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
    this.image = new ImageData(WIDTH, HEIGHT);
  }

  /** @param {Uint8Array} colours Their bits are the blue, red and green guns. */
  draw(colours) {
    colours.forEach((colour, index) => {
      const data = this.image.data;
      data[4 * index] = colour & 2 ? 255 : 0;
      data[4 * index + 1] = colour & 4 ? 255 : 0;
      data[4 * index + 2] = colour & 1 ? 255 : 0;
      data[4 * index + 3] = 255;
    });
    // It is enlarged by whole steps, and the browser shrinks that a little to fit.
    this.canvas.width = WIDTH * Math.ceil((this.canvas.clientWidth * devicePixelRatio) / WIDTH);
    this.canvas.height = HEIGHT * Math.ceil((this.canvas.clientHeight * devicePixelRatio) / HEIGHT);
    const source = this.source.getContext("2d");
    const target = this.canvas.getContext("2d");
    if (!source || !target) return;
    source.putImageData(this.image, 0, 0);
    target.imageSmoothingEnabled = false;
    target.drawImage(this.source, 0, 0, this.canvas.width, this.canvas.height);
  }
}

class Beeper {
  /** @type {GainNode | null} */
  gain = null;

  constructor() {
    this.mute = element("mute", HTMLInputElement);
    this.mute.checked = withStorage((storage) => storage.getItem("meikyu-mute")) === "true";
    this.mute.addEventListener("change", () => {
      withStorage((storage) => storage.setItem("meikyu-mute", String(this.mute.checked)));
      this.mute.blur();
    });
  }

  /** A browser allows sound only once the player has pressed something. */
  wake() {
    if (this.gain) return;
    const audio = new AudioContext();
    const tone = new OscillatorNode(audio, { type: "square", frequency: BEEP_HERTZ });
    this.gain = new GainNode(audio, { gain: 0 });
    tone.connect(this.gain).connect(audio.destination);
    tone.start();
  }

  /** @param {number} seconds */
  sound(seconds) {
    if (!this.gain || seconds === 0 || this.mute.checked) return;
    const now = this.gain.context.currentTime;
    this.gain.gain.cancelScheduledValues(now).setValueAtTime(BEEP_VOLUME, now).setValueAtTime(0, now + seconds);
  }
}

/**
 * @param {Machine} machine
 * @param {string} characters
 */
function messageOn(machine, characters) {
  const lines = [];
  for (let row = 0; machine.messageAt(row, 0) >= 0; ++row) {
    let line = "";
    for (let code; (code = machine.messageAt(row, line.length)) >= 0; ) line += code ? characters[code] : " ";
    lines.push(line.trim());
  }
  return lines.join("\n").trim();
}

/** @param {string} text */
function log(text) {
  const entries = element("log", HTMLDivElement);
  if (entries.lastChild?.textContent === text) return;
  entries.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (entries.childElementCount > LOG_LENGTH) entries.children[0].remove();
}

/** @param {(key: string, isRepeat: boolean) => boolean} press Says whether the game takes the key. */
function listen(press) {
  addEventListener("keydown", (event) => {
    const isForPage = event.target instanceof Element && event.target.closest("nav") && /^(Enter| )$/.test(event.key);
    if (!isForPage && !event.ctrlKey && !event.metaKey && !event.altKey && press(event.key, event.repeat))
      event.preventDefault();
  });
  for (const button of document.querySelectorAll("button")) {
    const key = button.dataset.key;
    if (key) button.addEventListener("click", () => press(key, false));
  }
}

async function main() {
  /** @type {Game} */
  const game = JSON.parse(element("game", HTMLScriptElement).text);
  const [code, font, block, tape] = await partsOf(game);
  const { instance } = await WebAssembly.instantiate(code);
  const machine = /** @type {Machine} */ (/** @type {unknown} */ (instance.exports));
  machine._initialize();
  const memory = new Uint8Array(machine.memory.buffer);
  memory.set(font, machine.glyphs());
  memory.set(block, machine.ram() + game.origin);
  machine.start(game.origin, game.mode);

  const memento = new Memento(machine, game.id);
  const screen = new Screen();
  const beeper = new Beeper();
  memento.restore();
  element("tape", HTMLAnchorElement).href = URL.createObjectURL(new Blob([tape]));
  element("restart", HTMLButtonElement).addEventListener("click", () => {
    const question = element("question", HTMLParagraphElement).querySelector(`:lang(${document.documentElement.lang})`);
    if (!confirm(question?.textContent)) return;
    memento.forget();
    location.reload();
  });

  // Nothing on the screen changes while the game waits, so it is drawn only until then.
  let isSettled = false;
  addEventListener("resize", () => (isSettled = false));
  listen((key, isRepeat) => {
    const character = NAMED_KEYS[key] ?? (/^[ -~]$/.test(key) ? key : "\0");
    if (!machine.press(character.charCodeAt(0), isRepeat)) return false;
    beeper.wake();
    isSettled = false;
    document.body.ariaBusy = "true";
    return true;
  });

  /** @param {number} last The time of the frame before, in milliseconds. */
  const runFrame = (last) =>
    requestAnimationFrame((now) => {
      runFrame(now);
      beeper.sound(machine.run(Math.min(Math.max((now - last) / 1000, SHORTEST_FRAME), LONGEST_FRAME)));
      if (isSettled) return;
      screen.draw(new Uint8Array(machine.memory.buffer, machine.show(), WIDTH * HEIGHT));
      if (!machine.isIdle()) return;
      isSettled = true;
      document.body.dataset.mode = String(machine.mode());
      document.body.ariaBusy = "false";
      log(messageOn(machine, game.characters));
      memento.save();
    });
  runFrame(performance.now());
}

await main();
