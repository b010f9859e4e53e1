import { useEffect, useRef } from "react";
import type { DrawnMessage, View } from "../src/web/playground/wire.ts";
import { address, type Seat } from "./server.ts";
import { SlackCard } from "./slack-card.tsx";
import { TeamsCard } from "./teams-card.tsx";

interface Props {
  seat: Seat;
  press(message: string, token: string): void;
}

export function Messages({ view, ...props }: Props & { view?: View }) {
  const log = useRef<HTMLDivElement>(null);
  const last = view?.messages.at(-1)?.id;
  useEffect(() => {
    // The log is laid out from the bottom, so zero is its end.
    if (last) log.current?.scrollTo({ top: 0 });
  }, [last]);
  return (
    <div className="log" role="log" aria-busy={view?.working ?? true} ref={log}>
      <div>
        {view?.messages.length === 0 && (
          <p className="empty">
            Ask for a list or raise a risk. Nothing is saved until you approve it, and nothing here touches
            real data.
          </p>
        )}
        {view?.messages.map((message) => (
          <Message key={message.id} message={message} {...props} />
        ))}
        <p className="working">{view?.working && "qri is working…"}</p>
      </div>
    </div>
  );
}

function Message({ message, seat, press }: Props & { message: DrawnMessage }) {
  const { id, at, author, text, cards = [], file, whispered } = message;
  const initials = author?.replace(/(\S)\S*\s*/g, "$1") ?? "Q";
  return (
    <article className={author ? "person" : "bot"}>
      <span className="avatar" aria-hidden="true">
        {initials}
      </span>
      <div>
        <p className="byline">
          <b>{author ?? "qri"}</b>
          {!author && <span className="tag">App</span>}
          <time>{new Date(at).toLocaleTimeString([], { timeStyle: "short" })}</time>
          {whispered && <span>Only visible to you</span>}
        </p>
        {text && <p className="said">{text}</p>}
        {file && (
          <a className="file" href={author ? undefined : address(`files/${id}`, seat)} download>
            {file}
          </a>
        )}
        {cards
          .map((card) => JSON.stringify(card))
          .map((json) =>
            seat.style === "slack" ? (
              <SlackCard key={json} json={json} press={(token) => press(id, token)} />
            ) : (
              <TeamsCard key={json} json={json} act={({ token }) => press(id, token)} />
            ),
          )}
      </div>
    </article>
  );
}
