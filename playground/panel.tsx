import type { ModelTurn } from "../src/web/playground/wire.ts";

const COMMANDS = [
  "high priority risks",
  "overdue",
  "r1",
  "find refunds",
  "risk: The vendor API may slip",
  "new issue",
  "close I-8",
  "review",
  "report",
  "export",
  "sign in",
  "help",
];
const REQUESTS = [
  "The vendor API may slip, high, give it to Devon by Friday",
  "What's open on payments?",
  "I-7 is fixed: we added an SPF record",
  "review",
  "report",
  "help",
];

export function Panel({ model, turn, say }: { model?: string; turn?: ModelTurn; say(text: string): void }) {
  return (
    <aside aria-label="Model">
      <h2>What the model sees</h2>
      {model ? (
        <p className="quiet">
          {model} · {turn ? `latest turn (${turn.role}, ${turn.audience} audience)` : "nothing yet"}. Commands
          and buttons do not call it.
        </p>
      ) : (
        <p className="quiet">
          No model is set up, so only commands, buttons and forms work. To speak in your own words, set{" "}
          <code>OPENAI_API_KEY</code> or <code>OPENAI_BASE_URL</code> and start again.
        </p>
      )}
      {turn && <Trace turn={turn} />}
      <h3>Try</h3>
      <div className="examples">
        {(model ? REQUESTS : COMMANDS).map((text) => (
          <button type="button" key={text} onClick={() => say(text)}>
            {text}
          </button>
        ))}
      </div>
    </aside>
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
