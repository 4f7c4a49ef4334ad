import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/live/*.live.ts"],
    globalSetup: "test/live/rig/setup.ts",
    reporters: "verbose",
    maxWorkers: 1,
    testTimeout: 600_000,
  },
});
