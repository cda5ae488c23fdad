#!/usr/bin/env node
// Cargo's runner for a test program built for wasm32-unknown-unknown. That target cannot print, and
// a failed test is a trap, whose stack names the test.
import { readFileSync } from "node:fs";
import process from "node:process";

Error.stackTraceLimit = 50;
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
process.exitCode = instance.exports.main(0, 0);
