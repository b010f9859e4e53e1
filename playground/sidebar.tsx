import type { Setup } from "../src/web/playground/wire.ts";
import type { Seat } from "./server.ts";

const STYLES = [
  { value: "slack", label: "Slack" },
  { value: "teams", label: "Teams" },
] as const;

export function Sidebar({ setup, seat, move }: { setup: Setup; seat: Seat; move(to: Seat): void }) {
  const roomsOf = (account: string) => setup.people.find((one) => one.account === account)?.rooms ?? [];
  const become = (account: string) =>
    move({ ...seat, account, room: roomsOf(account).includes(seat.room) ? seat.room : "client" });
  return (
    <nav aria-label="Playground">
      <h1>qri playground</h1>
      <p className="project">
        {setup.project} <span className="tag">Sample data</span>
      </p>
      <Choices
        legend="Style"
        chosen={seat.style}
        choose={(style) => move({ ...seat, style })}
        choices={STYLES}
      />
      <Choices
        legend="Where"
        chosen={seat.room}
        choose={(room) => move({ ...seat, room })}
        choices={setup.rooms.map(({ name, label }) => ({
          value: name,
          label,
          disabled: !roomsOf(seat.account).includes(name),
        }))}
      />
      <Choices
        legend="Who"
        chosen={seat.account}
        choose={become}
        choices={setup.people.map(({ account, name, role }) => ({
          value: account,
          label: name,
          aside: role,
        }))}
      />
    </nav>
  );
}

function Choices<T extends string>(props: {
  legend: string;
  chosen: T;
  choices: readonly { value: T; label: string; aside?: string; disabled?: boolean }[];
  choose(value: T): void;
}) {
  return (
    <fieldset name={props.legend}>
      <legend>{props.legend}</legend>
      {props.choices.map(({ value, label, aside, disabled }) => (
        <label key={value}>
          <input
            type="radio"
            name={props.legend}
            checked={value === props.chosen}
            disabled={disabled}
            onChange={() => props.choose(value)}
          />
          {label} {aside && <small>{aside}</small>}
        </label>
      ))}
    </fieldset>
  );
}
