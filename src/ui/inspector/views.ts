import "./views.css";

export { Overlay } from "./overlay.tsx";
export { Panel } from "./panel.tsx";
