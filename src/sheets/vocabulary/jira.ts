import type { Target } from "../columns.ts";

/**
 * The headers of Jira's CSV export, best first, in the languages of HEADERS. Jira has called a ticket both an
 * "issue" and a "work item", and its translations differ between versions.
 */
export const JIRA_HEADERS: Partial<Record<Target, string>> = {
  source_ref: `issue key, work item key, vorgangsschlüssel, clé de ticket, clé du ticket, clave de incidencia,
    clave de la incidencia, clave de actividad, chiave ticket, chiave del ticket, chiave di ticket, issuecode, issue code,
    issuesleutel, chave da item, chave do item, chave da pendência, klucz zgłoszenia, ärendenyckel`,
  type: `issue type, work type, vorgangstyp, type de ticket, type de demande, tipo de incidencia, tipo de actividad, tipo ticket,
    tipo di ticket, issuetype, tipo de item, tipo de pendência, typ zgłoszenia, ärendetyp`,
  title: `summary, zusammenfassung, résumé, resumen, riepilogo, samenvatting, resumo, podsumowanie, sammanfattning`,
  description:
    "description, beschreibung, descripción, descrizione, beschrijving, omschrijving, descrição, opis, beskrivning",
  status: "status, état, statut, estado, stato, situação, stan",
  priority:
    "priority, priorität, priorité, prioridad, priorità, prioriteit, prioridade, priorytet, prioritet",
  assignee: `assignee, zugewiesene person, bearbeiter, personne assignée, responsable, attribution, persona asignada,
    assegnatario, uitvoerder, toegewezen persoon, responsável, osoba przypisana, przypisany, tilldelad person, tilldelad,
    handläggare`,
  raised_by: `reporter, autor, rapporteur, informador, richiedente, segnalatore, melder, relator, osoba zgłaszająca, zgłaszający,
    rapportör, creator, ersteller, créateur, creador, criador`,
  raised: `created, erstellt, création, créé, creada, creado, creati, creato, data creazione, aangemaakt, gemaakt, criado,
    utworzono, utworzone, skapad, skapat`,
  due: `due date, fälligkeitsdatum, fällig, date d'échéance, échéance, fecha de vencimiento, data di scadenza, vervaldatum,
    einddatum, data limite, data de entrega, termin, förfallodatum`,
  notes: `comment, kommentar, kommentieren, commentaire, commenter, comentario, comentar, commento, opmerking, komentarz`,
};

/** Every custom status belongs to one of three categories, which this column gives. */
export const STATUS_CATEGORY = `status category, statuskategorie, catégorie d'état, catégorie de l'état, categoría de estado,
  categoria di stato, categoria stato, statuscategorie, categoria do status, kategoria statusu, statuskategori`;

/** "Custom field (Likelihood)". */
export const CUSTOM_FIELD = `custom field, benutzerdefinierte felder, benutzerdefiniertes feld, champ personnalisé,
  champs personnalisés, campo personalizado, campo personalizzato, aangepast veld, pole niestandardowe, anpassat fält`;
