import type { ModelTurn } from "../src/web/playground/wire.ts";

const EXAMPLES = [
  "The vendor API may slip, high, give it to Devon by Friday",
  "What's open on payments?",
  "I-7 is fixed: we added an SPF record",
  "high priority risks",
  "overdue",
  "R-1",
  "new issue",
  "review",
  "report",
  "export",
  "sign in",
  "help",
];

export function Panel({ model, turn, say }: { model?: string; turn?: ModelTurn; say(text: string): void }) {
  return (
    <aside aria-label="Guide">
      <h2>Things to try</h2>
      <div className="examples">
        {EXAMPLES.map((text) => (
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
      <h2>What the model sees</h2>
      {model ? (
        <p className="quiet">
          {model} · {turn ? `latest turn (${turn.role}, ${turn.audience} audience)` : "nothing yet"}. Commands
          and buttons do not call it.
        </p>
      ) : (
        <p className="quiet">
          No model is set up, so the built-in reader takes your words, and none leave this machine. To add a
          model, set <code>OPENAI_API_KEY</code> or <code>OPENAI_BASE_URL</code> and start again.
        </p>
      )}
      {turn && <Trace turn={turn} />}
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
