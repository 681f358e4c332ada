export const ORDINARY_WORDS: string = 'class password';
