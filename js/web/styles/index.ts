import analyse from './analyse.css?raw';
import app from './app.css?raw';
import board from './board.css?raw';
import bughouse from './bughouse.css?raw';
import controls from './controls.css?raw';
import panel from './panel.css?raw';

export const STYLES: readonly string[] = [app, controls, board, panel, analyse, bughouse];
