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

export function FormDialog({ style, outcome: { form, errors, notice }, submit, close }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("input, select, textarea")?.focus({ preventScroll: true });
  }, []);
  useEffect(() => {
    if (errors) dialog.current?.querySelector('[id^="error."]')?.scrollIntoView({ block: "center" });
  }, [errors]);
  const json = JSON.stringify(form?.drawn);
  return (
    <dialog ref={dialog} onClose={close} aria-labelledby="form-title">
      <header>
        <h2 id="form-title">{form?.title}</h2>
        <button type="button" onClick={close}>
          Cancel
        </button>
        <p className="notice" role="alert">
          {notice}
        </p>
      </header>
      {style === "slack" ? (
        <SlackForm json={json} errors={errors ?? {}} submit={submit} />
      ) : (
        <TeamsCard json={json} act={submit} />
      )}
    </dialog>
  );
}
