import { useState } from "react";
import type { Outcome, Setup } from "../src/web/playground/wire.ts";
import { Composer } from "./composer.tsx";
import { FormDialog } from "./form-dialog.tsx";
import { Messages } from "./messages.tsx";
import { Panel } from "./panel.tsx";
import { address, type Seat, send, UNREACHABLE, useView } from "./server.ts";
import { Sidebar } from "./sidebar.tsx";

export function App({ setup }: { setup: Setup }) {
  const [seat, setSeat] = useState<Seat>({ account: "priya", room: "team", style: "slack" });
  const [actions, setActions] = useState(0);
  const [outcome, setOutcome] = useState<Outcome>({});
  const { view, lost } = useView(seat, actions);
  const room = setup.rooms.find(({ name }) => name === seat.room);
  const speaker = setup.people.find(({ account }) => account === seat.account);

  async function act(path: string, content: object, query = {}): Promise<boolean> {
    const answer = await send(address(path, { ...seat, ...query }), content);
    setOutcome(answer);
    setActions((count) => count + 1);
    return !answer.notice;
  }
  const say = (text: string) => act("say", { text });

  function move(to: Seat) {
    setSeat(to);
    setOutcome({});
  }

  return (
    <div className={`playground ${seat.style}`}>
      <Sidebar setup={setup} seat={seat} move={move} />
      <main>
        <header>
          <h2>{room?.label}</h2>
          <p>{room?.about}</p>
        </header>
        <Messages view={view} seat={seat} press={(message, token) => act("press", { message, token })} />
        <p className="notice" role="alert">
          {lost ? UNREACHABLE : outcome.notice}
        </p>
        <Composer
          placeholder={`Message qri as ${speaker?.name}`}
          say={say}
          attach={(file) => act("attach", file, { name: file.name })}
        />
      </main>
      <Panel model={setup.model} turn={view?.modelTurn} say={say} />
      {outcome.form !== undefined && (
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
