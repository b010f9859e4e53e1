export const STYLE = `
:root { color-scheme: light dark; --ink: #1d1c1d; --quiet: #5f5e66; --line: #dfdfe4; --tint: #f6f6f8;
  --paper: #fff; --link: #1257a6; --alarm: #b3261e; }
@media (prefers-color-scheme: dark) {
  :root { --ink: #ececf0; --quiet: #aaa9b3; --line: #3a3a42; --tint: #232329; --paper: #18181c;
    --link: #8ab8f5; --alarm: #ff9a91; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--paper); color: var(--ink);
  font: 15px/1.5 -apple-system, "Segoe UI", Roboto, Arial, sans-serif; }
header { display: flex; gap: 16px; align-items: center; justify-content: space-between; padding: 10px 20px;
  background: #2d1b36; color: #fff; }
header a { color: inherit; font-size: 18px; font-weight: 700; text-decoration: none; }
main { max-width: 1240px; margin: 0 auto; padding: 20px 20px 60px; }
h1, h2, .record, .title, [role=alert] { overflow-wrap: anywhere; }
h1 { margin: 0 0 18px; font-size: 24px; line-height: 1.25; }
h2 { margin: 24px 0 6px; font-size: 16px; }
p { margin: 0 0 6px; }
a { color: var(--link); }
:focus-visible { outline: 2px solid #3d8bfd; outline-offset: 2px; }
button, input, select { font: inherit; }
button { padding: 7px 18px; border: 0; border-radius: 6px; background: #1257a6; color: #fff; font-weight: 600;
  cursor: pointer; }
button.plain { padding: 4px 0 4px 10px; background: none; font-weight: 400; text-decoration: underline; }
summary { width: fit-content; color: var(--link); cursor: pointer; }
code { padding: 1px 5px; border-radius: 4px; background: var(--tint); white-space: nowrap; }
.quiet { color: var(--quiet); }
.late { color: var(--alarm); font-weight: 600; }
.text { white-space: pre-wrap; }
.notice { max-width: 460px; margin: 12vh auto; }
.badge { padding: 1px 8px; border-radius: 10px; background: #e6e6ea; color: #333; font-size: 13px;
  white-space: nowrap; }
.medium { background: #fdeeb8; color: #5c4400; }
.high { background: #fdd9d3; color: #8c1d14; }
.critical { background: #b3261e; color: #fff; }

.filters, dl { margin: 0; padding: 14px 16px; border-radius: 8px; background: var(--tint); }
.filters { display: grid; gap: 10px; margin-bottom: 16px; }
.filters p { display: flex; gap: 16px; align-items: center; margin: 0; }
.fields { display: grid; grid-template-columns: repeat(auto-fit, minmax(135px, 1fr)); gap: 10px; }
details .fields { margin: 8px 0; }
.fields label, legend { color: var(--quiet); font-size: 13px; }
.fields :is(input, select) { display: block; width: 100%; height: 36px; padding: 0 8px; border: 1px solid #8f8e96;
  border-radius: 6px; background: var(--paper); color: var(--ink); font-size: 16px; }
fieldset { display: flex; flex-wrap: wrap; gap: 4px 14px; margin: 0; padding: 0; border: 0; }

table { width: 100%; border-collapse: collapse; font-size: 14px; }
th, td { padding: 8px 14px 8px 0; text-align: left; vertical-align: top; }
th, [data-label=score], [data-label=status] { white-space: nowrap; }
tr { border-bottom: 1px solid var(--line); }
thead th { position: sticky; top: 0; background: var(--paper); }
[aria-sort=ascending]::after { content: " ↑"; }
[aria-sort=descending]::after { content: " ↓"; }
.title { width: 34%; }
[data-label=score] small, .title small { display: block; }
.title a:not(:hover) { text-decoration: none; }

.record { display: grid; grid-template-columns: minmax(0, 760px) 340px; gap: 20px 48px; align-items: start; }
.record h2:first-child { margin-top: 0; }
dl { display: grid; order: 1; grid-template-columns: 100px minmax(0, 1fr); gap: 6px 12px; }
dt { color: var(--quiet); }
dd { margin: 0; }
.entries { margin: 0; padding: 0; list-style: none; }
.entries li { padding: 6px 0 2px; border-top: 1px solid var(--line); }

@media (max-width: 860px) {
  .record { grid-template-columns: minmax(0, 1fr); }
  dl { order: 0; }
  thead, td:empty { display: none; }
  table, tbody { display: block; }
  tbody tr { display: flex; flex-wrap: wrap; gap: 2px 12px; padding: 10px 0; }
  th, td { padding: 0; }
  th, .title { font-size: 16px; }
  .title { width: calc(100% - 72px); flex-grow: 1; }
  td:is([data-label=owner], [data-label=assignee], [data-label=section], [data-label=due])::before {
    color: var(--quiet); content: attr(data-label) " "; }
}
`;
