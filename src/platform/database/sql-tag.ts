/**
 * The text of a statement, which is the same for all its values. Each is worked out once and then found by the
 * fragments that it is made of, since building and hashing the text costs more than sending the statement.
 */
class Shape {
  /** The text before, between and after the values. */
  pieces?: string[];
  text?: string;
  private readonly next = new Map<unknown, Shape>();

  followedBy(part: unknown): Shape {
    let shape = this.next.get(part);
    if (!shape) {
      this.next.set(part, (shape = new Shape()));
      remembered++;
    }
    return shape;
  }
}

// Callers choose combinations of list filters, so the shapes are forgotten when there are too many.
const MAX_SHAPES = 20_000;
const VALUE: Pick<Shape, 'pieces'> = { pieces: ['', ''] };
let [root, remembered] = [new Shape(), 0];

/** A statement or a fragment of one, with its values kept apart from its text. */
export class Sql {
  readonly values: unknown[] = [];
  private readonly shape: Shape;

  constructor(strings: readonly string[], parts: readonly unknown[]) {
    if (remembered > MAX_SHAPES) [root, remembered] = [new Shape(), 0];
    let shape = root.followedBy(parts.length === 0 ? strings[0] : strings);
    for (const part of parts) {
      shape = shape.followedBy(Sql.shapeOf(part));
      if (part instanceof Sql) for (const value of part.values) this.values.push(value);
      else this.values.push(part);
    }
    shape.pieces ??= piecesOf(strings, parts.map(Sql.shapeOf));
    this.shape = shape;
  }

  get text(): string {
    return (this.shape.text ??= this.textWith((i) => `$${i + 1}`));
  }

  textWith(placeholder: (index: number) => string): string {
    return this.shape.pieces!.map((piece, i) => (i === 0 ? piece : placeholder(i - 1) + piece)).join('');
  }

  private static shapeOf(this: void, part: unknown): typeof VALUE {
    return part instanceof Sql ? part.shape : VALUE;
  }
}

function piecesOf(strings: readonly string[], parts: (typeof VALUE)[]): string[] {
  const pieces = [strings[0]!];
  parts.forEach((part, i) => {
    const [first, ...rest] = part.pieces!;
    pieces[pieces.length - 1] += first!;
    pieces.push(...rest);
    pieces[pieces.length - 1] += strings[i + 1]!;
  });
  return pieces;
}

/** What is interpolated becomes a parameter, unless it is `Sql` itself. */
export const sql = (strings: TemplateStringsArray, ...parts: unknown[]): Sql => new Sql(strings, parts);

/** Never for users' text. */
export const raw = (text: string): Sql => new Sql([text], []);

export const empty = raw('');

export function join([first = empty, ...rest]: readonly unknown[], separator = ', '): Sql {
  return rest.reduce<Sql>((joined, part) => sql`${joined}${raw(separator)}${part}`, sql`${first}`);
}
