import js from "@eslint/js";
import stylistic from "@stylistic/eslint-plugin";
import { defineConfig } from "eslint/config";
import globals from "globals";

export default defineConfig({
  extends: [js.configs.recommended],
  plugins: { "@stylistic": stylistic },
  // The page runs in whatever browser a player has. All that can unpack it know ES2022.
  languageOptions: { ecmaVersion: 2022, globals: globals.browser },
  rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error", "@stylistic/max-len": ["error", 120] },
});
