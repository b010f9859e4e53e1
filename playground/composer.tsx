import { type KeyboardEvent, useState } from "react";

interface Props {
  placeholder: string;
  /** False if it was not taken. */
  say(text: string): Promise<boolean>;
  attach(file: File): void;
}

export function Composer({ placeholder, say, attach }: Props) {
  const [text, setText] = useState("");

  async function submit() {
    if (!text.trim()) return;
    setText("");
    if (!(await say(text))) setText(text);
  }

  function sendOnEnter(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    submit();
  }

  return (
    <div className="composer">
      <textarea
        aria-label="Message"
        rows={1}
        placeholder={placeholder}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={sendOnEnter}
      />
      <label>
        Attach
        <input
          type="file"
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) attach(file);
            target.value = "";
          }}
        />
      </label>
      <button type="button" className="primary" onClick={submit}>
        Send
      </button>
    </div>
  );
}
