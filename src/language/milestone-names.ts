// In "pilot training has slipped", the milestone's name only describes something else.
import { isCourtesy } from "./accounting.ts";

const AFTER_A_NAME =
  /^(?:\w+ed|milestone|date|day|isn|wasn|hasn|didn|doesn|couldn|shouldn|gonna|gets|comes|shifts|starts|begins|hangs|waits|sits|becomes|moving|slipping|sliding|slides|running|looking|getting|coming|waiting|ran|blew|flew|slid|against|versus|vs|unless|while|when|since|earlier|later|sooner|early|late|instead|over|under|underway|through|five|six|seven|eight|nine|ten|cos|bc|deadline|until|till|without|back|out|forward|up|off|today|yesterday|still|going|happen\w*|depends?|needs?|won|won't|cannot|cant|wont|moves?|slips?|goes|went|came|took|lands?|falls?|stays?|relies|hinges|rests|requires|because|due|not|never|no|again|next|last|before|after|met|hit|done|complete|forecast|yet|itself|takes|looks|anymore|away|another|two|three|four|\w+ly|(?:mon|tues|wednes|thurs|fri|satur|sun)day|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)$/;

/** Whether a name can end before this word. An empty one stands for a pause. */
export function endsName(next: string): boolean {
  return isCourtesy(next) || AFTER_A_NAME.test(next);
}

/** Whether the text has the name, but only as the start of a longer one. */
export function onlyDescribes(name: string, text: string): boolean {
  const [, ...afterEach] = text.toLowerCase().split(name.toLowerCase());
  return afterEach.length > 0 && afterEach.every((after) => !endsName(/^ (\p{L}+)/u.exec(after)?.[1] ?? ""));
}
