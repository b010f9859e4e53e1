import { useEffect, useRef } from "react";
import type { Outcome, StyleName } from "../src/web/playground/wire.ts";
import { SlackForm } from "./slack-form.tsx";
import { TeamsCard } from "./teams-card.tsx";

interface Props {
  style: StyleName;
  outcome: Outcome;
  submit(values: object): void;
  close(): void;
}

export function FormDialog({ style, outcome, submit, close }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  const json = JSON.stringify(outcome.form?.drawn);
  return (
    <dialog ref={dialog} onClose={close} aria-labelledby="form-title">
      <h2 id="form-title">{outcome.form?.title}</h2>
      {style === "slack" ? (
        <SlackForm json={json} errors={outcome.errors ?? {}} submit={submit} />
      ) : (
        <TeamsCard json={json} act={submit} />
      )}
      <button type="button" className="close" aria-label="Close" onClick={close}>
        ×
      </button>
    </dialog>
  );
}
