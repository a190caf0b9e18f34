// Between the library's lines and columns, and CodeMirror's offsets.

import type { Text } from "@codemirror/state";
import type { Point, Range } from "sudocube/workbench";

export function pointAt(text: Text, offset: number): Point {
  const line = text.lineAt(offset);
  return { line: line.number - 1, character: offset - line.from };
}

export function span(text: Text, { start, end }: Range): { from: number; to: number } {
  const offset = ({ line, character }: Point) => text.line(line + 1).from + character;
  return { from: offset(start), to: offset(end) };
}
