#!/usr/bin/env node
import { serveStdio } from '../uci/stdio.ts';

serveStdio();
