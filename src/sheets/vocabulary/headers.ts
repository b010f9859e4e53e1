import type { Target } from "../columns.ts";

/**
 * What people call each column, best first, in English, German, French, Spanish, Italian, Dutch,
 * Portuguese, Polish and Swedish. Case, accents, punctuation and FILLER do not matter.
 * A target's own name always counts.
 */
export const HEADERS: Partial<Record<Target, string>> = {
  source_ref: `key, id, ref, reference, ref no, identifier, no, nr, number, num, #, n, s no, sr no, sl no,
    serial, code, lfd nr, nummer, kennung, schlüssel, vorgangsschlüssel, numéro, référence, identifiant, clé,
    código, clave, identificador, codice, sleutel, lp, numer`,
  type: `raid type, raid, kind, record type, entry type, work type, typ, art, vorgangstyp, tipo, soort, rodzaj,
    category, raid category, kategorie, catégorie, categoría`,
  title: `summary, short description, subject, headline, titel, kurzbeschreibung, zusammenfassung, betreff,
    titre, intitulé, libellé, résumé, sujet, título, resumen, asunto, titolo, oggetto, riepilogo, onderwerp,
    samenvatting, resumo, assunto, tytuł, temat, rubrik`,
  description: `details, detail, statement, beschreibung, erläuterung, descripción, descrizione, beschrijving,
    omschrijving, toelichting, descrição, opis, beskrivning, impact description, context, background`,
  status: `state, open closed, zustand, statut, état, estado, estatus, stato, situação, stan`,
  priority: `prio, priorität, priorité, prioridad, priorità, prioriteit, prioridade, priorytet, prioritet,
    urgency, importance, dringlichkeit, urgence, urgencia, severity, severidad, sévérité, criticité`,
  owner: `owned by, responsible, responsibility, accountable, verantwortlich, verantwortlicher,
    verantwortliche, verantwortung, eigner, zuständig, responsable, propriétaire, porteur, pilote, propietario,
    dueño, responsabile, proprietario, eigenaar, verantwoordelijke, responsável, dono, właściciel,
    odpowiedzialny, ägare, ansvarig`,
  assignee: `assigned to, assigned, actionee, action owner, bearbeiter, zugewiesen, zugewiesene person,
    assigné à, assigné, asignado a, asignado, persona asignada, assegnato a, assegnatario, toegewezen aan,
    actiehouder, atribuído a, przypisany, tilldelad`,
  due: `due date, due by, deadline, target date, target resolution date, target close date, required by,
    needed by, need by, date required, required date, required finish date, response due, answer by, by when,
    fällig, fällig am, fälligkeit, fälligkeitsdatum, frist, termin, échéance, date limite, date échéance,
    fecha límite, vencimiento, fecha vencimiento, plazo, scadenza, data scadenza, vervaldatum, einddatum,
    prazo, data limite, förfallodatum`,
  section: `workstream, work stream, work package, clause, abschnitt, arbeitspaket, teilprojekt, chantier,
    sección, sezione, sectie, werkstroom, seção, sekcja`,
  visibility: `sichtbarkeit, visibilité, visibilidad, visibilità, zichtbaarheid, visibilidade, widoczność`,
  likelihood: `likelihood score, probability score, likelihood, probability, prob, prb, chance, wahrscheinlichkeit,
    eintrittswahrscheinlichkeit, probabilité, vraisemblance, probabilidad, probabilità, kans,
    waarschijnlijkheid, probabilidade, prawdopodobieństwo, sannolikhet, l, p`,
  impact: `impact score, impact, imp, consequence, auswirkung, auswirkungen, schadensausmaß, schadenshöhe,
    schaden, tragweite, gravité, impacto, impatto, gevolg, wpływ, skutek, konsekvens, påverkan, severity, i`,
  response: `answer, mitigation, resolution, mitigation plan, mitigation strategy, mitigation action,
    mitigation actions, mitigating actions, mitigating action, mitigation notes, mitigation measures,
    mitigations, control measures, countermeasures, response plan, treatment plan, action plan, reply, solution,
    antwort, maßnahme, maßnahmen, gegenmaßnahme, gegenmaßnahmen, vermeidungsmaßnahmen, lösung, réponse,
    atténuation, mesures, mesures atténuation, plan action, respuesta, mitigación, plan mitigación, plan acción,
    plan respuesta, resolución, solución, risposta, mitigazione, azioni mitigazione, risoluzione, soluzione,
    antwoord, maatregel, maatregelen, beheersmaatregel, oplossing, resposta, mitigação, plano ação, resolução,
    odpowiedź, rozwiązanie, działania zaradcze, svar, åtgärd, lösning, treatment, controls, actions, action`,
  strategy: `response strategy, response type, treatment strategy, response, treatment, mitigation strategy,
    strategie, stratégie réponse, estrategia, estrategia respuesta, strategia, strategi`,
  raised_by: `reporter, reported by, raiser, asked by, identified by, logged by, submitted by, created by,
    creator, originator, author, ersteller, erstellt von, gemeldet von, autor, auteur, créé par, signalé par,
    reportado por, creado por, informador, autore, segnalato da, melder, gemeld door, zgłaszający`,
  raised: `date raised, raised on, raised date, date identified, identified, created, date created, created date,
    create date, created at, created on, date logged, date logging, date opened, opened, date reported,
    date asked, erstellt, erstellt am, erfasst am, date création, fecha creación, fecha identificación,
    data creazione, aangemaakt, data criação, date, datum, fecha, data`,
  reviewed: `last reviewed, last review, date last review, date reviewed, last review date, zuletzt geprüft,
    dernière revue, última revisión, ultima revisione`,
  notes: `note, comment, comments, remarks, updates, notizen, kommentar, kommentare, bemerkung, bemerkungen,
    anmerkungen, commentaire, commentaires, remarques, notas, comentarios, observaciones, commenti, opmerking,
    opmerkingen, notities, observações, uwagi, anteckningar`,
};

/** Headers that give the title only where no header names it, and none names the kind of item ("Risk"). */
export const NAME_HEADERS = "name, bezeichnung, benennung, nom, nombre, nome, naam, nazwa, namn, item, topic";

/** Words that do not change what a header means. So are numbers, and the words for kinds of item. */
export const FILLER = `the, of, level, rating, rate, initial, inherent, current, proposed, planned, item, des, der,
  du, de, d, la, le, del, el, di, do, da, van, niveau, nivel, livello`;

/** Headers that only an issue tracker's export has. */
export const TRACKER_HEADERS =
  "issue key, work item key, vorgangsschlüssel, clé de ticket, clave de incidencia";

/** A cell that marks its row as the template's own instructions. */
export const GUIDE_MARKS = `guide, guidance, instructions, instruction, example, hint, e g, beispiel, hinweis,
  exemple, ejemplo, esempio, voorbeeld, exemplo, przykład, exempel`;

/** How a template's instructions begin. */
export const GUIDE_OPENINGS = `enter, describe, select, choose, insert, provide, briefly, a brief, a short, e g,
  bitte, beschreiben, z b, saisir, décrire, indiquer, introduzca, describa, inserire, descrivere, beschrijf`;

export const TOTALS = "total, totals, grand total, sum, summe, gesamt, totale, totaal, razem, suma, summa";
