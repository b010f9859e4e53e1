-- A reply in a thread is about the card that began it.
CREATE INDEX "card_message_idx" ON "card" ("message");
