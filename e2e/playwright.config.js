import { defineConfig } from "@playwright/test";

export default defineConfig({ testDir: "page", outputDir: "../test-results", workers: 1 });
