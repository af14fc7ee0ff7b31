/** A file's text, put in by the bundler. */
declare module '*?raw' {
  const text: string;
  export default text;
}

/** The little of cm-chessboard, which has no types, that the board uses. */
declare module 'cm-chessboard/src/Chessboard.js' {
  export class Chessboard {
    constructor(container: HTMLElement, properties: object);
    /** The layers below and above the pieces, where extensions draw. */
    readonly view: { markersLayer: HTMLElement; markersTopLayer: HTMLElement };
    getPosition(): string;
    setPosition(placement: string, animated: boolean): Promise<void>;
    getOrientation(): string;
    setOrientation(color: string): Promise<void>;
    destroy(): void;
  }
}
