import "slack-blocks-to-jsx/dist/style.css";
import "./styles/layout.css";
import "./styles/chat.css";
import "./styles/cards.css";
import "./styles/dialog.css";
import "./styles/panel.css";
import { createRoot } from "react-dom/client";
import { App } from "./app.tsx";
import { getSetup } from "./server.ts";

const root = document.getElementById("root");
if (root) createRoot(root).render(<App first={await getSetup()} />);
