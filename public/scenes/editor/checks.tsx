import type { ComponentChildren } from "preact";
import type { Cell, MapFault } from "../../gen/types.js";
import { Button, Icon } from "../../ui/index.ts";
import { cellText, problemText } from "./faults.ts";
import type { EditorState } from "./state.ts";
import { t } from "./strings.ts";

/** The cells of the `classic` heading are marked on the board, and this says what the marks are. */
export function ClassicNote({ editor }: { editor: EditorState }) {
  const count = editor.file.classic.length;
  return (
    count > 0 && (
      <p class="check classic">
        <span class="editor-classic" />
        <span class="grow">{t("check.classic", { count })}</span>
        <Button
          class="small"
          label={t("check.drop-classic")}
          onClick={() => editor.change({ classic: [] })}
        />
      </p>
    )
  );
}

/** What the rules make of the map. A fault that has a cell points at it when touched. */
export function Checks({
  faults,
  children,
  onPoint,
}: {
  faults: MapFault[];
  /** What is said before the faults. */
  children: ComponentChildren;
  onPoint: (cell: Cell | null) => void;
}) {
  const lines = faults.map(({ problem, cell }) => {
    const point = () => onPoint(cell);
    const unpoint = () => onPoint(null);
    return (
      <button
        type="button"
        class="check failed"
        data-code={problem.code}
        onClick={point}
        onFocus={point}
        onMouseEnter={point}
        onBlur={unpoint}
        onMouseLeave={unpoint}
      >
        <Icon name="cross" />
        <span class="grow">{problemText(problem)}</span>
        {cell && <span class="tag">{cellText(cell)}</span>}
      </button>
    );
  });
  return (
    <div class="editor-checks well scrolls" role="status" tabindex={0} aria-label={t("check.title")}>
      {children}
      {lines.length > 0 ? (
        lines
      ) : (
        <p class="check passed">
          <Icon name="check" />
          {t("check.passed")}
        </p>
      )}
    </div>
  );
}
