# Model-written and model-labelled, without sight of the code, and since used for tuning.
# A manager's questions. Each figure is worked out from the register; an average may be the mean or the median.
register: tuning-steering-more-register.yaml
defaults: { who: Rosalind, where: alhambra-team }
scenarios:
  # Counts
  - say: "how many risks are we carrying at the moment?"
    expect:
      {
        says: '^(?=.*(?:(?<![\w.,×-])9(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)))(?=.*(?:risk))',
        omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9)\b)(?:[QRIADML]|AS|DP|CR)-\d',
      }
  - say: "# of open actions"
    expect:
      {
        says: '^(?=.*(?:(?<![\w.,×-])7(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)))(?=.*(?:action))',
        omits: '\b(?!(?:A-1|A-2|A-3|A-4|A-5|A-6|A-7)\b)(?:[QRIADML]|AS|DP|CR)-\d',
      }
  - say: "Morning! Quick one before my 11 o'clock, how many things are past their due date?"
    expect:
      {
        says: '^(?=.*(?:(?<![\w.,×-])8(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)))(?=.*(?:overdue|late|past))',
        omits: '\b(?!(?:R-3|I-1|I-2|I-3|Q-1|A-1|A-2|A-3)\b)(?:[QRIADML]|AS|DP|CR)-\d',
      }
  - say: how mnay issues does nadia have
    expect:
      {
        says: '^(?=.*(?:(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)))(?=.*(?:issue))',
        omits: '\b(?!(?:I-2|I-3|I-5)\b)(?:[QRIADML]|AS|DP|CR)-\d',
      }
  - say: Please tell me the number of questions which are waiting on Harriet
    expect:
      {
        says: '^(?=.*(?:(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)))(?=.*(?:question))',
        omits: '\b(?!(?:Q-1|Q-2|Q-4)\b)(?:[QRIADML]|AS|DP|CR)-\d',
      }
  - say: count of live risks in Auditorium
    expect:
      {
        says: '^(?=.*(?:(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)))(?=.*(?:risk))',
        omits: '\b(?!(?:R-3|R-4|R-9)\b)(?:[QRIADML]|AS|DP|CR)-\d',
      }
  - say: "How many issues have we resolved so far?"
    expect:
      {
        says: '^(?=.*(?:(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)))(?=.*(?:issue))',
        omits: '\b(?!(?:I-6|I-7|I-8)\b)(?:[QRIADML]|AS|DP|CR)-\d',
      }
  - say: how many actions are late
    expect:
      {
        says: '^(?=.*(?:(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)))(?=.*(?:action))',
        omits: '\b(?!(?:A-1|A-2|A-3)\b)(?:[QRIADML]|AS|DP|CR)-\d',
      }
  - say: "how much risks was raised in this month?"
    expect:
      {
        says: '^(?=.*(?:(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)))(?=.*(?:risk))',
        omits: '\b(?!(?:R-6|R-8|R-9)\b)(?:[QRIADML]|AS|DP|CR)-\d',
      }
  - say: how many CRs are still awaiting a decision
    expect:
      {
        says: '^(?=.*(?:(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)))(?=.*(?:change|\bCR))',
        omits: '\b(?!(?:CR-3|CR-4)\b)(?:[QRIADML]|AS|DP|CR)-\d',
      }
  # Groupings
  - say: risks by owner
    expect:
      - {
          says: '^(?=.*(?:\b(?:Callum)[^\d\n]{0,40}(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Callum)))(?=.*(?:\b(?:Imogen)[^\d\n]{0,40}(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Imogen)))(?=.*(?:\b(?:Nadia)[^\d\n]{0,40}(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Nadia)))(?=.*(?:\b(?:Wojtek)[^\d\n]{0,40}(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Wojtek)))',
        }
      - {
          includes: [R-1, R-2, R-3, R-4, R-5, R-6, R-7, R-8, R-9],
          says: '^(?=.*(?:\b(?:Callum)[^\d\n]{0,40}(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Callum)))(?=.*(?:\b(?:Imogen)[^\d\n]{0,40}(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Imogen)))',
        }
  - say: "Who's sitting on the most actions?"
    expect:
      {
        says: '\b(?:Nadia)[^\d\n]{0,40}(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Nadia)',
      }
  - say: can I get a breakdown of the open issues per person
    expect:
      {
        says: '^(?=.*(?:\b(?:Nadia)[^\d\n]{0,40}(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Nadia)))(?=.*(?:\b(?:Callum)[^\d\n]{0,40}(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Callum)))(?=.*(?:\b(?:Wojtek)[^\d\n]{0,40}(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Wojtek)))',
      }
  - say: overdue split by workstream pls
    expect:
      {
        says: '^(?=.*(?:\b(?:Auditorium)[^\d\n]{0,40}(?<![\w.,×-])5(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])5(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Auditorium)))(?=.*(?:\b(?:Roof)[^\d\n]{0,40}(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Roof)))(?=.*(?:\b(?:Stage)[^\d\n]{0,40}(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Stage)))',
      }
  - say: which section has the most risks in it
    expect:
      - {
          says: '^(?=.*(?:\b(?:Roof)[^\d\n]{0,40}(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Roof)))(?=.*(?:\b(?:Auditorium)[^\d\n]{0,40}(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Auditorium)))',
        }
      - {
          says: '\b(?:Roof)[^\d\n]{0,40}(?<![\w.,×-])4(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])4(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Roof)',
        }
  - say: issue count by priority
    expect:
      - {
          says: '^(?=.*(?:\b(?:high)[^\d\n]{0,40}(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:high)))(?=.*(?:\b(?:critical)[^\d\n]{0,40}(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:critical)))(?=.*(?:\b(?:low)[^\d\n]{0,40}(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:low)))(?=.*(?:\b(?:medium)[^\d\n]{0,40}(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:medium)))',
        }
      - {
          says: '^(?=.*(?:\b(?:high)[^\d\n]{0,40}(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:high)))(?=.*(?:\b(?:low)[^\d\n]{0,40}(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:low)))(?=.*(?:\b(?:medium)[^\d\n]{0,40}(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:medium)))(?=.*(?:\b(?:critical)[^\d\n]{0,40}(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:critical)))',
        }
  - say: "What's the mix of open items by type?"
    expect:
      {
        says: '^(?=.*(?:\b(?:risks?)[^\d\n]{0,40}(?<![\w.,×-])9(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])9(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:risks?)))(?=.*(?:\b(?:actions?)[^\d\n]{0,40}(?<![\w.,×-])7(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])7(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:actions?)))(?=.*(?:\b(?:issues?)[^\d\n]{0,40}(?<![\w.,×-])5(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])5(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:issues?)))(?=.*(?:\b(?:questions?)[^\d\n]{0,40}(?<![\w.,×-])4(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])4(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:questions?)))',
      }
  - say: tally all the change requests by status
    expect:
      {
        says: '^(?=.*(?:\b(?:approved)[^\d\n]{0,40}(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:approved)))(?=.*(?:\b(?:proposed)[^\d\n]{0,40}(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:proposed)))(?=.*(?:\b(?:rejected)[^\d\n]{0,40}(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:rejected)))',
      }
  - say: "who raises the most risks?"
    expect:
      {
        says: '\b(?:Callum)[^\d\n]{0,40}(?<![\w.,×-])4(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])4(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Callum)',
      }
  - say: open questions per assignee
    expect:
      {
        says: '^(?=.*(?:\b(?:Harriet)[^\d\n]{0,40}(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Harriet)))(?=.*(?:\b(?:Desmond)[^\d\n]{0,40}(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Desmond)))',
      }
  - say: "Who is the worst offender for missed deadlines?"
    expect:
      {
        says: '\b(?:Nadia)[^\d\n]{0,40}(?<![\w.,×-])5(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])5(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Nadia)',
      }
  - say: I would like to know for each section how many actions are open
    expect:
      {
        says: '^(?=.*(?:\b(?:Auditorium)[^\d\n]{0,40}(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Auditorium)))(?=.*(?:\b(?:Roof)[^\d\n]{0,40}(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Roof)))(?=.*(?:\b(?:Foyer)[^\d\n]{0,40}(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Foyer)))(?=.*(?:\b(?:Funding)[^\d\n]{0,40}(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Funding)))',
      }
  - say: risks raised per month
    expect:
      - {
          says: '^(?=.*(?:\b(?:Aug[a-z]*(?: 2027)?|2027-08\b)[^\d\n]{0,40}(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Aug[a-z]*(?: 2027)?|2027-08\b)))(?=.*(?:\b(?:Sep[a-z]*(?: 2027)?|2027-09\b)[^\d\n]{0,40}(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Sep[a-z]*(?: 2027)?|2027-09\b)))(?=.*(?:\b(?:May[a-z]*(?: 2027)?|2027-05\b)[^\d\n]{0,40}(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:May[a-z]*(?: 2027)?|2027-05\b)))(?=.*(?:\b(?:Jul[a-z]*(?: 2027)?|2027-07\b)[^\d\n]{0,40}(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Jul[a-z]*(?: 2027)?|2027-07\b)))',
        }
      - {
          says: '^(?=.*(?:\b(?:Sep[a-z]*(?: 2027)?|2027-09\b)[^\d\n]{0,40}(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Sep[a-z]*(?: 2027)?|2027-09\b)))(?=.*(?:\b(?:Jul[a-z]*(?: 2027)?|2027-07\b)[^\d\n]{0,40}(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Jul[a-z]*(?: 2027)?|2027-07\b)))(?=.*(?:\b(?:Aug[a-z]*(?: 2027)?|2027-08\b)[^\d\n]{0,40}(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Aug[a-z]*(?: 2027)?|2027-08\b)))(?=.*(?:\b(?:May[a-z]*(?: 2027)?|2027-05\b)[^\d\n]{0,40}(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:May[a-z]*(?: 2027)?|2027-05\b)))',
        }
  - say: "how many new issues did we get each week?"
    expect:
      - {
          says: '^(?=.*(?:\b(?:6(?: ?(?:to|–|-) ?\d+)? Sep[a-z]*(?: to \d+ \w+)?(?: 2027)?|(?:week |wk ?|2027-W)36\b|2027-09-06)[^\d\n]{0,40}(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:6(?: ?(?:to|–|-) ?\d+)? Sep[a-z]*(?: to \d+ \w+)?(?: 2027)?|(?:week |wk ?|2027-W)36\b|2027-09-06)))(?=.*(?:\b(?:30(?: ?(?:to|–|-) ?\d+)? Aug[a-z]*(?: to \d+ \w+)?(?: 2027)?|(?:week |wk ?|2027-W)35\b|2027-08-30)[^\d\n]{0,40}(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:30(?: ?(?:to|–|-) ?\d+)? Aug[a-z]*(?: to \d+ \w+)?(?: 2027)?|(?:week |wk ?|2027-W)35\b|2027-08-30)))',
        }
      - {
          says: '^(?=.*(?:\b(?:30(?: ?(?:to|–|-) ?\d+)? Aug[a-z]*(?: to \d+ \w+)?(?: 2027)?|(?:week |wk ?|2027-W)35\b|2027-08-30)[^\d\n]{0,40}(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:30(?: ?(?:to|–|-) ?\d+)? Aug[a-z]*(?: to \d+ \w+)?(?: 2027)?|(?:week |wk ?|2027-W)35\b|2027-08-30)))(?=.*(?:\b(?:16(?: ?(?:to|–|-) ?\d+)? Aug[a-z]*(?: to \d+ \w+)?(?: 2027)?|(?:week |wk ?|2027-W)33\b|2027-08-16)[^\d\n]{0,40}(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:16(?: ?(?:to|–|-) ?\d+)? Aug[a-z]*(?: to \d+ \w+)?(?: 2027)?|(?:week |wk ?|2027-W)33\b|2027-08-16)))',
        }
  - say: "actions due, month by month"
    expect:
      {
        says: '^(?=.*(?:\b(?:Sep[a-z]*(?: 2027)?|2027-09\b)[^\d\n]{0,40}(?<![\w.,×-])4(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])4(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Sep[a-z]*(?: 2027)?|2027-09\b)))(?=.*(?:\b(?:Oct[a-z]*(?: 2027)?|2027-10\b)[^\d\n]{0,40}(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Oct[a-z]*(?: 2027)?|2027-10\b)))(?=.*(?:\b(?:Aug[a-z]*(?: 2027)?|2027-08\b)[^\d\n]{0,40}(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Aug[a-z]*(?: 2027)?|2027-08\b)))',
      }
  - say: "late actions, who's got how many"
    expect:
      {
        says: '^(?=.*(?:\b(?:Nadia)[^\d\n]{0,40}(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Nadia)))(?=.*(?:\b(?:Callum)[^\d\n]{0,40}(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Callum)))',
      }
  - say: "where are the issues concentrated, which area?"
    expect:
      - {
          says: '\b(?:Stage)[^\d\n]{0,40}(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Stage)',
        }
      - {
          says: '\b(?:Foyer)[^\d\n]{0,40}(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Foyer)',
        }
  - say: actoins by staus
    expect:
      {
        says: '^(?=.*(?:\b(?:open)[^\d\n]{0,40}(?<![\w.,×-])6(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])6(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:open)))(?=.*(?:\b(?:in progress)[^\d\n]{0,40}(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:in progress)))',
      }
  - say: issues grouped by who reported them
    expect:
      - {
          says: '^(?=.*(?:\b(?:Femi)[^\d\n]{0,40}(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Femi)))(?=.*(?:\b(?:Callum)[^\d\n]{0,40}(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Callum)))(?=.*(?:\b(?:Wojtek)[^\d\n]{0,40}(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Wojtek)))',
        }
      - {
          says: '^(?=.*(?:\b(?:Femi)[^\d\n]{0,40}(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Femi)))(?=.*(?:\b(?:Callum)[^\d\n]{0,40}(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Callum)))',
        }
  - say: "what does the workload look like across the team?"
    expect:
      - {
          says: '^(?=.*(?:\b(?:Rosalind)[^\d\n]{0,40}(?<![\w.,×-])9(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])9(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Rosalind)))(?=.*(?:\b(?:Nadia)[^\d\n]{0,40}(?<![\w.,×-])7(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])7(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Nadia)))(?=.*(?:\b(?:Imogen)[^\d\n]{0,40}(?<![\w.,×-])7(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])7(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Imogen)))',
        }
      - {
          says: '^(?=.*(?:\b(?:Rosalind)[^\d\n]{0,40}(?<![\w.,×-])8(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])8(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Rosalind)))(?=.*(?:\b(?:Nadia)[^\d\n]{0,40}(?<![\w.,×-])7(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])7(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Nadia)))(?=.*(?:\b(?:Callum)[^\d\n]{0,40}(?<![\w.,×-])6(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])6(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Callum)))',
        }
      - {
          says: '^(?=.*(?:\b(?:Nadia)[^\d\n]{0,40}(?<![\w.,×-])7(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])7(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Nadia)))(?=.*(?:\b(?:Rosalind)[^\d\n]{0,40}(?<![\w.,×-])7(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])7(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Rosalind)))(?=.*(?:\b(?:Callum)[^\d\n]{0,40}(?<![\w.,×-])6(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])6(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Callum)))',
        }
      - {
          says: '^(?=.*(?:\b(?:Nadia)[^\d\n]{0,40}(?<![\w.,×-])7(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])7(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Nadia)))(?=.*(?:\b(?:Imogen)[^\d\n]{0,40}(?<![\w.,×-])6(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])6(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Imogen)))(?=.*(?:\b(?:Callum)[^\d\n]{0,40}(?<![\w.,×-])5(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])5(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Callum)))',
        }
      - {
          says: '^(?=.*(?:\b(?:Nadia)[^\d\n]{0,40}(?<![\w.,×-])7(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])7(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Nadia)))(?=.*(?:\b(?:Callum)[^\d\n]{0,40}(?<![\w.,×-])5(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])5(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Callum)))(?=.*(?:\b(?:Wojtek)[^\d\n]{0,40}(?<![\w.,×-])5(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])5(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Wojtek)))',
        }
  - say: "break Nadia's open items down by type"
    expect:
      {
        says: '^(?=.*(?:\b(?:issues?)[^\d\n]{0,40}(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:issues?)))(?=.*(?:\b(?:actions?)[^\d\n]{0,40}(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:actions?)))(?=.*(?:\b(?:risks?)[^\d\n]{0,40}(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:risks?)))',
      }
  - say: "who do we need the most answers from?"
    expect:
      {
        says: '\b(?:Harriet)[^\d\n]{0,40}(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Harriet)',
      }
  - after: [{ say: open actions by owner }]
    say: "and by section?"
    expect:
      {
        says: '^(?=.*(?:\b(?:Auditorium)[^\d\n]{0,40}(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Auditorium)))(?=.*(?:\b(?:Roof)[^\d\n]{0,40}(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Roof)))(?=.*(?:\b(?:Foyer)[^\d\n]{0,40}(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Foyer)))(?=.*(?:\b(?:Funding)[^\d\n]{0,40}(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Funding)))',
      }
  # Exposure and cost
  - say: "risk exposure in £?"
    expect: { says: '(?<![\d.,])(?:157,?550|(?:157\.55|157\.6|158)k)(?!,?\d)' }
  - say: "What's the EMV of the risk register right now"
    expect: { says: '(?<![\d.,])(?:157,?550|(?:157\.55|157\.6|158)k)(?!,?\d)' }
  - say: exposure by section
    expect:
      {
        says: '^(?=.*(?:\b(?:Auditorium)[^\n]{0,60}(?<![\d.,])(?:73,?150|(?:73\.15|73\.2)k)(?!,?\d)|(?<![\d.,])(?:73,?150|(?:73\.15|73\.2)k)(?!,?\d)[^\n]{0,30}\b(?:Auditorium)))(?=.*(?:\b(?:Roof)[^\n]{0,60}(?<![\d.,])(?:64,?400|(?:64\.4)k)(?!,?\d)|(?<![\d.,])(?:64,?400|(?:64\.4)k)(?!,?\d)[^\n]{0,30}\b(?:Roof)))(?=.*(?:\b(?:Stage)[^\n]{0,60}(?<![\d.,])(?:15,?500|(?:15\.5)k)(?!,?\d)|(?<![\d.,])(?:15,?500|(?:15\.5)k)(?!,?\d)[^\n]{0,30}\b(?:Stage)))',
      }
  - say: "Who is carrying the most exposure?"
    expect:
      {
        says: '\b(?:Callum)[^\n]{0,60}(?<![\d.,])(?:79,?900|(?:79\.9)k)(?!,?\d)|(?<![\d.,])(?:79,?900|(?:79\.9)k)(?!,?\d)[^\n]{0,30}\b(?:Callum)',
      }
  - say: how exposed are we on the roof
    expect: { says: '(?<![\d.,])(?:64,?400|(?:64\.4)k)(?!,?\d)' }
  - say: "If every open risk landed, what would the bill be?"
    expect: { says: '(?<![\d.,])(?:265,?500|(?:265\.5|266)k)(?!,?\d)' }
  - say: total unweighted cost of the auditorium risks
    expect: { says: '(?<![\d.,])(?:125,?500|(?:125\.5|126)k)(?!,?\d)' }
  - say: "sum of exposure for callum's risks"
    expect: { says: '(?<![\d.,])(?:79,?900|(?:79\.9)k)(?!,?\d)' }
  - say: "Finance are asking what the high risks add up to in exposure terms, can you give me a figure?"
    expect: { says: '(?<![\d.,])(?:130,?100|(?:130|130\.1)k)(?!,?\d)' }
  - say: exposre per owner
    expect:
      {
        says: '^(?=.*(?:\b(?:Callum)[^\n]{0,60}(?<![\d.,])(?:79,?900|(?:79\.9)k)(?!,?\d)|(?<![\d.,])(?:79,?900|(?:79\.9)k)(?!,?\d)[^\n]{0,30}\b(?:Callum)))(?=.*(?:\b(?:Nadia)[^\n]{0,60}(?<![\d.,])(?:36,?400|(?:36\.4)k)(?!,?\d)|(?<![\d.,])(?:36,?400|(?:36\.4)k)(?!,?\d)[^\n]{0,30}\b(?:Nadia)))(?=.*(?:\b(?:Wojtek)[^\n]{0,60}(?<![\d.,])(?:33,?500|(?:33\.5)k)(?!,?\d)|(?<![\d.,])(?:33,?500|(?:33\.5)k)(?!,?\d)[^\n]{0,30}\b(?:Wojtek)))',
      }
  - say: "How much is the value of all approved changes?"
    expect: { says: '(?<![\d.,])(?:23,?800|(?:23\.8)k)(?!,?\d)' }
  - say: what are the pending CRs worth in total
    expect: { says: '(?<![\d.,])(?:69,?500|(?:69\.5)k)(?!,?\d)' }
  - say: cost of changes by status
    expect:
      {
        says: '^(?=.*(?:\b(?:proposed)[^\n]{0,60}(?<![\d.,])(?:69,?500|(?:69\.5)k)(?!,?\d)|(?<![\d.,])(?:69,?500|(?:69\.5)k)(?!,?\d)[^\n]{0,30}\b(?:proposed)))(?=.*(?:\b(?:approved)[^\n]{0,60}(?<![\d.,])(?:23,?800|(?:23\.8)k)(?!,?\d)|(?<![\d.,])(?:23,?800|(?:23\.8)k)(?!,?\d)[^\n]{0,30}\b(?:approved)))',
      }
  - say: "which single risk has the biggest expected cost?"
    expect:
      {
        says: '^(?=.*(?:^(?:(?!\b(?:[QRIADML]|AS|DP|CR)-\d).)*\bR-1\b))(?=.*(?:(?<![\d.,])(?:60,?200|(?:60\.2)k)(?!,?\d)))',
      }
  - say: "how much exposure have we transferred?"
    expect: { says: '(?<![\d.,])(?:38,?000|(?:38|38\.0)k)(?!,?\d)' }
  - say: risk cost per section
    expect:
      - {
          says: '^(?=.*(?:\b(?:Auditorium)[^\n]{0,60}(?<![\d.,])(?:125,?500|(?:125\.5|126)k)(?!,?\d)|(?<![\d.,])(?:125,?500|(?:125\.5|126)k)(?!,?\d)[^\n]{0,30}\b(?:Auditorium)))(?=.*(?:\b(?:Roof)[^\n]{0,60}(?<![\d.,])(?:100,?000|(?:100|100\.0)k)(?!,?\d)|(?<![\d.,])(?:100,?000|(?:100|100\.0)k)(?!,?\d)[^\n]{0,30}\b(?:Roof)))',
        }
      - {
          says: '^(?=.*(?:\b(?:Auditorium)[^\n]{0,60}(?<![\d.,])(?:73,?150|(?:73\.15|73\.2)k)(?!,?\d)|(?<![\d.,])(?:73,?150|(?:73\.15|73\.2)k)(?!,?\d)[^\n]{0,30}\b(?:Auditorium)))(?=.*(?:\b(?:Roof)[^\n]{0,60}(?<![\d.,])(?:64,?400|(?:64\.4)k)(?!,?\d)|(?<![\d.,])(?:64,?400|(?:64\.4)k)(?!,?\d)[^\n]{0,30}\b(?:Roof)))',
        }
  - say: "give me the overall exposure, and tell me how many risks aren't counted in it"
    expect:
      {
        says: '^(?=.*(?:(?<![\d.,])(?:157,?550|(?:157\.55|157\.6|158)k)(?!,?\d)))(?=.*(?:(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|\btwo\b))',
      }
  - say: "what's our priciest change request"
    expect:
      {
        says: '^(?=.*(?:^(?:(?!\b(?:[QRIADML]|AS|DP|CR)-\d).)*\bCR-3\b))(?=.*(?:(?<![\d.,])(?:42,?000|(?:42|42\.0)k)(?!,?\d)))',
      }
  # Age and lateness
  - say: average age of open issues
    expect: { says: '(?<![\w.,-])(?:19|19\.0|22|22\.0) ?(?:days?|d)\b' }
  - say: "How old are our risks, typically?"
    expect: { says: '(?<![\w.,-])(?:40|40\.0|46|46\.6|47) ?(?:days?|d)\b' }
  - say: "which issue has been open the longest?"
    expect: { says: '^(?:(?!\b(?:[QRIADML]|AS|DP|CR)-\d).)*\bI-2\b' }
  - say: action ageing by owner
    expect:
      {
        says: '^(?=.*(?:\b(?:Wojtek)[^\n]{0,60}(?<![\w.,-])(?:23|23\.0) ?(?:days?|d)\b|(?<![\w.,-])(?:23|23\.0) ?(?:days?|d)\b[^\n]{0,30}\b(?:Wojtek)))(?=.*(?:\b(?:Callum)[^\n]{0,60}(?<![\w.,-])(?:21|21\.0) ?(?:days?|d)\b|(?<![\w.,-])(?:21|21\.0) ?(?:days?|d)\b[^\n]{0,30}\b(?:Callum)))(?=.*(?:\b(?:Nadia)[^\n]{0,60}(?<![\w.,-])(?:17|17\.7|18|18\.0) ?(?:days?|d)\b|(?<![\w.,-])(?:17|17\.7|18|18\.0) ?(?:days?|d)\b[^\n]{0,30}\b(?:Nadia)))',
      }
  - say: on average how many days late are the overdue actions
    expect: { says: '(?<![\w.,-])(?:6|6\.0|7|7\.7|8) ?(?:days?|d)\b' }
  - say: "what's the most overdue thing we've got"
    expect: { says: '^(?:(?!\b(?:[QRIADML]|AS|DP|CR)-\d).)*\bI-2\b' }
  - say: days overdue per person
    expect:
      - {
          says: '^(?=.*(?:\b(?:Nadia)[^\n]{0,60}(?<![\w.,-])(?:12|12\.0|12\.8|13) ?(?:days?|d)\b|(?<![\w.,-])(?:12|12\.0|12\.8|13) ?(?:days?|d)\b[^\n]{0,30}\b(?:Nadia)))(?=.*(?:\b(?:Callum)[^\n]{0,60}(?<![\w.,-])(?:4|4\.5|5) ?(?:days?|d)\b|(?<![\w.,-])(?:4|4\.5|5) ?(?:days?|d)\b[^\n]{0,30}\b(?:Callum)))',
        }
      - {
          says: '^(?=.*(?:\b(?:Nadia)[^\n]{0,60}(?<![\w.,-])(?:64|64\.0) ?(?:days?|d)\b|(?<![\w.,-])(?:64|64\.0) ?(?:days?|d)\b[^\n]{0,30}\b(?:Nadia)))(?=.*(?:\b(?:Callum)[^\n]{0,60}(?<![\w.,-])(?:9|9\.0) ?(?:days?|d)\b|(?<![\w.,-])(?:9|9\.0) ?(?:days?|d)\b[^\n]{0,30}\b(?:Callum)))',
        }
      - {
          says: '^(?=.*(?:\b(?:Nadia)[^\n]{0,60}(?<![\w.,-])(?:26|26\.0) ?(?:days?|d)\b|(?<![\w.,-])(?:26|26\.0) ?(?:days?|d)\b[^\n]{0,30}\b(?:Nadia)))(?=.*(?:\b(?:Callum)[^\n]{0,60}(?<![\w.,-])(?:7|7\.0) ?(?:days?|d)\b|(?<![\w.,-])(?:7|7\.0) ?(?:days?|d)\b[^\n]{0,30}\b(?:Callum)))',
        }
  - say: "Since how long the open questions are waiting, in average?"
    expect: { says: '(?<![\w.,-])(?:13|13\.0|15|15\.0) ?(?:days?|d)\b' }
  - say: mean age of risks in each section
    expect:
      {
        says: '^(?=.*(?:\b(?:Roof)[^\n]{0,60}(?<![\w.,-])(?:74|74\.3|96|96\.0) ?(?:days?|d)\b|(?<![\w.,-])(?:74|74\.3|96|96\.0) ?(?:days?|d)\b[^\n]{0,30}\b(?:Roof)))(?=.*(?:\b(?:Funding)[^\n]{0,60}(?<![\w.,-])(?:52|52\.0) ?(?:days?|d)\b|(?<![\w.,-])(?:52|52\.0) ?(?:days?|d)\b[^\n]{0,30}\b(?:Funding)))(?=.*(?:\b(?:Auditorium)[^\n]{0,60}(?<![\w.,-])(?:39|39\.0|40|40\.0) ?(?:days?|d)\b|(?<![\w.,-])(?:39|39\.0|40|40\.0) ?(?:days?|d)\b[^\n]{0,30}\b(?:Auditorium)))',
      }
  - say: "how far behind is Nadia on her overdue stuff, in days?"
    expect:
      - { says: '(?<![\w.,-])(?:12|12\.0|12\.8|13) ?(?:days?|d)\b' }
      - { says: '(?<![\w.,-])(?:64|64\.0) ?(?:days?|d)\b' }
      - { says: '(?<![\w.,-])(?:26|26\.0) ?(?:days?|d)\b' }
  - say: "oldest open action?"
    expect: { says: '^(?:(?!\b(?:[QRIADML]|AS|DP|CR)-\d).)*\bA-2\b' }
  # Time to answer or close. The register cannot hold a history, so these end some items first.
  - after:
      [{ say: "answer Q-1: Crimson" }, { press: Approve }, { say: "answer Q-2: Twelve" }, { press: Approve }]
    say: "what's the turnaround on questions?"
    expect: { says: '(?<![\w.,-])(?:22|22\.0) ?(?:days?|d)\b' }
  - after:
      [
        { say: "answer Q-1: Crimson" },
        { press: Approve },
        { say: "answer Q-2: Twelve" },
        { press: Approve },
        { say: "answer Q-3: Yes" },
        { press: Approve },
      ]
    say: "How quickly does Harriet usually get back to us with an answer?"
    expect: { says: '(?<![\w.,-])(?:22|22\.0) ?(?:days?|d)\b' }
  - after:
      [
        { say: "answer Q-1: Crimson" },
        { press: Approve },
        { say: "answer Q-2: Twelve" },
        { press: Approve },
        { say: "answer Q-3: Yes" },
        { press: Approve },
      ]
    say: avg time to answer by assignee
    expect:
      {
        says: '^(?=.*(?:\b(?:Harriet)[^\n]{0,60}(?<![\w.,-])(?:22|22\.0) ?(?:days?|d)\b|(?<![\w.,-])(?:22|22\.0) ?(?:days?|d)\b[^\n]{0,30}\b(?:Harriet)))(?=.*(?:\b(?:Desmond)[^\n]{0,60}(?<![\w.,-])(?:10|10\.0) ?(?:days?|d)\b|(?<![\w.,-])(?:10|10\.0) ?(?:days?|d)\b[^\n]{0,30}\b(?:Desmond)))',
      }
  - after: [{ say: close A-1 }, { press: Approve }, { say: close A-2 }, { press: Approve }]
    say: how long does it take us to close out an action
    expect: { says: '(?<![\w.,-])(?:27|27\.0) ?(?:days?|d)\b' }
  - after: [{ say: close A-1 }, { press: Approve }, { say: close A-2 }, { press: Approve }]
    say: action cycle time per owner
    expect:
      {
        says: '^(?=.*(?:\b(?:Nadia)[^\n]{0,60}(?<![\w.,-])(?:33|33\.0) ?(?:days?|d)\b|(?<![\w.,-])(?:33|33\.0) ?(?:days?|d)\b[^\n]{0,30}\b(?:Nadia)))(?=.*(?:\b(?:Callum)[^\n]{0,60}(?<![\w.,-])(?:21|21\.0) ?(?:days?|d)\b|(?<![\w.,-])(?:21|21\.0) ?(?:days?|d)\b[^\n]{0,30}\b(?:Callum)))',
      }
  - after: [{ say: close A-1 }, { press: Approve }, { say: close A-2 }, { press: Approve }]
    say: "How many days we need normally for finishing the actions?"
    expect: { says: '(?<![\w.,-])(?:27|27\.0) ?(?:days?|d)\b' }
  # Stale, strategy, and when something was decided or closed
  - say: "which risks have gone stale?"
    expect: { shows: [R-1, R-2, R-3, R-4, R-5, R-7] }
  - say: any issues nobody has touched in the last three weeks
    expect: { shows: [I-2, I-3] }
  - say: risks not updated in 60 days
    expect: { shows: [R-1, R-2, R-3] }
  - say: how many actions have had no update for a fortnight
    expect:
      {
        says: '^(?=.*(?:(?<![\w.,×-])4(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)))(?=.*(?:action))',
        omits: '\b(?!(?:A-1|A-2|A-3|A-6)\b)(?:[QRIADML]|AS|DP|CR)-\d',
      }
  - say: "Who has the most stale risks?"
    expect:
      {
        says: '\b(?:Callum)[^\d\n]{0,40}(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Callum)',
      }
  - say: "I'm worried things are going quiet. Show me Callum's risks with no movement for over a month"
    expect: { shows: [R-1, R-2] }
  - say: "which risks have we chosen to accept?"
    expect: { shows: [R-2] }
  - say: "risks with strategy = transfer"
    expect: { shows: [R-4, R-7] }
  - say: how many risks have mitigate as their strategy
    expect:
      - {
          says: '^(?=.*(?:(?<![\w.,×-])4(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)))(?=.*(?:risk))',
          omits: '\b(?!(?:R-1|R-3|R-5|R-9)\b)(?:[QRIADML]|AS|DP|CR)-\d',
        }
      - {
          says: '^(?=.*(?:(?<![\w.,×-])6(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)))(?=.*(?:risk))',
          omits: '\b(?!(?:R-1|R-3|R-5|R-9|R-10|R-11)\b)(?:[QRIADML]|AS|DP|CR)-\d',
        }
  - say: "are we avoiding any risks outright?"
    expect: { shows: [R-6] }
  - say: "what did we decide in August?"
    expect:
      - { shows: [D-2] }
      - { shows: [D-2, CR-1, CR-2] }
  - say: decisions taken last week
    expect: { shows: [D-3] }
  - say: how many decisions have been made since 1 August
    expect:
      {
        says: '^(?=.*(?:(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)))(?=.*(?:decision))',
        omits: '\b(?!(?:D-2|D-3)\b)(?:[QRIADML]|AS|DP|CR)-\d',
      }
  # What is seeded as done has no closing day, so no period finds it.
  - say: "Which issues got resolved last month?"
    expect: { shows: [], says: "resolved issues closed from.*none.*3 items already done when added" }
  - say: risks we closed in aug
    expect: { shows: [], says: "risks closed from.*none.*2 items already done when added" }
  - say: "how many issues were fixed since the start of August?"
    expect: { shows: [], says: "resolved issues closed since.*none.*3 items already done when added" }
  # A past day
  - say: "how many risks were open on 1 August?"
    expect:
      {
        says: '^(?=.*(?:(?<![\w.,×-])4(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)))(?=.*(?:risk))',
        omits: '\b(?!(?:R-1|R-2|R-3|R-7)\b)(?:[QRIADML]|AS|DP|CR)-\d',
      }
  - say: open issues as at 31 Aug
    expect: { shows: [I-2, I-3, I-5] }
  - say: "What was our exposure back at the end of June?"
    expect: { says: '(?<![\d.,])(?:64,?400|(?:64\.4)k)(?!,?\d)' }
  - say: "The auditor wants the risk register as it stood on 15 July. Can you pull that up?"
    expect:
      - { shows: [R-1, R-2, R-3] }
      - { shows: [R-1, R-2, R-3, R-10] }
  - say: which actions were outstanding two weeks ago
    expect: { shows: [A-1, A-2, A-3, A-6] }
  - say: risks per owner as of 2027-09-01
    expect:
      {
        says: '^(?=.*(?:\b(?:Callum)[^\d\n]{0,40}(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Callum)))(?=.*(?:\b(?:Nadia)[^\d\n]{0,40}(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Nadia)))(?=.*(?:\b(?:Wojtek)[^\d\n]{0,40}(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Wojtek)))',
        omits: "Imogen|Femi",
      }
  # Across projects
  - where: dm
    say: open risks per project
    expect:
      {
        says: '^(?=.*(?:\b(?:Alhambra)[^\d\n]{0,40}(?<![\w.,×-])9(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])9(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Alhambra)))(?=.*(?:\b(?:Millrace)[^\d\n]{0,40}(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Millrace)))(?=.*(?:\b(?:Orchard)[^\d\n]{0,40}(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Orchard)))',
        omits: "Chancery|embassy",
      }
  - where: dm
    say: "Which of my projects has the biggest exposure?"
    expect:
      {
        says: '\b(?:Alhambra)[^\n]{0,60}(?<![\d.,])(?:157,?550|(?:157\.55|157\.6|158)k)(?!,?\d)|(?<![\d.,])(?:157,?550|(?:157\.55|157\.6|158)k)(?!,?\d)[^\n]{0,30}\b(?:Alhambra)',
        omits: "Chancery|embassy",
      }
  - where: dm
    say: overdue issues across the portfolio
    expect:
      {
        includes: [I-1, I-2, I-3, I-21, I-22],
        says: "^(?!.*(?:terrazzo|Extractor))",
        omits: "Chancery|embassy",
      }
  - where: dm
    say: total exposure over all projects
    expect: { says: '(?<![\d.,])(?:199,?150|(?:199|199\.15|199\.2)k)(?!,?\d)', omits: "Chancery|embassy" }
  - where: dm
    say: "Have we run into asbestos on any other job?"
    expect: { says: boiler flue, omits: "Chancery|embassy" }
  - where: dm
    say: how many issues are open in all of my projects together
    expect:
      {
        says: '^(?=.*(?:issue))(?=.*(?:(?<![\w.,×-])8(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)))',
        omits: "Chancery|embassy",
      }
  - where: dm
    say: compare my projects on overdue items
    expect:
      {
        says: '^(?=.*(?:\b(?:Alhambra)[^\d\n]{0,40}(?<![\w.,×-])8(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])8(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Alhambra)))(?=.*(?:\b(?:Millrace)[^\d\n]{0,40}(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Millrace)))',
        omits: "Chancery|embassy",
      }
  - where: dm
    say: "did we ever have trouble with a handrail supplier, on any project?"
    expect: { says: missed two deliveries, omits: "Chancery|embassy" }
  # Two filters at once
  - say: "how many high priority issues are overdue?"
    expect:
      - {
          says: '^(?=.*(?:(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)))(?=.*(?:issue))',
          omits: '\b(?!(?:I-2|I-3)\b)(?:[QRIADML]|AS|DP|CR)-\d',
        }
      - {
          says: '^(?=.*(?:(?<![\w.,×-])3(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)))(?=.*(?:issue))',
          omits: '\b(?!(?:I-1|I-2|I-3)\b)(?:[QRIADML]|AS|DP|CR)-\d',
        }
  - say: stale risks split by section
    expect:
      {
        says: '^(?=.*(?:\b(?:Roof)[^\d\n]{0,40}(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Roof)))(?=.*(?:\b(?:Auditorium)[^\d\n]{0,40}(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])2(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Auditorium)))(?=.*(?:\b(?:Stage)[^\d\n]{0,40}(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Stage)))(?=.*(?:\b(?:Funding)[^\d\n]{0,40}(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])1(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:Funding)))',
      }
