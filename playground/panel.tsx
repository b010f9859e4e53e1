import type { ModelTurn } from "../src/web/playground/wire.ts";

const SUGGESTIONS = [
  "The vendor API may slip, high, give it to Devon by Friday",
  "What's open on payments?",
  "I-7 is fixed: we added an SPF record",
  "Which risks have no mitigation?",
  "Anything overdue or unowned?",
  "Action on r1: Tess to order a spare by Friday",
  "r1",
  "new issue",
  "review",
  "report",
  "export",
  "sign in",
  "help",
];

const READERS = {
  command: "A command matched every word.",
  reader: "The built-in reader read it, in this process. It is a small tagger, and no language model.",
  model: "The language model read it.",
};

export function Panel({ model, turn, say }: { model?: string; turn?: ModelTurn; say(text: string): void }) {
  return (
    <aside aria-label="Guide">
      <h2>Things to try</h2>
      <div className="examples">
        {SUGGESTIONS.map((text) => (
          <button type="button" key={text} onClick={() => say(text)}>
            {text}
          </button>
        ))}
      </div>
      <ul>
        <li>
          Press <b>Reply in thread</b> under a card to correct it, or to say more about its item.
        </li>
        <li>
          Press <b>Log as QRI</b> on a colleague's message.
        </li>
        <li>Ask the same thing in both channels, to see what a client is shown.</li>
      </ul>
      <h2>How it was read</h2>
      <p className="quiet">
        {turn
          ? `${READERS[turn.readBy]} (${turn.role}, ${turn.audience} audience)`
          : "Nothing has been said yet."}
      </p>
      {turn?.reading && <Reading reading={turn.reading} />}
      {turn?.readBy === "model" && <Trace turn={turn} />}
      <p className="quiet">
        {model ? (
          `What the reader is not sure of goes to ${model}.`
        ) : (
          <>
            No language model is set up, so no text leaves this machine. To add one, set{" "}
            <code>OPENAI_API_KEY</code> or <code>OPENAI_BASE_URL</code> and start again.
          </>
        )}
      </p>
    </aside>
  );
}

function Reading({ reading }: { reading: NonNullable<ModelTurn["reading"]> }) {
  const { verdict, kind = "not understood", confidence, spans } = reading;
  return (
    <>
      <h3>
        {kind.replace("_", " ")}{" "}
        <span>{confidence === undefined ? "" : `${verdict}, ${Math.round(confidence * 100)}%`}</span>
      </h3>
      <table className="spans">
        <tbody>
          {numbered(spans).map(({ number, role, text }) => (
            <tr key={number}>
              <td>{role.replace("_", " ")}</td>
              <td>{text}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function Trace({ turn }: { turn: ModelTurn }) {
  return (
    <>
      {numbered(turn.calls).map(({ number, ...call }) => (
        <section key={number}>
          <h3>
            Call {number}
            <span>
              {call.tokens.toLocaleString("en")} of {turn.ceiling.toLocaleString("en")} tokens
            </span>
          </h3>
          <progress value={call.tokens} max={turn.ceiling} aria-label="Tokens against the ceiling" />
          {call.clipped.length > 0 && <p className="quiet">Clipped to fit: {call.clipped.join(", ")}</p>}
          <Part label="tools" gist={call.tools.map(({ name }) => name).join(", ")}>
            {JSON.stringify(call.tools, null, 1)}
          </Part>
          {numbered(call.sent).map(({ number, role, text }) => (
            <Part key={number} label={role}>
              {text}
            </Part>
          ))}
          <h3>It answered</h3>
          <pre>{call.answer}</pre>
        </section>
      ))}
      <h3>
        Steps <span>{turn.outcome.join(", ")}</span>
      </h3>
      <table>
        <tbody>
          {numbered(turn.steps).map(({ number, name, ms }) => (
            <tr key={number}>
              <td>{name}</td>
              <td>{ms < 1 ? "<1" : Math.round(ms).toLocaleString("en")} ms</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function Part({ label, children, gist = children }: { label: string; gist?: string; children: string }) {
  return (
    <details>
      <summary>
        <b>{label}</b> {gist.slice(0, 100)}
      </summary>
      <pre>{children}</pre>
    </details>
  );
}

function numbered<T>(values: T[]) {
  return values.map((value, index) => ({ ...value, number: index + 1 }));
}
