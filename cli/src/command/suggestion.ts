import { closest, distance } from 'fastest-levenshtein';

/** A sentence to add to an error, if one of the known words is near enough to be what was meant. */
export function didYouMean(typed: string, known: string[], show: (word: string) => string = (word) => word): string {
  const word = typed.toLowerCase();
  const nearest = closest(word, known);
  const meant =
    distance(word, nearest) <= Math.min(2, word.length / 2)
      ? nearest
      : known.find((one) => word.length > 2 && one.startsWith(word));
  return meant ? ` Did you mean \`${show(meant)}\`?` : '';
}
