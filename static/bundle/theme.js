import { EditorView } from "@codemirror/view";

export const theme = EditorView.theme({
  "&": { height: "100%", color: "var(--text)", backgroundColor: "var(--panel)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "var(--code-font)", fontVariantLigatures: "none", scrollbarWidth: "thin" },
  ".cm-line": {
    "--hang": "calc(min(var(--indent, 0ch), 20ch) + 4ch)",
    padding: "0 4px 0 calc(4px + var(--hang))",
    textIndent: "calc(-1 * var(--hang))",
  },
  ".cm-cursor": { borderLeftColor: "var(--text)" },
  ".cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": {
    background: "var(--selection)",
  },
  ".cm-gutters": { color: "var(--muted)", background: "none", border: "none", cursor: "pointer" },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0 4px 0 0", minWidth: "18px" },
  ".cm-signs": { width: "22px", paddingLeft: "3px", fontSize: "10px", whiteSpace: "nowrap" },
  ".cm-signs .cm-gutterElement": { lineHeight: "18px" },
  ".cm-sign": { color: "var(--danger)" },
  ".cm-note": { display: "block", padding: "0 6px", fontSize: "10.5px", lineHeight: "18px", textAlign: "right" },
  ".cm-backdrop": {
    position: "absolute",
    zIndex: -3,
    width: "100%",
    contain: "size layout",
    background: "var(--panel)",
  },
  ".cm-current": { position: "relative", backgroundColor: "var(--current)" },
  ".cm-current::before": {
    content: '""',
    float: "left",
    margin: "5px 11px",
    border: "4px solid transparent",
    borderLeft: "7px solid var(--changed)",
  },
  ".cm-tooltip, .cm-panels": { color: "var(--text)", background: "var(--raised)", borderColor: "var(--line)" },
  ".cm-textfield, .cm-button": { color: "var(--text)", background: "var(--panel)", borderColor: "var(--line)" },
});
