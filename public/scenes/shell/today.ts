import { useEffect, useState } from "preact/hooks";
import { today } from "../../app/index.ts";

/** A timer for midnight would stand still while a phone sleeps. */
const LOOK_EVERY_MS = 1000;

/** The challenge's day, kept up to date. */
export function useToday() {
  const [day, setDay] = useState(today());
  useEffect(() => {
    const timer = setInterval(() => setDay(today()), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return day;
}
