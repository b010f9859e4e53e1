import type { Setup } from "../src/web/playground/wire.ts";
import type { Seat } from "./server.ts";

const STYLES = [
  { value: "slack", label: "Slack" },
  { value: "teams", label: "Teams" },
] as const;

interface Props {
  setup: Setup;
  seat: Seat;
  move(to: Seat): void;
  /** On a narrow screen it shows only when asked for. */
  isOpen: boolean;
}

export function Sidebar({ setup, seat, move, isOpen }: Props) {
  const personOf = (account: string) => setup.people.find((one) => one.account === account);
  // Only Slack has a home tab.
  const mayEnter = ({ account, room, style }: Seat) =>
    personOf(account)?.rooms.includes(room) && (room !== "home" || style === "slack");
  const go = (to: Seat) => move(mayEnter(to) ? to : { ...to, room: to.room === "home" ? "dm" : "client" });
  return (
    <nav aria-label="Playground" className={isOpen ? "open" : undefined}>
      <h1>qri playground</h1>
      <p className="project">
        {setup.project} <span className="tag">Sample data</span>
      </p>
      <Choices
        legend="Style"
        chosen={seat.style}
        choose={(style) => go({ ...seat, style })}
        choices={STYLES}
      />
      <Choices
        legend="Where"
        chosen={seat.room}
        choose={(room) => go({ ...seat, room })}
        choices={setup.rooms.map(({ name, label }) => ({
          value: name,
          label,
          disabled: !mayEnter({ ...seat, room: name }),
          aside: name === "home" && seat.style === "teams" ? "not in this style" : undefined,
          unread: name === "dm" ? personOf(seat.account)?.unread : 0,
        }))}
      />
      <Choices
        legend="Who"
        chosen={seat.account}
        choose={(account) => go({ ...seat, account })}
        choices={setup.people.map(({ account, name, role, unread }) => ({
          value: account,
          label: name,
          aside: role,
          unread,
        }))}
      />
    </nav>
  );
}

function Choices<T extends string>(props: {
  legend: string;
  chosen: T;
  choices: readonly { value: T; label: string; aside?: string; disabled?: boolean; unread?: number }[];
  choose(value: T): void;
}) {
  return (
    <fieldset name={props.legend}>
      <legend>{props.legend}</legend>
      {props.choices.map(({ value, label, aside, disabled, unread = 0 }) => (
        <label key={value}>
          <input
            type="radio"
            name={props.legend}
            checked={value === props.chosen}
            disabled={disabled}
            onChange={() => props.choose(value)}
          />
          {label}
          {unread > 0 && (
            <span className="unread" title="Unread direct messages">
              {unread}
            </span>
          )}
          {aside && <small>{aside}</small>}
        </label>
      ))}
    </fieldset>
  );
}
