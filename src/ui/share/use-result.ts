import { useEffect, useState } from "preact/hooks";
import { toResult, type Result } from "../../core/messages/errors.ts";

/** The result of `work` for `key`. Null until it is there, so that one for an earlier key never shows. */
export function useResult<Value>(key: string, work: () => Promise<Value>): Result<Value> | null {
  const [last, setLast] = useState<{ key: string; result: Result<Value> } | null>(null);
  useEffect(() => {
    let isWanted = true;
    void toResult(work).then((result) => isWanted && setLast({ key, result }));
    return () => void (isWanted = false);
  }, [key]);
  return last?.key === key ? last.result : null;
}
