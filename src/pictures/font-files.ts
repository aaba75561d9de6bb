import { createRequire } from 'node:module';

export const FONT_FILES = ['500Medium', '700Bold'].map((weight) =>
  createRequire(import.meta.url).resolve(
    `@expo-google-fonts/fira-sans-condensed/${weight}/FiraSansCondensed_${weight}.ttf`,
  ),
);
