// Keys, gamepads and touches, turned into the commands that frontend/cabinet/commands.cpp names.

export interface Input {
  /** Tells apart two things that hold the same command. */
  source: string;
  command: string;
  down: boolean;
  secondPlayer?: boolean;
}
export type InputSink = (input: Input) => void;

/** The desktop's keys, less Ctrl and Alt, which belong to the browser. */
const KEYS: Record<string, string> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  KeyZ: "fast",
  KeyX: "slow",
  Digit5: "coin1",
  Digit1: "start1",
  Digit2: "start2",
  KeyF: "test-up",
  KeyD: "test-down",
  Digit9: "test-advance",
  Digit0: "test-next",
  Digit8: "door",
  Enter: "new-game",
  KeyP: "pause",
  Period: "step",
  Comma: "step-back",
  Backspace: "rewind",
  KeyV: "view",
};

/**
 * `wanted` says whether keys pressed in that element are for the game. A control that was reached by Tab keeps
 * the keys that work it; one that was clicked does not.
 */
export function listenToKeys(wanted: (target: Element) => boolean, sink: InputSink): void {
  let clicked = false;
  addEventListener("pointerdown", () => (clicked = true));
  const held = new Map<string, string>();
  const release = (source: string): void => {
    const command = held.get(source);
    if (held.delete(source) && command) sink({ source, command, down: false });
  };
  addEventListener("keydown", (event) => {
    const { code, target } = event;
    if (code === "Tab") clicked = false;
    const command = KEYS[code];
    if (!command || event.ctrlKey || event.altKey || event.metaKey) return;
    if (!(target instanceof Element) || !wanted(target)) return;
    if (!clicked && target.matches(code === "Enter" ? "a, button, summary, input, select" : "select")) return;
    event.preventDefault();
    if (event.repeat && !command.startsWith("step")) return;
    held.set(code, command);
    sink({ source: code, command, down: true });
  });
  addEventListener("keyup", ({ code }) => release(code));
  addEventListener("blur", () => [...held.keys()].forEach(release));
}

/** Reports the difference each time that it is told what is held. */
class Held {
  private commands: string[] = [];
  private readonly source: string;
  private readonly sink: InputSink;

  constructor(source: string, sink: InputSink) {
    this.source = source;
    this.sink = sink;
  }

  update(commands: string[], secondPlayer = false): void {
    const before = this.commands;
    this.commands = commands;
    for (const command of new Set([...before, ...commands])) {
      const down = commands.includes(command);
      if (down !== before.includes(command)) {
        this.sink({ source: `${this.source} ${command}`, command, down, secondPlayer });
      }
    }
  }
}

function directionOf(x: number, y: number, deadZone: number): string[] {
  if (Math.hypot(x, y) < deadZone) return [];
  if (Math.abs(x) > Math.abs(y)) return [x < 0 ? "left" : "right"];
  return [y < 0 ? "up" : "down"];
}

/** By their numbers in the standard mapping. */
const PAD_BUTTONS: Record<number, string> = {
  0: "fast",
  1: "slow",
  2: "view",
  3: "pause",
  4: "step-back",
  5: "step",
  6: "rewind",
  8: "coin1",
  9: "start1",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
};

export class Gamepads {
  private readonly players: Held[];

  constructor(sink: InputSink) {
    this.players = [new Held("pad 1", sink), new Held("pad 2", sink)];
  }

  /** Returns a sentence on what is connected. */
  poll(): string {
    let pads: Gamepad[];
    try {
      pads = navigator.getGamepads().filter((pad) => pad !== null);
    } catch {
      return "This browser does not let the page use gamepads.";
    }
    this.players.forEach((player, i) => {
      const { buttons = [], axes = [] } = pads[i] ?? {};
      const pressed = buttons.flatMap((button, number) => (button.pressed ? (PAD_BUTTONS[number] ?? []) : []));
      player.update([...pressed, ...directionOf(axes[0] ?? 0, axes[1] ?? 0, 0.5)], i > 0);
    });
    return pads[0] ? `Gamepad: ${pads[0].id}` : "No gamepad found. Press a button on yours.";
  }
}

/** `commandsAt` takes the pointer's place in the control, from -1 to 1 each way. */
function listenToPointer(control: HTMLElement, held: Held, commandsAt: (x: number, y: number) => string[]): void {
  let pointer: number | undefined;
  const follow = (event: PointerEvent): void => {
    if (event.pointerId !== pointer) return;
    const { left, top, width, height } = control.getBoundingClientRect();
    const commands = commandsAt((2 * (event.clientX - left)) / width - 1, (2 * (event.clientY - top)) / height - 1);
    control.dataset.held = commands.join();
    held.update(commands);
  };
  control.addEventListener("pointerdown", (event) => {
    pointer = event.pointerId;
    control.setPointerCapture(pointer);
    follow(event);
  });
  control.addEventListener("pointermove", follow);
  control.addEventListener("lostpointercapture", (event) => {
    if (event.pointerId !== pointer) return;
    pointer = undefined;
    delete control.dataset.held;
    held.update([]);
  });
  control.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** The stick, and the buttons that act for as long as they are held, by a pointer or from the keyboard. */
export function listenToHeldControls(root: HTMLElement, sink: InputSink): void {
  for (const control of root.querySelectorAll<HTMLElement>("[data-hold]")) {
    const name = control.dataset.hold ?? "";
    const held = new Held(`touch ${name}`, sink);
    listenToPointer(control, held, (x, y) => (name === "stick" ? directionOf(x, y, 0.2) : [name]));
    if (name === "stick") continue;
    control.addEventListener("keydown", ({ key }) => {
      if (key === " " || key === "Enter") held.update([name]);
    });
    for (const end of ["keyup", "blur"]) control.addEventListener(end, () => held.update([]));
  }
}
