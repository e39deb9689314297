import { createContext, use, useRef, useState, type ReactNode } from 'react';
import type { Issue } from '@/api';

interface Selection {
  ids: ReadonlySet<string>;
  /** With `among`, selects all of those from the last one toggled to this one. */
  toggle: (id: string, among?: Issue[]) => void;
  select: (ids: string[]) => void;
  clear: () => void;
}

const NOTHING = new Set<string>();
const Context = createContext<Selection>({ ids: NOTHING, toggle() {}, select() {}, clear() {} });

export const useSelection = (): Selection => use(Context);

/** The selection is dropped when `shown` changes. */
export function SelectionScope({ shown, children }: { shown: string; children: ReactNode }): ReactNode {
  const [state, setState] = useState({ shown, ids: NOTHING });
  const last = useRef<string>(undefined);
  if (state.shown !== shown) setState({ shown, ids: NOTHING });

  function toggle(id: string, among: Issue[] = []): void {
    const ids = new Set(state.ids);
    const ends = [last.current, id].map((end) => among.findIndex((issue) => issue.id === end));
    if (!ends.includes(-1)) for (const one of among.slice(Math.min(...ends), Math.max(...ends) + 1)) ids.add(one.id);
    else if (!ids.delete(id)) ids.add(id);
    last.current = id;
    setState({ shown, ids });
  }
  const select = (ids: string[]): void => setState({ shown, ids: new Set(ids) });
  const clear = (): void => select([]);
  return <Context value={{ ids: state.ids, toggle, select, clear }}>{children}</Context>;
}
