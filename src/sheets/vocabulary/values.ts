import type { ItemType, Priority, Status, Strategy, Visibility } from "../../register/workflow.ts";

/** What a RAID log holds besides QRIs. Such rows are reported, not imported. */
export type Kind = ItemType | "assumption" | "dependency" | "action" | "decision";

export const KINDS: Record<Kind, string> = {
  question: `questions, query, queries, q a, rfi, rfis, clarification, clarifications, frage, fragen, pregunta,
    preguntas, domanda, domande, vraag, vragen, pergunta, perguntas, pytanie, pytania, fråga, frågor`,
  risk: `risks, risiko, risiken, risikos, risque, risques, riesgo, riesgos, rischio, rischi, risico, risicos,
    risco, riscos, ryzyko, ryzyka, risker`,
  issue: `issues, problem, problems, probleme, problèmes, problema, problemas, problemi, incidencia,
    incidencias, probleem, problemen, knelpunt, knelpunten, problemy`,
  assumption: `assumptions, annahme, annahmen, hypothèse, hypothèses, supuesto, supuestos, assunzione,
    assunzioni, aanname, aannames, premissa, premissas, założenie, założenia, antagande, antaganden`,
  dependency: `dependencies, abhängigkeit, abhängigkeiten, dépendance, dépendances, dependencia, dependencias,
    dipendenza, dipendenze, afhankelijkheid, afhankelijkheden, zależność, zależności, beroende, beroenden`,
  action: "actions, aktion, aktionen, acción, acciones, azione, azioni, actie, acties, ação, ações",
  decision: `decisions, entscheidung, entscheidungen, decisiones, decisione, decisioni, besluit, besluiten,
    decisão, decisões, decyzja, decyzje, beslut`,
};

/** Only in a type column: a sheet or header with such a word says nothing about its rows. */
export const KIND_SHORTHANDS: Partial<Record<Kind, string>> = {
  question: "q",
  risk: "r",
  issue: "i",
  assumption: "a",
  dependency: "d",
};

export const STATUSES: Record<Status, string> = {
  open: `new, reopened, re opened, to do, todo, backlog, assigned, active, identified, raised, pending, waiting,
    on hold, blocked, escalated, deferred, not started, unanswered, unresolved, monitoring, monitor, accepted,
    triage, selected for development, offen, neu, aktiv, zu erledigen, ouvert, ouverte, nouveau,
    à faire, en attente, abierto, abierta, nuevo, pendiente, activo, por hacer, aperto, aperta, nuovo, da fare,
    nieuw, te doen, aberto, aberta, novo, pendente, otwarte, otwarty, nowe, öppen, ny`,
  in_progress: `inprogress, wip, doing, started, ongoing, underway, investigating, in review, under review,
    in testing, in development, partial, in bearbeitung, in arbeit, laufend, en cours, en curso, en progreso,
    en proceso, in corso, in behandeling, in uitvoering, bezig, lopend, em andamento, em curso, w toku,
    w trakcie, pågår, pågående`,
  mitigating: "in mitigation, being mitigated, partially mitigated, treating",
  answered:
    "replied, responded, beantwortet, répondu, respondida, respondido, risposto, beantwoord, besvarad",
  resolved: `fixed, solved, complete, completed, finished, gelöst, behoben, erledigt, fertig, résolu,
    résolue, terminé, resuelto, resuelta, hecho, finalizado, risolto, completato, opgelost, gereed, klaar,
    resolvido, concluído, rozwiązane, löst, klar`,
  occurred: `realised, realized, materialised, materialized, happened, became an issue, eingetreten, survenu,
    avéré, ocurrido, materializado, verificato, opgetreden, ocorrido`,
  closed: `close, mitigated, retired, expired, avoided, archived, verified, cancelled, canceled, rejected,
    withdrawn, duplicate, invalid, won't fix, wontfix, won't do,
    geschlossen, abgeschlossen, fermé, fermée, clos, clôturé, cerrado,
    cerrada, mitigado, chiuso, chiusa, gesloten, afgesloten, fechado, encerrado, zamknięte, zamknięty, stängd`,
  done: "",
  proposed: "",
  decided: "",
  superseded: "",
  confirmed: "",
  disproved: "",
  met: "",
  missed: "",
  void: "voided",
};

/** One to five, for likelihood and impact. */
export const LEVELS: Record<string, string> = {
  1: `very low, vl, rare, very unlikely, remote, negligible, insignificant, minimal, sehr niedrig, sehr gering,
    sehr unwahrscheinlich, très faible, négligeable, muy baja, muy bajo, molto bassa, molto basso, zeer laag,
    muito baixa, muito baixo, bardzo niskie, bardzo niski, mycket låg`,
  2: `low, l, unlikely, minor, small, niedrig, gering, unwahrscheinlich, faible, basse, bas, peu probable,
    mineur, mineure, improbable, baja, bajo, menor, bassa, basso, laag, klein, baixa, baixo, niskie, niski, låg`,
  3: `medium, med, m, mid, moderate, possible, mittel, möglich, moyen, moyenne, modéré, media, medio, moderado,
    posible, midden, middel, gemiddeld, średnie, średni, medel`,
  4: `high, h, likely, probable, major, significant, serious, large, hoch, wahrscheinlich, élevé, élevée, haute,
    haut, fort, forte, majeur, majeure, alta, alto, mayor, hoog, groot, wysokie, wysoki, hög`,
  5: `very high, vh, almost certain, certain, very likely, highly likely, severe, critical, catastrophic, extreme,
    sehr hoch, sehr wahrscheinlich, kritisch, très élevé, très élevée, très fort, critique, muy alta, muy alto,
    crítico, crítica, molto alta, molto alto, zeer hoog, kritiek, muito alta, muito alto, bardzo wysokie,
    bardzo wysoki, krytyczny, mycket hög, kritisk`,
};

export const PRIORITY_OF_LEVEL: Priority[] = ["low", "low", "medium", "high", "critical"];

/** Besides the words of LEVELS. */
export const PRIORITY_WORDS: Record<Priority, string> = {
  low: "lowest, trivial, p4, p5, green",
  medium: "normal, normale, normaal, p3, amber",
  high: "important, p2, red",
  critical: "highest, blocker, urgent, immediate, showstopper, p0, p1, dringend, urgente",
};

export const STRATEGIES: Record<Strategy, string> = {
  avoid: `avoidance, prevent, eliminate, terminate, vermeiden, vermeidung, éviter, evitar, prevenir, evitare,
    vermijden, unikanie, undvika`,
  reduce: `reduction, mitigate, mitigation, treat, control, reduzieren, mindern, vermindern, minimieren, réduire,
    atténuer, mitigar, reducir, ridurre, mitigare, verminderen, beperken, reduzir, redukcja, minska`,
  transfer: `share, übertragen, transférer, transferir, trasferire, overdragen, przeniesienie, överföra`,
  accept: `acceptance, accepted, tolerate, retain, akzeptieren, accepter, aceptar, accettare, accepteren, aceitar,
    akceptacja, acceptera`,
};

export const VISIBILITIES: Record<Visibility, string> = {
  internal: "private, intern, interne, interno, interna, wewnętrzne",
  shared: "public, external, client, geteilt, extern, partagé, compartido, condiviso, gedeeld, compartilhado",
};

/** What people type in a cell that has no value. */
export const BLANKS = "n a, na, none, null, tbd, tbc, tba, unknown, unassigned, nobody";

/** What a spreadsheet shows for a failed formula. A CSV has them in the language of the program that saved it. */
export const ERROR_VALUES = `#N/A #REF! #VALUE! #DIV/0! #NAME? #NUM! #NULL! #SPILL! #CALC! #FIELD! #BLOCKED! #BUSY!
  #CONNECT! #UNKNOWN! #ERROR! #GETTING_DATA #NV #BEZUG! #WERT! #ZAHL! #VALEUR! #NOM? #NOMBRE! #N/D #¡REF! #¡VALOR!
  #¡DIV/0! #¿NOMBRE? #¡NUM! #RIF! #VALORE! #NOME? #N/B #VERW! #WAARDE! #DEEL/0! #NAAM? #GETAL! #VALOR! #NÚM! #N/D!
  #ADR! #ARG! #DZIEL/0! #NAZWA? #LICZBA! #SAKNAS! #REFERENS! #VÄRDEFEL! #DIVISION/0! #NAMN?`;

/** The languages whose month names are read. */
export const LANGUAGES = ["en", "de", "de-AT", "fr", "es", "it", "nl", "pt", "pl", "sv"];
