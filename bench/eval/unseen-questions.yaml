# Model-written and model-labelled, without sight of the code. bench/eval/README.md describes the format.
# For totals only: do not open this file or read its failures.
# A manager's questions, with answers computed from the register. The first 97 were worded before the docs were read, and the last 3 after.
register: unseen-steering-register.yaml
unseen: true
defaults: { who: Helen, where: tamarind-team }
scenarios:
  - say: how many open risks have we got
    expect:
      - shows: [R-1, R-2, R-3, R-4, R-5, R-6, R-7, R-8, R-9, R-12]
      - {
          says: '^(?=.*(?:risk))(?=.*(?:(?<![\w,.-])10\W{0,2} ?(?:in all|in total|(?:[a-z]+ ){0,2}(?:item|risk|issue|question|action|decision|change|lesson))|(?:are|were|is|has|have|had|owns|total:?|count:?) \W?(?<![\w,.-])10(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d)))',
          omits: '\bby (?:owner|assignee|raiser|section|priority|strategy|type)\b|\b(?:R-10|R-11|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - say: Morning! How many issues are open right now?
    expect:
      - shows: [I-1, I-2, I-3, I-4, I-5, I-8]
      - {
          says: '^(?=.*(?:issue))(?=.*(?:(?<![\w,.-])6\W{0,2} ?(?:in all|in total|(?:[a-z]+ ){0,2}(?:item|risk|issue|question|action|decision|change|lesson))|(?:are|were|is|has|have|had|owns|total:?|count:?) \W?(?<![\w,.-])6(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d)))',
          omits: '\bby (?:owner|assignee|raiser|section|priority|strategy|type)\b|\b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-6|I-7|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - say: number of overdue actions?
    expect:
      - shows: [A-1, A-2, A-4]
      - {
          says: '^(?=.*(?:action))(?=.*(?:overdue|late|past))(?=.*(?:(?<![\w,.-])3\W{0,2} ?(?:in all|in total|(?:[a-z]+ ){0,2}(?:item|risk|issue|question|action|decision|change|lesson))|(?:are|were|is|has|have|had|owns|total:?|count:?) \W?(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d)))',
          omits: '\b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-3|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - say: How many open items does Connor own?
    expect:
      - shows: [I-1, I-2, I-8, A-1, A-2, A-6]
      - {
          says: '^(?=.*(?:Connor))(?=.*(?:(?<![\w,.-])6\W{0,2} ?(?:in all|in total|(?:[a-z]+ ){0,2}(?:item|risk|issue|question|action|decision|change|lesson))|(?:are|were|is|has|have|had|owns|total:?|count:?) \W?(?<![\w,.-])6(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d)))',
          omits: '\b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-3|I-4|I-5|I-6|I-7|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-3|A-4|A-5|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - say: how many qustions are still waiting for an answer
    expect:
      - shows: [Q-1, Q-2, Q-3, Q-4]
      - {
          says: '^(?=.*(?:question))(?=.*(?:(?<![\w,.-])4\W{0,2} ?(?:in all|in total|(?:[a-z]+ ){0,2}(?:item|risk|issue|question|action|decision|change|lesson))|(?:are|were|is|has|have|had|owns|total:?|count:?) \W?(?<![\w,.-])4(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d)))',
          omits: '\bby (?:owner|assignee|raiser|section|priority|strategy|type)\b|\b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - say: "I need a figure for the board pack: how many open risks are in Payments?"
    expect:
      - shows: [R-1, R-7, R-8]
      - {
          says: '^(?=.*(?:Payments))(?=.*(?:(?<![\w,.-])3\W{0,2} ?(?:in all|in total|(?:[a-z]+ ){0,2}(?:item|risk|issue|question|action|decision|change|lesson))|(?:are|were|is|has|have|had|owns|total:?|count:?) \W?(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d)))',
          omits: 'Vehicles|Backoffice|\b(?:R-2|R-3|R-4|R-5|R-6|R-9|R-10|R-11|R-12|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - say: count of change requests awaiting a decision
    expect:
      - shows: [CR-2, CR-3, CR-6]
      - {
          says: '^(?=.*(?:change|CR))(?=.*(?:(?<![\w,.-])3\W{0,2} ?(?:in all|in total|(?:[a-z]+ ){0,2}(?:item|risk|issue|question|action|decision|change|lesson))|(?:are|were|is|has|have|had|owns|total:?|count:?) \W?(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d)))',
          omits: '\b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-4|CR-5|L-1|L-2)\b',
        }
  - say: how many things are overdue altogether
    expect:
      - shows: [R-1, I-1, I-2, I-4, Q-1, A-1, A-2, A-4]
      - {
          says: '^(?=.*(?:overdue|late|past))(?=.*(?:(?<![\w,.-])8\W{0,2} ?(?:in all|in total|(?:[a-z]+ ){0,2}(?:item|risk|issue|question|action|decision|change|lesson))|(?:are|were|is|has|have|had|owns|total:?|count:?) \W?(?<![\w,.-])8(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d)))',
          omits: '\bby (?:owner|assignee|raiser|section|priority|strategy|type)\b|\b(?:R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-3|I-5|I-6|I-7|I-8|Q-2|Q-3|Q-4|Q-5|Q-6|A-3|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - say: open risks by owner
    expect:
      - {
          says: '^(?=.*(?:risk))(?=.*(?:\b(?:Bilal)(?:(?!Bilal|Yuki|Amara|Piotr|Helen|Rafael)\D){0,60}(?:(?<![\w,.-])2(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:Yuki)(?:(?!Bilal|Yuki|Amara|Piotr|Helen|Rafael)\D){0,60}(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:Amara)(?:(?!Bilal|Yuki|Amara|Piotr|Helen|Rafael)\D){0,60}(?:(?<![\w,.-])2(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:Piotr)(?:(?!Bilal|Yuki|Amara|Piotr|Helen|Rafael)\D){0,60}(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:Helen)(?:(?!Bilal|Yuki|Amara|Piotr|Helen|Rafael)\D){0,60}(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:Rafael)(?:(?!Bilal|Yuki|Amara|Piotr|Helen|Rafael)\D){0,60}(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))',
        }
      - {
          says: '^(?=.*(?:risk))(?=.*(?:(?:(?<![\w,.-])2(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Bilal|Yuki|Amara|Piotr|Helen|Rafael)[^\n\d]){0,50}\b(?:Bilal)))(?=.*(?:(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Bilal|Yuki|Amara|Piotr|Helen|Rafael)[^\n\d]){0,50}\b(?:Yuki)))(?=.*(?:(?:(?<![\w,.-])2(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Bilal|Yuki|Amara|Piotr|Helen|Rafael)[^\n\d]){0,50}\b(?:Amara)))(?=.*(?:(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Bilal|Yuki|Amara|Piotr|Helen|Rafael)[^\n\d]){0,50}\b(?:Piotr)))(?=.*(?:(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Bilal|Yuki|Amara|Piotr|Helen|Rafael)[^\n\d]){0,50}\b(?:Helen)))(?=.*(?:(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Bilal|Yuki|Amara|Piotr|Helen|Rafael)[^\n\d]){0,50}\b(?:Rafael)))',
        }
  - say: Could you break the open issues down by priority?
    expect:
      - {
          says: '^(?=.*(?:\b(?:high)(?:(?!high|critical|medium|low)\D){0,60}(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:critical)(?:(?!high|critical|medium|low)\D){0,60}(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:medium)(?:(?!high|critical|medium|low)\D){0,60}(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:low)(?:(?!high|critical|medium|low)\D){0,60}(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))',
        }
      - {
          says: '^(?=.*(?:(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!high|critical|medium|low)[^\n\d]){0,50}\b(?:high)))(?=.*(?:(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!high|critical|medium|low)[^\n\d]){0,50}\b(?:critical)))(?=.*(?:(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!high|critical|medium|low)[^\n\d]){0,50}\b(?:medium)))(?=.*(?:(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!high|critical|medium|low)[^\n\d]){0,50}\b(?:low)))',
        }
  - say: how many open actions does each person have
    expect:
      - {
          says: '^(?=.*(?:action))(?=.*(?:\b(?:Connor)(?:(?!Connor|Piotr|Bilal|Amara)\D){0,60}(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:Piotr)(?:(?!Connor|Piotr|Bilal|Amara)\D){0,60}(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:Bilal)(?:(?!Connor|Piotr|Bilal|Amara)\D){0,60}(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:Amara)(?:(?!Connor|Piotr|Bilal|Amara)\D){0,60}(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))',
        }
      - {
          says: '^(?=.*(?:action))(?=.*(?:(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Connor|Piotr|Bilal|Amara)[^\n\d]){0,50}\b(?:Connor)))(?=.*(?:(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Connor|Piotr|Bilal|Amara)[^\n\d]){0,50}\b(?:Piotr)))(?=.*(?:(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Connor|Piotr|Bilal|Amara)[^\n\d]){0,50}\b(?:Bilal)))(?=.*(?:(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Connor|Piotr|Bilal|Amara)[^\n\d]){0,50}\b(?:Amara)))',
        }
  - say: split the open risks per section pls
    expect:
      - {
          says: '^(?=.*(?:\b(?:Payments)(?:(?!Payments|Vehicles|Backoffice|Rollout|Contracts)\D){0,60}(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:Vehicles)(?:(?!Payments|Vehicles|Backoffice|Rollout|Contracts)\D){0,60}(?:(?<![\w,.-])2(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:Backoffice)(?:(?!Payments|Vehicles|Backoffice|Rollout|Contracts)\D){0,60}(?:(?<![\w,.-])2(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:Rollout)(?:(?!Payments|Vehicles|Backoffice|Rollout|Contracts)\D){0,60}(?:(?<![\w,.-])2(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:Contracts)(?:(?!Payments|Vehicles|Backoffice|Rollout|Contracts)\D){0,60}(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))',
        }
      - {
          says: '^(?=.*(?:(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Payments|Vehicles|Backoffice|Rollout|Contracts)[^\n\d]){0,50}\b(?:Payments)))(?=.*(?:(?:(?<![\w,.-])2(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Payments|Vehicles|Backoffice|Rollout|Contracts)[^\n\d]){0,50}\b(?:Vehicles)))(?=.*(?:(?:(?<![\w,.-])2(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Payments|Vehicles|Backoffice|Rollout|Contracts)[^\n\d]){0,50}\b(?:Backoffice)))(?=.*(?:(?:(?<![\w,.-])2(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Payments|Vehicles|Backoffice|Rollout|Contracts)[^\n\d]){0,50}\b(?:Rollout)))(?=.*(?:(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Payments|Vehicles|Backoffice|Rollout|Contracts)[^\n\d]){0,50}\b(?:Contracts)))',
        }
  - say: what's the breakdown of overdue items by type
    expect:
      - {
          says: '^(?=.*(?:\b(?:risk)(?:(?!risk|issue|question|action)\D){0,60}(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:issue)(?:(?!risk|issue|question|action)\D){0,60}(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:question)(?:(?!risk|issue|question|action)\D){0,60}(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:action)(?:(?!risk|issue|question|action)\D){0,60}(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))',
        }
      - {
          says: '^(?=.*(?:(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!risk|issue|question|action)[^\n\d]){0,50}\b(?:risk)))(?=.*(?:(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!risk|issue|question|action)[^\n\d]){0,50}\b(?:issue)))(?=.*(?:(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!risk|issue|question|action)[^\n\d]){0,50}\b(?:question)))(?=.*(?:(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!risk|issue|question|action)[^\n\d]){0,50}\b(?:action)))',
        }
  - say: open questions by assignee
    expect:
      - {
          says: '^(?=.*(?:question))(?=.*(?:\b(?:Graham)(?:(?!Graham|Ingrid)\D){0,60}(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:Ingrid)(?:(?!Graham|Ingrid)\D){0,60}(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))',
        }
      - {
          says: '^(?=.*(?:question))(?=.*(?:(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Graham|Ingrid)[^\n\d]){0,50}\b(?:Graham)))(?=.*(?:(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Graham|Ingrid)[^\n\d]){0,50}\b(?:Ingrid)))',
        }
  - say: Give me a count of all change requests by status
    expect:
      - {
          says: '^(?=.*(?:\b(?:proposed)(?:(?!proposed|approved|rejected|implemented)\D){0,60}(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:approved)(?:(?!proposed|approved|rejected|implemented)\D){0,60}(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:rejected)(?:(?!proposed|approved|rejected|implemented)\D){0,60}(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:implemented)(?:(?!proposed|approved|rejected|implemented)\D){0,60}(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))',
        }
      - {
          says: '^(?=.*(?:(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!proposed|approved|rejected|implemented)[^\n\d]){0,50}\b(?:proposed)))(?=.*(?:(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!proposed|approved|rejected|implemented)[^\n\d]){0,50}\b(?:approved)))(?=.*(?:(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!proposed|approved|rejected|implemented)[^\n\d]){0,50}\b(?:rejected)))(?=.*(?:(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!proposed|approved|rejected|implemented)[^\n\d]){0,50}\b(?:implemented)))',
        }
  - say: risks raised per month, including the closed ones
    expect:
      - {
          says: '^(?=.*(?:\b(?:Feb[a-z]*(?: 20?27)?|2027-02)(?:(?!Feb[a-z]*(?: 20?27)?|2027-02|Mar[a-z]*(?: 20?27)?|2027-03|Apr[a-z]*(?: 20?27)?|2027-04|May[a-z]*(?: 20?27)?|2027-05)\D){0,60}(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:Mar[a-z]*(?: 20?27)?|2027-03)(?:(?!Feb[a-z]*(?: 20?27)?|2027-02|Mar[a-z]*(?: 20?27)?|2027-03|Apr[a-z]*(?: 20?27)?|2027-04|May[a-z]*(?: 20?27)?|2027-05)\D){0,60}(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:Apr[a-z]*(?: 20?27)?|2027-04)(?:(?!Feb[a-z]*(?: 20?27)?|2027-02|Mar[a-z]*(?: 20?27)?|2027-03|Apr[a-z]*(?: 20?27)?|2027-04|May[a-z]*(?: 20?27)?|2027-05)\D){0,60}(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:May[a-z]*(?: 20?27)?|2027-05)(?:(?!Feb[a-z]*(?: 20?27)?|2027-02|Mar[a-z]*(?: 20?27)?|2027-03|Apr[a-z]*(?: 20?27)?|2027-04|May[a-z]*(?: 20?27)?|2027-05)\D){0,60}(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))',
        }
      - {
          says: '^(?=.*(?:(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Feb[a-z]*(?: 20?27)?|2027-02|Mar[a-z]*(?: 20?27)?|2027-03|Apr[a-z]*(?: 20?27)?|2027-04|May[a-z]*(?: 20?27)?|2027-05)[^\n\d]){0,50}\b(?:Feb[a-z]*(?: 20?27)?|2027-02)))(?=.*(?:(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Feb[a-z]*(?: 20?27)?|2027-02|Mar[a-z]*(?: 20?27)?|2027-03|Apr[a-z]*(?: 20?27)?|2027-04|May[a-z]*(?: 20?27)?|2027-05)[^\n\d]){0,50}\b(?:Mar[a-z]*(?: 20?27)?|2027-03)))(?=.*(?:(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Feb[a-z]*(?: 20?27)?|2027-02|Mar[a-z]*(?: 20?27)?|2027-03|Apr[a-z]*(?: 20?27)?|2027-04|May[a-z]*(?: 20?27)?|2027-05)[^\n\d]){0,50}\b(?:Apr[a-z]*(?: 20?27)?|2027-04)))(?=.*(?:(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Feb[a-z]*(?: 20?27)?|2027-02|Mar[a-z]*(?: 20?27)?|2027-03|Apr[a-z]*(?: 20?27)?|2027-04|May[a-z]*(?: 20?27)?|2027-05)[^\n\d]){0,50}\b(?:May[a-z]*(?: 20?27)?|2027-05)))',
        }
  - say: open issues grouped by who raised them
    expect:
      - {
          says: '^(?=.*(?:issue))(?=.*(?:\b(?:Amara)(?:(?!Amara|Bilal|Piotr|Helen)\D){0,60}(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:Bilal)(?:(?!Amara|Bilal|Piotr|Helen)\D){0,60}(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:Piotr)(?:(?!Amara|Bilal|Piotr|Helen)\D){0,60}(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:Helen)(?:(?!Amara|Bilal|Piotr|Helen)\D){0,60}(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))',
        }
      - {
          says: '^(?=.*(?:issue))(?=.*(?:(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Amara|Bilal|Piotr|Helen)[^\n\d]){0,50}\b(?:Amara)))(?=.*(?:(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Amara|Bilal|Piotr|Helen)[^\n\d]){0,50}\b(?:Bilal)))(?=.*(?:(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Amara|Bilal|Piotr|Helen)[^\n\d]){0,50}\b(?:Piotr)))(?=.*(?:(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Amara|Bilal|Piotr|Helen)[^\n\d]){0,50}\b(?:Helen)))',
        }
  - say: how many actions were raised each week?
    expect:
      - {
          says: '^(?=.*(?:\b(?:19(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 19\b|2027-04-19)(?:(?!19(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 19\b|2027-04-19|3(?: ?(?:to|–|-) ?\d+)? May[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|May 3\b|2027-05-03|12(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 12\b|2027-04-12|26(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 26\b|2027-04-26|10(?: ?(?:to|–|-) ?\d+)? May[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|May 10\b|2027-05-10)\D){0,60}(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:3(?: ?(?:to|–|-) ?\d+)? May[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|May 3\b|2027-05-03)(?:(?!19(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 19\b|2027-04-19|3(?: ?(?:to|–|-) ?\d+)? May[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|May 3\b|2027-05-03|12(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 12\b|2027-04-12|26(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 26\b|2027-04-26|10(?: ?(?:to|–|-) ?\d+)? May[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|May 10\b|2027-05-10)\D){0,60}(?:(?<![\w,.-])2(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:12(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 12\b|2027-04-12)(?:(?!19(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 19\b|2027-04-19|3(?: ?(?:to|–|-) ?\d+)? May[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|May 3\b|2027-05-03|12(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 12\b|2027-04-12|26(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 26\b|2027-04-26|10(?: ?(?:to|–|-) ?\d+)? May[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|May 10\b|2027-05-10)\D){0,60}(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:26(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 26\b|2027-04-26)(?:(?!19(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 19\b|2027-04-19|3(?: ?(?:to|–|-) ?\d+)? May[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|May 3\b|2027-05-03|12(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 12\b|2027-04-12|26(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 26\b|2027-04-26|10(?: ?(?:to|–|-) ?\d+)? May[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|May 10\b|2027-05-10)\D){0,60}(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:10(?: ?(?:to|–|-) ?\d+)? May[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|May 10\b|2027-05-10)(?:(?!19(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 19\b|2027-04-19|3(?: ?(?:to|–|-) ?\d+)? May[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|May 3\b|2027-05-03|12(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 12\b|2027-04-12|26(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 26\b|2027-04-26|10(?: ?(?:to|–|-) ?\d+)? May[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|May 10\b|2027-05-10)\D){0,60}(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))',
        }
      - {
          says: '^(?=.*(?:(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!19(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 19\b|2027-04-19|3(?: ?(?:to|–|-) ?\d+)? May[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|May 3\b|2027-05-03|12(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 12\b|2027-04-12|26(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 26\b|2027-04-26|10(?: ?(?:to|–|-) ?\d+)? May[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|May 10\b|2027-05-10)[^\n\d]){0,50}\b(?:19(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 19\b|2027-04-19)))(?=.*(?:(?:(?<![\w,.-])2(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!19(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 19\b|2027-04-19|3(?: ?(?:to|–|-) ?\d+)? May[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|May 3\b|2027-05-03|12(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 12\b|2027-04-12|26(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 26\b|2027-04-26|10(?: ?(?:to|–|-) ?\d+)? May[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|May 10\b|2027-05-10)[^\n\d]){0,50}\b(?:3(?: ?(?:to|–|-) ?\d+)? May[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|May 3\b|2027-05-03)))(?=.*(?:(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!19(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 19\b|2027-04-19|3(?: ?(?:to|–|-) ?\d+)? May[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|May 3\b|2027-05-03|12(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 12\b|2027-04-12|26(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 26\b|2027-04-26|10(?: ?(?:to|–|-) ?\d+)? May[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|May 10\b|2027-05-10)[^\n\d]){0,50}\b(?:12(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 12\b|2027-04-12)))(?=.*(?:(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!19(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 19\b|2027-04-19|3(?: ?(?:to|–|-) ?\d+)? May[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|May 3\b|2027-05-03|12(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 12\b|2027-04-12|26(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 26\b|2027-04-26|10(?: ?(?:to|–|-) ?\d+)? May[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|May 10\b|2027-05-10)[^\n\d]){0,50}\b(?:26(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 26\b|2027-04-26)))(?=.*(?:(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!19(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 19\b|2027-04-19|3(?: ?(?:to|–|-) ?\d+)? May[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|May 3\b|2027-05-03|12(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 12\b|2027-04-12|26(?: ?(?:to|–|-) ?\d+)? Apr[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|Apr 26\b|2027-04-26|10(?: ?(?:to|–|-) ?\d+)? May[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|May 10\b|2027-05-10)[^\n\d]){0,50}\b(?:10(?: ?(?:to|–|-) ?\d+)? May[a-z]*(?: ?(?:to|–|-) ?\d+ (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))?(?: 2027)?|May 10\b|2027-05-10)))',
        }
  - say: who's sitting on the most overdue stuff?
    expect:
      - {
          says: '^(?=.*(?:overdue|late|past))(?=(?:(?!Helen|Rafael|Bilal|Yuki|Amara|Piotr|Fenella|Graham|Ingrid).)*Connor)(?=.*(?:\b(?:Connor)(?:(?!Connor)\D){0,60}(?:(?<![\w,.-])4(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))',
        }
      - {
          says: '^(?=.*(?:overdue|late|past))(?=(?:(?!Helen|Rafael|Bilal|Yuki|Amara|Piotr|Fenella|Graham|Ingrid).)*Connor)(?=.*(?:(?:(?<![\w,.-])4(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Connor)[^\n\d]){0,50}\b(?:Connor)))',
        }
  - say: Which section has the most open risks?
    expect:
      - {
          says: '^(?=.*(?:risk))(?=(?:(?!Vehicles|Backoffice|Rollout|Contracts).)*Payments)(?=.*(?:\b(?:Payments)(?:(?!Payments)\D){0,60}(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))',
        }
      - {
          says: '^(?=.*(?:risk))(?=(?:(?!Vehicles|Backoffice|Rollout|Contracts).)*Payments)(?=.*(?:(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Payments)[^\n\d]){0,50}\b(?:Payments)))',
        }
  - say: who has raised the most risks
    expect:
      - {
          says: '^(?=.*(?:risk))(?=.*(?:rais))(?=(?:(?!Helen|Rafael|Yuki|Connor|Amara|Piotr|Fenella|Graham|Ingrid).)*Bilal)(?=.*(?:\b(?:Bilal)(?:(?!Bilal)\D){0,60}(?:(?<![\w,.-])4(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))',
        }
      - {
          says: '^(?=.*(?:risk))(?=.*(?:rais))(?=(?:(?!Helen|Rafael|Yuki|Connor|Amara|Piotr|Fenella|Graham|Ingrid).)*Bilal)(?=.*(?:(?:(?<![\w,.-])4(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Bilal)[^\n\d]){0,50}\b(?:Bilal)))',
        }
  - say: Hi, who owns the largest number of open issues? Want to rebalance the load
    expect:
      - {
          says: '^(?=.*(?:issue))(?=(?:(?!Helen|Rafael|Bilal|Yuki|Amara|Piotr|Fenella|Graham|Ingrid).)*Connor)(?=.*(?:\b(?:Connor)(?:(?!Connor)\D){0,60}(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))',
        }
      - {
          says: '^(?=.*(?:issue))(?=(?:(?!Helen|Rafael|Bilal|Yuki|Amara|Piotr|Fenella|Graham|Ingrid).)*Connor)(?=.*(?:(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Connor)[^\n\d]){0,50}\b(?:Connor)))',
        }
  - say: which section is worst for overdue items
    expect:
      - {
          says: '^(?=.*(?:overdue|late|past))(?=(?:(?!Vehicles|Backoffice|Rollout|Contracts).)*Payments)(?=.*(?:\b(?:Payments)(?:(?!Payments)\D){0,60}(?:(?<![\w,.-])5(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))',
        }
      - {
          says: '^(?=.*(?:overdue|late|past))(?=(?:(?!Vehicles|Backoffice|Rollout|Contracts).)*Payments)(?=.*(?:(?:(?<![\w,.-])5(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Payments)[^\n\d]){0,50}\b(?:Payments)))',
        }
  - say: who owes us the most answers
    expect:
      - {
          says: '^(?=.*(?:question|answer))(?=(?:(?!Helen|Rafael|Bilal|Yuki|Connor|Amara|Piotr|Fenella|Ingrid).)*Graham)(?=.*(?:\b(?:Graham)(?:(?!Graham)\D){0,60}(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))',
        }
      - {
          says: '^(?=.*(?:question|answer))(?=(?:(?!Helen|Rafael|Bilal|Yuki|Connor|Amara|Piotr|Fenella|Ingrid).)*Graham)(?=.*(?:(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Graham)[^\n\d]){0,50}\b(?:Graham)))',
        }
  - say: which owner carries the biggest risk exposure
    expect:
      - {
          says: '^(?=(?:(?!Helen|Rafael|Yuki|Connor|Amara|Piotr|Fenella|Graham|Ingrid).)*Bilal)(?=.*(?:\b(?:Bilal)(?:(?!Bilal).){0,70}?(?:(?<![\d,.])(?:106,?600|106\.6k)(?!\d|,\d))))',
        }
      - {
          says: '^(?=(?:(?!Helen|Rafael|Yuki|Connor|Amara|Piotr|Fenella|Graham|Ingrid).)*Bilal)(?=.*(?:(?:(?<![\d,.])(?:106,?600|106\.6k)(?!\d|,\d))(?:(?!Bilal)[^\n]){0,50}\b(?:Bilal)))',
        }
  - say: whos got most open actions
    expect:
      - {
          says: '^(?=.*(?:action))(?=(?:(?!Helen|Rafael|Bilal|Yuki|Amara|Piotr|Fenella|Graham|Ingrid).)*Connor)(?=.*(?:\b(?:Connor)(?:(?!Connor)\D){0,60}(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))',
        }
      - {
          says: '^(?=.*(?:action))(?=(?:(?!Helen|Rafael|Bilal|Yuki|Amara|Piotr|Fenella|Graham|Ingrid).)*Connor)(?=.*(?:(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Connor)[^\n\d]){0,50}\b(?:Connor)))',
        }
  - say: total risk exposure?
    expect:
      - {
          says: '^(?=.*(?:(?<![\d,.])(?:238,?400|238\.4k)(?!\d|,\d)))',
          omits: '\b(?:R-10|R-11|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - say: What is our exposure in the Vehicles section?
    expect:
      - {
          says: '^(?=.*(?:Vehicles))(?=.*(?:(?<![\d,.])(?:80,?500|80\.5k)(?!\d|,\d)))',
          omits: '106,?600|106\.6k|38,?700|38\.7k|\b(?:R-1|R-3|R-4|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - say: exposure by section
    expect:
      - {
          says: '^(?=.*(?:\b(?:Payments)(?:(?!Payments|Vehicles|Backoffice|Rollout|Contracts).){0,70}?(?:(?<![\d,.])(?:106,?600|106\.6k)(?!\d|,\d))))(?=.*(?:\b(?:Vehicles)(?:(?!Payments|Vehicles|Backoffice|Rollout|Contracts).){0,70}?(?:(?<![\d,.])(?:80,?500|80\.5k)(?!\d|,\d))))(?=.*(?:\b(?:Backoffice)(?:(?!Payments|Vehicles|Backoffice|Rollout|Contracts).){0,70}?(?:(?<![\d,.])(?:38,?700|38\.7k)(?!\d|,\d))))(?=.*(?:\b(?:Rollout)(?:(?!Payments|Vehicles|Backoffice|Rollout|Contracts).){0,70}?(?:(?<![\d,.])(?:6,?000|6k)(?!\d|,\d))))(?=.*(?:\b(?:Contracts)(?:(?!Payments|Vehicles|Backoffice|Rollout|Contracts).){0,70}?(?:(?<![\d,.])(?:6,?600|6\.6k)(?!\d|,\d))))',
          omits: '(?:\b(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b.*?){6}',
        }
      - {
          says: '^(?=.*(?:(?:(?<![\d,.])(?:106,?600|106\.6k)(?!\d|,\d))(?:(?!Payments|Vehicles|Backoffice|Rollout|Contracts)[^\n]){0,50}\b(?:Payments)))(?=.*(?:(?:(?<![\d,.])(?:80,?500|80\.5k)(?!\d|,\d))(?:(?!Payments|Vehicles|Backoffice|Rollout|Contracts)[^\n]){0,50}\b(?:Vehicles)))(?=.*(?:(?:(?<![\d,.])(?:38,?700|38\.7k)(?!\d|,\d))(?:(?!Payments|Vehicles|Backoffice|Rollout|Contracts)[^\n]){0,50}\b(?:Backoffice)))(?=.*(?:(?:(?<![\d,.])(?:6,?000|6k)(?!\d|,\d))(?:(?!Payments|Vehicles|Backoffice|Rollout|Contracts)[^\n]){0,50}\b(?:Rollout)))(?=.*(?:(?:(?<![\d,.])(?:6,?600|6\.6k)(?!\d|,\d))(?:(?!Payments|Vehicles|Backoffice|Rollout|Contracts)[^\n]){0,50}\b(?:Contracts)))',
          omits: '(?:\b(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b.*?){6}',
        }
  - say: How much exposure is on Bilal's risks?
    expect:
      - {
          says: '^(?=.*(?:Bilal))(?=.*(?:(?<![\d,.])(?:106,?600|106\.6k)(?!\d|,\d)))',
          omits: '80,?500|80\.5k|38,?700|38\.7k|\b(?:R-2|R-3|R-4|R-5|R-6|R-7|R-9|R-10|R-11|R-12|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - say: what would it cost if every open risk happened
    expect:
      - {
          says: '^(?=.*(?:(?<![\d,.])(?:404,?000|404k)(?!\d|,\d)))',
          omits: '\b(?:R-10|R-11|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - say: Finance are asking what the pending change requests add up to in cost
    expect:
      - {
          says: '^(?=.*(?:(?<![\d,.])(?:46,?700|46\.7k)(?!\d|,\d)))',
          omits: '\b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-4|CR-5|L-1|L-2)\b',
        }
  - say: cost of open risks by owner
    expect:
      - {
          says: '^(?=.*(?:\b(?:Bilal)(?:(?!Bilal|Yuki|Amara|Piotr|Helen).){0,70}?(?:(?<![\d,.])(?:166,?000|166k)(?!\d|,\d))))(?=.*(?:\b(?:Yuki)(?:(?!Bilal|Yuki|Amara|Piotr|Helen).){0,70}?(?:(?<![\d,.])(?:105,?000|105k)(?!\d|,\d))))(?=.*(?:\b(?:Amara)(?:(?!Bilal|Yuki|Amara|Piotr|Helen).){0,70}?(?:(?<![\d,.])(?:99,?000|99k)(?!\d|,\d))))(?=.*(?:\b(?:Piotr)(?:(?!Bilal|Yuki|Amara|Piotr|Helen).){0,70}?(?:(?<![\d,.])(?:12,?000|12k)(?!\d|,\d))))(?=.*(?:\b(?:Helen)(?:(?!Bilal|Yuki|Amara|Piotr|Helen).){0,70}?(?:(?<![\d,.])(?:22,?000|22k)(?!\d|,\d))))',
          omits: '(?:\b(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b.*?){6}',
        }
      - {
          says: '^(?=.*(?:(?:(?<![\d,.])(?:166,?000|166k)(?!\d|,\d))(?:(?!Bilal|Yuki|Amara|Piotr|Helen)[^\n]){0,50}\b(?:Bilal)))(?=.*(?:(?:(?<![\d,.])(?:105,?000|105k)(?!\d|,\d))(?:(?!Bilal|Yuki|Amara|Piotr|Helen)[^\n]){0,50}\b(?:Yuki)))(?=.*(?:(?:(?<![\d,.])(?:99,?000|99k)(?!\d|,\d))(?:(?!Bilal|Yuki|Amara|Piotr|Helen)[^\n]){0,50}\b(?:Amara)))(?=.*(?:(?:(?<![\d,.])(?:12,?000|12k)(?!\d|,\d))(?:(?!Bilal|Yuki|Amara|Piotr|Helen)[^\n]){0,50}\b(?:Piotr)))(?=.*(?:(?:(?<![\d,.])(?:22,?000|22k)(?!\d|,\d))(?:(?!Bilal|Yuki|Amara|Piotr|Helen)[^\n]){0,50}\b(?:Helen)))',
          omits: '(?:\b(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b.*?){6}',
        }
  - say: whats the exposure on the risks we've accepted
    expect:
      - {
          says: '^(?=.*(?:(?<![\d,.])(?:12,?600|12\.6k)(?!\d|,\d)))',
          omits: '159,?000|159k|49,?000|49k|\b(?:R-1|R-2|R-3|R-5|R-7|R-8|R-9|R-10|R-11|R-12|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - say: average cost of an open risk
    expect:
      - {
          says: '^(?=.*(?:(?<![\d,.])(?:50,?500|50\.5k)(?!\d|,\d)))',
          omits: '\b(?:R-10|R-11|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - say: which risk has the highest cost?
    expect:
      - shows: [R-1]
      - {
          says: '^(?=(?:(?!\b(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d).)*\bR-1\b)(?=.*(?:(?<![\d,.])(?:150,?000|150k)(?!\d|,\d)|cost|expensive))',
          omits: '\b(?:R-10|R-11|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - say: average age of open issues
    expect:
      - {
          says: '^(?=.*(?:issue))(?=.*(?:(?<![\w,.-])(?:19|19\.0|19\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))\W{0,2}d(?:ays?)?\b))(?=.*(?:average|mean|avg|typical))',
          omits: '\b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-6|I-7|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - say: How old are our open risks, on average?
    expect:
      - {
          says: '^(?=.*(?:(?<![\w,.-])(?:35|35\.3|35\.30)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))\W{0,2}d(?:ays?)?\b))(?=.*(?:average|mean|avg|typical))',
          omits: '\b(?:R-10|R-11|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - say: what's the oldest open issue
    expect:
      - shows: [I-4]
      - {
          says: '^(?=(?:(?!\b(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d).)*\bI-4\b)(?=.*(?:(?<![\w,.-])(?:53|53\.0|53\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))\W{0,2}d(?:ays?)?\b|oldest|longest|by age))',
          omits: '\b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-6|I-7|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - say: avg age of open actions by owner
    expect:
      - {
          says: '^(?=.*(?:\b(?:Connor)(?:(?!Connor|Piotr|Bilal|Amara).){0,70}?(?:(?<![\w,.-])(?:10|9\.67|9\.7)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))))(?=.*(?:\b(?:Piotr)(?:(?!Connor|Piotr|Bilal|Amara).){0,70}?(?:(?<![\w,.-])(?:3|3\.0|3\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))))(?=.*(?:\b(?:Bilal)(?:(?!Connor|Piotr|Bilal|Amara).){0,70}?(?:(?<![\w,.-])(?:29|29\.0|29\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))))(?=.*(?:\b(?:Amara)(?:(?!Connor|Piotr|Bilal|Amara).){0,70}?(?:(?<![\w,.-])(?:10|10\.0|10\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))))(?=.*(?:day|\bage\b))',
          omits: '(?:\b(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b.*?){6}',
        }
      - {
          says: '^(?=.*(?:(?:(?<![\w,.-])(?:10|9\.67|9\.7)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))(?:(?!Connor|Piotr|Bilal|Amara)[^\n]){0,50}\b(?:Connor)))(?=.*(?:(?:(?<![\w,.-])(?:3|3\.0|3\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))(?:(?!Connor|Piotr|Bilal|Amara)[^\n]){0,50}\b(?:Piotr)))(?=.*(?:(?:(?<![\w,.-])(?:29|29\.0|29\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))(?:(?!Connor|Piotr|Bilal|Amara)[^\n]){0,50}\b(?:Bilal)))(?=.*(?:(?:(?<![\w,.-])(?:10|10\.0|10\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))(?:(?!Connor|Piotr|Bilal|Amara)[^\n]){0,50}\b(?:Amara)))(?=.*(?:day|\bage\b))',
          omits: '(?:\b(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b.*?){6}',
        }
  - say: How long have the unanswered questions been open on average?
    expect:
      - {
          says: '^(?=.*(?:question))(?=.*(?:(?<![\w,.-])(?:18|18\.5|18\.50|19)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))\W{0,2}d(?:ays?)?\b))(?=.*(?:average|mean|avg|typical))',
          omits: '\b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - say: which risk has been open longest
    expect:
      - shows: [R-1]
      - {
          says: '^(?=(?:(?!\b(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d).)*\bR-1\b)(?=.*(?:(?<![\w,.-])(?:82|82\.0|82\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))\W{0,2}d(?:ays?)?\b|oldest|longest|by age))',
          omits: '\b(?:R-10|R-11|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - say: issues older than 3 weeks that are still open
    expect:
      - shows: [I-1, I-4]
  - say: age of open risks per section
    expect:
      - {
          says: '^(?=.*(?:\b(?:Payments)(?:(?!Payments|Vehicles|Backoffice|Rollout|Contracts).){0,70}?(?:(?<![\w,.-])(?:32|32\.3|32\.33)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))))(?=.*(?:\b(?:Vehicles)(?:(?!Payments|Vehicles|Backoffice|Rollout|Contracts).){0,70}?(?:(?<![\w,.-])(?:43\.5|43\.50|44)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))))(?=.*(?:\b(?:Backoffice)(?:(?!Payments|Vehicles|Backoffice|Rollout|Contracts).){0,70}?(?:(?<![\w,.-])(?:36|36\.0|36\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))))(?=.*(?:\b(?:Rollout)(?:(?!Payments|Vehicles|Backoffice|Rollout|Contracts).){0,70}?(?:(?<![\w,.-])(?:19\.5|19\.50|20)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))))(?=.*(?:\b(?:Contracts)(?:(?!Payments|Vehicles|Backoffice|Rollout|Contracts).){0,70}?(?:(?<![\w,.-])(?:58|58\.0|58\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))))(?=.*(?:day|\bage\b))',
          omits: '(?:\b(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b.*?){6}',
        }
      - {
          says: '^(?=.*(?:(?:(?<![\w,.-])(?:32|32\.3|32\.33)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))(?:(?!Payments|Vehicles|Backoffice|Rollout|Contracts)[^\n]){0,50}\b(?:Payments)))(?=.*(?:(?:(?<![\w,.-])(?:43\.5|43\.50|44)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))(?:(?!Payments|Vehicles|Backoffice|Rollout|Contracts)[^\n]){0,50}\b(?:Vehicles)))(?=.*(?:(?:(?<![\w,.-])(?:36|36\.0|36\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))(?:(?!Payments|Vehicles|Backoffice|Rollout|Contracts)[^\n]){0,50}\b(?:Backoffice)))(?=.*(?:(?:(?<![\w,.-])(?:19\.5|19\.50|20)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))(?:(?!Payments|Vehicles|Backoffice|Rollout|Contracts)[^\n]){0,50}\b(?:Rollout)))(?=.*(?:(?:(?<![\w,.-])(?:58|58\.0|58\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))(?:(?!Payments|Vehicles|Backoffice|Rollout|Contracts)[^\n]){0,50}\b(?:Contracts)))(?=.*(?:day|\bage\b))',
          omits: '(?:\b(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b.*?){6}',
        }
  - say: how late are the overdue actions on average
    expect:
      - {
          says: '^(?=.*(?:(?<![\w,.-])(?:8|8\.0|8\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))\W{0,2}d(?:ays?)?\b))(?=.*(?:average|mean|avg|typical))',
          omits: '\b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-3|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - say: What's the most overdue item we have?
    expect:
      - shows: [I-4]
      - {
          says: '^(?=(?:(?!\b(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d).)*\bI-4\b)(?=.*(?:(?<![\w,.-])(?:23|23\.0|23\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))\W{0,2}d(?:ays?)?\b|most overdue|furthest|longest|days overdue|by due|earliest|soonest))',
          omits: '\b(?:R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-3|I-5|I-6|I-7|I-8|Q-2|Q-3|Q-4|Q-5|Q-6|A-3|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - say: days overdue by owner
    expect:
      - {
          says: '^(?=.*(?:\b(?:Bilal)(?:(?!Bilal|Connor|Yuki|Amara).){0,70}?(?:(?<![\w,.-])(?:12|12\.0|12\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))))(?=.*(?:\b(?:Connor)(?:(?!Bilal|Connor|Yuki|Amara).){0,70}?(?:(?<![\w,.-])(?:5\.75|5\.8|6)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))))(?=.*(?:\b(?:Yuki)(?:(?!Bilal|Connor|Yuki|Amara).){0,70}?(?:(?<![\w,.-])(?:23|23\.0|23\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))))(?=.*(?:\b(?:Amara)(?:(?!Bilal|Connor|Yuki|Amara).){0,70}?(?:(?<![\w,.-])(?:6|6\.0|6\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))))(?=.*(?:day))',
          omits: '(?:\b(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b.*?){6}',
        }
      - {
          says: '^(?=.*(?:(?:(?<![\w,.-])(?:12|12\.0|12\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))(?:(?!Bilal|Connor|Yuki|Amara)[^\n]){0,50}\b(?:Bilal)))(?=.*(?:(?:(?<![\w,.-])(?:5\.75|5\.8|6)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))(?:(?!Bilal|Connor|Yuki|Amara)[^\n]){0,50}\b(?:Connor)))(?=.*(?:(?:(?<![\w,.-])(?:23|23\.0|23\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))(?:(?!Bilal|Connor|Yuki|Amara)[^\n]){0,50}\b(?:Yuki)))(?=.*(?:(?:(?<![\w,.-])(?:6|6\.0|6\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))(?:(?!Bilal|Connor|Yuki|Amara)[^\n]){0,50}\b(?:Amara)))(?=.*(?:day))',
          omits: '(?:\b(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b.*?){6}',
        }
      - {
          says: '^(?=.*(?:\b(?:Bilal)(?:(?!Bilal|Connor|Yuki|Amara).){0,70}?(?:(?<![\w,.-])(?:24|24\.0|24\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))))(?=.*(?:\b(?:Connor)(?:(?!Bilal|Connor|Yuki|Amara).){0,70}?(?:(?<![\w,.-])(?:23|23\.0|23\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))))(?=.*(?:\b(?:Yuki)(?:(?!Bilal|Connor|Yuki|Amara).){0,70}?(?:(?<![\w,.-])(?:23|23\.0|23\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))))(?=.*(?:\b(?:Amara)(?:(?!Bilal|Connor|Yuki|Amara).){0,70}?(?:(?<![\w,.-])(?:6|6\.0|6\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))))(?=.*(?:day))',
          omits: '(?:\b(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b.*?){6}',
        }
      - {
          says: '^(?=.*(?:(?:(?<![\w,.-])(?:24|24\.0|24\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))(?:(?!Bilal|Connor|Yuki|Amara)[^\n]){0,50}\b(?:Bilal)))(?=.*(?:(?:(?<![\w,.-])(?:23|23\.0|23\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))(?:(?!Bilal|Connor|Yuki|Amara)[^\n]){0,50}\b(?:Connor)))(?=.*(?:(?:(?<![\w,.-])(?:23|23\.0|23\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))(?:(?!Bilal|Connor|Yuki|Amara)[^\n]){0,50}\b(?:Yuki)))(?=.*(?:(?:(?<![\w,.-])(?:6|6\.0|6\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))(?:(?!Bilal|Connor|Yuki|Amara)[^\n]){0,50}\b(?:Amara)))(?=.*(?:day))',
          omits: '(?:\b(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b.*?){6}',
        }
  - say: anything more than 10 days overdue?
    expect:
      - shows: [I-1, I-4, A-4]
  - say: On average, how many days past due are Connor's late items?
    expect:
      - {
          says: '^(?=.*(?:Connor))(?=.*(?:(?<![\w,.-])(?:5\.75|5\.8|6)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))\W{0,2}d(?:ays?)?\b))(?=.*(?:average|mean|avg|typical))',
          omits: 'Yuki|Bilal|\b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - say: which action is furthest past its due date
    expect:
      - shows: [A-4]
      - {
          says: '^(?=(?:(?!\b(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d).)*\bA-4\b)(?=.*(?:(?<![\w,.-])(?:16|16\.0|16\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))\W{0,2}d(?:ays?)?\b|most overdue|furthest|longest|days overdue|by due|earliest|soonest))',
          omits: '\b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-3|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - say: average days overdue for issues
    expect:
      - {
          says: '^(?=.*(?:(?<![\w,.-])(?:12\.67|12\.7|13)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))\W{0,2}d(?:ays?)?\b))(?=.*(?:average|mean|avg|typical))',
          omits: '\b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-3|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - after:
      - { say: "answer Q-1: confirmed by email" }
      - { press: Approve }
      - { say: "answer Q-3: confirmed by email" }
      - { press: Approve }
    say: how long does it take to get a question answered on average?
    expect:
      - {
          says: '^(?=.*(?:(?<![\w,.-])(?:14|14\.0|14\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))\W{0,2}d(?:ays?)?\b))(?=.*(?:answer|clos|resol|complet|done))',
          omits: '\b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-2|Q-4|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - after:
      - { say: resolve I-1 }
      - { press: Approve }
      - { say: resolve I-8 }
      - { press: Approve }
    say: average time to close an issue
    expect:
      - {
          says: '^(?=.*(?:(?<![\w,.-])(?:22|22\.0|22\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))\W{0,2}d(?:ays?)?\b))(?=.*(?:answer|clos|resol|complet|done))',
          omits: '\b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-2|I-3|I-4|I-5|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - after:
      - { say: "answer Q-2: confirmed by email" }
      - { press: Approve }
      - { say: "answer Q-4: confirmed by email" }
      - { press: Approve }
      - { say: "answer Q-3: confirmed by email" }
      - { press: Approve }
    say: How quickly does Graham answer our questions?
    expect:
      - {
          says: '^(?=.*(?:Graham))(?=.*(?:(?<![\w,.-])(?:23|23\.0|23\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))\W{0,2}d(?:ays?)?\b))(?=.*(?:answer|clos|resol|complet|done))',
          omits: 'Ingrid|\b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-3|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - after:
      - { say: mark A-1 done }
      - { press: Approve }
      - { say: mark A-6 done }
      - { press: Approve }
      - { say: mark A-4 done }
      - { press: Approve }
    say: time to close actions, by owner
    expect:
      - {
          says: '^(?=.*(?:\b(?:Connor)(?:(?!Connor|Bilal).){0,70}?(?:(?<![\w,.-])(?:10|10\.5|10\.50|11)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))))(?=.*(?:\b(?:Bilal)(?:(?!Connor|Bilal).){0,70}?(?:(?<![\w,.-])(?:29|29\.0|29\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))))(?=.*(?:day))',
          omits: '(?:\b(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b.*?){6}',
        }
      - {
          says: '^(?=.*(?:(?:(?<![\w,.-])(?:10|10\.5|10\.50|11)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))(?:(?!Connor|Bilal)[^\n]){0,50}\b(?:Connor)))(?=.*(?:(?:(?<![\w,.-])(?:29|29\.0|29\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))(?:(?!Connor|Bilal)[^\n]){0,50}\b(?:Bilal)))(?=.*(?:day))',
          omits: '(?:\b(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b.*?){6}',
        }
  - after:
      - { say: resolve I-1 }
      - { press: Approve }
      - { say: resolve I-8 }
      - { press: Approve }
      - { say: resolve I-4 }
      - { press: Approve }
    say: Hey, what's our typical turnaround for resolving issues in Payments?
    expect:
      - {
          says: '^(?=.*(?:Payments))(?=.*(?:(?<![\w,.-])(?:22|22\.0|22\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))\W{0,2}d(?:ays?)?\b))(?=.*(?:answer|clos|resol|complet|done))',
          omits: 'Vehicles|\b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-2|I-3|I-4|I-5|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - after:
      - { say: close R-4 }
      - { press: Approve }
      - { say: close R-5 }
      - { press: Approve }
    say: how long do risks take to close
    expect:
      - {
          says: '^(?=.*(?:(?<![\w,.-])(?:30|30\.0|30\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))\W{0,2}d(?:ays?)?\b))(?=.*(?:answer|clos|resol|complet|done))',
          omits: '\b(?:R-1|R-2|R-3|R-6|R-7|R-8|R-9|R-12|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - after:
      - { say: "answer Q-2: confirmed by email" }
      - { press: Approve }
      - { say: "answer Q-4: confirmed by email" }
      - { press: Approve }
      - { say: "answer Q-3: confirmed by email" }
      - { press: Approve }
    say: time to answer by asignee
    expect:
      - {
          says: '^(?=.*(?:\b(?:Graham)(?:(?!Graham|Ingrid).){0,70}?(?:(?<![\w,.-])(?:23|23\.0|23\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))))(?=.*(?:\b(?:Ingrid)(?:(?!Graham|Ingrid).){0,70}?(?:(?<![\w,.-])(?:4|4\.0|4\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))))(?=.*(?:day))',
          omits: '(?:\b(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b.*?){6}',
        }
      - {
          says: '^(?=.*(?:(?:(?<![\w,.-])(?:23|23\.0|23\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))(?:(?!Graham|Ingrid)[^\n]){0,50}\b(?:Graham)))(?=.*(?:(?:(?<![\w,.-])(?:4|4\.0|4\.00)(?!\d|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)))(?:(?!Graham|Ingrid)[^\n]){0,50}\b(?:Ingrid)))(?=.*(?:day))',
          omits: '(?:\b(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b.*?){6}',
        }
  - say: what's gone stale?
    expect:
      - {
          says: '^(?=.*(?:stale|updat|chang|review|touch))(?=.*(?:\b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-12|I-1|I-4|I-8|Q-1|Q-4|A-1|A-4|AS-1|AS-2|DP-1|DP-2|M-3|M-4|M-5|CR-6)\b))(?=.*(?<![\w,.-])(?:19|22)\b(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|days?\b))|(?=.*\bR-\d).*\b(?:I|Q|A|AS|DP|M|CR)-\d)',
          omits: '\b(?:R-7|R-8|R-9|R-10|R-11|I-2|I-3|I-5|I-6|I-7|Q-2|Q-3|Q-5|Q-6|A-2|A-3|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|M-1|M-2|CR-1|CR-2|CR-3|CR-4|CR-5|L-1|L-2)\b',
        }
  - say: Which risks haven't been updated in the last 30 days?
    expect:
      - shows: [R-1, R-2, R-3, R-4, R-6]
  - say: issues nobody has touched for two weeks
    expect:
      - shows: [I-1, I-4, I-8]
  - say: how many open risks have had no update in 40 days
    expect:
      - shows: [R-1, R-2, R-3, R-6]
      - {
          says: '^(?=.*(?:risk))(?=.*(?:updat|chang|stale|touch))(?=.*(?:(?<![\w,.-])4\W{0,2} ?(?:in all|in total|(?:[a-z]+ ){0,2}(?:item|risk|issue|question|action|decision|change|lesson))|(?:are|were|is|has|have|had|owns|total:?|count:?) \W?(?<![\w,.-])4(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d)))',
          omits: '\b(?:R-4|R-5|R-7|R-8|R-9|R-10|R-11|R-12|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - say: stale actions
    expect:
      - shows: [A-1, A-4]
  - say: Before the review, show me Yuki's items with no updates in over a month
    expect:
      - includes: [R-2, I-4, AS-1, DP-1]
        omits: \b(?:R-1|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-1|I-2|I-3|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-2|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b
  - say: who has the most stale items
    expect:
      - {
          says: '^(?=(?:(?!Helen|Rafael|Bilal|Connor|Amara|Piotr|Fenella|Graham|Ingrid).)*Yuki)(?=.*(?:\b(?:Yuki)(?:(?!Yuki)\D){0,60}(?:(?<![\w,.-])5(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d)|(?<![\w,.-])6(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:stale|updat|review|touch))',
        }
      - {
          says: '^(?=(?:(?!Helen|Rafael|Bilal|Connor|Amara|Piotr|Fenella|Graham|Ingrid).)*Yuki)(?=.*(?:(?:(?<![\w,.-])5(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d)|(?<![\w,.-])6(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Yuki)[^\n\d]){0,50}\b(?:Yuki)))(?=.*(?:stale|updat|review|touch))',
        }
  - say: which risks have we accepted
    expect:
      - shows: [R-4, R-6]
  - say: risks with strategy mitigate
    expect:
      - shows: [R-1, R-3, R-5]
  - say: Are we transferring any risks?
    expect:
      - shows: [R-2]
  - say: open risks by strategy
    expect:
      - {
          says: '^(?=.*(?:\b(?:mitigat|reduce)(?:(?!mitigat|reduce|transfer|accept|avoid)\D){0,60}(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:transfer)(?:(?!mitigat|reduce|transfer|accept|avoid)\D){0,60}(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:accept)(?:(?!mitigat|reduce|transfer|accept|avoid)\D){0,60}(?:(?<![\w,.-])2(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:avoid)(?:(?!mitigat|reduce|transfer|accept|avoid)\D){0,60}(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))',
        }
      - {
          says: '^(?=.*(?:(?:(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!mitigat|reduce|transfer|accept|avoid)[^\n\d]){0,50}\b(?:mitigat|reduce)))(?=.*(?:(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!mitigat|reduce|transfer|accept|avoid)[^\n\d]){0,50}\b(?:transfer)))(?=.*(?:(?:(?<![\w,.-])2(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!mitigat|reduce|transfer|accept|avoid)[^\n\d]){0,50}\b(?:accept)))(?=.*(?:(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!mitigat|reduce|transfer|accept|avoid)[^\n\d]){0,50}\b(?:avoid)))',
        }
  - say: which open risks don't have a strategy yet?
    expect:
      - shows: [R-8, R-9, R-12]
  - say: how many risks are we avoiding
    expect:
      - shows: [R-7]
      - {
          says: '^(?=.*(?:avoid))(?=.*(?:(?<![\w,.-])1\W{0,2} ?(?:in all|in total|(?:[a-z]+ ){0,2}(?:item|risk|issue|question|action|decision|change|lesson))|(?:are|were|is|has|have|had|owns|total:?|count:?) \W?(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d)))',
          omits: '\b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-8|R-9|R-10|R-11|R-12|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - say: what did we decide last week?
    expect:
      - includes: [D-3]
        omits: \b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-2|CR-3|CR-6|L-1|L-2)\b
  - say: decisions made in April
    expect:
      - includes: [D-2]
        omits: \b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-2|CR-3|CR-6|L-1|L-2)\b
  - say: Which decisions have been taken since 1 April?
    expect:
      - includes: [D-2, D-3]
        omits: \b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-2|CR-3|CR-6|L-1|L-2)\b
  - after:
      - { say: resolve I-3 }
      - { press: Approve }
      - { say: mark A-6 done }
      - { press: Approve }
    say: what got closed today
    expect:
      - shows: [I-3, A-6]
  - after:
      - { say: resolve I-3 }
      - { press: Approve }
      - { say: resolve I-8 }
      - { press: Approve }
      - { say: resolve I-5 }
      - { press: Approve }
      - { say: mark A-6 done }
      - { press: Approve }
    say: how many issues did we resolve this week
    expect:
      - shows: [I-3, I-8, I-5]
      - {
          says: '^(?=.*(?:issue))(?=.*(?:clos|resolv))(?=.*(?:(?<![\w,.-])3\W{0,2} ?(?:in all|in total|(?:[a-z]+ ){0,2}(?:item|risk|issue|question|action|decision|change|lesson))|(?:are|were|is|has|have|had|owns|total:?|count:?) \W?(?<![\w,.-])3(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d)))',
          omits: '\b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-1|I-2|I-4|I-6|I-7|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - say: Remind me what was decided in March, please
    expect:
      - includes: [D-1]
        omits: \b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-2|CR-3|CR-6|L-1|L-2)\b
  - after:
      - { say: mark A-1 done }
      - { press: Approve }
      - { say: mark A-3 done }
      - { press: Approve }
      - { say: resolve I-5 }
      - { press: Approve }
    say: actions completed this month
    expect:
      - shows: [A-1, A-3]
  - say: how many risks were open on 1 April?
    expect:
      - shows: [R-1, R-2, R-3, R-6]
      - {
          says: '^(?=.*(?:risk))(?=.*(?:Apr|2027-04))(?=.*(?:(?<![\w,.-])4\W{0,2} ?(?:in all|in total|(?:[a-z]+ ){0,2}(?:item|risk|issue|question|action|decision|change|lesson))|(?:are|were|is|has|have|had|owns|total:?|count:?) \W?(?<![\w,.-])4(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d)))',
          omits: '\b(?:R-4|R-5|R-7|R-8|R-9|R-10|R-11|R-12|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - say: What issues were open as of 20 April?
    expect:
      - shows: [I-1, I-4]
  - say: show me the risk log as it stood on 15 March
    expect:
      - includes: [R-1, R-2, R-6]
        omits: \b(?:R-3|R-4|R-5|R-7|R-8|R-9|R-12|I-1|I-2|I-3|I-4|I-5|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|CR-1|CR-2|CR-3|CR-4|CR-6|L-1|L-2)\b
  - say: how many open actions did we have a week ago
    expect:
      - shows: [A-1, A-2, A-4, A-5]
      - {
          says: '^(?=.*(?:action))(?=.*(?:May|week|2027-05))(?=.*(?:(?<![\w,.-])4\W{0,2} ?(?:in all|in total|(?:[a-z]+ ){0,2}(?:item|risk|issue|question|action|decision|change|lesson))|(?:are|were|is|has|have|had|owns|total:?|count:?) \W?(?<![\w,.-])4(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d)))',
          omits: '\b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-3|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - say: what was our exposure on 10 April
    expect:
      - {
          says: '^(?=.*(?:(?<![\d,.])(?:189,?100|189\.1k)(?!\d|,\d)))',
          omits: '\b(?:R-5|R-7|R-8|R-9|R-10|R-11|R-12|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - say: what was overdue on 1 May?
    expect:
      - shows: [I-1, I-4, A-4]
  - where: dm
    say: critical issues across all my projects
    expect:
      - {
          says: "^(?=.*(?:Settlement job crashes at midnight))(?=.*(?:Kiosks reject junior cards))",
          omits: Acquirer certification fails first time|Validator factory misses its shipping slot|Concession passes cannot be read|Conductors distrust the handhelds|No mobile signal in the river tunnel|Card scheme fees go up|Security architect is moved to another account|Wallet app is refused by the store|Council changes the fare zones|Heritage trams cannot be drilled|Easter timetable clashes with fitting|Legacy vendor withholds the season ticket data|Daily cap charges passengers twice|Refund report omits cash fares|Pole brackets crack under vibration|Purchase order has the wrong VAT rate|Supplier shipped the wrong SIM cards|Depot badges stopped working|Deny list takes an hour to sync|Do child fares end at 16 or 18|Must Amex be taken from day one|Will inspectors share devices|Who pays for vandalised readers|How long are journey records retained|Can we fit trams overnight|Draft the key rotation procedure|Soak test the tap gateway|Print the passenger leaflets|Submit the PCI evidence pack|Reconcile a week of trial takings|Patch the depot routers|Measure the tram vestibules|Map the fare products|Use tap-on only with a flat fare|Retire the magnetic tickets|Begin with the Harbour line|Leave the cash machines at main stops|Existing tram wiring can carry the load|Ridership stays under nine million|Fibre to the Eastgate depot|Merchant account opened|Blueprint approval|Sponsor review|Field trial|Soft launch|Fleet handover|Weekly fare capping|Welsh language prompts|Park and ride barriers|Loyalty points scheme|Extra receipt template|Audio cues for blind passengers|Radio licence application took ten weeks|Driver briefings fell on rota change day|Catalogue export loses loan history|Branch refit overruns|Firewall rules blocked the kiosks|Count the branch tag stock|Accessibility audit was commissioned too late,
        }
  - where: dm
    say: open risks by project
    expect:
      - {
          says: '^(?=.*(?:\b(?:Tamarind)(?:(?!Tamarind|Quillon)\D){0,60}(?:(?<![\w,.-])10(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:Quillon)(?:(?!Tamarind|Quillon)\D){0,60}(?:(?<![\w,.-])2(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))',
        }
      - {
          says: '^(?=.*(?:(?:(?<![\w,.-])10(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Tamarind|Quillon)[^\n\d]){0,50}\b(?:Tamarind)))(?=.*(?:(?:(?<![\w,.-])2(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Tamarind|Quillon)[^\n\d]){0,50}\b(?:Quillon)))',
        }
  - where: dm
    say: What's the total exposure across all of my projects?
    expect:
      - { says: '(?<![\d,.])(?:282,?800|282\.8k)(?!\d|,\d)' }
      - {
          says: '^(?=.*(?:\b(?:Tamarind)(?:(?!Tamarind|Quillon).){0,70}?(?:(?<![\d,.])(?:238,?400|238\.4k)(?!\d|,\d))))(?=.*(?:\b(?:Quillon)(?:(?!Tamarind|Quillon).){0,70}?(?:(?<![\d,.])(?:44,?400|44\.4k)(?!\d|,\d))))',
          omits: '(?:\b(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b.*?){6}',
        }
  - where: dm
    say: which of my projects has the most overdue items
    expect:
      - {
          says: '^(?=(?:(?!Quillon).)*Tamarind)(?=.*(?:\b(?:Tamarind)(?:(?!Tamarind)\D){0,60}(?:(?<![\w,.-])8(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:overdue))',
        }
      - {
          says: '^(?=(?:(?!Quillon).)*Tamarind)(?=.*(?:(?:(?<![\w,.-])8(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Tamarind)[^\n\d]){0,50}\b(?:Tamarind)))(?=.*(?:overdue))',
        }
  - where: dm
    say: have we run into firewall trouble on any other project?
    expect:
      - {
          says: Firewall rules blocked the kiosks,
          omits: Acquirer certification|Daily cap|Settlement job|Count the branch,
        }
  - where: dm
    say: overdue actions, every project
    expect:
      - {
          says: "^(?=.*(?:Draft the key rotation procedure))(?=.*(?:Soak test the tap gateway))(?=.*(?:Submit the PCI evidence pack))(?=.*(?:Count the branch tag stock))",
          omits: Acquirer certification fails first time|Validator factory misses its shipping slot|Concession passes cannot be read|Conductors distrust the handhelds|No mobile signal in the river tunnel|Card scheme fees go up|Security architect is moved to another account|Wallet app is refused by the store|Council changes the fare zones|Heritage trams cannot be drilled|Easter timetable clashes with fitting|Legacy vendor withholds the season ticket data|Daily cap charges passengers twice|Settlement job crashes at midnight|Refund report omits cash fares|Pole brackets crack under vibration|Purchase order has the wrong VAT rate|Supplier shipped the wrong SIM cards|Depot badges stopped working|Deny list takes an hour to sync|Do child fares end at 16 or 18|Must Amex be taken from day one|Will inspectors share devices|Who pays for vandalised readers|How long are journey records retained|Can we fit trams overnight|Print the passenger leaflets|Reconcile a week of trial takings|Patch the depot routers|Measure the tram vestibules|Map the fare products|Use tap-on only with a flat fare|Retire the magnetic tickets|Begin with the Harbour line|Leave the cash machines at main stops|Existing tram wiring can carry the load|Ridership stays under nine million|Fibre to the Eastgate depot|Merchant account opened|Blueprint approval|Sponsor review|Field trial|Soft launch|Fleet handover|Weekly fare capping|Welsh language prompts|Park and ride barriers|Loyalty points scheme|Extra receipt template|Audio cues for blind passengers|Radio licence application took ten weeks|Driver briefings fell on rota change day|Catalogue export loses loan history|Branch refit overruns|Kiosks reject junior cards|Firewall rules blocked the kiosks|Accessibility audit was commissioned too late,
        }
  - where: dm
    say: how many open issues do I have across the portfolio
    expect:
      - {
          says: '^(?=.*issue).*(?:(?<![\w,.-])7\W{0,2} ?(?:in all|in total|(?:[a-z]+ ){0,2}(?:item|risk|issue|question|action|decision|change|lesson))|(?:are|were|is|has|have|had|owns|total:?|count:?) \W?(?<![\w,.-])7(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))',
        }
      - {
          says: "^(?=.*(?:Daily cap charges passengers twice))(?=.*(?:Settlement job crashes at midnight))(?=.*(?:Refund report omits cash fares))(?=.*(?:Pole brackets crack under vibration))(?=.*(?:Purchase order has the wrong VAT rate))(?=.*(?:Deny list takes an hour to sync))(?=.*(?:Kiosks reject junior cards))",
          omits: Acquirer certification fails first time|Validator factory misses its shipping slot|Concession passes cannot be read|Conductors distrust the handhelds|No mobile signal in the river tunnel|Card scheme fees go up|Security architect is moved to another account|Wallet app is refused by the store|Council changes the fare zones|Heritage trams cannot be drilled|Easter timetable clashes with fitting|Legacy vendor withholds the season ticket data|Supplier shipped the wrong SIM cards|Depot badges stopped working|Do child fares end at 16 or 18|Must Amex be taken from day one|Will inspectors share devices|Who pays for vandalised readers|How long are journey records retained|Can we fit trams overnight|Draft the key rotation procedure|Soak test the tap gateway|Print the passenger leaflets|Submit the PCI evidence pack|Reconcile a week of trial takings|Patch the depot routers|Measure the tram vestibules|Map the fare products|Use tap-on only with a flat fare|Retire the magnetic tickets|Begin with the Harbour line|Leave the cash machines at main stops|Existing tram wiring can carry the load|Ridership stays under nine million|Fibre to the Eastgate depot|Merchant account opened|Blueprint approval|Sponsor review|Field trial|Soft launch|Fleet handover|Weekly fare capping|Welsh language prompts|Park and ride barriers|Loyalty points scheme|Extra receipt template|Audio cues for blind passengers|Radio licence application took ten weeks|Driver briefings fell on rota change day|Catalogue export loses loan history|Branch refit overruns|Firewall rules blocked the kiosks|Count the branch tag stock|Accessibility audit was commissioned too late,
        }
      - {
          says: '^(?=.*(?:\b(?:Tamarind)(?:(?!Tamarind|Quillon)\D){0,60}(?:(?<![\w,.-])6(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:\b(?:Quillon)(?:(?!Tamarind|Quillon)\D){0,60}(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))))(?=.*(?:issue))',
        }
      - {
          says: '^(?=.*(?:(?:(?<![\w,.-])6(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Tamarind|Quillon)[^\n\d]){0,50}\b(?:Tamarind)))(?=.*(?:(?:(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d))(?:(?!Tamarind|Quillon)[^\n\d]){0,50}\b(?:Quillon)))(?=.*(?:issue))',
        }
      - {
          says: "^(?=.*(?:Purchase order has the wrong VAT rate))",
          omits: Acquirer certification fails first time|Validator factory misses its shipping slot|Concession passes cannot be read|Conductors distrust the handhelds|No mobile signal in the river tunnel|Card scheme fees go up|Security architect is moved to another account|Wallet app is refused by the store|Council changes the fare zones|Heritage trams cannot be drilled|Easter timetable clashes with fitting|Legacy vendor withholds the season ticket data|Daily cap charges passengers twice|Settlement job crashes at midnight|Refund report omits cash fares|Pole brackets crack under vibration|Supplier shipped the wrong SIM cards|Depot badges stopped working|Deny list takes an hour to sync|Do child fares end at 16 or 18|Must Amex be taken from day one|Will inspectors share devices|Who pays for vandalised readers|How long are journey records retained|Can we fit trams overnight|Draft the key rotation procedure|Soak test the tap gateway|Print the passenger leaflets|Submit the PCI evidence pack|Reconcile a week of trial takings|Patch the depot routers|Measure the tram vestibules|Map the fare products|Use tap-on only with a flat fare|Retire the magnetic tickets|Begin with the Harbour line|Leave the cash machines at main stops|Existing tram wiring can carry the load|Ridership stays under nine million|Fibre to the Eastgate depot|Merchant account opened|Blueprint approval|Sponsor review|Field trial|Soft launch|Fleet handover|Weekly fare capping|Welsh language prompts|Park and ride barriers|Loyalty points scheme|Extra receipt template|Audio cues for blind passengers|Radio licence application took ten weeks|Driver briefings fell on rota change day|Catalogue export loses loan history|Branch refit overruns|Kiosks reject junior cards|Firewall rules blocked the kiosks|Count the branch tag stock|Accessibility audit was commissioned too late,
        }
      - {
          says: '^(?=.*(?:(?<![\w,.-])1\W{0,2} ?(?:in all|in total|(?:[a-z]+ ){0,2}(?:item|risk|issue|question|action|decision|change|lesson))|(?:are|were|is|has|have|had|owns|total:?|count:?) \W?(?<![\w,.-])1(?![\d%]|[,.]\d| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| days?\b| ?[x×] ?\d)))(?=.*(?:Helen|\byours?\b))(?=.*issue)',
        }
  - say: Amara's open issues
    expect:
      - shows: [I-3]
  - say: Can you list the open risks in Backoffice?
    expect:
      - shows: [R-3, R-12]
  - say: what actions are due this week
    expect:
      - includes: [A-6]
        omits: \b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-3|A-4|A-5|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b
  - say: questions waiting on Graham
    expect:
      - shows: [Q-1, Q-2, Q-4]
  - say: open risks with no due date
    expect:
      - shows: [R-4, R-6, R-7, R-8, R-9]
  - say: show me hgih priority issues
    expect:
      - includes: [I-1, I-3, I-8]
        omits: \b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-4|I-5|I-7|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b
  - say: any Vehicles risks that we're mitigating?
    expect:
      - shows: [R-5]
  - say: Which questions were still unanswered on 25 April?
    expect:
      - shows: [Q-1, Q-4]
  - say: I'm seeing Bilal at 2, what risks does he own?
    expect:
      - shows: [R-1, R-8]
