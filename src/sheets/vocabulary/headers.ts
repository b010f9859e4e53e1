import type { ItemType } from "../../register/items/workflow.ts";
import type { Target } from "../columns.ts";

/** What a response column holds decides which types it speaks for: a plan is no issue's resolution. */
export type ResponseSubject = "mitigation" | "resolution" | "answer" | "reason";

/** What a header can be about. `name`, `threat` and `topic` can stand in for a title. `score` and `other` are no fields. */
export type Subject = Target | ResponseSubject | "name" | "threat" | "topic" | "score" | "other";

/**
 * What people call each column, best first, in English, German, French, Spanish, Italian, Dutch, Portuguese,
 * Polish and Swedish. Case, accents, punctuation, FILLER and a slip in spelling do not matter, and a phrase
 * also counts inside a longer header. A target's own name always counts.
 */
export const HEADERS: Partial<Record<Subject, string>> = {
  source_ref: `key, id, ref, reference, ref no, ref #, id #, id no, id number, identifier, ticket, ticket id, ticket no, ticket number, sno,
    sn, no, nr, number, num, #, n, s no, sr no, sl no, s n, serial, code, lfd nr, nummer, kennung, schlüssel, numéro, référence,
    identifiant, clé, código, clave, identificador, codice, sleutel, lp, numer`,
  type: `raid type, raid, kind, record type, entry type, work type, typ, art, tipo, soort, rodzaj, category, raid category,
    kategorie, catégorie, categoría`,
  title: `summary, short description, brief description, subject, headline, synopsis, short desc, what could go wrong,
    risk identified, identified risk, issue identified, titel, kurzbeschreibung, zusammenfassung, betreff, titre, intitulé,
    libellé, résumé, sujet, título, resumen, asunto, titolo, oggetto, riepilogo, onderwerp, samenvatting, resumo, assunto, tytuł,
    temat, rubrik`,
  name: "name, bezeichnung, benennung, nom, nombre, nome, naam, nazwa, namn",
  threat: "threat scenario, event, concern, finding, gefahr",
  topic: "item, topic, task, thema, thème, tema",
  description: `details, detail, statement, desc, beschreibung, erläuterung, descripción, descrizione, beschrijving,
    omschrijving, toelichting, descrição, opis, beskrivning, scenario, szenario, impact description, short description,
    brief description, context, background, what happened, body, specifics, explanation, long description, full description,
    narrative, observation, what is the risk, descriere`,
  status: `state, open closed, disposition, resolution status, fix status, zustand, statut, état, estado, estatus, stato,
    situação, stan`,
  priority: `prio, pri, sev, priorität, priorité, prioridad, priorità, prioriteit, prioridade, priorytet, prioritet, urgency,
    importance, dringlichkeit, urgence, urgencia, criticality, criticité, severity, severidad, severidade, sévérité`,
  owner: `owned by, responsible, responsibility, accountable, accountability, in charge, person in charge, person responsible,
    dri, responsible team, owning team, responsible person, responsible party, risk lead, issue lead, person, who,
    verantwortlich, verantwortlicher, verantwortliche, verantwortung, eigner, zuständig, zuständigkeit, wer, responsable,
    propriétaire, porteur, pilote, qui, propietario, dueño, encargado, responsabile, proprietario, eigenaar, verantwoordelijke,
    wie, responsável, dono, właściciel, odpowiedzialny, ägare, ansvarig`,
  assignee: `assigned to, assigned, assign to, allocated to, allocated, actionee, action with, action owner, action by,
    developer, handler, bearbeiter, zugewiesen, assigné à, assigné, asignado a, asignado, assegnato a, assegnatario,
    toegewezen aan, actiehouder, atribuído a, przypisany, tilldelad`,
  due: `due date, due by, deadline, target date, target closure, target completion, target resolution, required by, needed by,
    need by, date required, required date, required finish date, response due, due on, resolve by, complete by, fix by,
    answer by, check by, validate by, by when, scheduled date, expected date, fällig, fällig am, fälligkeit, fälligkeitsdatum,
    frist, termin, échéance, date limite, date échéance, fecha límite, vencimiento, fecha vencimiento, plazo, scadenza,
    data scadenza, vervaldatum, einddatum, prazo, data limite, förfallodatum`,
  section: `workstream, work stream, work package, clause, abschnitt, arbeitspaket, teilprojekt, chantier, sección, sezione,
    sectie, werkstroom, seção, sekcja`,
  visibility: `sichtbarkeit, visibilité, visibilidad, visibilità, zichtbaarheid, visibilidade, widoczność`,
  likelihood: `likelihood score, probability score, likelihood value, probability value, likelihood, probability,
    probability occurrence, likelihood occurrence, likelihood occurring, probability occurring, probabilidad ocurrencia,
    probabilidade ocorrência, prob, prb, chance, frequency, occurrence, wahrscheinlichkeit, eintrittswahrscheinlichkeit,
    häufigkeit, probabilité, vraisemblance, fréquence, probabilidad, frecuencia, probabilità, kans, waarschijnlijkheid,
    probabilidade, prawdopodobieństwo, sannolikhet, l, p`,
  impact: `impact score, impact value, consequence score, severity score, impact, impact if occurs, imp, consequence, damage,
    auswirkung, auswirkungen, schadensausmaß, schadenshöhe, schaden, ausmaß, tragweite, gravité, impacto, gravedad, impatto,
    gevolg, wpływ, skutek, konsekvens, påverkan, severity, severidad, severidade, sévérité, schwere, effect, i`,
  cost: `cost if it happens, cost if occurs, cost if it occurs, cost impact, impact cost, financial impact, monetary impact,
    potential cost, potential loss, estimated loss, schadenssumme, impact financier, impacto económico, impacto financeiro,
    impatto economico`,
  mitigation: `mitigation plan, mitigation strategy, mitigation action, mitigating action, mitigation notes, mitigation measure,
    mitigation technique, mitigating, mitigate, actions to mitigate, how to mitigate, how to avoid, how to prevent, mitigant,
    how to handle, how to manage, how to address, preventative, avoidance, minimisation, minimization, remediation, handling,
    reduction, reduction action, control measure, countermeasure, safeguard, precaution, corrective action, risk planning,
    method mitigation, management strategy, management plan, response plan, treatment plan, action plan, response,
    preventive action, prevention, measure, maßnahme, gegenmaßnahme, vermeidungsmaßnahme, minderung, minimierung, prävention,
    atténuation, mesure, plan action, mitigación, plan mitigación, plan acción, plan respuesta, mitigazione, maatregel,
    beheersmaatregel, mitigação, plano ação, działania zaradcze, åtgärd, treatment, recommendation, fix, control, action, acción,
    ação, solution, resolution, lösung, solución, solução, soluzione, oplossing, réponse, respuesta, risposta, resposta`,
  resolution: `outcome, fix, result, finding, solution, response, action taken, corrective action, how fixed, how resolved,
    lösung, behebung, fehlerbehebung, abhilfe, correctif, corrección, correção, ergebnis, résolution, résultat, resolución,
    next time, solución, resultado, risoluzione, soluzione, esito, oplossing, resultaat, resolução, solução, rozwiązanie,
    lösning`,
  answer: `reply, response, resolution, antwort, réponse, respuesta, risposta, antwoord, resposta, odpowiedź, svar`,
  reason: `rationale, justification, why, begründung, motif, justificación, motivazione, reden, justificativa, uzasadnienie,
    motivering`,
  strategy: `response strategy, response type, treatment strategy, response, treatment, mitigation strategy, approach, action,
    strategie, stratégie réponse, estrategia, estrategia respuesta, strategia, strategi, ação`,
  party: `depends on, dependent on, dependency on, on whom, provider, provided by, supplier, third party, abhängig von,
    dépend de, depende de, dipende da, afhankelijk van, zależy od, beroende av`,
  decider: `decided by, decision maker, decision by, made by, approved by, approver, entschieden von, entscheider, décidé par,
    décideur, decidido por, deciso da, besloten door, beslutad av`,
  decidedOn: `date decided, decision date, date decision, date made, date approved, entschieden am, date décision,
    fecha decisión, data decisione, data decisão`,
  reviewOn: "next review, next review date, review by, review due",
  firstDue: "first date, baseline date, baseline, original date",
  days: "schedule impact, time impact, days impact, impact days, delay days",
  raised_by: `reporter, reported by, raiser, asked by, identified by, logged by, submitted by, requested by, created by,
    opened by, found by, discovered by, detected by, added by, entered by, filed by, submitter, requester, requestor, informador,
    creator, originator, author, ersteller, erstellt von, gemeldet von, autor, auteur, créé par, signalé par, reportado por,
    creado por, autore, segnalato da, melder, gemeld door, zgłaszający`,
  raised: `date raised, raised on, raised date, date identified, identified, risk identified, issue identified, created,
    date created, created date, create date, created at, created on, date logged, logged, date logging, date opened, date open,
    open date, opened, date added, date reported, reported, date found, found, date asked, date submitted, submitted on,
    reported on, reported date, date discovered, date entered, creation date, submit date, meldedatum, angelegt, créé, creado,
    creato, criado, erstellt, erstellt am, erfasst am, date création, fecha creación, fecha identificación, data creazione,
    aangemaakt, data criação, date, datum, fecha, data`,
  reviewed: `last reviewed, last review, date last review, date reviewed, last review date, zuletzt geprüft, dernière revue,
    última revisión, ultima revisione`,
  notes: `note, comment, remark, updates, notizen, kommentar, bemerkung, anmerkung, commentaire, remarque, nota, comentario,
    observaciones, commenti, opmerking, notities, observações, uwagi, anteckningar`,
  score:
    "factor, exposure, magnitude, weight, evaluation, rank, ranking, matrix, value, index, faktor, wert, fator, valor, puntuación",
  other: `category, type, area, source, cause, root cause, trigger, proximity, contingency, contingency plan, effectiveness,
    trend, email, rbs, wbs, project, module, phase, version, attachment, review date, date closed, closed, closure, completed,
    completion date, date resolved, resolved date, fixed date, assigned date, actual result, current result, expected result,
    confidence, effort, complexity, difficulty, updated, modified, changed, last update, start date, end date, kategorie, typ,
    ursache, notfallplan, catégorie, categoría, causa, oorzaak, przyczyna, orsak`,
};

/** Headers that say too little elsewhere, but are plain in a table that holds only this type. */
export const HEADERS_OF_TYPE: Partial<Record<ItemType, Partial<Record<Target, string>>>> = {
  milestone: { due: "date, forecast, forecast date, planned date, milestone date" },
  change: { cost: "cost, price, amount, value, estimated cost, cost impact", days: "days" },
  lesson: { response: "next time, what to do next time, recommendation, recommendations, do differently" },
};

/** Too loose to act on. A column with such a header is kept, and the preview offers the field. */
export const HINTS: Partial<Record<Target, string>> = {
  cost: "cost, estimated cost, amount, kosten, coût, coste, costo, custo, koszt, kostnad",
  owner: "lead, contact, manager",
  due: "when, timeline, timescale, eta, end date",
};

/** Phrases that mean their subject only as the whole header: a "Launch date" is not when an item was raised. */
export const ONLY_ALONE = `date, datum, fecha, data, key, no, n, nr, number, code, l, p, i, imp, who, wer, wie, qui, why, state,
  art, context, item, task, event, created, identified, found, logged, opened, reported, assigned, result, effect, frequency,
  approach, subject, supplier, provider, clause, section, due`;

/** Words that do not change what a header means. So are numbers, and the words for kinds of item. */
export const FILLER = `the, of, proposed, planned, recommended, suggested, potential, possible, existing, item, des, der, du, de,
  d, la, le, del, el, di, do, da, van, s`;

/** Filler too, except beside a bare kind: "Impact level" is the impact, but "Risk level" is no title. */
export const MEASURES = "level, rating, rate, current, overall, total, niveau, nivel, livello";

/** What follows one of these only qualifies the header: "Impact on the project" is an impact. */
export const PREPOSITIONS = "on, to, for, in, if, en, al, auf, für, sur, no, na, sul, op, på";

/** What sentences call the two axes. */
export const AXIS_NAMES = {
  likelihood: "likelihood, probability, wahrscheinlichkeit, probabilité, probabilidad, probabilidade",
  impact: "impact, severity, consequence, auswirkung, gravité, impacto",
};

/** Which of two scores a column holds. */
export const INHERENT =
  "initial, inherent, gross, original, raw, before, pre, brutto, vor, vorher, brut, inherente";
export const RESIDUAL = `residual, net, new, after, post, controlled, mitigated, revised, future, target, rest, netto, nach,
  nachher, résiduel, résiduelle, residuo, residua, rezydualne, kvarstående`;

/** In a header of impacts, these say that they are amounts. So does a currency's sign. */
export const MONEY = "monetary, financial, cost, eur, usd, gbp, chf";

/** How the name ends of a sheet or block that explains a register, and holds no items. */
export const LEGENDS = `key, keys, legend, legende, légende, leyenda, legenda, lists, lookup, lookups, dropdown, dropdowns,
  definitions, definitionen, scale, scales, scoring, skala, échelle, escala, criteria, matrix, matrice, matriz, instructions,
  guidance, guide, guidelines, readme, settings, config, dashboard, summary, history, glossary, cover, cover page, cover sheet,
  front page, title page, contents, document control, document information, approval, approvals, sign off, changelog, updates,
  revisions, schema, categories, levels, ratings, responsibilities`;

/** In a heading that ends in a kind, these say that what follows is about items, and is no list of them. */
export const ABOUT_ITEMS = `related, linked, other, example, how, of, to, for, on, adding, raising, reporting, reviewing,
  managing, tracking, scoring, closing, escalating, mitigating`;

/** What stands over a key's list of steps, and is not one of them. */
export const STEP_HEADINGS = `rating, level, label, descriptor, term, name, category, scale, score, stufe, bewertung, niveau,
  nivel, livello, poziom, nivå`;

/** A cell that marks its row as the template's own instructions. */
export const GUIDE_MARKS = `guide, guidance, instructions, instruction, example, hint, e g, beispiel, hinweis, exemple, ejemplo,
  esempio, voorbeeld, exemplo, przykład, exempel`;

/** How a template's instructions begin. */
export const GUIDE_OPENINGS = `enter, describe, select, choose, insert, provide, briefly, a brief, a short, e g, bitte,
  beschreiben, z b, saisir, décrire, indiquer, introduzca, describa, inserire, descrivere, beschrijf`;

export const TOTALS = "total, totals, grand total, sum, summe, gesamt, totale, totaal, razem, suma, summa";

/** Where the status is empty or unclear, a date or a word such as "Fixed" under one of these says that the item is done. */
export const ENDED = `completed, completed on, completed at, completed date, date completed, actual completion date, closed,
  closed on, closed at, closed date, date closed, resolved, resolved on, resolved at, resolved date, date resolved, resolution,
  fixed on, fixed date, date fixed, erledigt am, geschlossen am, résolue, résolution, resuelta, resolución, fecha de cierre,
  resolução`;
/** This can also be the day that was planned, unless another column gives that. */
export const ENDED_BESIDE_DUE = "completion date";

export const PLANNED = "target,planned,expected,estimated,scheduled,proposed,forecast,agreed,due";
export const ENDINGS =
  "completion,closure,close,closing,resolution,finish,end,delivery,remediation,mitigation";
