# Model-written and model-labelled, without sight of the code. bench/eval/README.md describes the format.
# A delivery manager's questions, worded before the docs were read. A script worked out each answer from the register.
# Four labels were mended after its first run. They assume that:
# - a seeded item was raised, and last changed, `daysOld` days ago, and one seeded as closed has no closing day;
# - an item seeded with no owner belongs to the first manager, and a change seeded as approved was decided today;
# - the `after` steps close their items today, which gives the only times to answer or close;
# - an approved change is open but never stale, and "stale" starts at 14 days. A second model checked the labels, also blind.
register: tuning-questions-register.yaml
defaults: { who: Beatriz, where: tamarind-team }
scenarios:
  # Counts
  - say: how many risks are still open?
    expect:
      - shows: [R-1, R-2, R-3, R-4, R-5, R-6, R-7, R-8, R-9, R-10]
      - {
          says: '(?:(?<![\d-]|\d[,.:])10(?![\d%]|[,.:]\d)|\b(?:[Tt]en)\b)[*_]* (?:in all|in total|(?:(?!days?\b|weeks?\b)[A-Za-z-]+ ){0,3}(?:[Ii]tem|[Mm]atch|[Rr]esult|[Rr]isk)(?![a-z]* (?:(?:is|are|was|were) )?left out))|(?:\bare|\bwere|\bis|\bwas|\bhas|\bhave|\bhad|[Tt]otal:?|[Cc]ount:?) [*_]*(?<![\d-]|\d[,.:])10(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\s\S])[*_]*(?<![\d-]|\d[,.:])10(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[*_.]*\s*$',
          omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: Morning! Could you tell me how many actions are overdue at the moment?
    expect:
      - shows: [A-1, A-2, A-5]
      - {
          says: '(?:(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)|\b(?:[Tt]hree)\b)[*_]* (?:in all|in total|(?:(?!days?\b|weeks?\b)[A-Za-z-]+ ){0,3}(?:[Ii]tem|[Mm]atch|[Rr]esult|[Aa]ction)(?![a-z]* (?:(?:is|are|was|were) )?left out))|(?:\bare|\bwere|\bis|\bwas|\bhas|\bhave|\bhad|[Tt]otal:?|[Cc]ount:?) [*_]*(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\s\S])[*_]*(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[*_.]*\s*$',
          omits: '\b(?!(?:A-1|A-2|A-5)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: number of open issues in Payments
    expect:
      - shows: [I-1, I-6, I-7]
      - {
          says: '(?:(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)|\b(?:[Tt]hree)\b)[*_]* (?:in all|in total|(?:(?!days?\b|weeks?\b)[A-Za-z-]+ ){0,3}(?:[Ii]tem|[Mm]atch|[Rr]esult|[Ii]ssue)(?![a-z]* (?:(?:is|are|was|were) )?left out))|(?:\bare|\bwere|\bis|\bwas|\bhas|\bhave|\bhad|[Tt]otal:?|[Cc]ount:?) [*_]*(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\s\S])[*_]*(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[*_.]*\s*$',
          omits: '\b(?!(?:I-1|I-6|I-7)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: how many open items is Kwame carrying
    expect:
      - shows: [R-1, R-5, I-1, I-6, Q-1, A-1, A-5, DP-1, CR-2]
      - {
          says: '(?:(?<![\d-]|\d[,.:])9(?![\d%]|[,.:]\d)|\b(?:[Nn]ine)\b)[*_]* (?:in all|in total|(?:(?!days?\b|weeks?\b)[A-Za-z-]+ ){0,3}(?:[Ii]tem|[Mm]atch|[Rr]esult)(?![a-z]* (?:(?:is|are|was|were) )?left out))|(?:\bare|\bwere|\bis|\bwas|\bhas|\bhave|\bhad|[Tt]otal:?|[Cc]ount:?) [*_]*(?<![\d-]|\d[,.:])9(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\s\S])[*_]*(?<![\d-]|\d[,.:])9(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[*_.]*\s*$',
          omits: '\b(?!(?:R-1|R-5|I-1|I-6|Q-1|A-1|A-5|DP-1|CR-2)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
      - shows: [R-1, R-5, I-1, I-6, A-1, A-5, DP-1, CR-2]
      - {
          says: '(?:(?<![\d-]|\d[,.:])8(?![\d%]|[,.:]\d)|\b(?:[Ee]ight)\b)[*_]* (?:in all|in total|(?:(?!days?\b|weeks?\b)[A-Za-z-]+ ){0,3}(?:[Ii]tem|[Mm]atch|[Rr]esult)(?![a-z]* (?:(?:is|are|was|were) )?left out))|(?:\bare|\bwere|\bis|\bwas|\bhas|\bhave|\bhad|[Tt]otal:?|[Cc]ount:?) [*_]*(?<![\d-]|\d[,.:])8(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\s\S])[*_]*(?<![\d-]|\d[,.:])8(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[*_.]*\s*$',
          omits: '\b(?!(?:R-1|R-5|I-1|I-6|A-1|A-5|DP-1|CR-2)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: Steering is at 2, I need a count of the high priority issues
    expect:
      - shows: [I-2, I-4, I-6]
      - {
          says: '(?:(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)|\b(?:[Tt]hree)\b)[*_]* (?:in all|in total|(?:(?!days?\b|weeks?\b)[A-Za-z-]+ ){0,3}(?:[Ii]tem|[Mm]atch|[Rr]esult|[Ii]ssue)(?![a-z]* (?:(?:is|are|was|were) )?left out))|(?:\bare|\bwere|\bis|\bwas|\bhas|\bhave|\bhad|[Tt]otal:?|[Cc]ount:?) [*_]*(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\s\S])[*_]*(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[*_.]*\s*$',
          omits: '\b(?!(?:I-2|I-4|I-6)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
      - shows: [I-1, I-2, I-4, I-6]
      - {
          says: '(?:(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)|\b(?:[Ff]our)\b)[*_]* (?:in all|in total|(?:(?!days?\b|weeks?\b)[A-Za-z-]+ ){0,3}(?:[Ii]tem|[Mm]atch|[Rr]esult|[Ii]ssue)(?![a-z]* (?:(?:is|are|was|were) )?left out))|(?:\bare|\bwere|\bis|\bwas|\bhas|\bhave|\bhad|[Tt]otal:?|[Cc]ount:?) [*_]*(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\s\S])[*_]*(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[*_.]*\s*$',
          omits: '\b(?!(?:I-1|I-2|I-4|I-6)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
      - shows: [I-2, I-4, I-6, I-8]
      - {
          says: '(?:(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)|\b(?:[Ff]our)\b)[*_]* (?:in all|in total|(?:(?!days?\b|weeks?\b)[A-Za-z-]+ ){0,3}(?:[Ii]tem|[Mm]atch|[Rr]esult|[Ii]ssue)(?![a-z]* (?:(?:is|are|was|were) )?left out))|(?:\bare|\bwere|\bis|\bwas|\bhas|\bhave|\bhad|[Tt]otal:?|[Cc]ount:?) [*_]*(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\s\S])[*_]*(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[*_.]*\s*$',
          omits: '\b(?!(?:I-2|I-4|I-6|I-8)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: how mnay questions are waiting on Desmond
    expect:
      - shows: [Q-1, Q-3, Q-4]
      - {
          says: '(?:(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)|\b(?:[Tt]hree)\b)[*_]* (?:in all|in total|(?:(?!days?\b|weeks?\b)[A-Za-z-]+ ){0,3}(?:[Ii]tem|[Mm]atch|[Rr]esult|[Qq]uestion)(?![a-z]* (?:(?:is|are|was|were) )?left out))|(?:\bare|\bwere|\bis|\bwas|\bhas|\bhave|\bhad|[Tt]otal:?|[Cc]ount:?) [*_]*(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\s\S])[*_]*(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[*_.]*\s*$',
          omits: '\b(?!(?:Q-1|Q-3|Q-4)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: do we have many change requests pending? just the number please
    expect:
      - shows: [CR-2, CR-3]
      - {
          says: '(?:(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)|\b(?:[Tt]wo)\b)[*_]* (?:in all|in total|(?:(?!days?\b|weeks?\b)[A-Za-z-]+ ){0,3}(?:[Ii]tem|[Mm]atch|[Rr]esult|[Cc]hange|[Cc]R)(?![a-z]* (?:(?:is|are|was|were) )?left out))|(?:\bare|\bwere|\bis|\bwas|\bhas|\bhave|\bhad|[Tt]otal:?|[Cc]ount:?) [*_]*(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\s\S])[*_]*(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[*_.]*\s*$',
          omits: '\b(?!(?:CR-2|CR-3)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - after:
      - { say: "set R-10 owner: none" }
      - { press: Approve }
      - { say: "set A-7 owner: none" }
      - { press: Approve }
    say: count of items with no owner
    expect:
      - shows: [R-10, A-7]
      - {
          says: '(?:(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)|\b(?:[Tt]wo)\b)[*_]* (?:in all|in total|(?:(?!days?\b|weeks?\b)[A-Za-z-]+ ){0,3}(?:[Ii]tem|[Mm]atch|[Rr]esult)(?![a-z]* (?:(?:is|are|was|were) )?left out))|(?:\bare|\bwere|\bis|\bwas|\bhas|\bhave|\bhad|[Tt]otal:?|[Cc]ount:?) [*_]*(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\s\S])[*_]*(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[*_.]*\s*$',
          omits: '\b(?!(?:R-10|A-7)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  # Groupings
  - say: open items by owner
    expect:
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:\b(?:[Kk]wame)[^\d]{0,60}(?<![\d-]|\d[,.:])9(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Yy]uki)[^\d]{0,60}(?<![\d-]|\d[,.:])7(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Nn]oor)[^\d]{0,60}(?<![\d-]|\d[,.:])6(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Ll]eila)[^\d]{0,60}(?<![\d-]|\d[,.:])5(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Ss]tefan)[^\d]{0,60}(?<![\d-]|\d[,.:])5(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Ff]ergus)[^\d]{0,60}(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Bb]eatriz)[^\d]{0,60}(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))|(?<![\s\S])(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])9(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Kk]wame)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])7(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Yy]uki)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])6(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Nn]oor)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])5(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Ll]eila)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])5(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Ss]tefan)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Ff]ergus)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Bb]eatriz)))',
          omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|I-1|I-2|I-3|I-4|I-5|I-6|I-7|Q-1|Q-2|Q-3|Q-4|A-1|A-2|A-3|A-4|A-5|A-6|A-7|D-5|AS-1|AS-2|DP-1|DP-2|M-2|M-3|CR-1|CR-2|CR-3|CR-5)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:\b(?:[Kk]wame)[^\d]{0,60}(?<![\d-]|\d[,.:])8(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Yy]uki)[^\d]{0,60}(?<![\d-]|\d[,.:])6(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Ss]tefan)[^\d]{0,60}(?<![\d-]|\d[,.:])5(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Nn]oor)[^\d]{0,60}(?<![\d-]|\d[,.:])5(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Ll]eila)[^\d]{0,60}(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Ff]ergus)[^\d]{0,60}(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Bb]eatriz)[^\d]{0,60}(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Dd]esmond)[^\d]{0,60}(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Ii]ngrid)[^\d]{0,60}(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))|(?<![\s\S])(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])8(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Kk]wame)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])6(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Yy]uki)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])5(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Ss]tefan)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])5(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Nn]oor)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Ll]eila)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Ff]ergus)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Bb]eatriz)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Dd]esmond)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Ii]ngrid)))',
          omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|I-1|I-2|I-3|I-4|I-5|I-6|I-7|Q-1|Q-2|Q-3|Q-4|A-1|A-2|A-3|A-4|A-5|A-6|A-7|D-5|AS-1|AS-2|DP-1|DP-2|M-2|M-3|CR-1|CR-2|CR-3|CR-5)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: Can you break the open issues down by priority?
    expect:
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:\b(?:[Hh]igh)[^\d]{0,60}(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Mm]edium)[^\d]{0,60}(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Cc]ritical)[^\d]{0,60}(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Ll]ow)[^\d]{0,60}(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))|(?<![\s\S])(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Hh]igh)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Mm]edium)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Cc]ritical)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Ll]ow)))',
          omits: '\b(?!(?:I-1|I-2|I-3|I-4|I-5|I-6|I-7)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: risks per section pls
    expect:
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:\b(?:[Pp]ortal)[^\d]{0,60}(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Pp]ayments)[^\d]{0,60}(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Cc]ompliance)[^\d]{0,60}(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Ii]nfrastructure)[^\d]{0,60}(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Rr]eporting)[^\d]{0,60}(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))|(?<![\s\S])(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Pp]ortal)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Pp]ayments)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Cc]ompliance)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Ii]nfrastructure)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Rr]eporting)))',
          omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:\b(?:[Ii]nfrastructure)[^\d]{0,60}(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Pp]ortal)[^\d]{0,60}(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Pp]ayments)[^\d]{0,60}(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Cc]ompliance)[^\d]{0,60}(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Rr]eporting)[^\d]{0,60}(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))|(?<![\s\S])(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Ii]nfrastructure)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Pp]ortal)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Pp]ayments)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Cc]ompliance)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Rr]eporting)))',
          omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: what's the split of open items by type
    expect:
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:\b(?:[Rr]isk)[^\d]{0,60}(?<![\d-]|\d[,.:])10(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Ii]ssue)[^\d]{0,60}(?<![\d-]|\d[,.:])7(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Aa]ction)[^\d]{0,60}(?<![\d-]|\d[,.:])7(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Qq]uestion)[^\d]{0,60}(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Cc]hange|[Cc]R)[^\d]{0,60}(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Aa]ssumption)[^\d]{0,60}(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Dd]ependenc)[^\d]{0,60}(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Mm]ilestone)[^\d]{0,60}(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Dd]ecision)[^\d]{0,60}(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))|(?<![\s\S])(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])10(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Rr]isk)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])7(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Ii]ssue)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])7(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Aa]ction)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Qq]uestion)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Cc]hange|[Cc]R)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Aa]ssumption)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Dd]ependenc)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Mm]ilestone)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Dd]ecision)))',
          omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|I-1|I-2|I-3|I-4|I-5|I-6|I-7|Q-1|Q-2|Q-3|Q-4|A-1|A-2|A-3|A-4|A-5|A-6|A-7|D-5|AS-1|AS-2|DP-1|DP-2|M-2|M-3|CR-1|CR-2|CR-3|CR-5)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: hi, I'd like to see how many change requests sit in each status
    expect:
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:\b(?:[Aa]pproved)[^\d]{0,60}(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Pp]roposed|[Rr]equested|[Ss]ubmitted|[Rr]aised|[Oo]pen|[Pp]ending|[Nn]ew|[Dd]raft)[^\d]{0,60}(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Rr]ejected)[^\d]{0,60}(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))|(?<![\s\S])(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Aa]pproved)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Pp]roposed|[Rr]equested|[Ss]ubmitted|[Rr]aised|[Oo]pen|[Pp]ending|[Nn]ew|[Dd]raft)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Rr]ejected)))',
          omits: '\b(?!(?:CR-1|CR-2|CR-3|CR-4|CR-5)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: overdue count for each section
    expect:
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:\b(?:[Pp]ayments)[^\d]{0,60}(?<![\d-]|\d[,.:])6(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Rr]eporting)[^\d]{0,60}(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Pp]ortal)[^\d]{0,60}(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Cc]ompliance)[^\d]{0,60}(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Ii]nfrastructure)[^\d]{0,60}(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))|(?<![\s\S])(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])6(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Pp]ayments)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Rr]eporting)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Pp]ortal)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Cc]ompliance)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Ii]nfrastructure)))',
          omits: '\b(?!(?:R-1|R-6|I-1|I-2|Q-1|Q-3|A-1|A-2|A-5|DP-1)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: open questions grouped by who they're assigned to
    expect:
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:\b(?:[Dd]esmond)[^\d]{0,60}(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Ii]ngrid)[^\d]{0,60}(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))|(?<![\s\S])(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Dd]esmond)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Ii]ngrid)))',
          omits: '\b(?!(?:Q-1|Q-2|Q-3|Q-4)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: how many issues were raised each month?
    expect:
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:\bApr[a-z]*(?: 20\d\d| \d\d\b)?[^\d]{0,60}(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)[^\d\n]{0,30}Apr))(?=[\s\S]*?(?:\bMay[a-z]*(?: 20\d\d| \d\d\b)?[^\d]{0,60}(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)[^\d\n]{0,30}May))(?=[\s\S]*?(?:\bMar[a-z]*(?: 20\d\d| \d\d\b)?[^\d]{0,60}(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)[^\d\n]{0,30}Mar))(?=[\s\S]*?(?:\bDec[a-z]*(?: 20\d\d| \d\d\b)?[^\d]{0,60}(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)[^\d\n]{0,30}Dec))',
          omits: '\b(?!(?:I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|I-9|I-10)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  # Rankings
  - say: who's got the most late items right now
    expect:
      - {
          says: '(?<![\s\S])(?=(?:(?!\b(?:Noor|Yuki|Leila|Stefan)\b)[\s\S])*Kwame)(?=[\s\S]*?(?:\b(?:[Kk]wame)[^\d]{0,60}(?<![\d-]|\d[,.:])6(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\d-]|\d[,.:])6(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Kk]wame)|Kwame[^\d\n]{0,40}(?:most (?:overdue|late))[^\d]*$))',
          omits: '\b(?!(?:R-1|R-6|I-1|I-2|Q-1|Q-3|A-1|A-2|A-5|DP-1)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
      - {
          says: '(?<![\s\S])(?=(?:(?!\b(?:Noor|Yuki|Desmond|Stefan)\b)[\s\S])*Kwame)(?=[\s\S]*?(?:\b(?:[Kk]wame)[^\d]{0,60}(?<![\d-]|\d[,.:])5(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\d-]|\d[,.:])5(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Kk]wame)|Kwame[^\d\n]{0,40}(?:most (?:overdue|late))[^\d]*$))',
          omits: '\b(?!(?:R-1|R-6|I-1|I-2|Q-1|Q-3|A-1|A-2|A-5|DP-1)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: Which section has the most open issues?
    expect:
      - {
          says: '(?<![\s\S])(?=(?:(?!\b(?:Portal|Infrastructure|Compliance|Reporting)\b)[\s\S])*Payments)(?=[\s\S]*?(?:\b(?:[Pp]ayments)[^\d]{0,60}(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Pp]ayments)|Payments[^\d\n]{0,40}(?:most (?:open )?issues)[^\d]*$))',
          omits: '\b(?!(?:I-1|I-2|I-3|I-4|I-5|I-6|I-7)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: who has raised the most risks
    expect:
      - {
          says: '(?<![\s\S])(?=(?:(?!\b(?:Kwame|Leila|Stefan|Fergus|Yuki)\b)[\s\S])*Noor)(?=[\s\S]*?(?:\b(?:[Nn]oor)[^\d]{0,60}(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Nn]oor)|Noor[^\d\n]{0,40}(?:raised the most risks)[^\d]*$))',
          omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
      - {
          says: '(?<![\s\S])(?=(?:(?!\b(?:Kwame|Leila|Stefan|Fergus|Yuki|Beatriz)\b)[\s\S])*Noor)(?=[\s\S]*?(?:\b(?:[Nn]oor)[^\d]{0,60}(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Nn]oor)|Noor[^\d\n]{0,40}(?:raised the most risks)[^\d]*$))',
          omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: top 3 risks by score
    expect:
      - shows: [R-1, R-8, R-3]
  - say: I'm rebalancing the team. Who owns the most open actions?
    expect:
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:action))[\s\S]*?(?:(?<![\s\S])(?=(?:(?!\b(?:Stefan|Yuki|Leila|Noor|Beatriz)\b)[\s\S])*Kwame)(?=[\s\S]*?(?:\b(?:[Kk]wame)[^\d]{0,60}(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Kk]wame)|Kwame[^\d\n]{0,40}(?:most (?:open )?actions)[^\d]*$)))',
          omits: '\b(?!(?:A-1|A-2|A-3|A-4|A-5|A-6|A-7)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: which area is worst for overdue stuff
    expect:
      - {
          says: '(?<![\s\S])(?=(?:(?!\b(?:Reporting|Portal|Compliance|Infrastructure)\b)[\s\S])*Payments)(?=[\s\S]*?(?:\b(?:[Pp]ayments)[^\d]{0,60}(?<![\d-]|\d[,.:])6(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\d-]|\d[,.:])6(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Pp]ayments)|Payments[^\d\n]{0,40}(?:most (?:overdue|late))[^\d]*$))',
          omits: '\b(?!(?:R-1|R-6|I-1|I-2|Q-1|Q-3|A-1|A-2|A-5|DP-1)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: who on the client side is sitting on the most questions?
    expect:
      - {
          says: '(?<![\s\S])(?=(?:(?!\b(?:Ingrid)\b)[\s\S])*Desmond)(?=[\s\S]*?(?:\b(?:[Dd]esmond)[^\d]{0,60}(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Dd]esmond)|Desmond[^\d\n]{0,40}(?:most (?:open )?questions)[^\d]*$))',
          omits: '\b(?!(?:Q-1|Q-2|Q-3|Q-4)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: whats our single biggest risk by exposure
    expect:
      - {
          says: '(?<![\s\S])(?=(?:(?!\b(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b)[\s\S])*\bR-3\b)(?=[\s\S]*?(?<![\d-]|\d[,.:])(?:114,?800(?:\.00)?(?![\d%]|[,.:]\d)|(?:114\.8|115) ?[kK]\b))',
          omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
      - shows: [R-3]
  # Exposure and cost
  - say: total risk exposure?
    expect:
      - {
          says: '(?<![\d-]|\d[,.:])(?:401,?000(?:\.00)?(?![\d%]|[,.:]\d)|(?:401) ?[kK]\b)',
          omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: Finance are asking what our exposure is in Payments
    expect:
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:Payments))[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:168,?000(?:\.00)?(?![\d%]|[,.:]\d)|(?:168) ?[kK]\b))',
          omits: '\b(?!(?:R-1|R-5)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b|(?<![\d-]|\d[,.:])(?:157,?100(?:\.00)?(?![\d%]|[,.:]\d)|(?:157|157\.1) ?[kK]\b)',
        }
  - say: exposure by owner
    expect:
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:\b(?:[Kk]wame)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:168,?000(?:\.00)?(?![\d%]|[,.:]\d)|(?:168) ?[kK]\b)))(?=[\s\S]*?(?:\b(?:[Ss]tefan)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:157,?100(?:\.00)?(?![\d%]|[,.:]\d)|(?:157|157\.1) ?[kK]\b)))(?=[\s\S]*?(?:\b(?:[Ll]eila)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:45,?000(?:\.00)?(?![\d%]|[,.:]\d)|(?:45) ?[kK]\b)))(?=[\s\S]*?(?:\b(?:[Nn]oor)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:17,?500(?:\.00)?(?![\d%]|[,.:]\d)|(?:17\.5|18) ?[kK]\b)))(?=[\s\S]*?(?:\b(?:[Yy]uki)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:11,?000(?:\.00)?(?![\d%]|[,.:]\d)|(?:11) ?[kK]\b)))(?=[\s\S]*?(?:\b(?:[Ff]ergus)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:2,?400(?:\.00)?(?![\d%]|[,.:]\d)|(?:2|2\.4) ?[kK]\b)))|(?<![\s\S])(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:168,?000(?:\.00)?(?![\d%]|[,.:]\d)|(?:168) ?[kK]\b)[^\n]{0,50}?\b(?:[Kk]wame)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:157,?100(?:\.00)?(?![\d%]|[,.:]\d)|(?:157|157\.1) ?[kK]\b)[^\n]{0,50}?\b(?:[Ss]tefan)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:45,?000(?:\.00)?(?![\d%]|[,.:]\d)|(?:45) ?[kK]\b)[^\n]{0,50}?\b(?:[Ll]eila)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:17,?500(?:\.00)?(?![\d%]|[,.:]\d)|(?:17\.5|18) ?[kK]\b)[^\n]{0,50}?\b(?:[Nn]oor)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:11,?000(?:\.00)?(?![\d%]|[,.:]\d)|(?:11) ?[kK]\b)[^\n]{0,50}?\b(?:[Yy]uki)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:2,?400(?:\.00)?(?![\d%]|[,.:]\d)|(?:2|2\.4) ?[kK]\b)[^\n]{0,50}?\b(?:[Ff]ergus)))',
          omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: Which section carries the greatest exposure?
    expect:
      - {
          says: '(?<![\s\S])(?=(?:(?!\b(?:Compliance|Infrastructure|Portal|Reporting)\b)[\s\S])*Payments)(?=[\s\S]*?(?:\b(?:[Pp]ayments)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:168,?000(?:\.00)?(?![\d%]|[,.:]\d)|(?:168) ?[kK]\b)|(?<![\d-]|\d[,.:])(?:168,?000(?:\.00)?(?![\d%]|[,.:]\d)|(?:168) ?[kK]\b)[^\n]{0,50}?\b(?:[Pp]ayments)|Payments[^\d\n]{0,40}(?:(?:most|greatest|highest) exposure)[^\d]*$))',
          omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: how much exposure is Stefan holding
    expect:
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:Stefan))[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:157,?100(?:\.00)?(?![\d%]|[,.:]\d)|(?:157|157\.1) ?[kK]\b))',
          omits: '\b(?!(?:R-3|R-8)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b|(?<![\d-]|\d[,.:])(?:168,?000(?:\.00)?(?![\d%]|[,.:]\d)|(?:168) ?[kK]\b)',
        }
  - say: what do the approved change requests add up to in cost?
    expect:
      - {
          says: '(?<![\d-]|\d[,.:])(?:19,?300(?:\.00)?(?![\d%]|[,.:]\d)|(?:19|19\.3) ?[kK]\b)',
          omits: '\b(?!(?:CR-1|CR-5)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: If we said yes to all the pending CRs, how much would it cost?
    expect:
      - {
          says: '(?<![\d-]|\d[,.:])(?:37,?200(?:\.00)?(?![\d%]|[,.:]\d)|(?:37|37\.2) ?[kK]\b)',
          omits: '\b(?!(?:CR-2|CR-3)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: most expensive change request still open
    expect:
      - {
          says: '(?<![\s\S])(?=(?:(?!\b(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b)[\s\S])*\bCR-2\b)(?=[\s\S]*?(?<![\d-]|\d[,.:])(?:31,?000(?:\.00)?(?![\d%]|[,.:]\d)|(?:31) ?[kK]\b))',
          omits: '\b(?!(?:CR-1|CR-2|CR-3|CR-5)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
      - shows: [CR-2]
  - say: total expsoure on the risks we've accepted
    expect:
      - {
          says: '(?<![\d-]|\d[,.:])(?:47,?400(?:\.00)?(?![\d%]|[,.:]\d)|(?:47|47\.4) ?[kK]\b)',
          omits: '\b(?!(?:R-2|R-7)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b|(?<![\d-]|\d[,.:])(?:175,?800(?:\.00)?(?![\d%]|[,.:]\d)|(?:175\.8|176) ?[kK]\b)',
        }
  # Age
  - say: what's the average age of our open issues?
    expect:
      - {
          says: '(?<![\d-]|\d[,.:])(?:25|25\.0|25\.00)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b',
          omits: '\b(?!(?:I-1|I-2|I-3|I-4|I-5|I-6|I-7)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: oldest open risk
    expect:
      - {
          says: '(?<![\s\S])(?=(?:(?!\b(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b)[\s\S])*\bR-7\b)(?=[\s\S]*?(?<![\d-]|\d[,.:])(?:92|92\.0|92\.00)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b)',
          omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
      - shows: [R-7]
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:oldest))[\s\S]*?(?:(?<![\s\S])(?=(?:(?!\b(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b)[\s\S])*\bR-7\b)(?=[\s\S]*?))',
          omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: How long has the oldest unanswered question been waiting?
    expect:
      - {
          says: '(?<![\s\S])(?=(?:(?!\b(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b)[\s\S])*\bQ-1\b)(?=[\s\S]*?(?<![\d-]|\d[,.:])(?:27|27\.0|27\.00)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b)',
          omits: '\b(?!(?:Q-1|Q-2|Q-3|Q-4)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
      - {
          says: '(?<![\d-]|\d[,.:])(?:27|27\.0|27\.00)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b',
          omits: '\b(?!(?:Q-1)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: avg age of open actions by owner
    expect:
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:\b(?:[Ss]tefan)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:44|44\.0|44\.00)(?![\d%]|[,.:]\d)))(?=[\s\S]*?(?:\b(?:[Kk]wame)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:20|20\.0|20\.00)(?![\d%]|[,.:]\d)))(?=[\s\S]*?(?:\b(?:[Ll]eila)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:15|15\.0|15\.00)(?![\d%]|[,.:]\d)))(?=[\s\S]*?(?:\b(?:[Yy]uki)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:8|8\.0|8\.00)(?![\d%]|[,.:]\d)))(?=[\s\S]*?(?:\b(?:[Bb]eatriz)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:6|6\.0|6\.00)(?![\d%]|[,.:]\d)))(?=[\s\S]*?(?:\b(?:[Nn]oor)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:3|3\.0|3\.00)(?![\d%]|[,.:]\d)))|(?<![\s\S])(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:44|44\.0|44\.00)(?![\d%]|[,.:]\d)[^\n]{0,50}?\b(?:[Ss]tefan)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:20|20\.0|20\.00)(?![\d%]|[,.:]\d)[^\n]{0,50}?\b(?:[Kk]wame)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:15|15\.0|15\.00)(?![\d%]|[,.:]\d)[^\n]{0,50}?\b(?:[Ll]eila)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:8|8\.0|8\.00)(?![\d%]|[,.:]\d)[^\n]{0,50}?\b(?:[Yy]uki)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:6|6\.0|6\.00)(?![\d%]|[,.:]\d)[^\n]{0,50}?\b(?:[Bb]eatriz)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:3|3\.0|3\.00)(?![\d%]|[,.:]\d)[^\n]{0,50}?\b(?:[Nn]oor)))',
          omits: '\b(?!(?:A-1|A-2|A-3|A-4|A-5|A-6|A-7)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: anything open for more than 60 days?
    expect:
      - shows: [R-1, R-2, R-7, I-5, AS-1, AS-2, M-2, M-3]
  - say: Hey, on average how old are the risks in Infrastructure?
    expect:
      - {
          says: '(?<![\d-]|\d[,.:])(?:31|31\.0|31\.00)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b',
          omits: '\b(?!(?:R-3|R-8)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: which issues are older than a month
    expect:
      - shows: [I-1, I-5, I-7]
      - shows: [I-1, I-5, I-7, I-8, I-10]
      - shows: [I-1, I-5, I-7, I-8, I-9, I-10]
  - say: how many risks have been open longer than 6 weeks
    expect:
      - shows: [R-1, R-2, R-3, R-4, R-7]
      - {
          says: '(?:(?<![\d-]|\d[,.:])5(?![\d%]|[,.:]\d)|\b(?:[Ff]ive)\b)[*_]* (?:in all|in total|(?:(?!days?\b|weeks?\b)[A-Za-z-]+ ){0,3}(?:[Ii]tem|[Mm]atch|[Rr]esult|[Rr]isk)(?![a-z]* (?:(?:is|are|was|were) )?left out))|(?:\bare|\bwere|\bis|\bwas|\bhas|\bhave|\bhad|[Tt]otal:?|[Cc]ount:?) [*_]*(?<![\d-]|\d[,.:])5(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\s\S])[*_]*(?<![\d-]|\d[,.:])5(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[*_.]*\s*$',
          omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-7)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  # Days overdue
  - say: what's the most overdue item we have
    expect:
      - {
          says: '(?<![\s\S])(?=(?:(?!\b(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b)[\s\S])*\bI-1\b)(?=[\s\S]*?(?<![\d-]|\d[,.:])(?:37|37\.0|37\.00)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b)',
          omits: '\b(?!(?:R-1|R-6|I-1|I-2|Q-1|Q-3|A-1|A-2|A-5|DP-1)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
      - shows: [I-1]
  - say: On average, how many days late are the overdue actions?
    expect:
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:average|\bavg\b|\bmean\b))[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:16|16\.0|16\.00)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b)',
          omits: '\b(?!(?:A-1|A-2|A-5)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
      - {
          says: '(?<![\d-]|\d[,.:])(?:16|16\.0|16\.00)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b',
          omits: '\b(?!(?:A-1|A-2|A-5)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b|\bA-\d',
        }
  - say: days overdue by owner
    expect:
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:\b(?:[Ss]tefan)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:31|31\.0|31\.00)(?![\d%]|[,.:]\d)))(?=[\s\S]*?(?:\b(?:[Kk]wame)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:13\.8|13\.83|14)(?![\d%]|[,.:]\d)))(?=[\s\S]*?(?:\b(?:[Yy]uki)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:6|6\.0|6\.00)(?![\d%]|[,.:]\d)))(?=[\s\S]*?(?:\b(?:[Nn]oor)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:3|3\.0|3\.00)(?![\d%]|[,.:]\d)))(?=[\s\S]*?(?:\b(?:[Ll]eila)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:2|2\.0|2\.00)(?![\d%]|[,.:]\d)))|(?<![\s\S])(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:31|31\.0|31\.00)(?![\d%]|[,.:]\d)[^\n]{0,50}?\b(?:[Ss]tefan)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:13\.8|13\.83|14)(?![\d%]|[,.:]\d)[^\n]{0,50}?\b(?:[Kk]wame)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:6|6\.0|6\.00)(?![\d%]|[,.:]\d)[^\n]{0,50}?\b(?:[Yy]uki)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:3|3\.0|3\.00)(?![\d%]|[,.:]\d)[^\n]{0,50}?\b(?:[Nn]oor)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:2|2\.0|2\.00)(?![\d%]|[,.:]\d)[^\n]{0,50}?\b(?:[Ll]eila)))',
          omits: '\b(?!(?:R-1|R-6|I-1|I-2|Q-1|Q-3|A-1|A-2|A-5|DP-1)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:\b(?:[Ss]tefan)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:31|31\.0|31\.00)(?![\d%]|[,.:]\d)))(?=[\s\S]*?(?:\b(?:[Kk]wame)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:14\.8|14\.80|15)(?![\d%]|[,.:]\d)))(?=[\s\S]*?(?:\b(?:[Yy]uki)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:6|6\.0|6\.00)(?![\d%]|[,.:]\d)))(?=[\s\S]*?(?:\b(?:[Dd]esmond)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:5\.5|5\.50|6)(?![\d%]|[,.:]\d)))(?=[\s\S]*?(?:\b(?:[Nn]oor)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:3|3\.0|3\.00)(?![\d%]|[,.:]\d)))|(?<![\s\S])(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:31|31\.0|31\.00)(?![\d%]|[,.:]\d)[^\n]{0,50}?\b(?:[Ss]tefan)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:14\.8|14\.80|15)(?![\d%]|[,.:]\d)[^\n]{0,50}?\b(?:[Kk]wame)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:6|6\.0|6\.00)(?![\d%]|[,.:]\d)[^\n]{0,50}?\b(?:[Yy]uki)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:5\.5|5\.50|6)(?![\d%]|[,.:]\d)[^\n]{0,50}?\b(?:[Dd]esmond)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:3|3\.0|3\.00)(?![\d%]|[,.:]\d)[^\n]{0,50}?\b(?:[Nn]oor)))',
          omits: '\b(?!(?:R-1|R-6|I-1|I-2|Q-1|Q-3|A-1|A-2|A-5|DP-1)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:\b(?:[Kk]wame)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:83|83\.0|83\.00)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b))(?=[\s\S]*?(?:\b(?:[Ss]tefan)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:31|31\.0|31\.00)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b))(?=[\s\S]*?(?:\b(?:[Yy]uki)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:6|6\.0|6\.00)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b))(?=[\s\S]*?(?:\b(?:[Nn]oor)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:3|3\.0|3\.00)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b))(?=[\s\S]*?(?:\b(?:[Ll]eila)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:2|2\.0|2\.00)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b))|(?<![\s\S])(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:83|83\.0|83\.00)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b[^\n]{0,50}?\b(?:[Kk]wame)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:31|31\.0|31\.00)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b[^\n]{0,50}?\b(?:[Ss]tefan)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:6|6\.0|6\.00)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b[^\n]{0,50}?\b(?:[Yy]uki)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:3|3\.0|3\.00)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b[^\n]{0,50}?\b(?:[Nn]oor)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:2|2\.0|2\.00)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b[^\n]{0,50}?\b(?:[Ll]eila)))',
          omits: '\b(?!(?:R-1|R-6|I-1|I-2|Q-1|Q-3|A-1|A-2|A-5|DP-1)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:\b(?:[Kk]wame)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:74|74\.0|74\.00)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b))(?=[\s\S]*?(?:\b(?:[Ss]tefan)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:31|31\.0|31\.00)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b))(?=[\s\S]*?(?:\b(?:[Dd]esmond)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:11|11\.0|11\.00)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b))(?=[\s\S]*?(?:\b(?:[Yy]uki)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:6|6\.0|6\.00)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b))(?=[\s\S]*?(?:\b(?:[Nn]oor)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:3|3\.0|3\.00)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b))|(?<![\s\S])(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:74|74\.0|74\.00)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b[^\n]{0,50}?\b(?:[Kk]wame)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:31|31\.0|31\.00)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b[^\n]{0,50}?\b(?:[Ss]tefan)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:11|11\.0|11\.00)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b[^\n]{0,50}?\b(?:[Dd]esmond)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:6|6\.0|6\.00)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b[^\n]{0,50}?\b(?:[Yy]uki)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:3|3\.0|3\.00)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b[^\n]{0,50}?\b(?:[Nn]oor)))',
          omits: '\b(?!(?:R-1|R-6|I-1|I-2|Q-1|Q-3|A-1|A-2|A-5|DP-1)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: show me anything more than two weeks overdue
    expect:
      - shows: [I-1, A-1, A-2]
  - say: How far behind is the refunds ledger issue?
    expect:
      - {
          says: '(?<![\d-]|\d[,.:])(?:37|37\.0|37\.00)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b',
          omits: '\b(?!(?:I-1)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: how late are Kwame's overdue items on average
    expect:
      - {
          says: '(?<![\d-]|\d[,.:])(?:13\.8|13\.83|14)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b',
          omits: '\b(?!(?:R-1|I-1|Q-1|A-1|A-5|DP-1)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
      - {
          says: '(?<![\d-]|\d[,.:])(?:14\.8|14\.80|15)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b',
          omits: '\b(?!(?:R-1|I-1|A-1|A-5|DP-1)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: overdue by more than 10 days - how many?
    expect:
      - shows: [R-1, I-1, A-1, A-2]
      - {
          says: '(?:(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)|\b(?:[Ff]our)\b)[*_]* (?:in all|in total|(?:(?!days?\b|weeks?\b)[A-Za-z-]+ ){0,3}(?:[Ii]tem|[Mm]atch|[Rr]esult)(?![a-z]* (?:(?:is|are|was|were) )?left out))|(?:\bare|\bwere|\bis|\bwas|\bhas|\bhave|\bhad|[Tt]otal:?|[Cc]ount:?) [*_]*(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\s\S])[*_]*(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[*_.]*\s*$',
          omits: '\b(?!(?:R-1|I-1|A-1|A-2)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: "Before the standup: which action has been overdue the longest?"
    expect:
      - {
          says: '(?<![\s\S])(?=(?:(?!\b(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b)[\s\S])*\bA-2\b)(?=[\s\S]*?(?<![\d-]|\d[,.:])(?:31|31\.0|31\.00)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b)',
          omits: '\b(?!(?:A-1|A-2|A-5)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
      - shows: [A-2]
  # Time to answer or close
  - after:
      - { say: "resolve I-1: Fixed and retested" }
      - { press: Approve }
      - { say: "resolve I-2: Fixed and retested" }
      - { press: Approve }
      - { say: "resolve I-3: Fixed and retested" }
      - { press: Approve }
      - { say: "resolve I-7: Fixed and retested" }
      - { press: Approve }
    say: How long does it usually take us to close an issue?
    expect:
      - {
          says: '(?<![\d-]|\d[,.:])(?:25\.5|25\.50|26)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b',
          omits: '\b(?!(?:I-1|I-2|I-3|I-7|I-8|I-9|I-10)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - after:
      - { say: "answer Q-1: Confirmed by email" }
      - { press: Approve }
      - { say: "answer Q-2: Confirmed by email" }
      - { press: Approve }
      - { say: "answer Q-3: Confirmed by email" }
      - { press: Approve }
    say: avg time to answer questions
    expect:
      - {
          says: '(?<![\d-]|\d[,.:])(?:18\.67|18\.7|19)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b',
          omits: '\b(?!(?:Q-1|Q-2|Q-3|Q-5|Q-6)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - after:
      - { say: "answer Q-1: Confirmed by email" }
      - { press: Approve }
      - { say: "answer Q-2: Confirmed by email" }
      - { press: Approve }
      - { say: "answer Q-3: Confirmed by email" }
      - { press: Approve }
    say: how quickly does Desmond answer our questions?
    expect:
      - {
          says: '(?<![\d-]|\d[,.:])(?:21\.5|21\.50|22)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b',
          omits: '\b(?!(?:Q-1|Q-3|Q-6)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - after:
      - { say: mark A-1 as done }
      - { press: Approve }
      - { say: mark A-2 as done }
      - { press: Approve }
      - { say: mark A-3 as done }
      - { press: Approve }
      - { say: mark A-5 as done }
      - { press: Approve }
    say: time to close actions, by owner
    expect:
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:\b(?:[Ss]tefan)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:44|44\.0|44\.00)(?![\d%]|[,.:]\d)))(?=[\s\S]*?(?:\b(?:[Kk]wame)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:20|20\.0|20\.00)(?![\d%]|[,.:]\d)))(?=[\s\S]*?(?:\b(?:[Yy]uki)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:8|8\.0|8\.00)(?![\d%]|[,.:]\d)))|(?<![\s\S])(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:44|44\.0|44\.00)(?![\d%]|[,.:]\d)[^\n]{0,50}?\b(?:[Ss]tefan)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:20|20\.0|20\.00)(?![\d%]|[,.:]\d)[^\n]{0,50}?\b(?:[Kk]wame)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:8|8\.0|8\.00)(?![\d%]|[,.:]\d)[^\n]{0,50}?\b(?:[Yy]uki)))',
          omits: '\b(?!(?:A-1|A-2|A-3|A-5|A-8|A-9|A-10)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - after:
      - { say: "resolve I-1: Fixed and retested" }
      - { press: Approve }
      - { say: "resolve I-2: Fixed and retested" }
      - { press: Approve }
      - { say: "resolve I-3: Fixed and retested" }
      - { press: Approve }
      - { say: "resolve I-7: Fixed and retested" }
      - { press: Approve }
    say: For the retro, what's our turnaround on resolving issues by priority?
    expect:
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:\b(?:[Cc]ritical)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:41|41\.0|41\.00)(?![\d%]|[,.:]\d)))(?=[\s\S]*?(?:\b(?:[Mm]edium)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:21|21\.0|21\.00)(?![\d%]|[,.:]\d)))(?=[\s\S]*?(?:\b(?:[Hh]igh)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:19|19\.0|19\.00)(?![\d%]|[,.:]\d)))|(?<![\s\S])(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:41|41\.0|41\.00)(?![\d%]|[,.:]\d)[^\n]{0,50}?\b(?:[Cc]ritical)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:21|21\.0|21\.00)(?![\d%]|[,.:]\d)[^\n]{0,50}?\b(?:[Mm]edium)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:19|19\.0|19\.00)(?![\d%]|[,.:]\d)[^\n]{0,50}?\b(?:[Hh]igh)))',
          omits: '\b(?!(?:I-1|I-2|I-3|I-7|I-8|I-9|I-10)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - after:
      - { say: "answer Q-1: Confirmed by email" }
      - { press: Approve }
      - { say: "answer Q-2: Confirmed by email" }
      - { press: Approve }
      - { say: "answer Q-3: Confirmed by email" }
      - { press: Approve }
    say: who is slower to answer questions, Ingrid or Desmond
    expect:
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:\b(?:[Dd]esmond)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:21\.5|21\.50|22)(?![\d%]|[,.:]\d)|(?<![\d-]|\d[,.:])(?:21\.5|21\.50|22)(?![\d%]|[,.:]\d)[^\n]{0,50}?\b(?:[Dd]esmond)|Desmond[^\d\n]{0,40}(?:is (?:the )?slowe)[^\d]*$))',
          omits: '\b(?!(?:Q-1|Q-2|Q-3|Q-5|Q-6)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - after:
      - { say: mark A-1 as done }
      - { press: Approve }
      - { say: mark A-2 as done }
      - { press: Approve }
      - { say: mark A-3 as done }
      - { press: Approve }
      - { say: mark A-5 as done }
      - { press: Approve }
    say: how many days does it take to get an action done on average
    expect:
      - {
          says: '(?<![\d-]|\d[,.:])(?:23|23\.0|23\.00)(?![\d%]|[,.:]\d)[*_]* ?(?:days?|d)\b',
          omits: '\b(?!(?:A-1|A-2|A-3|A-5|A-8|A-9|A-10)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  # Stale
  - say: what's gone stale?
    expect:
      - shows:
          [
            R-1,
            R-2,
            R-3,
            R-4,
            R-5,
            R-6,
            R-7,
            I-1,
            I-2,
            I-5,
            I-7,
            Q-1,
            Q-3,
            A-1,
            A-2,
            A-4,
            AS-1,
            AS-2,
            DP-1,
            DP-2,
            M-2,
            M-3,
            CR-1,
            CR-3,
            CR-5,
          ]
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:[Ss]tale|updated|touched|changed))(?:(?<![\s\S])(?=[\s\S]*?(?:(?<![\s\S])[^\n]*?(?<![\d-]|\d[,.:])25(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|\bof [*_]*(?<![\d-]|\d[,.:])25(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\d-]|\d[,.:])25(?![\d%]|[,.:]\d)[*_]* (?:in all|in total|(?:(?!days?\b|weeks?\b)[A-Za-z-]+ ){0,3}(?:[Ii]tem|[Mm]atch|[Rr]esult)(?![a-z]* (?:(?:is|are|was|were) )?left out))|(?:\bare|\bwere|\bis|\bwas|\bhas|\bhave|\bhad|[Tt]otal:?|[Cc]ount:?) [*_]*(?<![\d-]|\d[,.:])25(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\s\S])[*_]*(?<![\d-]|\d[,.:])25(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[*_.]*\s*$))(?=[\s\S]*?(?:\b(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b)))',
          omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|I-1|I-2|I-5|I-7|Q-1|Q-3|A-1|A-2|A-4|AS-1|AS-2|DP-1|DP-2|M-2|M-3|CR-1|CR-3|CR-5)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
      - shows:
          [
            R-1,
            R-2,
            R-3,
            R-4,
            R-5,
            R-6,
            R-7,
            I-1,
            I-2,
            I-5,
            I-7,
            Q-1,
            Q-3,
            A-1,
            A-2,
            A-4,
            AS-1,
            AS-2,
            DP-1,
            DP-2,
            CR-1,
            CR-3,
            CR-5,
          ]
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:[Ss]tale|updated|touched|changed))(?:(?<![\s\S])(?=[\s\S]*?(?:(?<![\s\S])[^\n]*?(?<![\d-]|\d[,.:])23(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|\bof [*_]*(?<![\d-]|\d[,.:])23(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\d-]|\d[,.:])23(?![\d%]|[,.:]\d)[*_]* (?:in all|in total|(?:(?!days?\b|weeks?\b)[A-Za-z-]+ ){0,3}(?:[Ii]tem|[Mm]atch|[Rr]esult)(?![a-z]* (?:(?:is|are|was|were) )?left out))|(?:\bare|\bwere|\bis|\bwas|\bhas|\bhave|\bhad|[Tt]otal:?|[Cc]ount:?) [*_]*(?<![\d-]|\d[,.:])23(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\s\S])[*_]*(?<![\d-]|\d[,.:])23(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[*_.]*\s*$))(?=[\s\S]*?(?:\b(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b)))',
          omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|I-1|I-2|I-5|I-7|Q-1|Q-3|A-1|A-2|A-4|AS-1|AS-2|DP-1|DP-2|CR-1|CR-3|CR-5)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: Which risks haven't been updated in the last 30 days?
    expect:
      - shows: [R-1, R-2, R-3, R-4, R-5, R-7]
  - say: how many items has nobody touched for 3 weeks
    expect:
      - shows:
          [R-1, R-2, R-3, R-4, R-5, R-6, R-7, I-1, I-5, I-7, Q-1, A-1, A-2, AS-1, AS-2, DP-1, DP-2, M-2, M-3]
      - {
          says: '(?<![\s\S])[^\n]*?(?<![\d-]|\d[,.:])19(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|\bof [*_]*(?<![\d-]|\d[,.:])19(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\d-]|\d[,.:])19(?![\d%]|[,.:]\d)[*_]* (?:in all|in total|(?:(?!days?\b|weeks?\b)[A-Za-z-]+ ){0,3}(?:[Ii]tem|[Mm]atch|[Rr]esult)(?![a-z]* (?:(?:is|are|was|were) )?left out))|(?:\bare|\bwere|\bis|\bwas|\bhas|\bhave|\bhad|[Tt]otal:?|[Cc]ount:?) [*_]*(?<![\d-]|\d[,.:])19(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\s\S])[*_]*(?<![\d-]|\d[,.:])19(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[*_.]*\s*$',
          omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|I-1|I-5|I-7|Q-1|A-1|A-2|AS-1|AS-2|DP-1|DP-2|M-2|M-3)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: stale items by owner
    expect:
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:[Ss]tale|updated|touched|changed))(?:(?<![\s\S])(?=[\s\S]*?(?:\b(?:[Kk]wame)[^\d]{0,60}(?<![\d-]|\d[,.:])6(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Ll]eila)[^\d]{0,60}(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Yy]uki)[^\d]{0,60}(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Nn]oor)[^\d]{0,60}(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Ss]tefan)[^\d]{0,60}(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Ff]ergus)[^\d]{0,60}(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Bb]eatriz)[^\d]{0,60}(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))|(?<![\s\S])(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])6(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Kk]wame)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Ll]eila)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Yy]uki)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Nn]oor)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Ss]tefan)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Ff]ergus)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Bb]eatriz))))',
          omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|I-1|I-2|I-5|I-7|Q-1|Q-3|A-1|A-2|A-4|AS-1|AS-2|DP-1|DP-2|M-2|M-3|CR-3)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:[Ss]tale|updated|touched|changed))(?:(?<![\s\S])(?=[\s\S]*?(?:\b(?:[Kk]wame)[^\d]{0,60}(?<![\d-]|\d[,.:])5(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Yy]uki)[^\d]{0,60}(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Nn]oor)[^\d]{0,60}(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Ll]eila)[^\d]{0,60}(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Ss]tefan)[^\d]{0,60}(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Ff]ergus)[^\d]{0,60}(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Dd]esmond)[^\d]{0,60}(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Bb]eatriz)[^\d]{0,60}(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))|(?<![\s\S])(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])5(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Kk]wame)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Yy]uki)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Nn]oor)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Ll]eila)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Ss]tefan)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Ff]ergus)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Dd]esmond)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Bb]eatriz))))',
          omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|I-1|I-2|I-5|I-7|Q-1|Q-3|A-1|A-2|A-4|AS-1|AS-2|DP-1|DP-2|M-2|M-3|CR-3)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:[Ss]tale|updated|touched|changed))(?:(?<![\s\S])(?=[\s\S]*?(?:\b(?:[Kk]wame)[^\d]{0,60}(?<![\d-]|\d[,.:])6(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Ll]eila)[^\d]{0,60}(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Yy]uki)[^\d]{0,60}(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Nn]oor)[^\d]{0,60}(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Ss]tefan)[^\d]{0,60}(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Ff]ergus)[^\d]{0,60}(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))|(?<![\s\S])(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])6(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Kk]wame)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Ll]eila)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Yy]uki)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Nn]oor)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Ss]tefan)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Ff]ergus))))',
          omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|I-1|I-2|I-5|I-7|Q-1|Q-3|A-1|A-2|A-4|AS-1|AS-2|DP-1|DP-2|CR-3)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:[Ss]tale|updated|touched|changed))(?:(?<![\s\S])(?=[\s\S]*?(?:\b(?:[Kk]wame)[^\d]{0,60}(?<![\d-]|\d[,.:])5(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Yy]uki)[^\d]{0,60}(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Nn]oor)[^\d]{0,60}(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Ll]eila)[^\d]{0,60}(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Ss]tefan)[^\d]{0,60}(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Ff]ergus)[^\d]{0,60}(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Dd]esmond)[^\d]{0,60}(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))|(?<![\s\S])(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])5(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Kk]wame)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Yy]uki)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Nn]oor)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Ll]eila)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Ss]tefan)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Ff]ergus)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Dd]esmond))))',
          omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|I-1|I-2|I-5|I-7|Q-1|Q-3|A-1|A-2|A-4|AS-1|AS-2|DP-1|DP-2|CR-3)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: Hi there, doing some housekeeping. Any issues with no update in a fortnight?
    expect:
      - shows: [I-1, I-2, I-5, I-7]
  - say: anything of Stefan's not updated in over a month
    expect:
      - shows: [R-3, A-2, DP-2]
  - say: who has the most stale itmes
    expect:
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:[Ss]tale|updated|touched|changed))(?:(?<![\s\S])(?=(?:(?!\b(?:Leila|Stefan|Yuki|Noor|Fergus|Beatriz)\b)[\s\S])*Kwame)(?=[\s\S]*?(?:\b(?:[Kk]wame)[^\d]{0,60}(?<![\d-]|\d[,.:])6(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\d-]|\d[,.:])6(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Kk]wame)|Kwame[^\d\n]{0,40}(?:most stale)[^\d]*$)))',
          omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|I-1|I-2|I-5|I-7|Q-1|Q-3|A-1|A-2|A-4|AS-1|AS-2|DP-1|DP-2|M-2|M-3|CR-1|CR-3|CR-5)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:[Ss]tale|updated|touched|changed))(?:(?<![\s\S])(?=(?:(?!\b(?:Leila|Stefan|Yuki|Noor|Fergus|Desmond|Beatriz)\b)[\s\S])*Kwame)(?=[\s\S]*?(?:\b(?:[Kk]wame)[^\d]{0,60}(?<![\d-]|\d[,.:])5(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\d-]|\d[,.:])5(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Kk]wame)|Kwame[^\d\n]{0,40}(?:most stale)[^\d]*$)))',
          omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|I-1|I-2|I-5|I-7|Q-1|Q-3|A-1|A-2|A-4|AS-1|AS-2|DP-1|DP-2|M-2|M-3|CR-1|CR-3|CR-5)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:[Ss]tale|updated|touched|changed))(?:(?<![\s\S])(?=(?:(?!\b(?:Leila|Stefan|Yuki|Noor|Fergus)\b)[\s\S])*Kwame)(?=[\s\S]*?(?:\b(?:[Kk]wame)[^\d]{0,60}(?<![\d-]|\d[,.:])6(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\d-]|\d[,.:])6(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Kk]wame)|Kwame[^\d\n]{0,40}(?:most stale)[^\d]*$)))',
          omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|I-1|I-2|I-5|I-7|Q-1|Q-3|A-1|A-2|A-4|AS-1|AS-2|DP-1|DP-2|CR-1|CR-3|CR-5)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:[Ss]tale|updated|touched|changed))(?:(?<![\s\S])(?=(?:(?!\b(?:Leila|Stefan|Yuki|Noor|Fergus|Desmond)\b)[\s\S])*Kwame)(?=[\s\S]*?(?:\b(?:[Kk]wame)[^\d]{0,60}(?<![\d-]|\d[,.:])5(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\d-]|\d[,.:])5(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Kk]wame)|Kwame[^\d\n]{0,40}(?:most stale)[^\d]*$)))',
          omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|I-1|I-2|I-5|I-7|Q-1|Q-3|A-1|A-2|A-4|AS-1|AS-2|DP-1|DP-2|CR-1|CR-3|CR-5)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: actions with no movement in 10 days
    expect:
      - shows: [A-1, A-2, A-4, A-5]
  # Strategy
  - say: which risks have we accepted?
    expect:
      - shows: [R-2, R-7]
  - say: risks by strategy
    expect:
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:\b(?:[Mm]itigat|[Rr]educe)[^\d]{0,60}(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Aa]ccept)[^\d]{0,60}(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Tt]ransfe)[^\d]{0,60}(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Aa]void)[^\d]{0,60}(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))|(?<![\s\S])(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Mm]itigat|[Rr]educe)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Aa]ccept)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Tt]ransfe)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Aa]void)))',
          omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:\b(?:[Mm]itigat|[Rr]educe)[^\d]{0,60}(?<![\d-]|\d[,.:])5(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Aa]ccept)[^\d]{0,60}(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Tt]ransfe)[^\d]{0,60}(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Aa]void)[^\d]{0,60}(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))|(?<![\s\S])(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])5(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Mm]itigat|[Rr]educe)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Aa]ccept)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Tt]ransfe)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Aa]void)))',
          omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: How many risks are we mitigating?
    expect:
      - shows: [R-1, R-4, R-6, R-8]
      - {
          says: '(?:(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)|\b(?:[Ff]our)\b)[*_]* (?:in all|in total|(?:(?!days?\b|weeks?\b)[A-Za-z-]+ ){0,3}(?:[Ii]tem|[Mm]atch|[Rr]esult|[Rr]isk)(?![a-z]* (?:(?:is|are|was|were) )?left out))|(?:\bare|\bwere|\bis|\bwas|\bhas|\bhave|\bhad|[Tt]otal:?|[Cc]ount:?) [*_]*(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\s\S])[*_]*(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[*_.]*\s*$',
          omits: '\b(?!(?:R-1|R-4|R-6|R-8)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
      - shows: [R-4]
      - {
          says: '(?:(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)|\b(?:[Oo]ne)\b)[*_]* (?:in all|in total|(?:(?!days?\b|weeks?\b)[A-Za-z-]+ ){0,3}(?:[Ii]tem|[Mm]atch|[Rr]esult|[Rr]isk)(?![a-z]* (?:(?:is|are|was|were) )?left out))|(?:\bare|\bwere|\bis|\bwas|\bhas|\bhave|\bhad|[Tt]otal:?|[Cc]ount:?) [*_]*(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\s\S])[*_]*(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[*_.]*\s*$',
          omits: '\b(?!(?:R-4)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: are we transferring any risks? audit want to know
    expect:
      - shows: [R-3]
  - say: risks without a response strategy
    expect:
      - shows: [R-9, R-10]
  - say: exposure split by strategy please
    expect:
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:\b(?:[Mm]itigat|[Rr]educe)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:175,?800(?:\.00)?(?![\d%]|[,.:]\d)|(?:175\.8|176) ?[kK]\b)))(?=[\s\S]*?(?:\b(?:[Tt]ransfe)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:114,?800(?:\.00)?(?![\d%]|[,.:]\d)|(?:114\.8|115) ?[kK]\b)))(?=[\s\S]*?(?:\b(?:[Aa]void)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:63,?000(?:\.00)?(?![\d%]|[,.:]\d)|(?:63) ?[kK]\b)))(?=[\s\S]*?(?:\b(?:[Aa]ccept)[^\n]{0,70}?(?:\n[^\dA-Za-z]{0,40})?(?<![\d-]|\d[,.:])(?:47,?400(?:\.00)?(?![\d%]|[,.:]\d)|(?:47|47\.4) ?[kK]\b)))|(?<![\s\S])(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:175,?800(?:\.00)?(?![\d%]|[,.:]\d)|(?:175\.8|176) ?[kK]\b)[^\n]{0,50}?\b(?:[Mm]itigat|[Rr]educe)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:114,?800(?:\.00)?(?![\d%]|[,.:]\d)|(?:114\.8|115) ?[kK]\b)[^\n]{0,50}?\b(?:[Tt]ransfe)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:63,?000(?:\.00)?(?![\d%]|[,.:]\d)|(?:63) ?[kK]\b)[^\n]{0,50}?\b(?:[Aa]void)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])(?:47,?400(?:\.00)?(?![\d%]|[,.:]\d)|(?:47|47\.4) ?[kK]\b)[^\n]{0,50}?\b(?:[Aa]ccept)))',
          omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  # Decided or closed
  - say: what did we decide in April?
    expect:
      - shows: [D-2, D-3]
  - say: decisions made last week
    expect:
      - shows: [D-4]
  - say: When did we decide to keep all records in the UK region?
    expect:
      - {
          says: '(?<!\d)0?8(?:th)? Apr|Apr(?:il)? 0?8(?!\d)|2027-04-08|08/04/2027',
          omits: '\b(?!(?:D-2)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: How many decisions have been taken since 1 April?
    expect:
      - shows: [D-2, D-3, D-4]
      - {
          says: '(?:(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)|\b(?:[Tt]hree)\b)[*_]* (?:in all|in total|(?:(?!days?\b|weeks?\b)[A-Za-z-]+ ){0,3}(?:[Ii]tem|[Mm]atch|[Rr]esult|[Dd]ecision)(?![a-z]* (?:(?:is|are|was|were) )?left out))|(?:\bare|\bwere|\bis|\bwas|\bhas|\bhave|\bhad|[Tt]otal:?|[Cc]ount:?) [*_]*(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\s\S])[*_]*(?<![\d-]|\d[,.:])3(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[*_.]*\s*$',
          omits: '\b(?!(?:D-2|D-3|D-4)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - after:
      - { say: "resolve I-3: Fixed and retested" }
      - { press: Approve }
      - { say: mark A-5 as done }
      - { press: Approve }
    say: what got closed this week
    expect:
      - shows: [I-3, A-5]
  - after:
      - { say: "resolve I-1: Fixed and retested" }
      - { press: Approve }
      - { say: "resolve I-2: Fixed and retested" }
      - { press: Approve }
      - { say: "resolve I-3: Fixed and retested" }
      - { press: Approve }
      - { say: "resolve I-7: Fixed and retested" }
      - { press: Approve }
    say: Could you list the issues we resolved this year?
    expect:
      - shows: [I-1, I-2, I-3, I-7]
  - after:
      - { say: mark A-1 as done }
      - { press: Approve }
      - { say: mark A-2 as done }
      - { press: Approve }
      - { say: mark A-3 as done }
      - { press: Approve }
      - { say: mark A-5 as done }
      - { press: Approve }
    say: how many actions did we finish in the past 90 days
    expect:
      - shows: [A-1, A-2, A-3, A-5]
      - {
          says: '(?:(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)|\b(?:[Ff]our)\b)[*_]* (?:in all|in total|(?:(?!days?\b|weeks?\b)[A-Za-z-]+ ){0,3}(?:[Ii]tem|[Mm]atch|[Rr]esult|[Aa]ction)(?![a-z]* (?:(?:is|are|was|were) )?left out))|(?:\bare|\bwere|\bis|\bwas|\bhas|\bhave|\bhad|[Tt]otal:?|[Cc]ount:?) [*_]*(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\s\S])[*_]*(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[*_.]*\s*$',
          omits: '\b(?!(?:A-1|A-2|A-3|A-5)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: any decisons this month?
    expect:
      - shows: [D-4]
      - shows: [D-4, D-5]
  # A past day
  - say: what did the log look like on 1 March?
    expect:
      - shows: [R-1, R-7, R-11, I-10, A-10, M-1, M-2, M-3]
      - shows: [R-1, R-7, M-2, M-3]
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:\b1(?:st)? Mar|Mar(?:ch)? 1\b|2027-03-01))(?=[\s\S]*?(?:(?:(?<![\d-]|\d[,.:])8(?![\d%]|[,.:]\d)|\b(?:[Ee]ight)\b)[*_]* (?:in all|in total|(?:(?!days?\b|weeks?\b)[A-Za-z-]+ ){0,3}(?:[Ii]tem|[Mm]atch|[Rr]esult)(?![a-z]* (?:(?:is|are|was|were) )?left out))|(?:\bare|\bwere|\bis|\bwas|\bhas|\bhave|\bhad|[Tt]otal:?|[Cc]ount:?) [*_]*(?<![\d-]|\d[,.:])8(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\s\S])[*_]*(?<![\d-]|\d[,.:])8(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[*_.]*\s*$))',
          omits: '\b(?!(?:R-1|R-7|R-11|I-10|A-10|M-1|M-2|M-3)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:\b1(?:st)? Mar|Mar(?:ch)? 1\b|2027-03-01))(?=[\s\S]*?(?:(?:(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)|\b(?:[Ff]our)\b)[*_]* (?:in all|in total|(?:(?!days?\b|weeks?\b)[A-Za-z-]+ ){0,3}(?:[Ii]tem|[Mm]atch|[Rr]esult)(?![a-z]* (?:(?:is|are|was|were) )?left out))|(?:\bare|\bwere|\bis|\bwas|\bhas|\bhave|\bhad|[Tt]otal:?|[Cc]ount:?) [*_]*(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\s\S])[*_]*(?<![\d-]|\d[,.:])4(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[*_.]*\s*$))',
          omits: '\b(?!(?:R-1|R-7|M-2|M-3)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: How many risks were open on 15 April?
    expect:
      - shows: [R-1, R-2, R-3, R-4, R-5, R-7]
      - {
          says: '(?:(?<![\d-]|\d[,.:])6(?![\d%]|[,.:]\d)|\b(?:[Ss]ix)\b)[*_]* (?:in all|in total|(?:(?!days?\b|weeks?\b)[A-Za-z-]+ ){0,3}(?:[Ii]tem|[Mm]atch|[Rr]esult|[Rr]isk)(?![a-z]* (?:(?:is|are|was|were) )?left out))|(?:\bare|\bwere|\bis|\bwas|\bhas|\bhave|\bhad|[Tt]otal:?|[Cc]ount:?) [*_]*(?<![\d-]|\d[,.:])6(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\s\S])[*_]*(?<![\d-]|\d[,.:])6(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[*_.]*\s*$',
          omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-5|R-7)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: which issues were open as of 30 April
    expect:
      - shows: [I-1, I-5, I-7]
  - say: What was our exposure at the end of March?
    expect:
      - {
          says: '(?<![\d-]|\d[,.:])(?:267,?200(?:\.00)?(?![\d%]|[,.:]\d)|(?:267|267\.2) ?[kK]\b)',
          omits: '\b(?!(?:R-1|R-2|R-3|R-7)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: "I need a baseline for the sponsor: how many open risks did we have two weeks ago?"
    expect:
      - shows: [R-1, R-2, R-3, R-4, R-5, R-6, R-7]
      - {
          says: '(?:(?<![\d-]|\d[,.:])7(?![\d%]|[,.:]\d)|\b(?:[Ss]even)\b)[*_]* (?:in all|in total|(?:(?!days?\b|weeks?\b)[A-Za-z-]+ ){0,3}(?:[Ii]tem|[Mm]atch|[Rr]esult|[Rr]isk)(?![a-z]* (?:(?:is|are|was|were) )?left out))|(?:\bare|\bwere|\bis|\bwas|\bhas|\bhave|\bhad|[Tt]otal:?|[Cc]ount:?) [*_]*(?<![\d-]|\d[,.:])7(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\s\S])[*_]*(?<![\d-]|\d[,.:])7(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[*_.]*\s*$',
          omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b',
        }
  - say: what was overdue on 5 May
    expect:
      - shows: [I-1, A-1, A-2]
  - say: open risks by owner as at 20 April
    expect:
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:\b(?:[Kk]wame)[^\d]{0,60}(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Ll]eila)[^\d]{0,60}(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Ss]tefan)[^\d]{0,60}(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Yy]uki)[^\d]{0,60}(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Ff]ergus)[^\d]{0,60}(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))|(?<![\s\S])(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Kk]wame)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Ll]eila)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Ss]tefan)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Yy]uki)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])1(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Ff]ergus)))',
          omits: '\b(?!(?:R-1|R-2|R-3|R-4|R-5|R-7)\b)(?:R|I|Q|A|D|AS|DP|M|CR|L)-\d+\b|Noor',
        }
  # Across projects
  - where: dm
    say: critical issues across all my projects
    expect:
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:Refunds post to))(?=[\s\S]*?(?:Annual statements show))',
          omits: Bank gateway certification|Regulator tightens the|Hosting provider cannot|Brokers refuse the|Duplicate payouts during|Actuarial extracts do|Storm season floods|Only one engineer|Accessibility audit finds|Sanctions list feed|Office lease ends|Photo uploads time|Staging database keeps|Audit trail omits|Loss ratio dashboard|Direct debit file|Card tokens expire|Firewall blocked the|Printing vendor missed|Contract schedule named|Which payouts need|Must the letters|Who signs the|Is the board|Can claims be|Are call recordings|Send the settlement|Book the penetration|Draft the broker|Update the retention|Write the payout|Agree the finance|Order the hardware|Set up the|Collect the handler|Hold the kick-off|Launch motor claims|Keep all records|Pay claimants by|Retire the weekly|Run old and|Handlers are free|Claim volumes stay|Fraud scoring API|Single sign-on tenant|Design signed off|Acceptance testing starts|Motor claims go|Add text message|Support split payouts|Build a reinsurer|Add a chat|Extend log retention|Test accounts took|Pension records arrive|Trustees postpone their|Scanning vendor lost|Helpline script is|Circulate the trustee|Payroll calendar was,
        }
  - where: dm
    say: How many open risks do I have on each project?
    expect:
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:risk))[\s\S]*?(?:(?<![\s\S])(?=[\s\S]*?(?:\b(?:[Tt]amarind)[^\d]{0,60}(?<![\d-]|\d[,.:])10(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))(?=[\s\S]*?(?:\b(?:[Jj]uniper)[^\d]{0,60}(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)))|(?<![\s\S])(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])10(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Tt]amarind)))(?=[\s\S]*?(?:(?<![\d-]|\d[,.:])2(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Jj]uniper))))',
        }
  - where: dm
    say: total exposure over the whole portfolio
    expect:
      - { says: '(?<![\d-]|\d[,.:])(?:474,?500(?:\.00)?(?![\d%]|[,.:]\d)|(?:474\.5|475) ?[kK]\b)' }
  - where: dm
    say: Which of my projects has the most overdue items?
    expect:
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:overdue|\blate\b|past due))[\s\S]*?(?:(?<![\s\S])(?=(?:(?!\b(?:Juniper)\b)[\s\S])*Tamarind)(?=[\s\S]*?(?:\b(?:[Tt]amarind)[^\d]{0,60}(?<![\d-]|\d[,.:])10(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)|(?<![\d-]|\d[,.:])10(?![\d%]|[,.:]\d)(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|days?)\b)[^\d\n]{0,40}\b(?:[Tt]amarind)|Tamarind[^\d\n]{0,40}(?:most overdue)[^\d]*$)))',
        }
  - where: dm
    say: has a vendor let us down on any project before?
    expect:
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:Printing vendor missed))(?=[\s\S]*?(?:Scanning vendor lost))',
          omits: Regulator tightens the|Brokers refuse the|Duplicate payouts during|Actuarial extracts do|Storm season floods|Only one engineer|Accessibility audit finds|Office lease ends|Refunds post to|Photo uploads time|Staging database keeps|Audit trail omits|Loss ratio dashboard|Card tokens expire|Firewall blocked the|Contract schedule named|Which payouts need|Must the letters|Who signs the|Is the board|Can claims be|Are call recordings|Send the settlement|Book the penetration|Draft the broker|Update the retention|Write the payout|Agree the finance|Order the hardware|Set up the|Collect the handler|Hold the kick-off|Launch motor claims|Keep all records|Pay claimants by|Retire the weekly|Run old and|Handlers are free|Claim volumes stay|Design signed off|Acceptance testing starts|Motor claims go|Add text message|Support split payouts|Build a reinsurer|Add a chat|Extend log retention|Pension records arrive|Trustees postpone their|Annual statements show|Helpline script is|Circulate the trustee|Payroll calendar was,
        }
  - where: dm
    say: what's overdue for Fergus across projects
    expect:
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:Circulate the trustee))',
          omits: Bank gateway certification|Regulator tightens the|Hosting provider cannot|Brokers refuse the|Duplicate payouts during|Actuarial extracts do|Storm season floods|Only one engineer|Accessibility audit finds|Sanctions list feed|Office lease ends|Refunds post to|Photo uploads time|Staging database keeps|Audit trail omits|Loss ratio dashboard|Direct debit file|Card tokens expire|Firewall blocked the|Printing vendor missed|Contract schedule named|Which payouts need|Must the letters|Who signs the|Is the board|Can claims be|Are call recordings|Send the settlement|Book the penetration|Draft the broker|Update the retention|Write the payout|Agree the finance|Order the hardware|Set up the|Collect the handler|Hold the kick-off|Launch motor claims|Keep all records|Pay claimants by|Retire the weekly|Run old and|Handlers are free|Claim volumes stay|Fraud scoring API|Single sign-on tenant|Design signed off|Acceptance testing starts|Motor claims go|Add text message|Support split payouts|Build a reinsurer|Add a chat|Extend log retention|Test accounts took|Pension records arrive|Trustees postpone their|Annual statements show|Scanning vendor lost|Helpline script is|Payroll calendar was,
        }
  - where: dm
    say: hello, what does Noor have open on all projects? She's off next week
    expect:
      - {
          says: '(?<![\s\S])(?=[\s\S]*?(?:Actuarial extracts do))(?=[\s\S]*?(?:Loss ratio dashboard))(?=[\s\S]*?(?:Agree the finance))(?=[\s\S]*?(?:Claim volumes stay))(?=[\s\S]*?(?:Build a reinsurer))(?=[\s\S]*?(?:Pension records arrive))(?=[\s\S]*?(?:Annual statements show))',
          omits: Bank gateway certification|Regulator tightens the|Hosting provider cannot|Brokers refuse the|Duplicate payouts during|Storm season floods|Only one engineer|Accessibility audit finds|Sanctions list feed|Office lease ends|Refunds post to|Photo uploads time|Staging database keeps|Audit trail omits|Direct debit file|Card tokens expire|Firewall blocked the|Printing vendor missed|Contract schedule named|Which payouts need|Must the letters|Who signs the|Can claims be|Are call recordings|Send the settlement|Book the penetration|Draft the broker|Update the retention|Write the payout|Order the hardware|Set up the|Collect the handler|Hold the kick-off|Launch motor claims|Keep all records|Pay claimants by|Retire the weekly|Run old and|Handlers are free|Fraud scoring API|Single sign-on tenant|Design signed off|Acceptance testing starts|Motor claims go|Add text message|Support split payouts|Add a chat|Extend log retention|Test accounts took|Trustees postpone their|Scanning vendor lost|Helpline script is|Circulate the trustee|Payroll calendar was,
        }
  # Lists
  - say: Yuki's open issues
    expect:
      - shows: [I-2, I-7]
  - say: what's due next week?
    expect:
      - shows: [I-3, I-6, Q-2, A-3]
  - say: Please show me the open Compliance items
    expect:
      - shows: [R-2, R-10, I-4, Q-3, A-4, CR-5]
  - say: which questions is Ingrid yet to answer
    expect:
      - shows: [Q-2]
  - say: overdue actions in payments
    expect:
      - shows: [A-1, A-5]
  - say: dependancies still outstanding
    expect:
      - shows: [DP-1, DP-2]
  - say: What has Noor raised that's still open?
    expect:
      - shows: [R-4, R-5, R-6, R-8, I-1, I-4, I-7, Q-4]
  - say: thanks. which milestones are still to come?
    expect:
      - shows: [M-2, M-3]
