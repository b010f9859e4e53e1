import { AdaptiveCard, HostConfig, OpenUrlAction, SubmitActionBase } from "adaptivecards";
import { useEffectEvent, useLayoutEffect, useRef } from "react";

const color = (strong: string, subtle = strong) => ({ default: strong, subtle });

/** Close to the light theme of Teams. */
const HOST = {
  fontFamily: "inherit",
  fontSizes: { small: 12, default: 14, medium: 16, large: 18, extraLarge: 24 },
  spacing: { small: 4, default: 8, medium: 12, large: 16, extraLarge: 20, padding: 14 },
  actions: { maxActions: 6, buttonSpacing: 0, actionAlignment: "left" },
  containerStyles: {
    default: {
      backgroundColor: "#ffffff",
      foregroundColors: {
        default: color("#242424", "#616161"),
        accent: color("#4f52b2"),
        attention: color("#b3261e"),
      },
    },
  },
};

/** Draws an Adaptive Card. `act` gets an action's data, with the values of any inputs. */
export function TeamsCard({ json, act }: { json: string; act(data: { token: string }): void }) {
  const holder = useRef<HTMLDivElement>(null);
  const onSubmit = useEffectEvent(act);
  useLayoutEffect(() => {
    const card = new AdaptiveCard();
    card.hostConfig = new HostConfig(HOST);
    card.onExecuteAction = (action) => {
      if (action instanceof OpenUrlAction) window.open(action.url, "_blank", "noopener");
      if (action instanceof SubmitActionBase && action.data && "token" in action.data) {
        onSubmit({ ...action.data, token: String(action.data.token) });
      }
    };
    card.parse(JSON.parse(json));
    holder.current?.replaceChildren(card.render() ?? "");
  }, [json]);
  return <div className="card" ref={holder} />;
}
