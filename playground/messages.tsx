import { useEffect, useRef } from "react";
import type { DrawnMessage, View } from "../src/web/playground/wire.ts";
import { address, type Seat } from "./server.ts";
import { SlackCard } from "./slack-card.tsx";
import { TeamsCard } from "./teams-card.tsx";

/** Room for the line that a reply answers. */
const CONTEXT_PIXELS = 64;

interface Drawing {
  seat: Seat;
  press(message: string, token: string): void;
}

interface Acting extends Drawing {
  capture(message: string): void;
}

interface Props extends Acting {
  view?: View;
  /** The thread that is being written in. */
  thread?: string;
  replyIn(thread: string): void;
}

export function Messages({ view, thread, replyIn, ...acting }: Props) {
  const messages = view?.messages ?? [];
  const newest = messages.at(-1)?.id;
  const log = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // To the top of the newest message, so that a long card is read from its start.
    const message = newest && document.getElementById(newest);
    if (message) log.current?.scrollTo({ top: message.offsetTop - CONTEXT_PIXELS });
  }, [newest]);
  // A reply stands alone once its thread's first message has been dropped.
  const firsts = messages.filter((message) => !messages.some(({ id }) => id === message.thread));
  return (
    <div className="log" role="log" aria-busy={view?.working ?? true} ref={log}>
      <p className="intro">
        Ask for a list or raise a risk. Nothing is saved until you approve it, and nothing here touches real
        data.
      </p>
      {firsts.map((first) => (
        <section key={first.id} className={first.id === thread ? "thread chosen" : "thread"}>
          <Message message={first} {...acting} />
          <div className="replies">
            {messages
              .filter((message) => message.thread === first.id)
              .map((reply) => (
                <Message key={reply.id} message={reply} {...acting} />
              ))}
          </div>
          {acting.seat.room !== "dm" && (
            <button type="button" className="quiet-button" onClick={() => replyIn(first.id)}>
              Reply in thread
            </button>
          )}
        </section>
      ))}
      <p className="working">{view?.working && "qri is working…"}</p>
    </div>
  );
}

export function Home({ view, ...drawing }: Drawing & { view?: View }) {
  const [home] = view?.messages ?? [];
  return (
    <div className="home" role="log" aria-busy={!home || view?.working}>
      {home && <Cards message={home} {...drawing} />}
    </div>
  );
}

function Message({ message, capture, ...drawing }: Acting & { message: DrawnMessage }) {
  const { id, at, author, text, file, whispered } = message;
  const initials = author?.replace(/(\S)\S*\s*/g, "$1") ?? "Q";
  const isToday = new Date(at).toDateString() === new Date().toDateString();
  return (
    <article id={id} className={author ? "person" : "bot"}>
      <span className="avatar" aria-hidden="true">
        {initials}
      </span>
      <p className="byline">
        <b>{author ?? "qri"}</b>
        {!author && <span className="tag">App</span>}
        <time>
          {new Date(at).toLocaleString([], { dateStyle: isToday ? undefined : "medium", timeStyle: "short" })}
        </time>
        {whispered && <span>Only visible to you</span>}
        {author && text && (
          <button type="button" className="quiet-button" onClick={() => capture(id)}>
            Log as QRI
          </button>
        )}
      </p>
      <div>
        {text && <p className="said">{text}</p>}
        {file && (
          <a className="file" href={author ? undefined : address(`files/${id}`, drawing.seat)} download>
            {file}
          </a>
        )}
        <Cards message={message} {...drawing} />
      </div>
    </article>
  );
}

function Cards({ message: { id, cards = [] }, seat, press }: Drawing & { message: DrawnMessage }) {
  return cards
    .map((card) => JSON.stringify(card))
    .map((json) =>
      seat.style === "slack" ? (
        <SlackCard key={json} json={json} press={(token) => press(id, token)} />
      ) : (
        <TeamsCard key={json} json={json} act={({ token }) => press(id, token)} />
      ),
    );
}
