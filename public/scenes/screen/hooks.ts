import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

/** The size in pixels of the element that is given `ref`. */
export function useSize<Box extends HTMLElement>() {
  const ref = useRef<Box>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const box = ref.current as Box;
    const measure = () => setSize({ width: box.clientWidth, height: box.clientHeight });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(box);
    return () => observer.disconnect();
  }, []);
  return { ref, ...size };
}

/** Whether so long has passed since `key` last changed. */
export function useElapsed(ms: number, key: unknown = null) {
  const [passed, setPassed] = useState<{ key: unknown } | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setPassed({ key }), ms);
    return () => {
      clearTimeout(timer);
      setPassed(null);
    };
  }, [key]);
  return passed !== null && passed.key === key;
}

/** Goes round so many pages, from 0. The first stays for `firstMs`. */
export function usePage(pages: number, ms: number, firstMs = ms) {
  const [turned, turn] = useState(0);
  const page = turned < pages ? turned : 0;
  useEffect(() => {
    if (pages < 2) return;
    const timer = setTimeout(() => turn((page + 1) % pages), page === 0 ? firstMs : ms);
    return () => clearTimeout(timer);
  }, [page, pages]);
  return page;
}

/** The value as it was when `key` last changed to something. */
export function useSnapshot<T>(value: T, key: unknown) {
  const kept = useRef({ key, value });
  if (key && key !== kept.current.key) kept.current = { key, value };
  return kept.current.value;
}

/** The value, and for `ms` after it has become null, the last one. */
export function useLingering<T>(value: T | null, ms: number) {
  const last = useRef(value);
  const [, render] = useState({});
  last.current = value ?? last.current;
  useEffect(() => {
    if (value !== null) return;
    const timer = setTimeout(() => {
      last.current = null;
      render({});
    }, ms);
    return () => clearTimeout(timer);
  }, [value === null, ms]);
  return last.current;
}

/** A controller for this key, or with no key none. It is closed when the key changes or the component goes. */
export function useOwned<Key, Owned extends { close(): void }>(
  key: Key,
  make: (key: NonNullable<Key>) => Owned,
) {
  const owned = useMemo(() => (key === null || key === undefined ? null : make(key)), [key]);
  useLayoutEffect(() => () => owned?.close(), [owned]);
  return owned as null extends Key ? Owned | null : Owned;
}
