import type { editor } from 'monaco-editor/editor';
import type { Theme } from '../../_ui/theme';

// Monaco takes only literal colours, so these repeat the ones in tokens.css.
const PALETTES = {
  light: {
    surface: '#ffffff',
    line: '#f5f6f8',
    text: '#1a1d24',
    muted: '#596174',
    keyword: '#7135b8',
    string: '#11703f',
    name: '#3d4ed1',
    number: '#805500',
  },
  dark: {
    surface: '#171a21',
    line: '#1d212a',
    text: '#e7e9ee',
    muted: '#a0a8b8',
    keyword: '#cba6ff',
    string: '#6fd69b',
    name: '#9aa6ff',
    number: '#f2c760',
  },
};

export function editorTheme(theme: Theme): editor.IStandaloneThemeData {
  const palette = PALETTES[theme];
  const tokens = {
    '': palette.text,
    comment: palette.muted,
    keyword: palette.keyword,
    'keyword.json': palette.keyword,
    string: palette.string,
    'string.value.json': palette.string,
    'string.key.json': palette.name,
    regexp: palette.number,
    number: palette.number,
    type: palette.name,
    variable: palette.name,
    metatag: palette.muted,
  };
  return {
    base: theme === 'dark' ? 'vs-dark' : 'vs',
    inherit: false,
    rules: Object.entries(tokens).map(([token, foreground]) => ({ token, foreground })),
    colors: {
      'editor.background': palette.surface,
      'editor.foreground': palette.text,
      'editor.lineHighlightBackground': palette.line,
      'editorLineNumber.foreground': palette.muted,
      'editorLineNumber.dimmedForeground': palette.muted,
      'editorLineNumber.activeForeground': palette.text,
    },
  };
}
