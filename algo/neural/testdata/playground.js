// Trains a 2-8-8-1 tanh network with the engine that AIVIZ_PLAYGROUND names.
// Prints the CPU seconds of the timed epochs, and the mean loss after them.
const fs = require("fs");
const nn = require(require("path").resolve(process.env.AIVIZ_PLAYGROUND));

const read = (file) => Array.from(new Float64Array(new Uint8Array(fs.readFileSync(file)).buffer));
const values = read(process.argv[3]);
const [epochs, rate, batch, ...weights] = read(process.argv[4]);
const samples = [];
for (let i = 0; i < values.length; i += 3) samples.push({ x: values.slice(i, i + 2), t: values[i + 2] });

function train() {
  const net = nn.buildNetwork([2, 8, 8, 1], nn.Activations.TANH, nn.Activations.TANH, null, ["x", "y"]);
  let next = 0;
  nn.forEachNode(net, true, (unit) => {
    unit.bias = weights[next++];
    for (const link of unit.inputLinks) link.weight = weights[next++];
  });
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (let i = 0; i < samples.length; i++) {
      nn.forwardProp(net, samples[i].x);
      nn.backProp(net, samples[i].t, nn.Errors.SQUARE);
      if ((i + 1) % batch === 0) nn.updateWeights(net, rate, 0);
    }
  }
  return net;
}

train(); // Lets the compiler warm up.
const before = process.cpuUsage();
const net = train();
const used = process.cpuUsage(before);
const total = samples.reduce((sum, s) => sum + nn.Errors.SQUARE.error(nn.forwardProp(net, s.x), s.t), 0);
console.log((used.user + used.system) / 1e6, total / samples.length);
