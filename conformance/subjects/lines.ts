/** Cuts text that arrives in pieces into lines. */
export class LineCutter {
  /** What has come since the last line end. */
  unfinished = "";

  /** The lines that this piece completes, without their line feeds. */
  push(piece: string): string[] {
    const lines = piece.split("\n");
    lines[0] = this.unfinished + lines[0];
    this.unfinished = lines.pop()!;
    return lines;
  }
}
