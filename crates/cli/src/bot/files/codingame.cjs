// Gives Node what CodinGame gives JavaScript. Node loads it before the bot.

const { readSync } = require("node:fs");

const LINE_FEED = 10;

// Node's own readline module would echo the hints to a terminal.
process.stdout.isTTY = false;

globalThis.print = console.log;
globalThis.printErr = console.error;

// A byte at a time, so that no input is kept from a bot that also reads in another way.
globalThis.readline = () => {
  const byte = Buffer.alloc(1);
  let line = "";
  while (readSync(0, byte) === 1) {
    if (byte[0] === LINE_FEED) return line;
    line += byte;
  }
  process.exit();
};
