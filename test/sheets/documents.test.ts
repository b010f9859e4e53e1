// Documents that keep their items as sections or lists, and not as the rows of a table.
import { expect, it } from "vitest";
import { DEFAULT_LIMITS } from "../../src/base/limits.ts";
import { holdsRegister } from "../../src/sheets/holds-register.ts";
import { linesOf, read } from "./files.ts";

it("reads a section for each item, with its fields in a form, in lines or under headings", async () => {
  const text = `# Risk register
**Owner:** Ana Sample
**Status:** Draft

## Open risks
### R-1: The marquee leaks
| Field | Value |
|--|--|
| **Likelihood** | Low |
| **Impact** | High |

The seams are old.

**Mitigation**:
1. Tape the seams
2. Ring the maker: they have spares

**Owner**: Bo Example

### R-2 - The band cancels
- **Likelihood:** High | **Impact:** Low
#### Mitigation
Keep a playlist

### R-3 Frost

## Decisions
### 2027-03-04 - Hold it in May
**Rationale:** It is drier
### Sell tickets at the door
**Rationale:** It costs nothing
**Decided by:** Ana Sample

## Review
Owner: Ana Sample
Next review: 2027-04-01
`;
  const reading = await read(text, { name: "log.md" });
  expect(linesOf(reading, "type source_ref title likelihood impact owner response status")).toEqual([
    "risk | R-1 | The marquee leaks | 2 | 4 | Bo Example | Tape the seams\nRing the maker: they have spares | open",
    "risk | R-2 | The band cancels | 4 | 2 | - | Keep a playlist | open",
    "risk | R-3 | Frost | - | - | - | - | open",
    "decision | - | Hold it in May | - | - | - | It is drier | decided",
    "decision | - | Sell tickets at the door | - | - | - | It costs nothing | decided",
  ]);
  expect(reading.rows[0].values.description).toBe("The seams are old.");
});

const SCORED = "| Risk | Likelihood | Impact |\n|--|--|--|\n| Frost | 1 | 3 |\n| Flood | 2 | 2 |";

it.each([
  ["Likelihood is rated from 1 to 3, and impact from 1 to 3.", ["1 | 5", "3 | 3"]],
  ["- Likelihood: 1 (rare) to 3 (likely)\n- Impact: 1 = low, 2 = medium, 3 = high", ["1 | 5", "3 | 3"]],
  ["We use a 3×3 matrix.", ["1 | 5", "3 | 3"]],
  ["By likelihood and impact, 1-3 is low and 4-9 is high.", ["1 | 3", "2 | 2"]],
  ["Likelihood x impact gives 1-9.", ["1 | 3", "2 | 2"]],
  ["An impact can last 1-3 weeks.", ["1 | 3", "2 | 2"]],
])("takes the scale from a sentence only if it states one: %s", async (sentence, lines) => {
  const reading = await read(`${sentence}\n\n${SCORED}`, { name: "risks.md" });
  expect(linesOf(reading, "likelihood impact")).toEqual(lines);
});

it.each([
  [
    "ids with letters, and times of day",
    "# Issues\n## OPS-NEW-B — Leak\nFix: Tape it\nOwner: Ana\n## 2027-03-04 16:34 UTC — Dent\nFix: Fill it",
    ["OPS-NEW-B | Leak | Tape it", "- | Dent | Fill it"],
  ],
  [
    "entries of a list with fields under them",
    "# Risks\n## Closed\n- **R1: Frost**\n  - **Fix**: Heat the mix\n- **R2: Flood**\n  - **Fix**: Hire a pump",
    ["R1 | Frost | Heat the mix", "R2 | Flood | Hire a pump"],
  ],
  [
    "no-break spaces",
    "# Risks\n## R1: Frost\n- Fix: Heat the mix\n## R2: Flood\n- Fix: Hire a pump".replaceAll(" ", "\u00a0"),
    ["R1 | Frost | Heat the mix", "R2 | Flood | Hire a pump"],
  ],
  [
    "bold lines for headings",
    "# Risks\n\n**R1: Frost**\n\nMitigation: Heat the mix\n\n**R2: Flood**\n\nMitigation: Hire a pump",
    ["R1 | Frost | Heat the mix", "R2 | Flood | Hire a pump"],
  ],
  [
    "several lines such as Risk: under one heading",
    "# Risks\n## Site risks\n- Risk: Frost\n  - Impact: Low\n  - Mitigation: Heat the mix\n- Risk: Flood\n  - Impact: Low\n  - Mitigation: Hire a pump\n## Dependency risks\n- Risk: Dear steel\n  - Mitigation: Buy now",
    ["- | Frost | Heat the mix", "- | Flood | Hire a pump", "- | Dear steel | Buy now"],
  ],
  [
    "a form for each item",
    [
      "R1 |\n|--|--|\n| Risk | Frost |\n| Mitigation | Heat the mix",
      "R2 |\n|--|--|\n| Risk | Flood |\n| Mitigation | Hire a pump",
    ]
      .map((form) => `| ID | ${form} |`)
      .join("\n\n"),
    ["R1 | Frost | Heat the mix", "R2 | Flood | Hire a pump"],
  ],
  [
    "sections that say more of a table's rows",
    "| ID | Risk |\n|--|--|\n| R1 | Frost |\n| R2 | Flood |\n\n## R2: The cellar\nMitigation: Hire a pump",
    ["R1 | Frost | -", "R2 | Flood | Hire a pump"],
  ],
  [
    "a log that is only a list",
    "# Decision log\n- 2027-03-04: Use oak\n- 2027-03-05: Paint it green",
    ["- | Use oak | -", "- | Paint it green | -"],
  ],
  [
    "entries that open with an id, and have no title",
    "# Risks\n- Risk ID: R1\n  - Description: Frost on site\n  - Mitigation: Heat the mix\n- Risk ID: R2\n  - Description: Flood on site\n  - Mitigation: Hire a pump",
    ["R1 | Frost on site | Heat the mix", "R2 | Flood on site | Hire a pump"],
  ],
  [
    "headings that are only an id",
    "# Risks\n## R-1\nRisk: Frost\n\nMitigation: Heat the mix\n## R-2\nRisk: Flood\n\nMitigation: Hire a pump",
    ["R-1 | Frost | Heat the mix", "R-2 | Flood | Hire a pump"],
  ],
  [
    "a list with fields in the line, where one entry has none",
    "# Risk register\n- Frost — Mitigation: Heat the mix\n- Gales\n- Flood. Mitigation: Hire a pump",
    ["- | Frost | Heat the mix", "- | Gales | -", "- | Flood. | Hire a pump"],
  ],
  [
    "labels with no colon, worded in two ways",
    "# Risks\n## R1: Frost\n**Mitigation strategies**\n\n- Heat the mix\n## R2: Flood\n**Mitigation.** Hire a pump\n- Dig a ditch",
    ["R1 | Frost | Heat the mix", "R2 | Flood | Hire a pump\nDig a ditch"],
  ],
  [
    "short lines over the same fields",
    "# Risks\n\n**Frost**\n\nMitigation: Heat the mix\n\n**Flood**\n\nMitigation: Hire a pump",
    ["- | Frost | Heat the mix", "- | Flood | Hire a pump"],
  ],
  [
    "sections of prose under a kind",
    "# Plan\n## Open questions\n### Who pays for parking\nThe lease is silent.\n### When the gates open\nNobody has said.",
    ["- | Who pays for parking | -", "- | When the gates open | -"],
  ],
  [
    "numbered sections that say more of numbered rows",
    "# Risks\n## 1. Cold\nMitigation: Heat the mix\n## 2. Water\nMitigation: Hire a pump\n## Table\n| # | Risk |\n|--|--|\n| 1 | Frost |\n| 2 | Flood |",
    ["1 | Frost | Heat the mix", "2 | Flood | Hire a pump"],
  ],
  [
    "a plan in a block of code, or in steps with labels",
    "# Risks\n## R1: Frost\nMitigation:\n```\nOwner: heat the mix\n```\nDrill: In May\n## R2: Flood\nMitigation:\n- Now: Pump\n## R3: Gales\nMitigation:\n- Now: Tie down",
    ["R1 | Frost | Owner: heat the mix", "R2 | Flood | Now: Pump", "R3 | Gales | Now: Tie down"],
  ],
])("reads %s", async (_, text, lines) => {
  expect(linesOf(await read(text, { name: "log.md" }), "source_ref title response")).toEqual(lines);
});

it("reads a log's lists of each kind, but none that is only about items", async () => {
  const text = `# RAID log
## Active risks
1. \`High\` - Frost
2. [Low] Flood
## Issues / unknowns
- The gate sticks
## Related issues
- See the tracker
## Mitigation actions
- Buy salt`;
  expect(linesOf(await read(text, { name: "log.md" }), "type title priority")).toEqual([
    "risk | Frost | high",
    "risk | Flood | low",
    "issue | The gate sticks | -",
  ]);
});

it.each([
  ["Risk-1", "Issue-1", "Assumption-1"],
  ["R-1", "I-1", "A-1"],
])("takes types from ids such as %s, and no item from a placeholder", async (risk, issue, assumption) => {
  const text = `# RAID log
## ${risk}: Frost
Likelihood: High

Description: It is January. Risk: the slab cracks
## ${issue}: [Currently none]
Status: N/A
## ${assumption}: The crane is free
Status: Open`;
  expect(linesOf(await read(text, { name: "log.md" }), "type title description")).toEqual([
    "risk | Frost | It is January. Risk: the slab cracks",
    "assumption | The crane is free | -",
  ]);
});

it("takes a priority from the heading over some sections", async () => {
  const text = "# Risks\n## High priority risks\n### R1: Frost\nOwner: Ana\n## Low\n### R2: Flood\nOwner: Bo";
  expect(linesOf(await read(text, { name: "log.md" }), "priority")).toEqual(["high", "low"]);
});

it("takes a status from the heading over some sections", async () => {
  const text = "# Risks\n## Open\n### R1: Frost\nOwner: Ana\n## Closed\n### R2: Flood\nOwner: Bo";
  expect(linesOf(await read(text, { name: "log.md" }), "status")).toEqual(["open", "closed"]);
});

it("doubts a document whose only table explains its fields", async () => {
  const text =
    "## Schema\n| Field | Description |\n|--|--|\n| Date | When it was made |\n| Reason | Why it was made |";
  const { warnings } = await read(text, { name: "decision-log.md" });
  expect(warnings.join()).toContain("reads as a legend, but the file has no better one");
});

it.each([
  ["kickoff.md", false],
  ["risks.md", true],
])("takes a list of risks with owners in %s for a register: %s", async (name, expected) => {
  const bytes = Buffer.from("# Kickoff\n## Risks\n- Late steel. Owner: Ana\n- Frost. Owner: Bo");
  expect(await holdsRegister({ name, bytes }, DEFAULT_LIMITS)).toBe(expected);
});
