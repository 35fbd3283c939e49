// Plays the skirmish for two seconds, after one to warm up. Prints games a second, and the mean of `steps`.
const { readFileSync } = require("node:fs");
const { join } = require("node:path");
const { Compiler } = require("inkjs/full");

const story = new Compiler(readFileSync(join(__dirname, "skirmish.ink"), "utf8")).Compile();

function play(milliseconds) {
  const start = performance.now();
  let games = 0;
  let steps = 0;
  while (performance.now() - start < milliseconds) {
    story.ResetState();
    story.state.storySeed = Math.floor(Math.random() * 2 ** 30);
    story.ContinueMaximally();
    steps += story.variablesState["steps"];
    ++games;
  }
  return [(games * 1000) / (performance.now() - start), steps / games];
}

play(1000);
console.log(play(2000).join(" "));
