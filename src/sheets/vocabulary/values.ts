// What files say, beyond the English in register/items/vocabulary.ts: other languages, and the habits of templates.

import { mapValues } from "../../base/records.ts";
import { RECORD_TYPES } from "../../register/items/record-types.ts";
import type { ItemType, Priority, Status, Strategy, Visibility } from "../../register/items/workflow.ts";
import { lexicon } from "./words.ts";

/** These also name a sheet or a header, so the English ones are fewer than a type column takes. */
const KINDS: Partial<Record<ItemType, string>> = {
  question: `questions, query, queries, q a, rfi, rfis, clarification, clarifications, frage, fragen, pregunta, preguntas,
    domanda, domande, vraag, vragen, pergunta, perguntas, pytanie, pytania, fråga, frågor`,
  risk: `risks, hazard, hazards, risiko, risiken, risikos, risque, risques, riesgo, riesgos, rischio, rischi, risico, risicos,
    risco, riscos, ryzyko, ryzyka, risker`,
  issue: `issues, problem, problems, probleme, problèmes, problema, problemas, problemi, incidencia, incidencias, probleem,
    problemen, knelpunt, knelpunten, problemy`,
  assumption: `assumptions, annahme, annahmen, hypothèse, hypothèses, supuesto, supuestos, assunzione, assunzioni, aanname,
    aannames, premissa, premissas, założenie, założenia, antagande, antaganden`,
  dependency: `dependencies, abhängigkeit, abhängigkeiten, dépendance, dépendances, dependencia, dependencias, dipendenza,
    dipendenze, afhankelijkheid, afhankelijkheden, zależność, zależności, beroende, beroenden`,
  action:
    "actions, action item, action items, aktion, aktionen, acción, acciones, azione, azioni, actie, acties, ação, ações",
  decision: `decisions, entscheidung, entscheidungen, decisiones, decisione, decisioni, besluit, besluiten, decisão, decisões,
    decyzja, decyzje, beslut`,
  milestone: "meilenstein, meilensteine, jalon, jalons, hito, hitos, mijlpaal, mijlpalen, milstolpe",
  change: "change request, change requests, änderungsantrag, änderungsanträge",
  lesson: "lesson learned, lessons learned, lesson learnt, lessons learnt",
};

/** From each phrase that names a type, in any place, to that type. */
const KIND_ANYWHERE = lexicon(
  mapValues(RECORD_TYPES, ({ plural }, type) => `${plural}, ${KINDS[type] ?? ""}`),
);

/** In the name of a file, a sheet or a column. A sheet of bugs holds issues, but "Defect" in a cell may be a sort of risk. */
export const KIND_NAMED = new Map([
  ...KIND_ANYWHERE,
  ...lexicon({ issue: "bug, bugs, defect, defects", risk: "threat register, threat log" }),
]);

/** In a type column. A sheet or header with such a letter says nothing about its rows. */
export const KIND_IN_CELL = new Map([
  ...KIND_ANYWHERE,
  ...lexicon({ question: "q", risk: "r", issue: "i", assumption: "a", dependency: "d" }),
]);

/** Words that say the same as our own. Feminine and plural forms, such as "cerradas", need no entry. */
export const STATUSES: Partial<Record<Status, string>> = {
  open: `not fixed, unfixed, re opened, to do, todo, backlog, identified, raised, not started, not yet started, yet to start,
    unstarted, created, selected for development, offen, neu, aktiv, zu erledigen, aufgaben, erneut geöffnet, ouvert, ouverte,
    nouveau, à faire, rouvert, abierto, nuevo, activo, por hacer, a empezar, sin empezar, tareas por hacer, reabierto, aperto,
    nuovo, da fare, da completare, riaperto, nieuw, te doen, nog doen, heropend, aberto, em aberto, reaberto, novo, a fazer,
    tarefas pendentes, itens pendentes, otwarte, otwarty, nowe, nowy, do zrobienia, öppen, ny, att göra`,
  in_progress: `ongoing, on going, in process, in work, in flight, working on it, in bearbeitung, in arbeit, wird ausgeführt,
    laufend, en cours, en curso, en progreso, en proceso, in corso, in elaborazione, in behandeling, in uitvoering, bezig,
    lopend, em andamento, em progresso, em curso, fazendo, w toku, w trakcie, pågår, pågående`,
  answered: "beantwortet, répondu, respondido, risposto, beantwoord, besvarad",
  resolved: `corrected, repaired, gelöst, behoben, résolu, résolue, corrigé, resuelto, solucionado, corregido, arreglado,
    risolto, opgelost, resolvido, corrigido, rozwiązane, rozwiązany, löst`,
  done: `erledigt, fertig, terminé, fini, fait, hecho, acabado, terminado, completado, finalizado, realizado, listo, completato,
    fatto, gereed, klaar, voltooid, afgerond, concluído, itens concluídos, feito, pronto, gotowe, zrobione, klar, klart, färdig`,
  occurred: "eingetreten, survenu, avéré, ocurrido, materializado, verificato, opgetreden, ocorrido",
  closed: `geschlossen, abgeschlossen, fermé, clos, clôturé, cerrado, chiuso, chiusi, gesloten, afgesloten, fechado, encerrado,
    zamknięte, zamknięty, stängd`,
  proposed: "vorgeschlagen, proposé, propuesto, proposto, voorgesteld",
  decided: "entschieden, beschlossen, décidé, decidido, deciso, besloten, beslutad",
  superseded: "ersetzt, remplacé, reemplazado, sostituito, vervangen",
  confirmed: "bestätigt, confirmé, confirmado, confermato, bevestigd, potwierdzone, bekräftad",
  disproved: "widerlegt, infirmé, refutado, smentito, weerlegd",
  met: "erfüllt, geliefert, livré, cumplido, entregado, consegnato, geleverd",
  missed: "not met, verpasst, manqué, incumplido, mancato, gemist",
};

/** Words that say more than any status of ours. The nearest is used, and the word is kept and pointed out. */
export const ROUGH_STATUSES: Partial<Record<Status, string>> = {
  open: `assigned, pending, waiting, awaiting, on hold, hold, blocked, stuck, stalled, paused, parked, postponed, deferred,
    icebox, escalated, escalating, monitoring, monitor, monitored, watching, watch, idea, accepted, acknowledged, triage,
    triaged, untriaged, available, unconfirmed, unmitigated, planned, at risk, on track, delayed, overdue, zurückgestellt,
    eskaliert, akzeptiert, en attente, bloqué, pendiente, en espera, bloqueado, monitoreando, en seguimiento, in attesa,
    in de wacht, pendente, wstrzymane, vilande`,
  in_progress:
    "investigating, in review, under review, partial, partially mitigated, controlled, contained, managed, under control, en revue, en revisión, em análise",
  done: "released, deployed, shipped, delivered, patched, umgesetzt, implementado",
  closed: `mitigated, remediated, addressed, retired, expired, avoided, eliminated, archived, verified, cancelled, canceled,
    rejected, reject, declined, dismissed, withdrawn, removed, superseded, replaced, killed, aborted, abandoned, dropped,
    obsolete, no longer relevant, no longer applicable, no longer needed, no action needed, no action required,
    no further action, not a bug, not a defect, not an issue, not planned, not needed, not required, not reproducible,
    cannot reproduce, can't reproduce, works for me, worksforme, by design, as designed, works as designed, out of scope,
    duplicate, invalid, won't fix, wont fix, wontfix, will not fix, won't do, abgebrochen, abgelehnt, abgewiesen, annulé, rejeté,
    cancelado, rechazado, descartado, duplicado, mitigado, annullato, rifiutato, afgewezen, rejeitado, odrzucony, avslagen`,
};

/** Teams build their own statuses from these too, as in "Ready for peer review". Outside a status column, "QA" is a team. */
export const STATUS_PARTS: Partial<Record<Status, string>> = {
  open: "not, to be, need, needs, later, incomplete, ready, ready for dev, ready for development, ready to start, nicht, non, não, aguardando",
  in_progress: `ready for, ready to, partially, partly, being, fixing, investigation, analysis, review, reviewing, feedback, dev,
    development, implementing, implementation, mitigation, remediation, treatment, test, testing, retest, qa, uat, staging,
    validation, verification, prüfung, desarrollo, pruebas, mitigación, revisione, risoluzione, revisão, desenvolvimento, testes,
    homologação`,
  done: "merged, in production, em produção",
};

/** The signs that stand for a word, alone or before words that are not known. */
export const SIGNS = { done: "✅ ✔ ✓ ☑ [x] [X]", open: "❌ ✗ ✘ ☐ ⬜ 🔲", "in progress": "🚧 🔄" };

/** Words that have their own meaning for one type. */
export const STATUSES_OF_TYPE: Partial<Record<ItemType, Partial<Record<Status, string>>>> = {
  assumption: { confirmed: "true, verified", disproved: "false, invalid, incorrect" },
  milestone: { planned: "on track, not started" },
  change: { proposed: "pending, submitted, requested, awaiting approval, under review, in review" },
  decision: { proposed: "pending", decided: "accepted, final" },
};

export const YES = "y, yes, true, x, ja, oui, sí, sim, tak";
export const NO = "n, no, false, nein, non, nee, não, nie, nej";

/** One to five, for likelihood and impact. */
export const LEVELS: Record<string, string> = {
  1: `very low, vl, rare, very unlikely, highly unlikely, remote, never, negligible, insignificant, minimal, v low, very small,
    very minor, extremely low, extremely unlikely, sehr niedrig, sehr gering, sehr unwahrscheinlich, très faible, négligeable,
    muy baja, muy bajo, molto bassa, molto basso, zeer laag, muito baixa, muito baixo, bardzo niskie, bardzo niski, mycket låg`,
  2: `low, l, unlikely, not likely, less likely, seldom, minor, small, marginal, slight, tolerable, niedrig, gering,
    unwahrscheinlich, faible, basse, bas, peu probable, mineur, mineure, improbable, baja, bajo, menor, bassa, basso, laag,
    klein, baixa, baixo, niskie, niski, låg`,
  3: `medium, med, m, mid, middle, mod, moderate, average, somewhat likely, moderately likely, possible, occasional, sometimes,
    mittel, mäßig, möglich, moyen, moyenne, modéré, media, medio, moderado, posible, midden, middel, gemiddeld, średnie, średni,
    medel`,
  4: `high, h, likely, probable, often, major, significant, serious, large, big, considerable, substantial, hoch, wahrscheinlich,
    élevé, élevée, haute, haut, fort, forte, majeur, majeure, alta, alto, mayor, hoog, groot, wysokie, wysoki, hög`,
  5: `very high, vh, v high, extremely high, extremely likely, near certain, very probable, fatal, disastrous, existential,
    almost certain, certain, very likely, highly likely, frequent, severe, critical, catastrophic, extreme, sehr hoch,
    sehr wahrscheinlich, kritisch, très élevé, très élevée, très fort, critique, muy alta, muy alto, crítico, crítica,
    molto alta, molto alto, zeer hoog, kritiek, muito alta, muito alto, bardzo wysokie, bardzo wysoki, krytyczny, mycket hög,
    kritisk`,
};

/** What people add to a word of a list, as in "High impact", "P2-High" and "Accept the risk". */
export const PADDING =
  "the, risk, impact, likelihood, probability, priority, severity, fully, already, p0, p1, p2, p3, p4, p5";

/** Levels that only one of the two scales uses. */
export const AXIS_WORDS = {
  likelihood:
    "rare, remote, very unlikely, unlikely, possible, probable, likely, very likely, almost certain",
  impact: "negligible, insignificant, minor, moderate, significant, serious, major, severe, catastrophic",
};

export const PRIORITY_OF_LEVEL: Priority[] = ["low", "low", "medium", "high", "critical"];

/** Besides the words of LEVELS. */
export const PRIORITY_WORDS: Partial<Record<Priority, string>> = {
  low: `s3, s4, could have, niedrigste, la plus basse, le plus bas, más baja, la más baja, minima, laagste, mais baixa,
    najniższy, lägst, lägsta`,
  medium: "s2, should have, normale, normaal, normalny",
  high: "s1, must have",
  critical: `s0, dringend, höchste, la plus haute, la plus élevée, le plus élevé, bloquant, urgente, más alta, la más alta,
    massima, hoogste, mais alta, najwyższy, högst, högsta, show stopper, blocking, sofort, immédiat, inmediato, immediato,
    imediato, onmiddellijk, pilny, brådskande`,
};

export const STRATEGIES: Record<Strategy, string> = {
  avoid: `vermeiden, vermeidung, éviter, evitar, prevenir, evitare, vermijden, unikanie, undvika`,
  reduce: `reduzieren, mindern, vermindern, minimieren, réduire, atténuer, mitigar, reducir, ridurre, mitigare, verminderen,
    beperken, reduzir, redukcja, minska`,
  transfer: `share, übertragen, transférer, transferir, trasferire, overdragen, przeniesienie, överföra`,
  accept: `akzeptieren, accepter, aceptar, accettare, accepteren, aceitar, akceptacja, acceptera`,
};

export const VISIBILITIES: Record<Visibility, string> = {
  internal: "intern, interne, interno, interna, wewnętrzne",
  shared: "public, client, geteilt, extern, partagé, compartido, condiviso, gedeeld, compartilhado",
};

/** What a person calls someone to say that they are not on the team, whoever they sound like. */
export const NEW_CONTACT = "contact";

/** What people type in a cell that has no value. */
export const BLANKS = `n a, na, none, null, tbd, tbc, tba, unknown, unassigned, not assigned, not yet assigned, nobody, no one,
  no owner, no assignee, no priority, not set, not applicable, to be confirmed`;

/** What a spreadsheet shows for a failed formula. A CSV has them in the language of the program that saved it. */
export const ERROR_VALUES = `#N/A #REF! #VALUE! #DIV/0! #NAME? #NUM! #NULL! #SPILL! #CALC! #FIELD! #BLOCKED! #BUSY!
  #CONNECT! #UNKNOWN! #ERROR! #GETTING_DATA #NV #BEZUG! #WERT! #ZAHL! #VALEUR! #NOM? #NOMBRE! #N/D #¡REF! #¡VALOR!
  #¡DIV/0! #¿NOMBRE? #¡NUM! #RIF! #VALORE! #NOME? #N/B #VERW! #WAARDE! #DEEL/0! #NAAM? #GETAL! #VALOR! #NÚM! #N/D!
  #ADR! #ARG! #DZIEL/0! #NAZWA? #LICZBA! #SAKNAS! #REFERENS! #VÄRDEFEL! #DIVISION/0! #NAMN?`;

/** The languages whose month names are read. */
export const LANGUAGES = ["en", "de", "de-AT", "fr", "es", "it", "nl", "pt", "pl", "sv"];
