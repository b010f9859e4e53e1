-- A form has no message, and used that column to say that it had been submitted.
ALTER TABLE card ADD COLUMN submitted boolean NOT NULL DEFAULT false;
UPDATE card SET submitted = true, message = NULL WHERE message = 'submitted';
