/** What may be typed at the cursor. The editor narrows it down by the letters so far. */
import { leavesOf } from "../../compiler/index.js";
import type { Ludeme } from "../../ludemes/index.js";
import { formatType, LUDEMES } from "../../ludemes/index.js";
import { FILE_FORMS } from "../reference/files.js";
import { type Reading, typesOf, type Want, type Wants } from "./expectation.js";
import { fileFormHelp, type Help, ludemeHelp, macroHelp } from "./help.js";
import { bodyText, type Macro } from "./macros.js";
import { isInMetadata, metadataOffers } from "./metadata.js";
import { groupsAround, isForm, type Node } from "./tree.js";

export interface Offer {
  readonly kind: "label" | "word" | "ludeme" | "own define" | "define";
  readonly name: string;
  /** The text that goes before the cursor, and after it. */
  readonly insert: readonly [string, string];
  readonly detail?: string;
  readonly help?: Help;
}

export interface Offers {
  /** Where the letters that are typed so far begin. */
  readonly from: number;
  readonly offers: readonly Offer[];
}

/** Whether the cursor follows a round bracket, stands among arguments, or is within quotes. */
type Spot = "head" | "argument" | "string";

export function completeAt(reading: Reading, offset: number): Offers | undefined {
  const touched = reading.tokens.find(({ start, end }) => start < offset && offset <= end);
  const isQuoted = touched?.kind === "string" && (offset < touched.end || !/."$/s.test(touched.text));
  const typed = isQuoted || touched?.kind === "head" || touched?.kind === "word" ? touched : undefined;
  if (!typed && touched && ["comment", "string", "number", "marker"].includes(touched.kind)) return undefined;
  const start = typed?.start ?? offset;
  const path = groupsAround(reading.top, start);
  const group = path.at(-1);
  const isHead = group !== undefined && isForm(group) && (group.head?.start ?? offset) >= start;
  const outer = isHead ? path.slice(0, -1) : path;
  const spot = isQuoted ? "string" : isHead ? "head" : "argument";
  if (isInMetadata(outer)) return isQuoted ? undefined : { from: start, offers: metadataOffers(outer, start, isHead) };

  const wants = reading.wantsAt(isHead ? group.token.start : start);
  const offers = [
    ...(spot === "argument" ? (wants ?? []).flatMap(wordOffers) : []),
    ...(spot === "string" ? [] : formOffers(wants, outer, spot)),
    ...(outer.length === 0 ? [] : macroOffers(reading, wants, outer, spot)),
  ];
  const distinct = new Map<string, Offer>();
  for (const offer of offers) if (!distinct.has(offer.name + offer.kind)) distinct.set(offer.name + offer.kind, offer);
  return { from: isQuoted ? start + 1 : start, offers: [...distinct.values()] };
}

function wordOffers({ label, type, wordOf }: Want): Offer[] {
  if (label) return [{ kind: "label", name: label, insert: [label, ""], detail: formatType(type) }];
  const help = wordOf && ludemeHelp(wordOf.ludeme);
  const offer = (name: string, detail?: string): Offer => ({ kind: "word", name, insert: [name, ""], detail, help });
  return leavesOf([type]).flatMap((leaf) => {
    if (leaf.kind === "words") return leaf.words.map((word) => offer(word, wordOf ? undefined : `<${leaf.name}>`));
    if (leaf.kind === "literal" && leaf.name === "boolean")
      return ["True", "False"].map((word) => offer(word, "<boolean>"));
    return [];
  });
}

/** Where arguments must follow, the cursor is left ready for them. */
function call(head: string, takes: "nothing" | "optional" | "required", spot: Spot): Offer["insert"] {
  const begun = takes === "required" ? `${head} ` : head;
  if (spot === "head") return [begun, ""];
  return takes === "nothing" ? [`(${head})`, ""] : [`(${begun}`, ")"];
}

function ludemeOffer(ludeme: Ludeme, spot: Spot): Offer {
  const params = Object.values(ludeme.params);
  const isRequired = params.some(({ optional }) => !optional) || ludeme.exactlyOne;
  return {
    kind: "ludeme",
    name: ludeme.name,
    insert: call(ludeme.name, isRequired ? "required" : params.length > 0 ? "optional" : "nothing", spot),
    detail: `<${ludeme.returns.name}>`,
    help: ludemeHelp(ludeme),
  };
}

function formOffers(wants: Wants, outer: readonly Node[], spot: Spot): Offer[] {
  const within = outer.findLast(isForm)?.head?.text;
  const fileForms = FILE_FORMS.filter((form) => form.within === within).map(
    (form): Offer => ({
      kind: "ludeme",
      name: form.name,
      insert: call(form.name, "required", spot),
      help: fileFormHelp(form),
    }),
  );
  if (within && fileForms.length > 0) return fileForms;
  const apt = wants
    ? leavesOf(typesOf(wants)).flatMap((leaf) => LUDEMES.filter(({ returns }) => returns === leaf))
    : LUDEMES;
  return [...apt.map((ludeme) => ludemeOffer(ludeme, spot)), ...fileForms];
}

function macroOffers(reading: Reading, wants: Wants, outer: readonly Node[], spot: Spot): Offer[] {
  const around = outer[0].head?.text === "define" ? reading.macros.named(outer[0].items[0]?.token.text) : undefined;
  const suits = (macro: Macro) => {
    const [first] = reading.macros.itemsOf(macro);
    if (!wants || !first) return !wants;
    return wants.some(({ label, type, wordOf }) => !wordOf && label === first.label?.text && reading.fits(first, type));
  };
  return reading.macros.all
    .filter((macro) => macro !== around && suits(macro))
    .map((macro) => {
      const { name, standard } = macro;
      const isOptional = standard?.parameters.every((meaning) => meaning.startsWith("optional"));
      const takes = !bodyText(macro).includes("#1") ? "nothing" : isOptional ? "optional" : "required";
      const isBare = spot === "argument" && takes === "nothing";
      return {
        kind: standard ? "define" : "own define",
        name,
        insert: spot === "string" ? [name, ""] : isBare ? [`"${name}"`, ""] : call(`"${name}"`, takes, spot),
        detail: standard ? "define" : "own define",
        help: macroHelp(macro),
      };
    });
}
