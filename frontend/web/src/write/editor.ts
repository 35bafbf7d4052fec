// CodeMirror, set up for 6809 assembly, with cycles in its gutter and errors on their lines.
import { defaultKeymap, history, historyKeymap, indentLess, indentMore, insertNewlineKeepIndent } from "@codemirror/commands";
import { HighlightStyle, indentUnit, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { drawSelection, EditorView, gutter, GutterMarker, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

import { element } from "../page/dom.ts";

const TAB_STOP = 8;

const assembly = StreamLanguage.define({
  startState: () => ({ pastMnemonic: false }),
  token(stream, state) {
    if (stream.sol()) {
      state.pastMnemonic = false;
      if (stream.match(/^\*.*/)) return "comment";
      if (stream.match(/^[^\s;]+/)) return "labelName";
    }
    if (stream.eatSpace()) return null;
    if (stream.match(/^;.*/)) return "comment";
    if (!state.pastMnemonic) {
      state.pastMnemonic = true;
      stream.match(/^[^\s;]+/);
      return "keyword";
    }
    if (stream.match(/^(\$[\da-f]+|%[01]+|\d+|"[^"]*")/i)) return "number";
    if (!stream.match(/^[\w@?.]+/)) stream.next();
    return null;
  },
  languageData: { commentTokens: { line: ";" } },
});

const colours = HighlightStyle.define([
  { tag: tags.comment, color: "#8f9bb0" },
  { tag: tags.labelName, color: "#f0e442" },
  { tag: tags.keyword, color: "#56b4e9" },
  { tag: tags.number, color: "#e69f00" },
]);

export interface LineNote {
  line: number;
  words: string;
  title: string;
  /** From 0 to 1. */
  heat?: number;
}

class NoteMarker extends GutterMarker {
  private readonly note: LineNote;

  constructor(note: LineNote) {
    super();
    this.note = note;
  }

  override toDOM(): Node {
    const { words, title, heat = 0 } = this.note;
    const node = element("span", { title }, words);
    node.style.setProperty("--heat", `${100 * heat}%`);
    return node;
  }
}

/** A column of the gutter. Its notes move with their lines until they are replaced. */
class NoteColumn {
  private readonly replace = StateEffect.define<RangeSet<GutterMarker>>();
  readonly extension: Extension;

  constructor(className: string) {
    const notes = StateField.define<RangeSet<GutterMarker>>({
      create: () => RangeSet.empty as RangeSet<GutterMarker>,
      update: (markers, { effects, changes }) =>
        effects.find((effect) => effect.is(this.replace))?.value ?? markers.map(changes),
    });
    this.extension = [notes, gutter({ class: className, markers: (view) => view.state.field(notes) })];
  }

  show(view: EditorView, notes: LineNote[]): void {
    const { doc } = view.state;
    const markers = notes
      .filter(({ line }) => line <= doc.lines)
      .map((note) => new NoteMarker(note).range(doc.line(note.line).from));
    view.dispatch({ effects: this.replace.of(RangeSet.of<GutterMarker>(markers, true)) });
  }
}

function padToTabStop(view: EditorView): boolean {
  const { from, empty } = view.state.selection.main;
  if (!empty) return indentMore(view);
  const column = from - view.state.doc.lineAt(from).from;
  view.dispatch(view.state.replaceSelection(" ".repeat(TAB_STOP - (column % TAB_STOP))));
  return true;
}

export class Editor {
  private readonly cycles = new NoteColumn("cycles-gutter");
  private readonly spent = new NoteColumn("spent-gutter");
  private readonly extensions: Extension;
  private readonly view: EditorView;

  constructor(parent: HTMLElement, onChange: () => void, onJudge: () => void) {
    const judge = (): boolean => {
      onJudge();
      return true;
    };
    this.extensions = [
      lineNumbers(),
      this.spent.extension,
      this.cycles.extension,
      history(),
      drawSelection(),
      highlightActiveLine(),
      assembly,
      syntaxHighlighting(colours),
      EditorState.tabSize.of(TAB_STOP),
      indentUnit.of(" ".repeat(TAB_STOP)),
      // CodeMirror lets Tab through after Escape, so the keyboard is never trapped.
      keymap.of([
        { key: "Mod-Enter", run: judge },
        { key: "Enter", run: insertNewlineKeepIndent },
        { key: "Tab", run: padToTabStop, shift: (view) => !view.state.selection.main.empty && indentLess(view) },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.theme({}, { dark: true }),
      EditorView.contentAttributes.of({ "aria-label": "Your fill, in 6809 assembly" }),
      EditorView.updateListener.of(({ docChanged }) => {
        if (docChanged) onChange();
      }),
    ];
    this.view = new EditorView({ parent });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Starts afresh, with nothing to undo. */
  open(doc: string): void {
    this.view.setState(EditorState.create({ doc, extensions: this.extensions }));
  }

  goToLine(number: number): void {
    const { doc } = this.view.state;
    this.view.dispatch({ selection: { anchor: doc.line(Math.min(number, doc.lines)).to }, scrollIntoView: true });
    this.view.focus();
  }

  showCycles(notes: LineNote[]): void {
    this.cycles.show(this.view, notes);
  }

  showSpent(notes: LineNote[]): void {
    this.spent.show(this.view, notes);
  }

  /** Underlines that line. Any other number clears the mark. */
  showProblem(message: string, number: number): void {
    const { state } = this.view;
    const lines = number >= 1 && number <= state.doc.lines ? [state.doc.line(number)] : [];
    const diagnostics = lines.map(({ from, to, text }) => ({
      from: from + text.length - text.trimStart().length,
      to,
      severity: "error" as const,
      message,
    }));
    this.view.dispatch(setDiagnostics(state, diagnostics));
  }
}
