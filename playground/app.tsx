import { useEffect, useState } from "react";
import type { Outcome, Setup } from "../src/web/playground/wire.ts";
import { Composer, type Draft } from "./composer.tsx";
import { FormDialog } from "./form-dialog.tsx";
import { Home, Messages } from "./messages.tsx";
import { Panel } from "./panel.tsx";
import { address, type Seat, send, UNREACHABLE, useSeat, useView } from "./server.ts";
import { Sidebar } from "./sidebar.tsx";

export function App({ first }: { first: Setup }) {
  const [seat, setSeat] = useSeat(first);
  const [actions, setActions] = useState(0);
  const [outcome, setOutcome] = useState<Outcome>({});
  const [thread, setThread] = useState<string>();
  const [menuIsOpen, setMenuIsOpen] = useState(false);
  const { view, setup = first, lost } = useView(seat, actions);
  const room = setup.rooms.find(({ name }) => name === seat.room);
  const speaker = setup.people.find(({ account }) => account === seat.account);
  const atHome = seat.room === "home";

  useEffect(() => {
    if (seat.room === "home") send(address("home", seat), {}).then(() => setActions((count) => count + 1));
  }, [seat]);

  function move(to: Seat) {
    if (to.room !== seat.room || to.room === "dm") setThread(undefined);
    setSeat(to);
    setOutcome({});
    setMenuIsOpen(false);
  }

  async function act(path: string, content: object, query = {}): Promise<boolean> {
    const answer = await send(address(path, { ...seat, ...query }), content);
    // A form that could not be sent stays open, with what was typed.
    setOutcome((last) => (path === "submit" && answer.notice ? { ...last, ...answer } : answer));
    setActions((count) => count + 1);
    if (atHome && !answer.form && !answer.notice) move({ ...seat, room: "dm" });
    return !answer.notice;
  }

  const press = (message: string, token: string) => act("press", { message, token });

  function say({ file, ...words }: Draft) {
    if (!file) return act("say", { ...words, thread });
    return act("attach", file, { name: file.name, text: words.text, ...(thread && { thread }) });
  }

  function tryOut(text: string) {
    setThread(undefined);
    act("say", { text });
    document.querySelector("main")?.scrollIntoView();
  }

  return (
    <div className={`playground ${seat.style}`}>
      <Sidebar setup={setup} seat={seat} move={move} isOpen={menuIsOpen} />
      <main>
        <header>
          <h2>{room?.label}</h2>
          <button
            type="button"
            className="menu"
            aria-expanded={menuIsOpen}
            onClick={() => setMenuIsOpen(!menuIsOpen)}
          >
            {speaker?.name} ▾
          </button>
          <p>{room?.about}</p>
        </header>
        {atHome ? (
          <Home view={view} seat={seat} press={press} />
        ) : (
          <Messages
            view={view}
            seat={seat}
            press={press}
            capture={(message) => act("capture", { message })}
            thread={thread}
            replyIn={setThread}
          />
        )}
        <p className="notice" role="alert">
          {lost ? UNREACHABLE : !outcome.form && outcome.notice}
        </p>
        {!atHome && (
          <Composer
            speaker={speaker?.name}
            inChannel={seat.room !== "dm"}
            replyingTo={view?.messages.find(({ id }) => id === thread)}
            leaveThread={() => setThread(undefined)}
            say={say}
          />
        )}
      </main>
      <Panel model={setup.model} turn={view?.modelTurn} say={tryOut} />
      {outcome.form && (
        <FormDialog
          style={seat.style}
          outcome={outcome}
          submit={(values) => act("submit", values)}
          close={() => setOutcome({})}
        />
      )}
    </div>
  );
}
