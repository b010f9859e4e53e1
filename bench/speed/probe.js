// Loaded into each bot's process, so that both are measured alike on any system.
process.on("message", (message) => {
  if (message === "stop") process.exit(0);
  if (message === "collect") globalThis.gc();
  const { rss, heapUsed } = process.memoryUsage();
  const { user, system } = process.cpuUsage();
  process.send({
    residentMb: rss / 1e6,
    peakMb: (process.resourceUsage().maxRSS * 1024) / 1e6,
    heapMb: heapUsed / 1e6,
    cpuMs: (user + system) / 1000,
  });
});
process.on("disconnect", () => process.exit(1));
